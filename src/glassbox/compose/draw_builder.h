#pragma once

#include <string_view>

#include "glassbox/draw/draw_list.h"

namespace glassbox {

// GLM's vectors and matrices are plain runs of floats, matrices column by column, as GL's are.
template <typename Value>
std::span<const float> floatsIn(const Value& value) {
  constexpr std::size_t bytes = sizeof(Value);
  return {reinterpret_cast<const float*>(&value), bytes / sizeof(float)};
}

// Changes one uniform of a draw, by name. As in GL, a name that the program lacks is ignored.
void setUniform(DrawList& list, const Draw& draw, std::string_view name,
                std::span<const float> value);

// Makes a draw with one of the engine's own programs, whose inputs it knows by name. With a null
// program it does nothing.
class DrawBuilder {
 public:
  DrawBuilder(DrawList& list, Draw draw);

  DrawBuilder& attribute(std::string_view name, Attribute attribute);

  // A float, or a GLM vector or matrix of them.
  template <typename Value>
  DrawBuilder& uniform(std::string_view name, const Value& value) {
    if (draw_.program) setUniform(list_, draw_, name, floatsIn(value));
    return *this;
  }

  void add();

 private:
  DrawList& list_;
  Draw draw_;
};

}  // namespace glassbox
