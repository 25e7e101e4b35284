#include "glassbox/glsl/builtins.h"

#include "glassbox/base/text.h"

namespace glassbox::glsl {
namespace {

constexpr std::string_view derivatives = "dFdx dFdy fwidth";
constexpr std::string_view lodFunctions =
    "texture2DLodEXT texture2DProjLodEXT textureCubeLodEXT texture2DGradEXT texture2DProjGradEXT "
    "textureCubeGradEXT";
constexpr std::string_view comparisons =
    "lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual";

constexpr std::string_view otherFunctionsOf100 =
    "radians degrees sin cos tan asin acos atan pow exp log exp2 log2 sqrt inversesqrt abs sign "
    "floor ceil fract mod min max clamp mix step smoothstep length distance dot cross normalize "
    "faceforward reflect refract matrixCompMult any all not texture2D texture2DProj texture2DLod "
    "texture2DProjLod textureCube textureCubeLod";

constexpr std::string_view functionsNewIn300 =
    "sinh cosh tanh asinh acosh atanh trunc round roundEven modf isnan isinf floatBitsToInt "
    "floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 unpackSnorm2x16 packUnorm2x16 "
    "unpackUnorm2x16 packHalf2x16 unpackHalf2x16 outerProduct transpose determinant inverse "
    "textureSize texture textureProj textureLod textureOffset texelFetch texelFetchOffset "
    "textureProjOffset textureLodOffset textureProjLod textureProjLodOffset textureGrad "
    "textureGradOffset textureProjGrad textureProjGradOffset";

constexpr std::string_view wordsNewIn300 =
    "layout centroid smooth case uint uvec2 uvec3 uvec4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 "
    "mat4x2 mat4x3 mat4x4 coherent restrict readonly writeonly resource atomic_uint noperspective "
    "patch sample subroutine common partition active filter";

// 3.00 reserves some sixty names such as usampler2DArray and iimageCube, which go by one pattern.
bool namesSamplerOrImageType(std::string_view name) {
  if (name.starts_with('u') || name.starts_with("is") || name.starts_with("ii"))
    name.remove_prefix(1);
  if (!name.starts_with("sampler") && !name.starts_with("image")) return false;
  return isAmong(name.substr(name[0] == 's' ? 7 : 5),
                 "1D 2D 3D Cube Buffer 1DArray 2DArray 1DShadow 2DShadow CubeShadow 1DArrayShadow "
                 "2DArrayShadow 2DRect 2DMS 2DMSArray");
}

}  // namespace

bool isBuiltinFunction(std::string_view name) {
  for (const std::string_view names :
       {otherFunctionsOf100, comparisons, functionsNewIn300, derivatives, lodFunctions}) {
    if (isAmong(name, names)) return true;
  }
  return false;
}

bool isFunctionNewIn300(std::string_view name) { return isAmong(name, functionsNewIn300); }

bool isTakenByVersion300(std::string_view name) {
  return isAmong(name, wordsNewIn300) || isFunctionNewIn300(name) || isAmong(name, derivatives) ||
         namesSamplerOrImageType(name);
}

std::string_view extensionFor(std::string_view name) {
  if (isAmong(name, derivatives)) return "GL_OES_standard_derivatives";
  if (isAmong(name, lodFunctions)) return "GL_EXT_shader_texture_lod";
  return name == "gl_FragDepthEXT" ? "GL_EXT_frag_depth" : "";
}

Type builtinResultType(std::string_view function, std::span<const Type> arguments) {
  if (arguments.empty()) return {};
  const Type first = arguments.front();
  // These two are right for sampler2D and samplerCube. The interpreter works out the rest itself.
  if (function == "textureSize") return {Type::Base::Int, 2};
  if (function.starts_with("tex")) return {Type::Base::Float, 4};

  if (isAmong(function, "length distance dot determinant")) return {Type::Base::Float};
  if (isAmong(function, "any all")) return {Type::Base::Bool};
  if (isAmong(function, comparisons) || isAmong(function, "isnan isinf"))
    return {Type::Base::Bool, first.rows};
  if (function.ends_with("step")) return arguments.back();
  if (function.ends_with("ToInt")) return {Type::Base::Int, first.rows};
  if (function.ends_with("ToUint")) return {Type::Base::Uint, first.rows};
  if (function.ends_with("ToFloat")) return {Type::Base::Float, first.rows};
  if (function.starts_with("pack")) return {Type::Base::Uint};
  if (function.starts_with("unpack")) return {Type::Base::Float, 2};
  if (function == "transpose") return {Type::Base::Float, first.columns, first.rows};
  if (function == "outerProduct") return {Type::Base::Float, first.rows, arguments.back().rows};
  return first;
}

Type builtinVariableType(std::string_view name) {
  if (!name.starts_with("gl_")) return {};
  name.remove_prefix(3);
  if (isAmong(name, "Position FragCoord FragColor")) return {Type::Base::Float, 4};
  if (isAmong(name, "PointSize FragDepth FragDepthEXT")) return {Type::Base::Float};
  if (name == "FragData") return {Type::Base::Float, 4, 1, true};
  if (name == "PointCoord") return {Type::Base::Float, 2};
  if (name == "FrontFacing") return {Type::Base::Bool};
  if (name == "DepthRange") return {Type::Base::Struct};
  // gl_VertexID, gl_InstanceID, and limits such as gl_MaxDrawBuffers.
  return {Type::Base::Int};
}

}  // namespace glassbox::glsl
