#include "glassbox/compose/companion_shader.h"

#include "glassbox/compose/roles.h"
#include "glassbox/glsl/tokens.h"

namespace glassbox {
namespace {

Role roleOf(const Declaration& varying) {
  return varying.flat ? Role::None
                      : attributeRole({std::string(varying.name.text), {varying.type}});
}

std::string declare(const Declaration& varying) {
  return "varying " + std::string(varying.type) + " " + std::string(varying.name.text) + ";\n";
}

// As a vec4.
std::string_view valueOf(Role role) {
  if (role == Role::Position) return "eyePosition";
  if (role == Role::Normal) return "vec4(normalMatrix * normal, 0.0)";
  return role == Role::Uv ? "vec4(uv, 0.0, 1.0)" : "vertexColor";
}

std::string vertexShaderFor(const ShaderPair& pair) {
  const std::string code = plainCode(pair.fragment.text);
  std::string varyings;
  std::string assignments;
  for (const Declaration& varying : declarations(tokenize(code), "varying in")) {
    if (roleOf(varying) == Role::None) continue;
    varyings += declare(varying);
    assignments += "  " + std::string(varying.name.text) + " = " + std::string(varying.type) + "(" +
                   std::string(valueOf(roleOf(varying))) + ");\n";
  }
  return "attribute vec3 position;\n"
         "attribute vec3 normal;\n"
         "attribute vec2 uv;\n"
         "attribute vec4 vertexColor;\n"
         "uniform mat4 modelViewMatrix;\n"
         "uniform mat4 projectionMatrix;\n"
         "uniform mat3 normalMatrix;\n" +
         varyings +
         "\nvoid main() {\n"
         "  vec4 eyePosition = modelViewMatrix * vec4(position, 1.0);\n" +
         assignments +
         (pair.fillsPicture ? "  gl_Position = vec4(2.0 * position.xy, 0.0, 1.0);\n"
                            : "  gl_Position = projectionMatrix * eyePosition;\n") +
         "  gl_PointSize = 6.0;\n}\n";
}

std::string fragmentShaderFor(const ShaderPair& pair) {
  const std::string code = plainCode(pair.vertex.text);
  std::string varyings;
  std::string factors;
  for (const Declaration& varying : declarations(tokenize(code), "varying out")) {
    const std::string name(varying.name.text);
    const Role role = roleOf(varying);
    if (role != Role::VertexColor && role != Role::Normal) continue;
    varyings += declare(varying);
    factors += role == Role::Normal ? "  rgb *= 0.2 + 0.8 * abs(normalize(" + name + ".xyz).z);\n"
                                    : "  rgb *= " + name + ".rgb;\n";
  }
  return "uniform vec4 fragColor;\n" + varyings + "\nvoid main() {\n  vec3 rgb = fragColor.rgb;\n" +
         factors + "  gl_FragColor = vec4(rgb, 1.0);\n}\n";
}

}  // namespace

ShaderPair completed(ShaderPair pair) {
  if (pair.vertex.automatic) pair.vertex = {pair.vertex.file, vertexShaderFor(pair)};
  if (pair.fragment.automatic) pair.fragment = {pair.fragment.file, fragmentShaderFor(pair)};
  return pair;
}

}  // namespace glassbox
