#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

#include "glassbox/format/files.h"

namespace glassbox {

enum class FileKind { Text, Picture, Model };

// A user's files. Only the page can fetch them, and only later, so a scene is read twice: once to
// find out which files it wants, and again when they have been supplied.
class SuppliedFiles final : public FileSource {
 public:
  using Wanted = std::set<std::pair<std::string, FileKind>>;

  // An edit to a built-in lesson may name the user's files beside the lesson's own.
  explicit SuppliedFiles(FileSource* builtin = nullptr) : builtin_(builtin) {}

  Result<std::string> text(const std::string& name) override {
    if (auto own = builtin_ != nullptr ? builtin_->text(name) : Failure{}) return own;
    return find(texts_, name, FileKind::Text);
  }
  Result<std::shared_ptr<const Image>> picture(const std::string& name) override {
    if (auto own = builtin_ != nullptr ? builtin_->picture(name) : Failure{}) return own;
    return find(pictures_, name, FileKind::Picture);
  }
  Result<std::shared_ptr<const Mesh>> model(const std::string& name) override {
    return find(models_, name, FileKind::Model);
  }

  // The files asked for in vain since the last call.
  Wanted takeWanted() { return std::exchange(wanted_, {}); }
  // Makes the files that could not be had wanted again.
  void forgetFailures() { failures_.clear(); }

  void supply(const std::string& name, std::string text) { texts_[name] = std::move(text); }
  void supply(const std::string& name, Image picture) {
    if (!makeRoom(name, picture.pixels.size())) return;
    pictures_[name] = std::make_shared<Image>(std::move(picture));
  }
  void supply(const std::string& name, Mesh model) {
    constexpr std::size_t bytesPerVertex = 48;
    if (!makeRoom(name, bytesPerVertex * model.positions.size() + 4 * model.indices.size())) return;
    models_[name] = std::make_shared<Mesh>(std::move(model));
  }
  void supply(const std::string& name, Failure failure) { failures_[name] = std::move(failure); }

 private:
  // Running out of memory would stop every view on the page.
  bool makeRoom(const std::string& name, std::size_t bytes) {
    constexpr std::size_t mostBytes = 512U << 20U;
    sizes_[name] = bytes;
    std::size_t total = 0;
    for (const auto& [file, size] : sizes_) total += size;
    if (total <= mostBytes) return true;
    sizes_.erase(name);
    failures_[name] = {
        "the scene's pictures and models would take over 512 MB, which is the limit."};
    return false;
  }

  template <typename Contents>
  Result<Contents> find(const std::map<std::string, Contents>& files, const std::string& name,
                        FileKind kind) {
    if (const auto file = files.find(name); file != files.end()) return file->second;
    if (const auto failed = failures_.find(name); failed != failures_.end()) return failed->second;
    wanted_.emplace(name, kind);
    return Failure{"it has not been fetched."};
  }

  FileSource* builtin_;
  std::map<std::string, std::string> texts_;
  std::map<std::string, std::shared_ptr<const Image>> pictures_;
  std::map<std::string, std::shared_ptr<const Mesh>> models_;
  std::map<std::string, Failure> failures_;
  std::map<std::string, std::size_t> sizes_;
  Wanted wanted_;
};

}  // namespace glassbox
