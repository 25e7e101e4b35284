#include "glassbox/compose/companion_shader.h"

#include "glassbox/base/text.h"
#include "glassbox/compose/roles.h"
#include "glassbox/glsl/shader.h"

namespace glassbox {
namespace {

std::string declare(const KnownVarying& varying) {
  return concatenated({"varying ", varying.type, " ", varying.name, ";\n"});
}

// `usual`, unless one of the user's varyings has that name. The prefix does not change its role.
std::string freeName(std::string_view prefix, std::string_view usual,
                     const std::vector<KnownVarying>& varyings) {
  for (const KnownVarying& varying : varyings) {
    if (varying.name == usual) return concatenated({prefix, usual});
  }
  return std::string(usual);
}

std::string vertexShaderFor(const ShaderPair& pair, const glsl::Support& support) {
  const std::vector<KnownVarying> varyings =
      knownVaryings(pair.fragment.text, Origin::FragmentShader, support);
  const std::string position = freeName("a_", "position", varyings);
  const std::string normal = freeName("a_", "normal", varyings);
  const std::string uv = freeName("a_", "uv", varyings);
  const std::string color = freeName("a_", "vertexColor", varyings);
  const std::string turned =
      pair.isInstanced ? concatenated({"(cofactors * ", normal, ")"}) : normal;
  std::string declarations =
      pair.isInstanced ? "attribute mat4 instanceMatrix;\nattribute vec4 instanceColor;\n" : "";
  std::string assignments =
      pair.isInstanced ? "  vec3 x = instanceMatrix[0].xyz, y = instanceMatrix[1].xyz, z = "
                         "instanceMatrix[2].xyz;\n"
                         "  mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));\n"
                         "  if (dot(x, cofactors[0]) < 0.0) cofactors = -cofactors;\n"
                       : "";
  for (const KnownVarying& varying : varyings) {
    const std::string value =
        varying.role == Role::Position ? "eyePosition"
        : varying.role == Role::Normal ? concatenated({"vec4(normalMatrix * ", turned, ", 0.0)"})
        : varying.role == Role::Uv     ? concatenated({"vec4(", uv, ", 0.0, 1.0)"})
        : pair.isInstanced             ? color + " * instanceColor"
                                       : color;
    declarations += declare(varying);
    assignments += concatenated({"  ", varying.name, " = ", varying.type, "(", value, ");\n"});
  }
  const std::string clipPosition = pair.fillsPicture
                                       ? concatenated({"vec4(2.0 * ", position, ".xy, 0.0, 1.0)"})
                                       : "projectionMatrix * eyePosition";
  std::string text;
  const auto add = [&text](std::initializer_list<std::string_view> parts) {
    text += concatenated(parts);
  };
  add({"attribute vec3 ", position, ";\nattribute vec3 ", normal, ";\n"});
  add({"attribute vec2 ", uv, ";\nattribute vec4 ", color, ";\n"});
  add({"uniform mat4 modelViewMatrix;\nuniform mat4 projectionMatrix;\n"});
  add({"uniform mat3 normalMatrix;\n", declarations, "\nvoid main() {\n"});
  add({"  vec4 eyePosition = modelViewMatrix * ", pair.isInstanced ? "(instanceMatrix * " : "",
       "vec4(", position, pair.isInstanced ? ", 1.0));\n" : ", 1.0);\n", assignments});
  add({"  gl_Position = ", clipPosition, ";\n  gl_PointSize = 6.0;\n}\n"});
  return text;
}

std::string fragmentShaderFor(const ShaderPair& pair, const glsl::Support& support) {
  const std::vector<KnownVarying> varyings =
      knownVaryings(pair.vertex.text, Origin::VertexShader, support);
  const std::string color = freeName("u_", "fragColor", varyings);
  std::string declarations;
  std::string factors;
  for (const KnownVarying& varying : varyings) {
    if (varying.role != Role::VertexColor && varying.role != Role::Normal) continue;
    declarations += declare(varying);
    factors +=
        varying.role == Role::Normal
            ? concatenated({"  rgb *= 0.2 + 0.8 * abs(normalize(", varying.name, ".xyz).z);\n"})
            : concatenated({"  rgb *= ", varying.name, ".rgb;\n"});
  }
  return concatenated({"precision highp float;\nuniform vec4 ", color, ";\n", declarations,
                       "\nvoid main() {\n  vec3 rgb = ", color, ".rgb;\n", factors,
                       "  gl_FragColor = vec4(rgb, 1.0);\n}\n"});
}

}  // namespace

std::vector<KnownVarying> knownVaryings(std::string_view source, Origin stage,
                                        const glsl::Support& support) {
  const glsl::Shader shader = glsl::readShader(source, stage, support);
  const glsl::SyntaxTree& tree = shader.tree;
  std::vector<KnownVarying> known;
  for (const glsl::NodeId each : tree.globals(shader.isVertex() ? "varying out" : "varying in")) {
    const glsl::NodeId type = tree.typeNameOf(each);
    if (tree[each].type.isArray || tree.qualifier(type, "flat") != glsl::absent) continue;
    const std::string& name = tree.token(each).text;
    const Role role = attributeRole({name, {tree.text(type)}});
    if (role != Role::None && !isOfInstances(role))
      known.push_back({name, tree.token(type).text, role});
  }
  return known;
}

ShaderPair completed(ShaderPair pair, const glsl::Support& support) {
  if (pair.vertex.automatic) pair.vertex.text = vertexShaderFor(pair, support);
  if (pair.fragment.automatic) pair.fragment.text = fragmentShaderFor(pair, support);
  return pair;
}

}  // namespace glassbox
