#include "glassbox/glsl/implied_inputs.h"

#include <array>

#include "glassbox/base/text.h"
#include "glassbox/glsl/parser.h"
#include "glassbox/glsl/resolver.h"
#include "glassbox/glsl/scanner.h"

namespace glassbox::glsl {
namespace {

struct ImpliedInput {
  enum class Kind { ThreeAttribute, ThreeUniform, ShadertoyUniform };

  Kind kind;
  const char* type;
  const char* name;
  const char* size = "";
};

using InputKind = ImpliedInput::Kind;

constexpr std::array<ImpliedInput, 24> impliedInputs{{
    {InputKind::ThreeAttribute, "vec3", "position"},
    {InputKind::ThreeAttribute, "vec3", "normal"},
    {InputKind::ThreeAttribute, "vec2", "uv"},
    {InputKind::ThreeAttribute, "vec3", "color"},
    {InputKind::ThreeUniform, "mat4", "modelMatrix"},
    {InputKind::ThreeUniform, "mat4", "viewMatrix"},
    {InputKind::ThreeUniform, "mat4", "modelViewMatrix"},
    {InputKind::ThreeUniform, "mat4", "projectionMatrix"},
    {InputKind::ThreeUniform, "mat3", "normalMatrix"},
    {InputKind::ThreeUniform, "vec3", "cameraPosition"},
    {InputKind::ShadertoyUniform, "vec3", "iResolution"},
    {InputKind::ShadertoyUniform, "float", "iTime"},
    {InputKind::ShadertoyUniform, "float", "iTimeDelta"},
    {InputKind::ShadertoyUniform, "float", "iFrameRate"},
    {InputKind::ShadertoyUniform, "int", "iFrame"},
    {InputKind::ShadertoyUniform, "float", "iChannelTime", "[4]"},
    {InputKind::ShadertoyUniform, "vec3", "iChannelResolution", "[4]"},
    {InputKind::ShadertoyUniform, "vec4", "iMouse"},
    {InputKind::ShadertoyUniform, "vec4", "iDate"},
    {InputKind::ShadertoyUniform, "float", "iSampleRate"},
    {InputKind::ShadertoyUniform, "sampler2D", "iChannel0"},
    {InputKind::ShadertoyUniform, "sampler2D", "iChannel1"},
    {InputKind::ShadertoyUniform, "sampler2D", "iChannel2"},
    {InputKind::ShadertoyUniform, "sampler2D", "iChannel3"},
}};

bool isAssignedTo(const SyntaxTree& tree, NodeId id) {
  for (; tree.child(tree[id].parent, 0) == id; id = tree[id].parent) {
    const NodeKind kind = tree[tree[id].parent].kind;
    if (kind != NodeKind::Field && kind != NodeKind::Index) return kind == NodeKind::Assignment;
  }
  return false;
}

// The names that the shader reads and never declares. One that it assigns to, or declares too late,
// is a slip of the user's, and the compiler should say so.
NameTable missingNames(const SyntaxTree& tree) {
  NameTable missing;
  for (NodeId id = 1; id < tree.size(); ++id) {
    if (tree.isUndeclared(id)) missing[tree.token(id).text] = 1;
  }
  for (NodeId id = 1; id < tree.size(); ++id) {
    if (tree.isGlobal(id) || (tree.isUndeclared(id) && isAssignedTo(tree, id)))
      missing[tree.token(id).text] = 0;
  }
  return missing;
}

bool takesCube(const SyntaxTree& tree, NodeId call, std::size_t argument) {
  const NodeId callee = tree.child(call, 0);
  if (const NodeId function = tree[callee].declaration; function != absent)
    return tree.text(tree.child(tree.child(function, argument + 1), 0)) == "samplerCube";
  const std::string_view name = tree.text(callee);
  return name.starts_with("textureCube") || (isAmong(name, "texture textureLod textureGrad") &&
                                             tree[tree.child(call, 2)].type.rows == 3);
}

// On Shadertoy a channel's type follows what is plugged into it, which the text does not say. So it
// is a cube map if it is looked up by a direction, or passed to a function as one.
void findCubeChannels(SyntaxTree& tree) {
  for (NodeId id = 1; id < tree.size(); ++id) {
    if (tree[id].kind != NodeKind::Call) continue;
    for (std::size_t i = 1; i < tree[id].children.size(); ++i) {
      const NodeId variable = tree[tree.ungrouped(tree.child(id, i))].declaration;
      Token& type = tree.tokens[tree[tree.typeNameOf(variable)].token];
      if (type.line() == 0 && type.text == "sampler2D" && takesCube(tree, id, i))
        type.text = "samplerCube";
    }
  }
}

void addCode(Tokens& tokens, std::initializer_list<std::string_view> line) {
  for (Token& token : scanAddition(concatenated(line))) tokens.push_back(std::move(token));
}

void addMain(Shader& shader) {
  SyntaxTree& tree = shader.tree;
  Tokens tokens(tree.tokens.begin(), tree.tokens.end() - 1);
  addCode(tokens, {"void main() { vec4 glassboxImage = vec4(0); {"});
  if (tree.function("mainImage") != absent) {
    addCode(tokens, {callOfMainImage});
  } else {
    const Tokens& call = shader.preprocessed.expandedCall;
    tokens.insert(tokens.end(), call.begin(), call.end());
  }
  const std::vector<NodeId> outputs = tree.globals("out");
  addCode(tokens, {"; } ", outputs.empty() ? "gl_FragColor" : tree.text(outputs[0]),
                   " = vec4(glassboxImage.rgb, 1); }"});
  tree = parse(std::move(tokens));
  resolve(tree);
}

}  // namespace

void addImpliedCode(Shader& shader) {
  SyntaxTree& tree = shader.tree;
  if (shader.isShadertoy && !tree.tooDeep) addMain(shader);
  if (tree.tooDeep) return;
  Tokens tokens;
  const NameTable missing = missingNames(tree);
  for (const ImpliedInput& input : impliedInputs) {
    const bool isAttribute = input.kind == InputKind::ThreeAttribute;
    if (lookUp(missing, input.name) == 0 || (isAttribute && !shader.isVertex())) continue;
    const char* storage = !isAttribute ? "uniform" : shader.version == 300 ? "in" : "attribute";
    shader.isThreeJs |= input.kind != InputKind::ShadertoyUniform;
    addCode(tokens, {storage, " ", input.type, " ", input.name, input.size, ";"});
  }
  if (tokens.empty()) return;

  tokens.insert(tokens.end(), tree.tokens.begin(), tree.tokens.end() - 1);
  tree = parse(std::move(tokens));
  resolve(tree);
  findCubeChannels(tree);
}

std::vector<std::string_view> shadertoyInputs() {
  std::vector<std::string_view> names;
  for (const ImpliedInput& input : impliedInputs) {
    if (input.kind == InputKind::ShadertoyUniform) names.emplace_back(input.name);
  }
  return names;
}

}  // namespace glassbox::glsl
