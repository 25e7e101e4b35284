# Takes out of the list `paths` the files of every exercise, and of every lesson that first.txt
# does not name.
# tools/later_lessons.py puts the same files in glassbox-lessons.js.
function(glassbox_leave_out_later_lessons)
  set(folder "${PROJECT_SOURCE_DIR}/assets/lessons")
  set_property(DIRECTORY APPEND PROPERTY
    CMAKE_CONFIGURE_DEPENDS "${folder}/order.txt" "${folder}/first.txt")
  file(STRINGS "${folder}/order.txt" later)
  file(STRINGS "${folder}/first.txt" first)
  list(REMOVE_ITEM later ${first})
  foreach(id IN LISTS later)
    list(FILTER paths EXCLUDE REGEX "^assets/lessons/${id}(\\.json$|/)")
  endforeach()
  list(FILTER paths EXCLUDE REGEX "^assets/lessons/.*/exercises/")
  set(paths "${paths}" PARENT_SCOPE)
endfunction()

# Compiles the files under the given folders into `target`, as glassbox::builtinFiles().
# A page opened from disk may not fetch anything, so the first lessons travel inside the engine.
function(glassbox_embed_folders target)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  list(FILTER paths EXCLUDE REGEX "\\.svg$|/\\.") # Textures' drawings, and hidden files.
  if(EMSCRIPTEN)
    glassbox_leave_out_later_lessons()
  endif()
  list(TRANSFORM paths PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE files)

  # This list is rewritten only when it differs, which is how a removed file causes a rebuild.
  set(path_list "${PROJECT_BINARY_DIR}/generated/builtin_files.txt")
  file(CONFIGURE OUTPUT "${path_list}" CONTENT "@paths@" @ONLY)

  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteBuiltinFiles.cmake")
  set(source "${PROJECT_BINARY_DIR}/generated/builtin_files.cpp")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}"
      -D "ROOT=${PROJECT_SOURCE_DIR}" -D "PATH_LIST=${path_list}" -D "OUTPUT=${source}"
      -P "${script}"
    DEPENDS "${script}" "${path_list}" ${files}
    COMMENT "Embedding the built-in files"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES
    COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
