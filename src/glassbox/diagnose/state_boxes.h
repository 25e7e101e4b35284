#pragma once

#include "glassbox/webgl/context.h"

// GL's state at one moment, as the boxes of a diagram.
namespace glassbox::diagnose {

struct StateCell {
  std::string text;
  // The location of the attribute that it belongs to, or that reads it; or -1.
  int attribute = -1;
  bool isChanged = false;
  // By the draw that is shown.
  bool isRead = false;
};

using StateRow = std::vector<StateCell>;

struct StateBox {
  // "bindings", "buffer", "attributes", "program", "shaders", "textures" or "settings"
  std::string_view kind;
  std::string title;
  std::string note{};
  std::vector<std::string> header{};
  // But for a buffer's, a row is known by its first cell.
  std::vector<StateRow> rows{};
  bool isChanged = false;
};

struct MadeObject {
  // Such as "Buffer 2".
  std::string title;
  int line = 0;
};

// By the numbers that the recorder gave them, which is the order that they were made in.
using MadeObjects = std::map<int, MadeObject>;

// With a `draw`, what it reads is marked. Its `first` must not be negative.
std::vector<StateBox> stateBoxes(const webgl::Context& context, const MadeObjects& made,
                                 const webgl::DrawArguments* draw);

}  // namespace glassbox::diagnose
