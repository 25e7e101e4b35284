#include "glassbox/compose/uniform_guess.h"

#include <array>
#include <span>

#include "glassbox/base/wording.h"

namespace glassbox {
namespace {

using Control = UniformGuess::Control;

// The first rule with a word that is part of the name wins. The last has no words, and takes the
// rest.
struct Rule {
  std::string_view words;
  std::array<float, 4> value;
  float low;
  float high;
  Control control = Control::Sliders;
};

constexpr std::array<Rule, 12> numberRules{{
    {"shin exponent specularpower", {40}, 1, 200},
    {"pointsize", {6}, 1, 64},
    {"ambient", {0.2F}, 0, 1},
    {"gamma", {2.2F}, 0.5F, 3},
    {"angle theta rotation phase", {0}, -6.3F, 6.3F},
    {"offset translat shift", {0}, -2, 2},
    {"freq count steps levels bands repeat tiles", {5}, 0, 20},
    {"density attenuation quadratic linear bias near", {0.05F}, 0, 1},
    {"far", {20}, 0, 100},
    {"alpha opacity", {1}, 0, 1},
    {"amplitude amount mix threshold cutoff limit rough displace", {0.3F}, 0, 1},
    {"", {1}, 0, 2},
}};

constexpr std::array<Rule, 12> vectorRules{{
    {"eyedir viewdir", {0, 0, 1, 0}, -1, 1},
    // Towards the light, which is the commoner meaning.
    {"dir vector", {0.324F, 0.487F, 0.811F, 0}, -1, 1},
    {"pos location", {1.5F, 2.5F, 4, 1}, -10, 10},
    {"offset translat shift center centre angle", {0, 0, 0, 0}, -2, 2},
    {"rotation", {0, 1, 0, 0}, -1, 1},
    {"scale size", {1, 1, 1, 1}, 0, 4},
    {"ambient", {0.2F, 0.2F, 0.2F, 1}, 0, 1, Control::Color},
    {"emiss", {0, 0, 0, 1}, 0, 1, Control::Color},
    {"specular light", {1, 1, 1, 1}, 0, 1, Control::Color},
    {"2 second dark", {0.2F, 0.45F, 0.9F, 1}, 0, 1, Control::Color},
    {"col diffuse tint albedo material kd", {0.95F, 0.65F, 0.3F, 1}, 0, 1, Control::Color},
    {"", {1, 1, 1, 1}, -2, 2},
}};

const Rule& ruleFor(std::span<const Rule> rules, std::string_view uniform) {
  const std::string name = lowerCase(uniform);
  for (const Rule& rule : rules) {
    for (std::string_view words = rule.words; !words.empty();) {
      const std::string_view word = words.substr(0, words.find(' '));
      if (name.find(word) != std::string::npos) return rule;
      words.remove_prefix(std::min(word.size() + 1, words.size()));
    }
  }
  return rules.back();
}

UniformGuess guessOne(const Variable& uniform) {
  const int components = uniform.type.components;
  if (uniform.type.family == GlslType::Family::Matrix) {
    const int columns = uniform.type.columns();
    const int rows = uniform.type.rows();
    std::vector<float> identity(components);
    for (int i = 0; i < std::min(columns, rows); ++i) identity[i * rows + i] = 1;
    return {columns == rows ? Control::Matrix : Control::Sliders, identity, -2, 2};
  }
  if (uniform.type.name.starts_with('b'))
    return {Control::Switch, std::vector<float>(components, 1)};
  if (uniform.type.family != GlslType::Family::Float) {
    const float wanted = ruleFor(numberRules, uniform.name).value[0];
    return {Control::Sliders, std::vector(components, wanted == 5 ? wanted : 1), 0, 20};
  }
  const Rule& rule = ruleFor(components == 1 ? numberRules : vectorRules, uniform.name);
  // A position that is a vec2 is a place in the picture and not a lamp's, so it is kept small.
  const float shrink = components == 2 && rule.high == 10 ? 0.2F : 1;
  UniformGuess guess{
      components < 3 ? Control::Sliders : rule.control, {}, rule.low * shrink, rule.high * shrink};
  for (int i = 0; i < components; ++i) guess.value.push_back(rule.value.at(i) * shrink);
  return guess;
}

}  // namespace

UniformGuess guessUniform(const Variable& uniform) {
  UniformGuess guess = guessOne(uniform);
  const std::vector<float> one = guess.value;
  for (int i = 1; i < uniform.count; ++i)
    guess.value.insert(guess.value.end(), one.begin(), one.end());
  return guess;
}

}  // namespace glassbox
