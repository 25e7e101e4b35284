#pragma once

#include <map>
#include <memory>

#include "glassbox/base/result.h"
#include "glassbox/view/loader.h"
#include "glassbox/view/pointers.h"

namespace glassbox {

// A view, with what feeds it.
struct Session {
  explicit Session(SharedResources& shared) : view(shared), loader(shared, view), pointers(view) {}

  View view;
  Loader loader;
  Pointers pointers;
};

// All the views on a page, which the page knows by number.
class Engine {
 public:
  SharedResources shared;
  // The numbers that go with the inspector's last answer, where JSON would be too slow.
  std::vector<glm::vec4> bulk;

  // Made on first use.
  Session& session(int id) { return sessions_.try_emplace(id, shared).first->second; }
  void close(int id) { sessions_.erase(id); }

  // Answers a message such as {"do": "pick", "x": 5, "y": 9}. messages.cpp lists them, and any
  // other is a failure. `payload` is for what would be wasteful as JSON: a file's text, a picture's
  // pixels.
  Result<Json> run(int id, const Json& command, std::string_view payload = {});

 private:
  std::map<int, Session> sessions_;
};

}  // namespace glassbox
