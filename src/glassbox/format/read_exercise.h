#pragma once

#include "glassbox/format/exercise.h"
#include "glassbox/format/fields.h"
#include "glassbox/format/files.h"
#include "glassbox/format/patch.h"

namespace glassbox {

// `field` is the exercise itself, or the name of a JSON file of it.
Exercise readExercise(const Field& field, FileSource& files);

// The solution's scene with a mistake made in it.
Json withMistake(const Json& solved, const Mistake& mistake, FileSource& files, Report& report);

// Where `now` differs from `before`: the path of each shader or program, each object or body, and
// each other key of the scene.
std::vector<Path> changedPlaces(const Json& before, const Json& now);

// Whether a path leads to a shader or to a program.
bool isCode(const Path& path);

// The text at such a path, wherever it is kept.
std::string codeAt(const Json& scene, const Path& path, FileSource& files);

}  // namespace glassbox
