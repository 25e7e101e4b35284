#include "glassbox/interpreter/executable.h"

#include "glassbox/interpreter/compiler.h"

namespace glassbox::glsl {

const Variable* Executable::global(std::string_view name) const {
  for (const Variable& each : variables) {
    const bool isGlobal = each.isBuiltin() || !tree().isInFunction(each.node);
    if (each.name == name && isGlobal) return &each;
  }
  return nullptr;
}

Register Executable::builtin(std::string_view name) const {
  const Variable* variable = global(name);
  return variable != nullptr ? variable->first : zeroRegister;
}

Result<Executable> compile(std::string source, Origin stage, const Support& support) {
  Executable code;
  code.shader = readShader(source, stage, support);
  code.source = std::move(source);
  if (std::string fault = Compiler(code).compile(); !fault.empty())
    return Failure{std::move(fault)};
  return code;
}

}  // namespace glassbox::glsl
