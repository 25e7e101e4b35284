#include "glassbox/format/read_textures.h"

#include <algorithm>

namespace glassbox {
namespace {

constexpr std::array<std::string_view, 4> filterNames{"nearest", "linear", "linear-mipmap-nearest",
                                                      "linear-mipmap-linear"};
constexpr std::array<std::string_view, 5> wrapNames{"repeat", "clamp", "mirror", "clamp-to-edge",
                                                    "mirrored-repeat"};
constexpr std::array<Wrap, 5> wraps{Wrap::Repeat, Wrap::ClampToEdge, Wrap::MirroredRepeat,
                                    Wrap::ClampToEdge, Wrap::MirroredRepeat};

std::shared_ptr<const Image> readPicture(const Field& field, const Resources& resources) {
  constexpr std::string_view ours = "glassbox:";
  const std::string name = field.text();
  if (name.empty()) return nullptr;
  return loadedOrReported(
      field, name.starts_with(ours)
                 ? resources.builtins.picture("assets/textures/" + name.substr(ours.size()))
                 : resources.files.picture(name));
}

// False if it does not name a pass.
bool readPassTexture(const Field& field, std::string_view sampler, Words passes,
                     Material& material) {
  std::string_view name = field.json().text();
  if (std::count(passes.begin(), passes.end(), name) > 0 && name.find('.') == std::string::npos) {
    field.fail(quoted(name) + " is a pass, and not a file. Write " +
               quoted("pass:" + std::string(name)) + ", or " +
               quoted("pass:" + std::string(name) + ".depth") + ".");
    return true;
  }
  if (!name.starts_with("pass:")) return false;
  name.remove_prefix(5);
  const auto placeOf = [passes](std::string_view it) {
    return std::find(passes.begin(), passes.end(), it) - passes.begin();
  };
  const bool isDepth = name.ends_with(".depth") && placeOf(name) == std::ssize(passes);
  if (isDepth) name.remove_suffix(6);
  if (placeOf(name) == std::ssize(passes)) {
    field.fail("No pass is named " + quoted(name) + "." +
               (passes.empty() ? R"( The scene has no "passes".)" : suggestion(name, passes)));
  } else {
    material.passTextures[std::string(sampler)] = {static_cast<int>(placeOf(name)), isDepth};
  }
  return true;
}

void readSamplers(const Field& textures, Words passes, const Resources& resources,
                  Material& material) {
  for (const auto& [sampler, files] : textures.entries()) {
    if (readPassTexture(files, sampler, passes, material)) {
      material.writtenSamplers.emplace_back(files.json().offset, sampler);
      continue;
    }
    Pictures pictures;
    for (const Field& file : files.oneOrMore()) pictures.push_back(readPicture(file, resources));
    if (pictures.size() != 1 && pictures.size() != 6) {
      if (files) files.failExpecting("one picture, or the six faces of a cube map");
    } else if (std::count(pictures.begin(), pictures.end(), nullptr) == 0) {
      material.writtenSamplers.emplace_back(files.json().offset, sampler);
      // The same pictures give the same list, so that a cube map is not uploaded again.
      std::string addresses;
      for (const auto& each : pictures)
        addresses += std::to_string(reinterpret_cast<std::uintptr_t>(each.get())) + " ";
      material.samplers[std::string(sampler)] =
          resources.samplers.get(addresses, [&] { return std::make_shared<Pictures>(pictures); });
    }
  }
}

std::optional<std::array<Wrap, 2>> readWrap(const Field& field) {
  const FieldList ways = field.oneOrMore();
  if (ways.size() == 1 || ways.size() == 2)
    return {
        {wraps.at(ways.front().choice(wrapNames, 0)), wraps.at(ways.back().choice(wrapNames, 0))}};
  if (field) field.failExpecting("one way to wrap, or one for u and one for v");
  return std::nullopt;
}

}  // namespace

void readTextures(Fields& object, Words passes, const Resources& resources, Material& material) {
  const Field texture = object["texture"];
  if (!readPassTexture(texture, "", passes, material))
    material.texture = readPicture(texture, resources);
  readSamplers(object["textures"], passes, resources, material);
  // That is the standard shaders' one sampler, so naming it is the same as giving "texture".
  const auto named = material.samplers.find("picture");
  if (material.isStandard && named != material.samplers.end()) {
    material.texture = named->second->front();
    material.samplers.erase(named);
    material.passTextures.erase("");
  }
  material.filter = object["filter"].choice(filterNames, material.filter);
  material.wrap = readWrap(object["wrap"]);
}

}  // namespace glassbox
