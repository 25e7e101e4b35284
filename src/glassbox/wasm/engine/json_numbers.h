#pragma once

#include <glm/glm.hpp>
#include <span>

#include "glassbox/base/json.h"

// Numbers on their way into and out of the inspector's messages.
namespace glassbox {

int whole(const Json& number);
Json wholes(std::span<const int> values);

// JSON has no NaN or infinity, so those go as text.
Json numbers(const float* values, int count);
Json numbers(const glm::vec4& vector, int count = 4);
Json numbers(const glm::mat4& matrix);

}  // namespace glassbox
