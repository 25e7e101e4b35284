# The third-party libraries, all of them header-only: found on the system, else downloaded.

include(FetchContent)

# Defines the target glassbox::<name>.
#   HEADERS     The file or folder that #include lines start with.
#   SUBFOLDER   The folder that holds it, if any, in a system's include folder or in the download.
#   REPOSITORY  Where to download it from, and
#   REVISION    which version.
function(glassbox_add_header_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS;SUBFOLDER;REPOSITORY;REVISION" "")

  # Headers suit any platform, so a WebAssembly build may look outside Emscripten's own tree.
  string(TOUPPER "GLASSBOX_${name}_INCLUDE_DIR" found)
  find_path(${found} "${arg_HEADERS}"
    PATHS /usr/local/include /usr/include /opt/homebrew/include
    PATH_SUFFIXES ${arg_SUBFOLDER}
    NO_CMAKE_FIND_ROOT_PATH)

  if(${found})
    set(headers "${${found}}/${arg_HEADERS}")
  else()
    message(STATUS "${name} is not installed: fetching ${arg_REPOSITORY} at ${arg_REVISION}")
    # Naming a folder that does not exist keeps the library's own CMakeLists.txt from running.
    FetchContent_Declare(${name}
      GIT_REPOSITORY "${arg_REPOSITORY}" GIT_TAG "${arg_REVISION}" SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(headers "${${name}_SOURCE_DIR}/${arg_SUBFOLDER}/${arg_HEADERS}")
    if(NOT EXISTS "${headers}")
      set(headers "${${name}_SOURCE_DIR}/${arg_HEADERS}")
    endif()
  endif()

  # The compiler sees a copy of this library alone. Given all of /usr/include, em++
  # would take the host's C library in place of its own.
  set(include_root "${PROJECT_BINARY_DIR}/third-party/${name}")
  file(COPY "${headers}" DESTINATION "${include_root}" FOLLOW_SYMLINK_CHAIN)

  add_library(glassbox_${name} INTERFACE)
  add_library(glassbox::${name} ALIAS glassbox_${name})
  target_include_directories(glassbox_${name} SYSTEM INTERFACE "$<BUILD_INTERFACE:${include_root}>")
endfunction()

glassbox_add_header_library(glm
  HEADERS glm
  REPOSITORY https://github.com/g-truc/glm.git
  REVISION 0.9.9.8)

glassbox_add_header_library(stb
  HEADERS stb_image.h
  SUBFOLDER stb
  REPOSITORY https://github.com/nothings/stb.git
  REVISION 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)

# The last release, of 2016, does not compile with current compilers unless it is patched.
glassbox_add_header_library(rapidjson
  HEADERS rapidjson
  SUBFOLDER include
  REPOSITORY https://github.com/Tencent/rapidjson.git
  REVISION 24b5e7a8b27f42fa16b96fc70aade9106cf7102f)
