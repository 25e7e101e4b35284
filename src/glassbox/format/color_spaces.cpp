#include "glassbox/format/color_spaces.h"

#include <algorithm>
#include <cmath>

namespace glassbox {
namespace {

// Written row by row, as in print. GLM would read the numbers as columns.
struct Matrix {
  glm::vec3 x, y, z;
};

glm::dvec3 operator*(const Matrix& rows, glm::dvec3 column) {
  return column * glm::dmat3(rows.x, rows.y, rows.z);
}

// "Linear" is sRGB before its transfer curve. XYZ has the D65 white unless it says D50.
constexpr Matrix linearFromXyz{{3.2409699, -1.5373832, -0.4986108},
                               {-0.9692436, 1.8759675, 0.0415551},
                               {0.0556301, -0.2039770, 1.0569715}};
constexpr Matrix xyzFromXyzD50{{0.9554734, -0.0230985, 0.0632592},
                               {-0.0283697, 1.0099954, 0.0210414},
                               {0.0123140, -0.0205076, 1.3303659}};
constexpr Matrix xyzFromP3{{0.4865709, 0.2656677, 0.1982173},
                           {0.2289746, 0.6917385, 0.0792869},
                           {0.0000000, 0.0451134, 1.0439444}};
constexpr Matrix xyzFromA98{{0.5766690, 0.1855582, 0.1882286},
                            {0.2973450, 0.6273636, 0.0752915},
                            {0.0270314, 0.0706889, 0.9913375}};
constexpr Matrix xyzFromRec2020{{0.6369580, 0.1446169, 0.1688810},
                                {0.2627002, 0.6779981, 0.0593017},
                                {0.0000000, 0.0280727, 1.0609851}};
constexpr Matrix xyzD50FromProPhoto{{0.7977666, 0.1351813, 0.0313477},
                                    {0.2880748, 0.7118352, 0.0000899},
                                    {0.0000000, 0.0000000, 0.8251046}};
constexpr Matrix coneRootsFromOklab{{1.0000000, 0.3963378, 0.2158038},
                                    {1.0000000, -0.1055613, -0.0638542},
                                    {1.0000000, -0.0894842, -1.2914855}};
constexpr Matrix linearFromCones{{4.0767417, -3.3077116, 0.2309699},
                                 {-1.2684380, 2.6097574, -0.3413194},
                                 {-0.0041961, -0.7034186, 1.7076147}};

// How stored values relate to light: a straight piece near black, then a power curve.
struct TransferCurve {
  double straightUpTo;
  double slope;
  double offset;
  double gamma;
};

constexpr TransferCurve srgbCurve{0.04045, 12.92, 0.055, 2.4};
constexpr TransferCurve a98Curve{0, 1, 0, 563.0 / 256};
constexpr TransferCurve proPhotoCurve{1.0 / 32, 16, 0, 1.8};
constexpr TransferCurve rec2020Curve{0.0812429, 4.5, 0.0992968, 1 / 0.45};

glm::dvec3 decoded(glm::dvec3 channels, const TransferCurve& curve) {
  for (int i = 0; i < 3; ++i) {
    const double stored = std::abs(channels[i]);
    const double light = stored <= curve.straightUpTo
                             ? stored / curve.slope
                             : std::pow((stored + curve.offset) / (1 + curve.offset), curve.gamma);
    channels[i] = std::copysign(light, channels[i]);
  }
  return channels;
}

glm::dvec3 srgbFromLinear(glm::dvec3 channels) {
  const auto [straightUpTo, slope, offset, gamma] = srgbCurve;
  for (int i = 0; i < 3; ++i) {
    const double light = channels[i];
    channels[i] = light * slope <= straightUpTo
                      ? light * slope
                      : (1 + offset) * std::pow(light, 1 / gamma) - offset;
  }
  return channels;
}

glm::dvec3 srgbFromXyz(glm::dvec3 xyz) { return srgbFromLinear(linearFromXyz * xyz); }
glm::dvec3 srgbFromXyzD50(glm::dvec3 xyz) { return srgbFromXyz(xyzFromXyzD50 * xyz); }

}  // namespace

glm::dvec3 srgbFromHsl(double hue, double saturation, double lightness) {
  const double swing = saturation * std::min(lightness, 1 - lightness);
  glm::dvec3 rgb;
  for (int i = 0; i < 3; ++i) {
    // Red, green and blue peak 120° apart. Each is full within 60° of its peak, and gone at 120°.
    const double fromPeak = std::abs(glm::mod(hue - 120 * i + 180, 360.0) - 180);
    rgb[i] = lightness + swing * std::clamp((90 - fromPeak) / 30, -1.0, 1.0);
  }
  return rgb;
}

glm::dvec3 srgbFromHwb(double hue, double whiteness, double blackness) {
  const double grey = whiteness + blackness;
  if (grey >= 1) return glm::dvec3(whiteness / grey);
  return srgbFromHsl(hue, 1, 0.5) * (1 - grey) + whiteness;
}

glm::dvec3 srgbFromLab(glm::dvec3 lab) {
  const double middle = (lab[0] + 16) / 116;
  const glm::dvec3 roots{middle + lab[1] / 500, middle, middle - lab[2] / 200};
  glm::dvec3 xyz{0.3457 / 0.3585, 1, 0.2958 / 0.3585};  // The D50 white.
  for (int i = 0; i < 3; ++i) {
    const double root = roots[i];
    xyz[i] *= root > 6.0 / 29 ? root * root * root : (116 * root - 16) * 27 / 24389;
  }
  return srgbFromXyzD50(xyz);
}

glm::dvec3 srgbFromOklab(glm::dvec3 oklab) {
  const glm::dvec3 roots = coneRootsFromOklab * oklab;
  return srgbFromLinear(linearFromCones * (roots * roots * roots));
}

glm::dvec3 labFromLch(glm::dvec3 lch) {
  const double chroma = std::max(lch[1], 0.0);
  const double hue = glm::radians(lch[2]);
  return {lch[0], chroma * std::cos(hue), chroma * std::sin(hue)};
}

std::optional<glm::dvec3> srgbFromSpace(std::string_view space, glm::dvec3 channels) {
  if (space == "srgb") return channels;
  if (space == "srgb-linear") return srgbFromLinear(channels);
  if (space == "display-p3") return srgbFromXyz(xyzFromP3 * decoded(channels, srgbCurve));
  if (space == "a98-rgb") return srgbFromXyz(xyzFromA98 * decoded(channels, a98Curve));
  if (space == "rec2020") return srgbFromXyz(xyzFromRec2020 * decoded(channels, rec2020Curve));
  if (space == "prophoto-rgb") {
    return srgbFromXyzD50(xyzD50FromProPhoto * decoded(channels, proPhotoCurve));
  }
  if (space == "xyz" || space == "xyz-d65") return srgbFromXyz(channels);
  if (space == "xyz-d50") return srgbFromXyzD50(channels);
  return std::nullopt;
}

}  // namespace glassbox
