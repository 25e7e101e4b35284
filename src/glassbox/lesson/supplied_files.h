#pragma once

#include <map>
#include <string>
#include <utility>

#include "glassbox/format/files.h"

namespace glassbox {

// A user's files. The page fetches them asynchronously, so a scene is read twice: once to
// find out which files it wants, and again when they have been supplied.
class SuppliedFiles final : public FileSource {
 public:
  // An edit to a built-in lesson may name the user's files beside the lesson's own.
  explicit SuppliedFiles(FileSource* builtin = nullptr) : builtin_(builtin) {}

  Result<std::string> text(const std::string& name) override {
    if (auto own = builtin_ != nullptr ? builtin_->text(name) : Failure{}) return own;
    return find(texts_, name);
  }
  Result<std::shared_ptr<const Image>> picture(const std::string& name) override {
    if (auto own = builtin_ != nullptr ? builtin_->picture(name) : Failure{}) return own;
    return find(pictures_, name);
  }
  Result<std::shared_ptr<const Mesh>> model(const std::string& name) override {
    return find(models_, name);
  }

  bool mayYetHave(const std::string& name) const override { return !failures_.contains(name); }
  void forgetFailures() { failures_.clear(); }

  void supply(const std::string& name, std::string text) { texts_[name] = std::move(text); }
  void supply(const std::string& name, Image picture) {
    picture = asTexture(std::move(picture));
    if (!makeRoom(name, picture.pixels.size() * (picture.bled ? 2 : 1))) return;
    pictures_[name] = std::make_shared<Image>(std::move(picture));
  }
  // The pictures of its materials must have been supplied first.
  void supply(const std::string& name, Mesh model) {
    constexpr std::size_t bytesPerVertex = 48;
    if (!makeRoom(name, bytesPerVertex * model.positions.size() + 4 * model.indices.size())) return;
    findTextures(model);
    models_[name] = std::make_shared<Mesh>(std::move(model));
  }
  void supply(const std::string& name, Failure failure) { failures_[name] = std::move(failure); }

 private:
  // It also moves the see-through parts to the end, so that they are blended over the others.
  void findTextures(Mesh& model) {
    std::vector<MeshPart> translucent;
    for (MeshPart& part : std::exchange(model.parts, {})) {
      if (!part.textureName.empty()) {
        if (const auto found = picture(part.textureName)) {
          part.texture = *found;
        } else {
          model.warnings.push_back("it is drawn without a picture, because " + found.reason());
        }
      }
      (part.translucent() ? translucent : model.parts).push_back(part);
    }
    for (const MeshPart& part : translucent) model.parts.push_back(part);
  }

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
  Result<Contents> find(const std::map<std::string, Contents>& files,
                        const std::string& name) const {
    if (const auto file = files.find(name); file != files.end()) return file->second;
    if (const auto failed = failures_.find(name); failed != failures_.end()) return failed->second;
    return Failure{"it has not been fetched."};
  }

  FileSource* builtin_;
  std::map<std::string, std::string> texts_;
  std::map<std::string, std::shared_ptr<const Image>> pictures_;
  std::map<std::string, std::shared_ptr<const Mesh>> models_;
  std::map<std::string, Failure> failures_;
  std::map<std::string, std::size_t> sizes_;
};

}  // namespace glassbox
