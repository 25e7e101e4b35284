#include "glassbox/diagnose/state_boxes.h"

#include <algorithm>
#include <cstdio>

#include "glassbox/capture/sentences.h"
#include "glassbox/inspect/gl_names.h"
#include "glassbox/webgl/enums.h"

namespace glassbox::diagnose {
namespace {

using inspect::glName;

std::string shortNumber(double value) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), value == std::floor(value) ? "%.10g" : "%.3g",
                std::abs(value) < 1e-7 ? 0.0 : value);
  return text.data();
}

// A matrix has a line for each of its rows.
std::string numbersText(std::span<const double> values, std::size_t columns = 1) {
  constexpr std::size_t mostShown = 16;
  const std::size_t count = std::min(values.size(), mostShown);
  std::string text;
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0) text += columns == 1 ? ", " : i % columns == 0 ? "\n" : "\t";
    text += shortNumber(values[i % columns * (count / columns) + i / columns]);
  }
  return count < values.size() ? text + ", …" : text;
}

std::optional<NumberType> typeOfArray(std::string_view name) {
  constexpr std::array<std::string_view, 7> arrays{"Int8Array",   "Uint8Array", "Int16Array",
                                                   "Uint16Array", "Int32Array", "Uint32Array",
                                                   "Float32Array"};
  const auto place = std::find(arrays.begin(), arrays.end(), name) - arrays.begin();
  if (place == std::ssize(arrays)) return std::nullopt;
  return static_cast<NumberType>(static_cast<int>(NumberType::Byte) + place);
}

class BoxWriter {
 public:
  BoxWriter(const webgl::Context& context, const MadeObjects& made,
            const webgl::DrawArguments* draw)
      : gl_(context), made_(made), draw_(draw), arrays_(context.vertexArray->arrays) {}

  std::vector<StateBox> all() const {
    std::vector<StateBox> boxes{bindings()};
    // An exercise has a handful of objects. Of hundreds, only those in use are worth the room.
    constexpr std::size_t mostBoxes = 10;
    for (const auto& [id, object] : made_) {
      const bool hasRoom = boxes.size() < mostBoxes;
      if (const auto& each = gl_.buffers[id]; each && (hasRoom || isInUse(each)))
        boxes.push_back(buffer(*each));
      if (const auto& each = gl_.programs[id]; each && (hasRoom || each == gl_.program))
        boxes.push_back(program(id, *each));
    }
    for (const StateBox& box : {attributes(), shaders(), units(), textures(), settings()}) {
      if (!box.rows.empty()) boxes.push_back(box);
    }
    return boxes;
  }

 private:
  static constexpr std::size_t mostRows = 12;

  std::string titleOf(int id) const {
    const auto found = made_.find(id);
    return found != made_.end() ? found->second.title : "none";
  }

  template <typename Object>
  std::string titleOf(const std::shared_ptr<Object>& object) const {
    return titleOf(object ? object->id : 0);
  }

  template <typename Object>
  std::string titleAmong(const webgl::Objects<Object>& objects,
                         const std::shared_ptr<Object>& object, const char* otherwise) const {
    for (const auto& [id, each] : objects) {
      if (each == object) return titleOf(id);
    }
    return otherwise;
  }

  template <typename Object>
  static bool hasAny(const webgl::Objects<Object>& objects) {
    return objects.begin() != objects.end();
  }

  StateRow row(std::initializer_list<std::string> texts, bool isRead = false) const {
    StateRow cells;
    for (const std::string& text : texts)
      cells.push_back({text, -1, false, isRead && draw_ != nullptr});
    return cells;
  }

  bool isInUse(const std::shared_ptr<webgl::BufferObject>& buffer) const {
    return buffer == gl_.arrayBuffer || buffer == gl_.vertexArray->elements ||
           std::any_of(arrays_.begin(), arrays_.end(),
                       [&](const webgl::AttributeArray& each) { return each.buffer == buffer; });
  }

  const Program* programInUse() const { return gl_.program ? gl_.program->linked.get() : nullptr; }

  const ProgramInput* inputAt(int location) const {
    if (programInUse() == nullptr) return nullptr;
    for (const ProgramInput& input : programInUse()->attributes) {
      if (location >= input.location && location < input.location + input.type.columns())
        return &input;
    }
    return nullptr;
  }

  StateBox bindings() const {
    StateBox box{"bindings", "Bound now"};
    box.rows = {row({"program", titleOf(gl_.program ? gl_.programId : 0)}, true),
                row({"ARRAY_BUFFER", titleOf(gl_.arrayBuffer)}),
                row({"ELEMENT_ARRAY_BUFFER", titleOf(gl_.vertexArray->elements)},
                    draw_ != nullptr && draw_->indexType)};
    if (hasAny(gl_.vertexArrays)) {
      box.rows.push_back(row(
          {"vertex array", titleAmong(gl_.vertexArrays, gl_.vertexArray, "the default")}, true));
    }
    if (hasAny(gl_.textures))
      box.rows.push_back(row({"active texture", "unit " + std::to_string(gl_.activeUnit)}));
    if (hasAny(gl_.framebuffers)) {
      box.rows.push_back(row(
          {"FRAMEBUFFER", titleAmong(gl_.framebuffers, gl_.drawFramebuffer, "the canvas")}, true));
    }
    return box;
  }

