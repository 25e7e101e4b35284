#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <string_view>

// Conversions to sRGB, with the constants of CSS Color 4. A colour that sRGB cannot show comes out
// with channels below 0 or above 1. Hues are in degrees.
namespace glassbox {

glm::dvec3 srgbFromHsl(double hue, double saturation, double lightness);
glm::dvec3 srgbFromHwb(double hue, double whiteness, double blackness);

// Lightness runs to 100 in CIE Lab, and to 1 in Oklab.
glm::dvec3 srgbFromLab(glm::dvec3 lab);
glm::dvec3 srgbFromOklab(glm::dvec3 oklab);

// Chroma and hue are a and b in polar form. This serves for Oklab too.
glm::dvec3 labFromLch(glm::dvec3 lch);

// From a space that color() can name, such as "display-p3".
std::optional<glm::dvec3> srgbFromSpace(std::string_view space, glm::dvec3 channels);

}  // namespace glassbox
