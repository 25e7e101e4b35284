#pragma once

#include <optional>

#include "glassbox/base/weak_cache.h"
#include "glassbox/format/files.h"

namespace glassbox {

// `path` may have ".." in it.
std::optional<std::string_view> builtinBytes(std::string_view path);

// For the files that are not compiled in. A path that is already taken keeps its file.
void addBuiltinFile(std::string path, std::string bytes);

// The text of a file in shaders/engine.
std::string_view engineShader(std::string_view file);

// Reads the files inside the engine, as a scene file in `folder` would name them.
class BuiltinFiles final : public FileSource {
 public:
  BuiltinFiles(std::string folder, WeakCache<Image>& pictures)
      : folder_(std::move(folder)), pictures_(pictures) {}

  Result<std::string> text(const std::string& name) override;
  Result<std::shared_ptr<const Image>> picture(const std::string& name) override;
  Result<std::shared_ptr<const Mesh>> model(const std::string& name) override;

 private:
  std::string folder_;
  WeakCache<Image>& pictures_;
};

}  // namespace glassbox
