#pragma once

#include <doctest/doctest.h>

#include <cstring>

#include "glassbox/base/json_numbers.h"
#include "glassbox/capture/call_history.h"
#include "glassbox/capture/recording.h"
#include "glassbox/diagnose/diagnosis.h"
#include "glassbox/pipeline/software_renderer.h"
#include "glassbox/wasm/inspector/answers.h"
#include "glassbox/wasm/inspector/enum_names.h"

namespace glassbox {

// A page's WebGL calls, written by hand as the recorder would write them.
class TestPage {
 public:
  struct Call {
    std::string name;
    std::vector<double> arguments{};
    // Such as "Float32Array". With "-", the call has no data at all.
    std::string kind = "-";
    std::string bytes{};
  };

  // The GLenums, from the WebGL specification.
  static constexpr double arrayBuffer = 0x8892, elementBuffer = 0x8893, staticDraw = 0x88E4,
                          floats = 0x1406, bytes = 0x1401, shorts = 0x1403, triangles = 4,
                          texture2d = 0xDE1, rgba = 0x1908, framebuffer = 0x8D40, color0 = 0x8CE0,
                          colorBit = 0x4000, depthBit = 0x100, depthTest = 0xB71;

  explicit TestPage(webgl::ContextAttributes given = {false, false, {{16, 16}, false}})
      : attributes(given) {}

  webgl::ContextAttributes attributes;
  capture::PageFacts facts;
  // Those of the burst that is still to be sent.
  std::vector<Call> calls;

  template <typename Number>
  static std::string bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
  }

  void add(std::string name, std::vector<double> arguments = {}) {
    calls.push_back({std::move(name), std::move(arguments)});
  }

  double name(const std::string& text) {
    const auto found = std::find(names.texts.begin(), names.texts.end(), text);
    if (found != names.texts.end()) return static_cast<double>(found - names.texts.begin());
    names.texts.push_back(text);
    return static_cast<double>(names.texts.size() - 1);
  }

  double create(const std::string& what) {
    add("create" + what, {++lastId_});
    return lastId_;
  }

  // Attributes get their locations in the order that they are declared.
  double program(const std::string& vertex, const std::string& fragment) {
    const double made = create("Program");
    for (const auto& [type, source] : {std::pair(0x8B31, vertex), std::pair(0x8B30, fragment)}) {
      add("createShader", {++lastId_, 1.0 * type});
      calls.push_back(
          {"compileShader", {lastId_}, "Text", writeJson(JsonObject().add("source", source))});
      add("attachShader", {made, lastId_});
    }
    const LinkResult linked = pipeline::SoftwareRenderer().link({vertex, fragment});
    REQUIRE(static_cast<bool>(linked.program));
    const auto active = [](const ProgramInput& input) {
      int type = 0x1400;
      while (glslTypeOf(type).name != input.type.name) ++type;
      return Json(JsonObject()
                      .add("name", input.name)
                      .add("type", type)
                      .add("size", input.count)
                      .add("location", input.location));
    };
    calls.push_back({"linkProgram",
                     {made},
                     "Text",
                     writeJson(JsonObject()
                                   .add("attributes", listOf(linked.program->attributes, active))
                                   .add("uniforms", listOf(linked.program->uniforms, active)))});
    return made;
  }

  double location(double of, const std::string& uniform) {
    add("getUniformLocation", {of, name(uniform), 1});
    return of * (1 << 22) + name(uniform);
  }

  template <typename Number>
  void fill(double target, const std::string& kind, const std::vector<Number>& numbers) {
    calls.push_back({"bufferData",
                     {target, staticDraw, 1.0 * numbers.size() * sizeof(Number)},
                     kind,
                     bytesOf(numbers)});
  }

  void upload(double side, const std::vector<std::uint8_t>& texels) {
    calls.push_back({"texImage2D",
                     {texture2d, 0, rgba, 0, 0, 0, side, side, 1, rgba, bytes},
                     texels.empty() ? "" : "Uint8Array",
                     bytesOf(texels)});
  }

