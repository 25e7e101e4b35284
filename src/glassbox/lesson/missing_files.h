#pragma once

#include <set>
#include <utility>

#include "glassbox/lesson/supplied_files.h"

namespace glassbox {

enum class FileKind { Text, Picture, Model };

using FileList = std::set<std::pair<std::string, FileKind>>;

// Reads from the supplied files, and lists those that the page has yet to fetch.
class MissingFiles final : public FileSource {
 public:
  explicit MissingFiles(SuppliedFiles& files) : files_(files) {}

  FileList list;

  Result<std::string> text(const std::string& name) override {
    return noted(files_.text(name), name, FileKind::Text);
  }
  Result<std::shared_ptr<const Image>> picture(const std::string& name) override {
    return noted(files_.picture(name), name, FileKind::Picture);
  }
  Result<std::shared_ptr<const Mesh>> model(const std::string& name) override {
    return noted(files_.model(name), name, FileKind::Model);
  }
  bool mayYetHave(const std::string& name) const override { return files_.mayYetHave(name); }

 private:
  template <typename Found>
  Found noted(Found found, const std::string& name, FileKind kind) {
    if (!found && mayYetHave(name)) list.emplace(name, kind);
    return found;
  }

  SuppliedFiles& files_;
};

}  // namespace glassbox
