#pragma once

#include "glassbox/format/page.h"
#include "glassbox/format/references.h"

namespace glassbox {

std::vector<Control> readControls(const Field& list, const References& references);

// A path such as "camera.fov", which must lead to a value that the document states.
std::string readPath(const Field& field, const Json& document);

// Reports a value that the control could not be set to.
void checkSetting(const Field& value, const Control& control, const Json& document);

}  // namespace glassbox
