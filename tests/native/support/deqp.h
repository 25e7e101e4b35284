// Reads the shader cases of dEQP, the Khronos conformance tests. They are other people's files, so
// they are not kept here: GLASSBOX_SHARED names their folder.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "glassbox/base/text.h"

namespace glassbox::deqp {

// Such as:  input vec2 in0 = [ vec2(0.0, 0.5) | vec2(1.0, 1.25) ];
struct Values {
  std::string storage, type, name;
  // One list of numbers for each time that the case is run, or one for them all.
  std::vector<std::vector<double>> runs;
};

struct Case {
  std::string name;
  // "", or a word such as "compile_fail".
  std::string expects;
  std::vector<Values> values;
  // By "vertex", "fragment" or "both", with their ${PLACEHOLDERS}.
  std::map<std::string, std::string> shaders;
};

inline Values readValues(std::string text) {
  for (char& each : text) {
    if (std::string_view("=[](),").find(each) != std::string_view::npos) each = ' ';
  }
  Values values;
  values.runs.emplace_back();
  std::istringstream words(text);
  words >> values.storage >> values.type >> values.name;
  for (std::string word; words >> word;) {
    if (word == "|") {
      values.runs.emplace_back();
    } else if (word != values.type) {
      values.runs.back().push_back(word == "true" ? 1 : std::strtod(word.c_str(), nullptr));
    }
  }
  return values;
}

// A second block of values gives more runs.
inline void addValues(Case& to, const Values& more) {
  for (Values& each : to.values) {
    if (each.name != more.name) continue;
    each.runs.insert(each.runs.end(), more.runs.begin(), more.runs.end());
    return;
  }
  to.values.push_back(more);
}

inline void readCases(const std::filesystem::path& file, std::vector<Case>& cases) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    std::string first, second;
    std::istringstream(line) >> first >> second;
    if (first == "case")
      cases.push_back({concatenated({file.parent_path().filename().string(), " ",
                                     file.stem().string(), " ", second}),
                       "",
                       {},
                       {}});
    if (first == "expect") cases.back().expects = second;
    if (isAmong(first, "values input output uniform")) {
      std::string text =
          line.substr(first == "values" ? std::min(line.find('{'), line.size() - 1) + 1 : 0);
      // A list may go on over several lines.
      while (first != "values" && text.find(';') == std::string::npos && std::getline(lines, line))
        text += line;
      for (std::size_t end = 0; (end = text.find(';')) != std::string::npos; text.erase(0, end + 1))
        addValues(cases.back(), readValues(text.substr(0, end)));
    }
    if (!isAmong(first, "both vertex fragment") || second != "\"\"") continue;
    std::string& source = cases.back().shaders[first];
    // The indentation is the file's, and would come between the halves of a continued word.
    while (std::getline(lines, line) && line.find("\"\"") == std::string::npos)
      source += line.erase(0, line.find_first_not_of('\t')) + "\n";
    // The files write a backslash twice.
    for (std::size_t at = 0; (at = source.find("\\\\", at)) != std::string::npos;)
      source.erase(at++, 1);
  }
}

inline bool areMissing() { return std::getenv("GLASSBOX_SHARED") == nullptr; }

inline std::vector<Case> allCases() {
  std::vector<Case> cases;
  const char* folder = std::getenv("GLASSBOX_SHARED");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(
           concatenated({folder ? folder : "", "/glsl"}))) {
    if (entry.path().extension() == ".test") readCases(entry.path(), cases);
  }
  return cases;
}

// Inputs become uniforms, and outputs plain globals, which a test can set and read.
inline std::string filledIn(const Case& each, const std::string& stage, bool asVertex) {
  const bool is300 = each.shaders.at(stage).find("#version 300 es") != std::string::npos;
  std::string declarations = asVertex ? "" : is300 ? "out mediump vec4 dEQP_FragColor;" : "";
  for (const Values& values : each.values) {
    // A shader declares a struct for itself, and sometimes a uniform.
    const bool isOwn = values.name.find('.') != std::string::npos ||
                       each.shaders.at(stage).find(concatenated(
                           {"uniform ", values.type, " ", values.name, ";"})) != std::string::npos;
    const bool isWanted =
        stage == "both" || values.storage == "uniform" || asVertex == (values.storage == "input");
    if (isWanted && !isOwn)
      declarations += concatenated(
          {values.storage == "output" ? "" : "uniform ", values.type, " ", values.name, ";"});
  }
  if (asVertex)
    declarations += is300 ? "in highp vec4 dEQP_Position;" : "attribute highp vec4 dEQP_Position;";
  std::string source = each.shaders.at(stage);
  for (std::size_t at = 0; (at = source.find("${", at)) != std::string::npos;) {
    const std::string key = source.substr(at, source.find('}', at) + 1 - at);
    const char* color = asVertex ? "gl_Position" : is300 ? "dEQP_FragColor" : "gl_FragColor";
    source.replace(at, key.size(),
                   key.find("DECLARATIONS") != std::string::npos ? declarations
                   : key.ends_with("COLOR}")                     ? color
                                                                 : "");
  }
  return source;
}

}  // namespace glassbox::deqp
