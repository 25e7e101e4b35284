#pragma once

#include <string>

#include "glassbox/draw/texture.h"

// A DrawList's values, as the arguments of GL's calls.
namespace glassbox::inspect {

std::string glName(Comparison comparison);
std::string glName(BlendFactor factor);
std::string glName(Filter filter);
std::string glName(Wrap wrap);
std::string glName(Texture::Kind kind);
std::string glName(BlendEquation equation);
std::string glName(StencilOperation operation);
std::string glName(glm::bvec4 mask);
std::string glName(Cull cull);
std::string glName(FrontFace face);
std::string glName(BlendFunction function);

}  // namespace glassbox::inspect
