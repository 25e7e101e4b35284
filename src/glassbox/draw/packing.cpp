#include "glassbox/draw/packing.h"

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <utility>

namespace glassbox {
namespace {

// These list each struct's fields once, for writing and for reading. `io` takes any number of them.
// clang-format off
void fields(auto& io, Slice& it) { io(it.first, it.count); }
void fields(auto& io, Region& it) { io(it.corner, it.size); }
void fields(auto& io, DepthTest& it) { io(it.passes, it.write); }
void fields(auto& io, PolygonOffset& it) { io(it.slope, it.units); }
void fields(auto& io, StencilFace& it) { io(it.passes, it.onStencilFail, it.onDepthFail, it.onPass); }
void fields(auto& io, StencilTest& it) { io(it.front, it.back, it.reference, it.readMask, it.writeMask); }
void fields(auto& io, BlendFunction& it) { io(it.source, it.destination, it.equation); }
void fields(auto& io, Blend& it) { io(it.color, it.alpha, it.constant); }
void fields(auto& io, Indices& it) { io(it.buffer, it.type, it.restarts); }
void fields(auto& io, TextureUnit& it) { io(it.number, it.texture, it.sampler); }
void fields(auto& io, Attachment& it) { io(it.texture, it.layer, it.level); }
void fields(auto& io, Copy& it) { io(it.from, it.to, it.at); }
void fields(auto& io, Clear& it) { io(it.color, it.depth, it.stencil, it.colorMask); }
void fields(auto& io, WrittenShaders& it) { io(it.vertex, it.fragment, it.webGl2, it.extensions); }
// clang-format on
void fields(auto& io, RenderState& it) {
  io(it.culling.cull, it.culling.frontFace, it.depthRange, it.polygonOffset, it.stencil, it.depth,
     it.blend, it.colorMask);
}
void fields(auto& io, Attribute& it) {
  io(it.location, it.enabled);
  if (!it.enabled) return io(it.constant);
  io(it.buffer, it.size, it.stride, it.offset, it.type, it.normalized, it.integer, it.divisor);
}
void fields(auto& io, Texture& it) {
  io(it.kind, it.format, it.size, it.levels, it.generatesMipmaps, it.flipped, it.id);
  for (int face = 0; face < (it.kind == Texture::Kind::Cube ? 6 : 1); ++face) io(it.faces[face]);
}
void fields(auto& io, Sampler& it) {
  io(it.minification, it.magnification, it.wrapS, it.wrapT, it.wrapR, it.comparison);
}
void fields(auto& io, ProgramInput& it) {
  io(it.name, it.writtenName, it.type, it.count, it.location, it.isDropped);
}
void fields(auto& io, Program& it) {
  io(it.source.vertex, it.source.fragment, it.source.written, it.attributes, it.uniforms);
}
void fields(auto& io, Draw& it) {
  io(it.label, it.isOverlay, it.isWithheld, it.program, it.attributes, it.uniformValues,
     it.textures, it.range.mode, it.range.first, it.range.count, it.indices, it.instances,
     it.batch.instance, it.batch.count, it.state);
}
void fields(auto& io, Pass& it) {
  io(it.target.colors, it.target.depth, it.target.hasStencil, it.viewport, it.scissor, it.clear,
     it.draws, it.copy, it.isOverlay, it.label);
}
void fields(auto& io, DrawList& it) {
  io(it.canvas.size, it.canvas.hasAlpha, it.canvas.hasDepth, it.canvas.hasStencil, it.passes,
     it.draws, it.attributes, it.uniformValues, it.textures);
}

}  // namespace

// What is the same in both directions. `Self::word` writes a number, or reads one into it.
template <typename Self>
class Transfer {
 public:
  void operator()(auto&... each) { (self().field(each), ...); }

 protected:
  template <typename Value>
  void field(Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
      self().word(value);
    } else {
      fields(*this, value);
    }
  }

  template <glm::length_t Length, typename Number>
  void field(glm::vec<Length, Number>& vector) {
    for (int i = 0; i < Length; ++i) field(vector[i]);
  }

  template <typename Value>
  void field(std::optional<Value>& maybe) {
    bool isThere = maybe.has_value();
    field(isThere);
    if (isThere && !maybe) maybe = Value{};
    if (isThere) self().field(*maybe);
  }

  template <typename Value>
  void field(std::vector<Value>& values) {
    sequence(values);
  }
  void field(std::string& text) { sequence(text); }

 private:
  Self& self() { return static_cast<Self&>(*this); }

