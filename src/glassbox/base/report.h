#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "glassbox/base/diagnostic.h"

namespace glassbox {

// The offset of a value that is in no file, such as one that was set in the editor's panels.
inline constexpr int unwritten = -1;

// Collects everything that is wrong with one file, so that the user can fix it all in one go.
class Report {
 public:
  // `text` must outlive the report.
  Report(std::string_view file, std::string_view text) : file_(file), text_(text) {}

  const std::string& file() const { return file_; }

  // `offset` is in bytes. A fault that several steps inherit is reported once.
  void error(int offset, std::string message);

  // Something that the scene is shown in spite of.
  void warn(int offset, std::string message);

  struct FileName {
    std::string name;
    bool isText = false;
  };
  // The value at `offset` was read as the name of another file.
  void noteFileName(int offset, FileName name) { fileNames_.emplace(offset, std::move(name)); }
  const std::map<int, FileName>& fileNames() const { return fileNames_; }

  bool failed() const { return !faults_.empty(); }
  // How many times `error` was called, counting a repeated fault each time.
  int faultsSeen() const { return faultsSeen_; }
  // Once this is true, further faults are dropped, and there is no point in looking for them.
  bool full() const { return faults_.size() >= mostFaults; }

  // The errors, in the order of the file.
  Diagnostics diagnostics() const { return located(faults_, Severity::Error); }
  Diagnostics warnings() const { return located(warnings_, Severity::Warning); }

 private:
  static constexpr std::size_t mostFaults = 100;

  struct Fault {
    int offset;
    std::string message;
  };

  static void add(std::vector<Fault>& faults, int offset, std::string message);
  Diagnostics located(const std::vector<Fault>& faults, Severity severity) const;

  std::string file_;
  std::string_view text_;
  std::vector<Fault> faults_;
  std::vector<Fault> warnings_;
  int faultsSeen_ = 0;
  std::map<int, FileName> fileNames_;
};

}  // namespace glassbox