  // The bytes of the element buffer that the draw reads.
  std::pair<std::int64_t, std::int64_t> indexBytes() const {
    const std::int64_t size = bytesIn(static_cast<NumberType>(*draw_->indexType));
    return {draw_->first, draw_->first + size * draw_->count};
  }

  bool readsVertex(std::int64_t vertex) const {
    if (!draw_->indexType) return vertex >= draw_->first && vertex - draw_->first < draw_->count;
    const auto type = static_cast<NumberType>(*draw_->indexType);
    const auto& elements = gl_.vertexArray->elements;
    const auto [start, end] = indexBytes();
    if (!elements) return false;
    const std::int64_t last = std::min(end, static_cast<std::int64_t>(elements->size()));
    for (std::int64_t at = start; at + bytesIn(type) <= last; at += bytesIn(type)) {
      if (numberAt(elements->bytes->data() + at, type, false) == static_cast<double>(vertex))
        return true;
    }
    return false;
  }

  StateCell numberCell(const webgl::BufferObject& buffer, NumberType type, int byte) const {
    StateCell cell{shortNumber(numberAt(buffer.bytes->data() + byte, type, false))};
    if (draw_ != nullptr && draw_->indexType && &buffer == gl_.vertexArray->elements.get())
      cell.isRead = byte >= indexBytes().first && byte < indexBytes().second;
    for (int location = 0; location < std::ssize(arrays_); ++location) {
      const Attribute& format = arrays_[location].format;
      const int past = byte - format.offset;
      if (arrays_[location].buffer.get() != &buffer || past < 0 ||
          past % format.step() >= format.length())
        continue;
      cell.attribute = location;
      if (draw_ == nullptr || !format.enabled || inputAt(location) == nullptr) continue;
      const int vertex = past / format.step();
      cell.isRead |=
          format.divisor > 0 ? vertex * format.divisor < draw_->instances : readsVertex(vertex);
    }
    return cell;
  }

  // A row for each vertex, once an attribute says how long one is.
  int numbersInRow(const webgl::BufferObject& buffer, int size) const {
    if (buffer.target == webgl::gl::elementArrayBuffer) return 3;
    for (const webgl::AttributeArray& each : arrays_) {
      const int step = each.format.step();
      if (each.buffer.get() == &buffer && step % size == 0 && step / size <= 12) return step / size;
    }
    return 6;
  }

  StateBox buffer(const webgl::BufferObject& buffer) const {
    StateBox box{"buffer", titleOf(buffer.id), "empty"};
    if (buffer.size() == 0) return box;
    const std::string& array = gl_.names[buffer.givenAs];
    box.note = capture::counted(static_cast<std::int64_t>(buffer.size()), "byte", "bytes");
    if (!array.empty()) box.note += ", " + array;
    const std::optional<NumberType> type = typeOfArray(array);
    if (!type || buffer.unknown != nullptr) return box;

    constexpr int mostRowsOfNumbers = 6;
    const int size = bytesIn(*type);
    const int count = static_cast<int>(buffer.size() / size);
    const int perRow = numbersInRow(buffer, size);
    const int shown = std::min(count, perRow * mostRowsOfNumbers);
    for (int i = 0; i < shown; ++i) {
      if (i % perRow == 0) box.rows.emplace_back();
      box.rows.back().push_back(numberCell(buffer, *type, i * size));
    }
    if (shown < count) box.note += ": the first " + std::to_string(shown) + " of " + grouped(count);
    return box;
  }

  StateBox attributes() const {
    StateBox box{"attributes", "Attributes"};
    box.header = {"", "enabled", "buffer", "size", "type", "stride", "offset", "feeds"};
    for (int location = 0; location < std::ssize(arrays_); ++location) {
      const webgl::AttributeArray& array = arrays_[location];
      const Attribute& format = array.format;
      const ProgramInput* input = inputAt(location);
      if (!array.hasPointer && !format.enabled && input == nullptr) continue;
      const auto ifPointed = [&array](const std::string& text) {
        return array.hasPointer ? text : "";
      };
      box.rows.push_back(row(
          {std::to_string(location), format.enabled ? "yes" : "no", titleOf(array.buffer),
           ifPointed(std::to_string(format.size)),
           ifPointed(concatenated({nameOf(format.type), format.normalized ? ", normalised" : ""})),
           ifPointed(std::to_string(format.stride)), ifPointed(std::to_string(format.offset)),
           input != nullptr ? input->name : ""},
          input != nullptr));
      box.rows.back().front().attribute = box.rows.back().back().attribute = location;
    }
    return box;
  }