  void sequence(auto& values) {
    int count = static_cast<int>(values.size());
    field(count);
    if (count != std::ssize(values)) values.resize(count);
    for (auto& each : values) self().field(each);
  }
};

class PackWriter : public Transfer<PackWriter> {
 public:
  explicit PackWriter(Packer& packer) : packer_(packer) {}

  PackedList packed;

  using Transfer::field;

  template <typename Value>
  void word(Value value) {
    if constexpr (std::is_enum_v<Value>) {
      packed.words.push_back(static_cast<int>(value));
    } else {
      packed.words.push_back(value);
    }
  }

  void field(GlslType& type) {
    std::string name(type.name);
    field(name);
  }

  // Its id, or 0 for none.
  void field(Buffer& buffer) {
    if (!buffer.bytes) return word(0);
    const auto [id, isFirstUse] = identify(buffer.bytes, buffer.streamed);
    word(id);
    const auto address = static_cast<double>(reinterpret_cast<std::uintptr_t>(buffer.bytes.get()));
    if (isFirstUse)
      packed.buffers.insert(packed.buffers.end(),
                            {1.0 * id, address, static_cast<double>(buffer.size)});
  }

  // Its id, or 0 for none; and then the program itself, the first time in each list.
  void field(std::shared_ptr<const Program>& program) {
    if (!program) return word(0);
    const auto [id, isFirstUse] = identify(program, false);
    word(id);
    if (isFirstUse) field(const_cast<Program&>(*program));
  }

 private:
  // What is streamed has other bytes in each list, and so another id.
  std::pair<int, bool> identify(const std::shared_ptr<const void>& shared, bool streamed) {
    auto& all = packer_.known_.get(shared, [] { return std::vector<Packer::Known>(); });
    auto known = std::find_if(all.begin(), all.end(), [&](const Packer::Known& each) {
      return streamed || each.address == shared.get();
    });
    if (known == all.end()) known = all.insert(known, {shared.get(), ++packer_.lastId_, 0});
    const bool isFirstUse = std::exchange(known->list, packer_.lists_) != packer_.lists_;
    if (streamed && isFirstUse) known->id = ++packer_.lastId_;
    return {known->id, isFirstUse};
  }

  Packer& packer_;
};

class PackReader : public Transfer<PackReader> {
 public:
  PackReader(const Unpacker& earlier, std::string_view words) : earlier_(earlier), words_(words) {}

  Unpacker used;

  using Transfer::field;

  template <typename Value>
  void word(Value& value) {
    double number = 0;
    if (words_.size() >= sizeof number) {
      std::memcpy(&number, words_.data(), sizeof number);
      words_.remove_prefix(sizeof number);
    }
    if constexpr (std::is_floating_point_v<Value>) {
      value = static_cast<Value>(number);
    } else {
      value = static_cast<Value>(static_cast<int>(number));
    }
  }

  void field(GlslType& type) {
    std::string name;
    field(name);
    type = glslTypeNamed(name);
  }

  void field(Buffer& buffer) {
    int id = 0;
    word(id);
    const auto found = earlier_.buffers_.find(id);
    if (found != earlier_.buffers_.end()) buffer = used.buffers_[id] = found->second;
  }

  void field(std::shared_ptr<const Program>& program) {
    int id = 0;
    word(id);
    if (id != 0 && !used.programs_.contains(id)) {
      const auto read = std::make_shared<Program>();
      field(*read);
      // The same object as before, so that what has been compiled from it is found again.
      const auto found = earlier_.programs_.find(id);
      used.programs_[id] = found != earlier_.programs_.end() ? found->second : read;
    }
    if (id != 0) program = used.programs_[id];
  }

 private:
  const Unpacker& earlier_;
  std::string_view words_;
};

PackedList Packer::pack(const DrawList& list) {
  known_.releaseUnused();
  ++lists_;
  PackWriter writer(*this);
  writer.packed.words.reserve(list.uniformValues.size() + 64 * list.draws.size() +
                              10 * list.attributes.size() + 20 * list.textures.size());
  // Writing changes nothing.
  writer(const_cast<DrawList&>(list));
  return std::move(writer.packed);
}

std::uint8_t* Unpacker::placeFor(int id, std::size_t size) {
  if (buffers_.contains(id)) return nullptr;
  const auto bytes = std::make_shared<std::vector<std::uint8_t>>(size);
  buffers_[id] = bufferWithin<std::uint8_t>(bytes, *bytes);
  return bytes->data();
}

DrawList Unpacker::unpack(std::string_view words) {
  DrawList list;
  PackReader reader(*this, words);
  reader(list);
  *this = std::move(reader.used);
  return list;
}

}  // namespace glassbox
