#pragma once

#include <map>
#include <span>
#include <vector>

#include "glassbox/base/weak_map.h"
#include "glassbox/draw/draw_list.h"

// A DrawList on its way from one WebAssembly module to another. Every field becomes one double, in
// the order that packing.cpp lists them. Buffers and programs go by id, so that a large mesh is
// copied only once, however many lists use it.
namespace glassbox {

struct PackedList {
  std::vector<double> words;
  // Three numbers for each buffer that it uses: its id, its address and its size in bytes.
  std::vector<double> buffers;
};

class Packer {
 public:
  // The addresses are good for as long as the list is.
  PackedList pack(const DrawList& list);

 private:
  friend class PackWriter;

  struct Known {
    const void* address;
    int id;
    // The last list that used it.
    int list;
  };

  WeakMap<std::vector<Known>> known_;
  int lastId_ = 0;
  int lists_ = 0;
};

class Unpacker {
 public:
  // Where to copy a buffer of the next list to. Null if it is here already.
  std::uint8_t* placeFor(int id, std::size_t size);
  // `words` has the bytes of `PackedList::words`. Forgets all that this list does not use.
  DrawList unpack(std::string_view words);

 private:
  friend class PackReader;

  std::map<int, Buffer> buffers_;
  std::map<int, std::shared_ptr<const Program>> programs_;
};

}  // namespace glassbox