  // The `nth` call of that name, from 0.
  std::vector<Call>::iterator find(const std::string& called, int nth = 0) {
    const auto found = std::find_if(calls.begin(), calls.end(), [&](const Call& each) {
      return each.name == called && nth-- == 0;
    });
    REQUIRE(found != calls.end());
    return found;
  }
  void remove(const std::string& called, int nth = 0) { calls.erase(find(called, nth)); }
  void insertBefore(const std::string& called, const std::vector<Call>& more) {
    calls.insert(find(called), more.begin(), more.end());
  }

  // A watched call's site is its own name, such as "drawArrays".
  capture::Recording::Effect send(bool isWatched = true, bool followsShowing = true) {
    if (!recording_) {
      std::vector<webgl::CallKind> kinds;
      for (const std::string_view each : allNames()) kinds.push_back(*webgl::callNamed(each));
      history = std::make_unique<capture::CallHistory>(attributes, names, kinds);
      recording_ = std::make_unique<capture::Recording>(attributes, names, std::move(kinds));
    }
    capture::Burst burst{{}, followsShowing};
    for (const auto& [called, arguments, kind, data] : std::exchange(calls, {})) {
      if (isWatched)
        burst.words.insert(burst.words.end(), {512, name(called), webgl::Call::notAsked});
      std::vector<double> all = arguments;
      if (kind != "-") {
        all.insert(all.end(), {name(kind), 1.0 * data.size()});
        const std::size_t start = all.size();
        all.resize(start + (data.size() + 7) / 8);
        if (!data.empty()) std::memcpy(&all[start], data.data(), data.size());
      }
      const auto number =
          std::find(allNames().begin(), allNames().end(), called) - allNames().begin();
      REQUIRE(number < std::ssize(allNames()));
      burst.words.push_back(1.0 + number + 256.0 * all.size());
      burst.words.insert(burst.words.end(), all.begin(), all.end());
    }
    history->add(burst);
    return recording_->add(burst);
  }

  capture::CapturedFrame frame() {
    if (!calls.empty()) send();
    return recording_->latestFrame(facts);
  }

  glm::ivec4 bytesAt(glm::ivec2 pixel) {
    const DrawList list = frame().list;
    pipeline::Pipeline run(list, caches_, pipeline::PixelSet(list.canvas.region()));
    run.finish();
    return pipeline::bytesOf(run.canvas.colorAt(pixel));
  }

  // Such as "error layout at vertexAttribPointer", with "; " between them. The work is dealt out in
  // small slices, so that every place where it can pause is tried.
  std::string explain() {
    capture::CapturedFrame captured = frame();
    inspect::Frame inspected(std::move(captured.list), caches_);
    diagnose::Diagnosis diagnosis(inspected, captured.capture, true);
    for (std::int64_t work = 1500; !diagnosis.advance(work);) work = 1500;
    std::string text;
    message.clear();
    for (const diagnose::Finding& each : diagnosis.findings) {
      const auto* lost = std::get_if<inspect::Invisible>(&each.cause);
      text += concatenated({text.empty() ? "" : "; ", each.isError ? "error " : "note ",
                            lost != nullptr ? inspect::nameOf(lost->cause)
                                            : inspect::nameOf(std::get<capture::Slip>(each.cause)),
                            each.site != 0 ? " at " : "", names[each.site]});
      if (message.empty()) message = each.message;
    }
    return text;
  }

  static const std::vector<std::string_view>& allNames() {
    static const std::vector<std::string_view> all = webgl::allCallNames();
    return all;
  }

  // On the heap, since the recording points to them and a page may be moved.
  std::shared_ptr<webgl::Names> sharedNames = std::make_shared<webgl::Names>();
  webgl::Names& names = *sharedNames;
  // The first of the last `explain`.
  std::string message;
  // Null until the first `send`.
  std::unique_ptr<capture::CallHistory> history;

 private:
  double lastId_ = 0;
  pipeline::Caches caches_;
  std::unique_ptr<capture::Recording> recording_;
};

}  // namespace glassbox
