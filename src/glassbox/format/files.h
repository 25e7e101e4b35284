#pragma once

#include <memory>
#include <string>

#include "glassbox/base/image.h"
#include "glassbox/base/result.h"
#include "glassbox/geometry/mesh.h"

namespace glassbox {

// Where the files that a scene names come from. Names are as the scene file spells them, and a
// failure's reason finishes the sentence `Cannot load "x": `.
class FileSource {
 public:
  virtual ~FileSource() = default;

  virtual Result<std::string> text(const std::string& name) = 0;
  virtual Result<std::shared_ptr<const Image>> picture(const std::string& name) = 0;
  virtual Result<std::shared_ptr<const Mesh>> model(const std::string& name) = 0;
  // Whether a file that it lacks has still to be fetched.
  virtual bool mayYetHave(const std::string& /*name*/) const { return false; }
};

}  // namespace glassbox
