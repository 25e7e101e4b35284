#pragma once

#include "glassbox/wasm/engine/messages.h"

// The questions of the inspector's Tree tab. web/inspector/questions.ts has their shapes as types.
namespace glassbox {

// The nodes from the root down to one, which are also the matrix stack; and some of its children.
Json describeNode(const Request& question);

// How many moves the walk of the tree has, and what one of them does.
Json describeWalk(const Request& question);

// Selects an object, if one is named, and answers with the path to the selection.
Json selectNode(const Request& question);

}  // namespace glassbox
