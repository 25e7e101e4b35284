#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>

#include "glassbox/base/diagnostic.h"
#include "glassbox/draw/program.h"
#include "glassbox/webgl/call.h"

namespace glassbox::webgl {

// A compileShader or a linkProgram that failed.
struct BuildFailure {
  Origin stage = Origin::Linker;
  Site site = 0;
  std::string log;
  ProgramSource source;
  // For a link: what the page left out, if that is why.
  Reason omission = nullptr;
};

struct ShaderObject {
  int id = 0;
  Origin stage = Origin::VertexShader;
  // As it was when it was last compiled.
  std::optional<std::string> source{};
  std::shared_ptr<const BuildFailure> failure{};
  bool hasText = false;
};

// Where a member of a uniform block is, in bytes.
struct BlockMember {
  int block = 0;
  int offset = 0;
  int arrayStride = 0;
  int matrixStride = 0;
  bool isRowMajor = false;
};

struct UniformState {
  // Where its numbers begin among the program's.
  int first = 0;
  bool isSet = false;
  Site setAt = 0;
  // The last try at setting it, if GL refused that.
  std::optional<Refusal> refused{};
  std::optional<BlockMember> member{};
};

struct ProgramObject {
  // What getUniformLocation returned.
  struct Location {
    int uniform;
    int element;
  };

  std::vector<std::shared_ptr<ShaderObject>> shaders;
  // Null until a link has succeeded.
  std::shared_ptr<const Program> linked;
  std::shared_ptr<const BuildFailure> failure;
  bool hasBeenUsed = false;

  // One for each of the linked program's, and all their numbers.
  std::vector<UniformState> uniforms;
  std::vector<double> values;
  std::map<int, int> blockBindings;

  // These go by the number of the name that was asked for.
  std::unordered_map<int, Location> locations;
  std::map<int, Site> missingUniforms;
  std::map<int, Site> missingAttributes;

  int bindingOf(int block) const {
    const auto found = blockBindings.find(block);
    return found != blockBindings.end() ? found->second : 0;
  }
};

}  // namespace glassbox::webgl
