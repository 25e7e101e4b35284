#pragma once

#include <map>
#include <memory>

#include "glassbox/base/result.h"
#include "glassbox/draw/packing.h"
#include "glassbox/view/loader.h"
#include "glassbox/view/pointers.h"
#include "glassbox/wasm/engine/description_stamp.h"

namespace glassbox {

// A view, with what feeds it.
struct Session {
  explicit Session(SharedResources& shared) : view(shared), loader(shared, view), pointers(view) {}

  View view;
  Loader loader;
  Pointers pointers;
  DescriptionStamp stamp;
};

// All the views on a page, which the page knows by number.
class Engine {
 public:
  SharedResources shared;

  // A frame on its way to the inspector. It is kept until the page has copied it.
  struct Packed {
    DrawList list;
    PackedList numbers;
  };
  Packed packed;
  Packer packer;

  // Made on first use.
  Session& session(int id) { return sessions_.try_emplace(id, shared).first->second; }
  void close(int id) { sessions_.erase(id); }

  // messages.cpp lists the messages.
  Result<Json> run(int id, const Json& command, std::string_view payload = {});

 private:
  std::map<int, Session> sessions_;
};

}  // namespace glassbox
