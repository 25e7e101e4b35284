# A script that the build runs: writes the files named in PATH_LIST, which are relative to ROOT,
# into the C++ source OUTPUT. String literals compile much faster than arrays of numbers.
cmake_minimum_required(VERSION 3.22)

file(READ "${PATH_LIST}" paths)
string(STRIP "${paths}" paths)
list(LENGTH paths count)

set(entries "")
foreach(path IN LISTS paths)
  file(SIZE "${ROOT}/${path}" size)
  file(READ "${ROOT}/${path}" hex HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
  string(APPEND entries "      {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "// Written by cmake/WriteBuiltinFiles.cmake. Do not edit.
#include \"glassbox/lesson/builtin_files.h\"

#include <array>

std::span<const glassbox::BuiltinFile> glassbox::builtinFiles() {
  static constexpr std::array<BuiltinFile, ${count}> files{{
${entries}  }};
  return files;
}
")
