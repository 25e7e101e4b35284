// Questions about all that one draw is given: its buffers, uniforms, textures and target.
#include <algorithm>

#include "glassbox/base/json_numbers.h"
#include "glassbox/inspect/gl_names.h"
#include "glassbox/inspect/render_targets.h"
#include "glassbox/inspect/texture_view.h"
#include "glassbox/pipeline/vertex_fetch.h"
#include "glassbox/wasm/inspector/answers.h"
#include "glassbox/wasm/inspector/enum_names.h"

namespace glassbox::inspect {
namespace {

// Without the guides. They count from 1.
std::vector<int> drawsWithState(const DrawList& list) {
  std::vector<int> listed;
  for (const Pass& pass : list.passes) {
    for (int i = pass.draws.first; i < pass.draws.first + pass.draws.count && !pass.isOverlay;
         ++i) {
      if (!list.draws[i].isOverlay) listed.push_back(i);
    }
  }
  return listed;
}

std::optional<int> drawAsked(const Request& request) {
  const std::vector<int> draws = drawsWithState(request.frame().list);
  const int number = request.whole("number");
  return number >= 1 && number <= std::ssize(draws) ? std::optional(draws[number - 1])
                                                    : std::nullopt;
}

// One column of an attribute.
struct Feed {
  std::string name;
  const ProgramInput* input;
  const Attribute* attribute;
};

std::vector<Feed> feedsOf(const DrawList& list, const Draw& draw) {
  static const Attribute disabled{.enabled = false};
  std::vector<Feed> feeds;
  if (!draw.program) return feeds;
  for (const ProgramInput& input : draw.program->attributes) {
    for (int column = 0; column < input.type.columns() && !input.isDropped; ++column) {
      const Attribute* attribute = list.attributeAt(draw, input.location + column);
      const std::string index = input.type.columns() > 1 ? "[" + std::to_string(column) + "]" : "";
      feeds.push_back(
          {input.shownName() + index, &input, attribute != nullptr ? attribute : &disabled});
    }
  }
  return feeds;
}

class StateWriter {
 public:
  StateWriter(const Session& session, int number)
      : frame_(session.frame),
        list_(frame_.list),
        capture_(session.capture.get()),
        number_(number),
        draw_(list_.draws[number]) {}

  Json::List buffers;

  Json attributes() {
    return listOf(feedsOf(list_, draw_), [this](const Feed& feed) {
      const Attribute& attribute = *feed.attribute;
      const capture::AttributeSource source =
          capture_ != nullptr ? capture_->attributes[&attribute - list_.attributes.data()]
                              : capture::AttributeSource();
      return Json(JsonObject()
                      .add("name", feed.name)
                      .add("type", feed.input->type.name)
                      .add("enabled", attribute.enabled)
                      .add("constant", numbers(attribute.constant, feed.input->type.rows()))
                      .add("buffer", bufferNumber(attribute.buffer, source))
                      .add("size", attribute.size)
                      .add("numberType", nameOf(attribute.type))
                      .add("normalized", attribute.normalized)
                      .add("stride", attribute.stride)
                      .add("offset", attribute.offset)
                      .add("length", attribute.length())
                      .add("divisor", attribute.divisor)
                      .add("site", siteText(source.pointedAt)));
    });
  }

  Json uniforms() const {
    Json::List all;
    int place = capture_ != nullptr ? capture_->draws[number_].firstUniform : 0;
    list_.forEachUniform(draw_, [&](const ProgramInput& uniform, std::span<const double> value) {
      const capture::UniformSource* source =
          capture_ != nullptr ? &capture_->uniforms[place++] : nullptr;
      if (uniform.isDropped) return;
      constexpr std::size_t mostShown = 64;
      all.push_back(
          JsonObject()
              .add("name", uniform.shownName())
              .add("type", uniform.type.name)
              .add("count", uniform.count)
              .add("value", numbers(value.first(std::min(value.size(), mostShown))))
              .add("columns", uniform.count == 1 ? uniform.type.columns() : 1)
              .add("source",
                   nameOf(source != nullptr ? source->kind : capture::UniformSource::Kind::Scene))
              .add("site", siteText(source != nullptr ? source->setAt : 0)));
    });
    return all;
  }

