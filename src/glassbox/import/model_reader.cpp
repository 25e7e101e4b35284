#include "glassbox/import/model_reader.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/import/model_paths.h"

namespace glassbox {
namespace {

// A few bytes of a model can name a file, and each costs the page a request.
constexpr std::size_t mostFiles = 256;
constexpr std::size_t mostWarnings = 10;

// Names that were typed or pasted by hand often differ only in their case or their spaces.
std::string looseSpelling(std::string_view name) {
  std::string joined;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t space = name[at] == ' ' ? 1 : pastedSpaceLength(name.substr(at));
    if (space == 0) joined += name[at++];
    at += space;
  }
  return lowerCase(joined);
}

// Other parts may share this one's vertices, so it gets copies.
void transformUvs(Mesh& mesh, const DrawRange& range, const MtlMaterial& material) {
  if (material.uvScale == glm::vec2(1) && material.uvOffset == glm::vec2(0)) return;
  std::map<std::uint32_t, std::uint32_t> copies;
  for (int i = range.first; i < range.first + range.count; ++i) {
    const std::uint32_t vertex = mesh.indices[i];
    const auto [copy, isNew] = copies.try_emplace(vertex, mesh.vertexCount());
    mesh.indices[i] = copy->second;
    if (!isNew) continue;
    mesh.positions.push_back(mesh.positions[vertex]);
    mesh.normals.push_back(mesh.normals[vertex]);
    mesh.uvs.push_back(mesh.uvs[vertex] * material.uvScale + material.uvOffset);
    if (!mesh.colors.empty()) mesh.colors.push_back(mesh.colors[vertex]);
  }
}

}  // namespace

ModelReader::Wanted ModelReader::wantedLibraries() {
  Wanted wanted;
  // Many files name a library and then use none of its materials.
  const auto hasMaterial = [](const MaterialRange& each) { return !each.material.empty(); };
  if (std::any_of(file_.ranges.begin(), file_.ranges.end(), hasMaterial)) {
    for (const std::string& name : file_.libraries) {
      if (wanted.size() <= mostFiles) wanted.push_back(pathsToTry(name));
    }
  }
  return startRound(std::move(wanted), "MTL files");
}

void ModelReader::addLibrary(std::string_view path, std::string_view text) {
  answers_.emplace_back(path);
  MtlFile library = readMtl(text);
  if (!library.warning.empty()) {
    file_.warnings.push_back("in " + quoted(path) + ", " + library.warning);
  }
  // The first definition of a name is the one that counts.
  for (MtlMaterial& material : library.materials) {
    const std::string name = material.name;
    spellings_.try_emplace(looseSpelling(name), name);
    definitions_.try_emplace(name, Definition{std::move(material), std::string(path)});
  }
}

ModelReader::Wanted ModelReader::wantedPictures() {
  // Where a library is missing, that is the cause to report, and not each of its materials.
  const bool hasAllLibraries =
      !answers_.empty() && std::count(answers_.begin(), answers_.end(), "") == 0;
  Wanted wanted;
  for (const MaterialRange& range : file_.ranges) {
    Definition* definition = definitionOf(range.material);
    if (definition == nullptr) {
      if (hasAllLibraries && !range.material.empty() && !definitions_.empty()) {
        file_.warnings.push_back("the material " + quoted(range.material) +
                                 " is in none of its MTL files.");
      }
    } else if (!definition->material.picture.empty() && wanted.size() <= mostFiles) {
      const auto paths = pathsToTry(definition->material.picture, definition->library);
      const auto place = std::find(wanted.begin(), wanted.end(), paths);
      definition->picture = static_cast<int>(place - wanted.begin());
      if (place == wanted.end()) wanted.push_back(paths);
    }
  }
  return startRound(std::move(wanted), "pictures");
}

void ModelReader::addPicture(std::string name) { answers_.push_back(std::move(name)); }

void ModelReader::skip(const std::string& reason) {
  file_.warnings.push_back("it is drawn without " + quoted(wanted_[answers_.size()].front()) +
                           ", which cannot be loaded: " + reason);
  answers_.emplace_back();
}

Mesh ModelReader::finish() && {
  Mesh& mesh = file_.mesh;
  std::vector<MeshPart> parts;
  for (const MaterialRange& range : file_.ranges) {
    MeshPart& part = parts.emplace_back(MeshPart{range.range});
    const Definition* definition = definitionOf(range.material);
    if (definition == nullptr) continue;
    part.color = definition->material.color;
    // Kd multiplies the vertices' colours, but some programs write black where those take its
    // place.
    if (!mesh.colors.empty() && glm::vec3(part.color) == glm::vec3(0))
      part.color = {1, 1, 1, part.color.a};
    if (definition->picture >= 0 && definition->picture < static_cast<int>(answers_.size())) {
      part.textureName = answers_[definition->picture];
    }
    transformUvs(mesh, part.range, definition->material);
  }
  const auto isClear = [](const MeshPart& part) { return part.color.a == 0; };
  if (!parts.empty() && std::all_of(parts.begin(), parts.end(), isClear)) {
    for (MeshPart& part : parts) part.color.a = 1;
    file_.warnings.emplace_back(
        R"(all its materials have "d 0", which is invisible, so it is drawn opaque.)");
  }
  setParts(mesh, parts);

  mesh.warnings = std::move(file_.warnings);
  if (mesh.warnings.size() > mostWarnings) {
    const std::size_t more = mesh.warnings.size() - (mostWarnings - 1);
    mesh.warnings.resize(mostWarnings);
    mesh.warnings.back() = "there are " + std::to_string(more) + " more warnings.";
  }
  return std::move(mesh);
}

ModelReader::Wanted ModelReader::startRound(Wanted wanted, const char* noun) {
  if (wanted.size() > mostFiles) {
    wanted.resize(mostFiles);
    file_.warnings.push_back("only the first " + std::to_string(mostFiles) + " of its " + noun +
                             " are read, which is the limit.");
  }
  answers_.clear();
  wanted_ = std::move(wanted);
  return wanted_;
}

ModelReader::Definition* ModelReader::definitionOf(const std::string& name) {
  if (const auto exact = definitions_.find(name); exact != definitions_.end()) {
    return &exact->second;
  }
  const auto spelling = spellings_.find(looseSpelling(name));
  return spelling == spellings_.end() ? nullptr : &definitions_[spelling->second];
}

}  // namespace glassbox
