#include "glassbox/lesson/builtins.h"

#include <map>

#include "glassbox/import/png.h"
#include "glassbox/lesson/builtin_files.h"

namespace glassbox {
namespace {

constexpr const char* notBuiltIn = "no such file is built in.";

// "a/b/../c" gives "a/c".
std::string normalised(std::string path) {
  for (std::size_t up = 0; (up = path.find("/../")) != std::string::npos && up > 0;) {
    const std::size_t folder = path.rfind('/', up - 1) + 1;
    path.erase(folder, up + 4 - folder);
  }
  return path;
}

// Nothing here is ever changed or removed, so a view of it lasts as long as one of a compiled file.
std::map<std::string, std::string>& addedFiles() {
  static std::map<std::string, std::string> files;
  return files;
}

}  // namespace

std::optional<std::string_view> builtinBytes(std::string_view path) {
  const std::string wanted = normalised(std::string(path));
  for (const BuiltinFile& file : builtinFiles()) {
    if (file.path == wanted) return file.bytes;
  }
  const auto added = addedFiles().find(wanted);
  if (added == addedFiles().end()) return std::nullopt;
  return added->second;
}

void addBuiltinFile(std::string path, std::string bytes) {
  addedFiles().emplace(std::move(path), std::move(bytes));
}

std::string_view engineShader(std::string_view file) {
  return builtinBytes("shaders/engine/" + std::string(file)).value_or("");
}

Result<std::string> BuiltinFiles::text(const std::string& name) {
  if (const auto bytes = builtinBytes(folder_ + name)) return std::string(*bytes);
  return Failure{notBuiltIn};
}

Result<std::shared_ptr<const Image>> BuiltinFiles::picture(const std::string& name) {
  Failure failure{notBuiltIn};
  const auto bytes = builtinBytes(folder_ + name);
  auto image = pictures_.get(folder_ + name, [&]() -> std::shared_ptr<const Image> {
    Result<Image> decoded = bytes ? decodePng(*bytes) : failure;
    if (decoded) return std::make_shared<Image>(std::move(*decoded));
    failure.reason = decoded.reason();
    return nullptr;
  });
  if (image) return image;
  return failure;
}

Result<std::shared_ptr<const Mesh>> BuiltinFiles::model(const std::string& /*name*/) {
  return Failure{"the engine has no reader of models."};
}

}  // namespace glassbox