  Json samplers() const {
    Json::List all;
    const std::span<const TextureUnit> units = draw_.textures.of(list_.textures);
    list_.forEachUniform(draw_, [&](const ProgramInput& uniform, std::span<const double> value) {
      for (int i = 0; i < uniform.count && uniform.type.isSampler() && !uniform.isDropped; ++i) {
        const auto unit = std::find_if(units.begin(), units.end(), [&](const TextureUnit& each) {
          return each.number == value[i];
        });
        const std::string index = uniform.count > 1 ? "[" + std::to_string(i) + "]" : "";
        all.push_back(JsonObject()
                          .add("name", uniform.shownName() + index)
                          .add("unit", value[i])
                          .add("texture", unit != units.end() ? texture(*unit, unit - units.begin())
                                                              : Json()));
      }
    });
    return all;
  }

  Json target() const {
    const Target& target = frame_.passOf(number_).target;
    if (target.isCanvas()) return {};
    const glm::ivec2 size = target.size();
    return JsonObject()
        .add("pass", frame_.passNumberOf(number_))
        .add("size", wholes({&size.x, 2}))
        .add("colors", static_cast<int>(target.colors.size()))
        .add("hasDepth", target.depth.has_value());
  }

  std::string siteText(capture::Site site) const {
    return capture_ != nullptr ? (*capture_->names)[site] : "";
  }

 private:
  Json bufferNumber(const Buffer& buffer, const capture::AttributeSource& source) {
    if (!buffer.bytes) return {};
    const auto key =
        source.buffer != 0 ? source.buffer : reinterpret_cast<std::uintptr_t>(buffer.bytes.get());
    const auto [known, isNew] = numbers_.try_emplace(key, buffers.size());
    if (isNew) {
      buffers.push_back(
          JsonObject()
              .add("size", static_cast<double>(std::max(buffer.size, source.bufferSize)))
              .add("site", siteText(source.filledAt)));
    }
    return known->second;
  }

  Json texture(const TextureUnit& unit, std::ptrdiff_t place) const {
    const std::optional<int> pass =
        passThatDrew(list_, frame_.passNumberOf(number_), unit.texture, 0);
    const Sampler& sampler = unit.sampler;
    return JsonObject()
        .add("picture", static_cast<int>(place))
        .add("target", glName(unit.texture.kind))
        .add("size", wholes({&unit.texture.size.x, 3}))
        .add("filters", Json::List{glName(sampler.minification), glName(sampler.magnification)})
        .add("wraps", Json::List{glName(sampler.wrapS), glName(sampler.wrapT)})
        .add("pass", pass ? *pass : Json());
  }

