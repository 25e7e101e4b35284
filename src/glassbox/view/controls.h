#pragma once

#include <optional>

#include "glassbox/view/view.h"

// What a scene's sliders, switches and buttons do, and the values that they show.
namespace glassbox {

const Control* findControl(View& view, std::string_view name);

// A slider or scrubber takes a number, a switch true or false, and a choice an option's label.
// A colour takes a CSS colour, an order the names, and a point or a direction its numbers; or null,
// which chooses it for the arrow keys. A button is pressed, whatever the value.
void operate(View& view, const Control& control, const Json& value = {});

// The same, by name. A name that no control has does nothing.
void setControl(View& view, std::string_view name, const Json& value);

// What "Show me" does. A prediction's question is about the step as it opens, so the controls are
// reset first.
void showPrediction(View& view);

// The control's value, in the form that `operate` takes. Null for a plain button, and for a choice
// that none of its options matches.
Json controlValue(View& view, const Control& control);

// The nearest of the slider's stops.
double snapped(const Control& slider, double value);

// How many primitives, or moves of the walk, a scrubber runs through.
int scrubberLength(View& view, const Control& control);

}  // namespace glassbox
