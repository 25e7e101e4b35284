#pragma once

#include <memory>
#include <optional>
#include <span>

#include "glassbox/draw/program.h"
#include "glassbox/interpreter/machine.h"

namespace glassbox::pipeline {

using glsl::Register;

// One shader, and the machine that runs it.
struct Stage {
  explicit Stage(glsl::Executable compiled) : code(std::move(compiled)), machine(code) {}
  Stage(const Stage&) = delete;

  const glsl::Executable code;
  glsl::Machine machine;
  // For each register: whether a draw gives it a value. It gives none to an input that GL dropped.
  std::vector<bool> isGiven = std::vector<bool>(code.registerCount);
};

// Two shaders, with their inputs and outputs matched up by name. They are run as their author wrote
// them, so that lines and names are the author's too.
class LinkedProgram {
 public:
  // One number that the vertex shader hands to the fragment shader.
  struct Varying {
    Register from;
    Register to;
    bool isFlat;
  };

  // One column of an attribute. A matrix takes a location for each.
  struct Input {
    int location;
    Register first;
    glsl::ValueType type;
  };

  // The colour for one of the target's buffers.
  struct Output {
    Register first = glsl::zeroRegister;
    int size = 0;
  };

  static Result<std::shared_ptr<LinkedProgram>> link(const Program& program);
  LinkedProgram(const Program& program, glsl::Executable vertexCode, glsl::Executable fragmentCode);

  // `values` is a draw's, for all of the program's uniforms.
  void setUniforms(std::span<const double> values, glm::vec2 depthRange);

  Stage vertex;
  Stage fragment;
  std::vector<Input> inputs;
  std::vector<Varying> varyings;
  // By location. Empty if the fragment shader writes no colour anywhere.
  std::vector<Output> outputs;

  // The built-in variables. Each is `zeroRegister` if its shader does not use it.
  const Register vertexId, instanceId, position, pointSize;
  const Register fragCoord, frontFacing, pointCoord, fragDepth;

 private:
  // A run of a draw's uniform values, and where one stage wants them.
  struct UniformSlot {
    glsl::Machine* machine;
    Register first;
    glsl::Base base;
    int from;
    int count;
  };

  void matchUniforms(const Program& program, Stage& stage);
  void matchVaryings();
  void findOutputs();

  std::vector<UniformSlot> uniforms_;
  std::vector<UniformSlot> depthRanges_;
};

}  // namespace glassbox::pipeline