  const Frame& frame_;
  const DrawList& list_;
  const capture::Capture* capture_;
  int number_;
  const Draw& draw_;
  std::map<std::uintptr_t, int> numbers_;
};

}  // namespace

Json describeState(const Request& request) {
  const DrawList& list = request.frame().list;
  const std::vector<int> draws = drawsWithState(list);
  if (draws.empty()) return {};
  const Frame& frame = request.frame();
  const int object = frame.objectNamed(request.text("object"), request.text("camera"));
  const auto named = std::find_if(draws.begin(), draws.end(), [&](int each) {
    return object != noObject ? frame.objectOf(each) == object
                              : list.draws[each].label == request.text("object");
  });
  const int count = static_cast<int>(draws.size());
  const int number = named != draws.end() ? static_cast<int>(named - draws.begin()) + 1
                                          : std::clamp(request.whole("number"), 1, count);
  const Draw& draw = list.draws[draws[number - 1]];
  const capture::Capture* capture = request.session->capture.get();
  StateWriter writer(*request.session, draws[number - 1]);
  Json attributes = writer.attributes();
  return JsonObject()
      .add("number", number)
      .add("count", count)
      .add("object", draw.label)
      .add("call", draw.callText())
      .add("batchInstance", draw.batch.count > 0 ? Json(draw.batch.instance) : Json())
      .add("site", writer.siteText(capture != nullptr ? capture->draws[draws[number - 1]].site : 0))
      .add("isRefused", draw.isRefused)
      .add("unknown", draw.unknown != nullptr ? draw.unknown : "")
      .add("vertices", static_cast<double>(draw.verticesRead()))
      .add("indices", draw.indices ? draw.indices->count() : Json())
      .add("attributes", std::move(attributes))
      .add("buffers", std::move(writer.buffers))
      .add("uniforms", writer.uniforms())
      .add("samplers", writer.samplers())
      .add("target", writer.target());
}

Json listRows(const Request& request) {
  const std::optional<int> number = drawAsked(request);
  if (!number) return {};
  const DrawList& list = request.frame().list;
  const Draw& draw = list.draws[*number];
  const int count = std::clamp(request.whole("count"), 0, 100);
  const int first = std::clamp(request.whole("from"), 0, INT32_MAX - count);
  Json::List indices;
  for (int i = first; draw.indices && i < std::min(first + count, draw.indices->count()); ++i)
    indices.push_back(1.0 * (*draw.indices)[i]);
  const auto columnOf = [&](const Feed& feed) {
    // An attribute that goes by the instance has a row for each of those.
    Attribute attribute = *feed.attribute;
    attribute.divisor = 0;
    Json::List column;
    for (std::int64_t row = first; row < first + count && attribute.enabled; ++row) {
      if (attribute.offset + row * attribute.step() + attribute.length() >
          1.0 * attribute.buffer.size)
        break;
      const glm::dvec4 value = pipeline::readAttribute(attribute, row, 0);
      column.push_back(numbers({&value.x, static_cast<std::size_t>(attribute.size)}));
    }
    return Json(column);
  };
  return JsonObject().add("columns", listOf(feedsOf(list, draw), columnOf)).add("indices", indices);
}

// The draw's textures, and then its target's colours and depth as the draw leaves them.
Json drawThumbnails(const Request& request) {
  struct Drawing {
    Drawing(DrawList cut, pipeline::Caches& caches)
        : list(std::move(cut)), pipeline(list, caches, pipeline::PixelSet(Region())) {}

    DrawList list;
    pipeline::Pipeline pipeline;
  };
  const std::optional<int> number = drawAsked(request);
  if (!number) return JsonObject().add("pictures", Json::List());
  return request.inSlices([&request, &number] {
    Session& session = *request.session;
    DrawList cut = session.frame.list;
    cut.passes.resize(session.frame.passNumberOf(*number) + 1);
    Slice& last = cut.passes.back().draws;
    last.count = cut.passes.back().target.isCanvas() ? 0 : *number + 1 - last.first;
    const auto drawing = std::make_shared<Drawing>(std::move(cut), session.frame.caches);
    return [drawing, &session, number = *number](std::int64_t& work) -> Json {
      if (!drawing->pipeline.advance(work)) return {};
      const DrawList& list = drawing->list;
      const Target& target = list.passes.back().target;
      std::vector<Attachment> images;
      for (const TextureUnit& unit : list.draws[number].textures.of(list.textures))
        images.push_back({unit.texture});
      images.insert(images.end(), target.colors.begin(), target.colors.end());
      if (target.depth) images.push_back(*target.depth);

      std::vector<Thumbnail> all;
      for (const auto& [texture, layer, level] : images) {
        const std::shared_ptr<const pipeline::Mipmaps> drawn =
            drawing->pipeline.targets.find(texture);
        const bool isCube = texture.kind == Texture::Kind::Cube;
        all.push_back(thumbnailOf(drawn ? *drawn : *session.frame.caches.mipmapsOf(texture),
                                  isCube ? layer : 0, isCube ? 0 : layer));
      }
      session.bytes.clear();
      for (const Thumbnail& each : all)
        session.bytes.insert(session.bytes.end(), each.image.begin(), each.image.end());
      const std::uint8_t* next = session.bytes.data();
      return JsonObject().add(
          "pictures", listOf(all, [&next](const Thumbnail& each) {
            next += each.image.size();
            return Json(JsonObject()
                            .add("width", each.width)
                            .add("image", bytesAt(next - each.image.size(), each.image.size())));
          }));
    };
  });
}

}  // namespace glassbox::inspect