  StateBox program(int id, const webgl::ProgramObject& program) const {
    StateBox box{"program", titleOf(id),
                 program.linked    ? "linked"
                 : program.failure ? "did not link"
                                   : "not linked yet"};
    for (const Origin stage : {Origin::VertexShader, Origin::FragmentShader}) {
      const auto shader = std::find_if(program.shaders.begin(), program.shaders.end(),
                                       [stage](const auto& each) { return each->stage == stage; });
      box.rows.push_back(row({stage == Origin::VertexShader ? "vertex shader" : "fragment shader",
                              shader != program.shaders.end() ? titleOf(*shader) : "none"}));
    }
    if (!program.linked) return box;
    for (const ProgramInput& input : program.linked->attributes) {
      box.rows.push_back(row({concatenated({input.type.name, " ", input.name}),
                              "attribute " + std::to_string(input.location)}));
      box.rows.back().back().attribute = input.location;
    }
    for (std::size_t i = 0; i < std::min(program.uniforms.size(), mostRows); ++i) {
      const ProgramInput& uniform = program.linked->uniforms[i];
      const webgl::UniformState& state = program.uniforms[i];
      const std::string value =
          numbersText(std::span(program.values).subspan(state.first, uniform.numbers()),
                      uniform.count == 1 ? uniform.type.columns() : 1);
      box.rows.push_back(row({concatenated({uniform.type.name, " ", uniform.name}),
                              state.member               ? "in a uniform block"
                              : uniform.type.isSampler() ? "unit " + value
                              : state.isSet              ? value
                                                         : "not set, so 0"},
                             &program == gl_.program.get()));
    }
    return box;
  }

  StateBox shaders() const {
    StateBox box{"shaders", "Shaders"};
    for (const auto& [id, object] : made_) {
      const auto& shader = gl_.shaders[id];
      if (!shader || box.rows.size() == mostRows) continue;
      box.rows.push_back(
          row({object.title, shader->stage == Origin::VertexShader ? "vertex" : "fragment",
               shader->failure   ? "did not compile"
               : shader->source  ? "compiled"
               : shader->hasText ? "has its text"
                                 : "empty"}));
    }
    return box;
  }

  bool isSampled(int unit) const {
    for (std::size_t i = 0; programInUse() != nullptr && i < gl_.program->uniforms.size(); ++i) {
      if (programInUse()->uniforms[i].type.isSampler() &&
          gl_.program->values[gl_.program->uniforms[i].first] == unit)
        return true;
    }
    return false;
  }

  StateBox units() const {
    StateBox box{"textures", "Texture units"};
    for (int unit = 0; unit < std::ssize(gl_.units); ++unit) {
      for (const auto& texture : gl_.units[unit].textures) {
        if (!texture || !texture->kind) continue;
        box.rows.push_back(
            row({concatenated({"unit ", std::to_string(unit), ", ", glName(*texture->kind)}),
                 titleOf(texture)},
                isSampled(unit)));
      }
    }
    return box;
  }

  StateBox textures() const {
    StateBox box{"textures", "Textures"};
    box.header = {"", "size", "min, mag filter", "wrap s, t"};
    for (const auto& [id, object] : made_) {
      const auto& texture = gl_.textures[id];
      if (!texture || !object.title.starts_with("Texture") || box.rows.size() == mostRows) continue;
      const webgl::Level& base = texture->texels->base();
      const Sampler& sampler = texture->state.sampler;
      const std::string size =
          concatenated({std::to_string(base.size.x), " × ", std::to_string(base.size.y),
                        texture->texels->hasGeneratedMipmaps ? ", mipmaps" : ""});
      box.rows.push_back(row({object.title, base.exists() ? size : "empty",
                              glName(sampler.minification) + ", " + glName(sampler.magnification),
                              glName(sampler.wrapS) + ", " + glName(sampler.wrapT)}));
    }
    return box;
  }

  StateBox settings() const {
    const webgl::FixedFunction& state = gl_.state;
    const auto four = [](const glm::dvec4& values) { return numbersText({&values.x, 4}); };
    const auto setting = [](bool isOn, const std::string& how) {
      return concatenated({isOn ? "on, " : "off, ", how});
    };
    const BlendFunction& blend = state.blend.color;
    StateBox box{"settings", "Settings"};
    box.rows = {row({"clear colour", four(state.clearColor)}),
                row({"viewport", four({state.viewport.corner, state.viewport.size})}, true),
                row({"depth test", setting(state.testsDepth, glName(state.depth.passes))},
                    state.testsDepth),
                row({"culling", setting(state.culls, glName(state.culling.cull) + ", " +
                                                         glName(state.culling.frontFace))},
                    state.culls),
                row({"blending", setting(state.blends,
                                         glName(blend.source) + ", " + glName(blend.destination))},
                    state.blends)};
    return box;
  }

  const webgl::Context& gl_;
  const MadeObjects& made_;
  const webgl::DrawArguments* draw_;
  const std::vector<webgl::AttributeArray>& arrays_;
};

}  // namespace

std::vector<StateBox> stateBoxes(const webgl::Context& context, const MadeObjects& made,
                                 const webgl::DrawArguments* draw) {
  return BoxWriter(context, made, draw).all();
}

}  // namespace glassbox::diagnose
