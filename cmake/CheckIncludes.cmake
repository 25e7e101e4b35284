# Fails if a file in FOLDER includes one of ours from outside the ALLOWED folders, which are
# separated by "|". Otherwise writes OUTPUT, so that the build knows that the check has passed.
file(GLOB files "${FOLDER}/*.h" "${FOLDER}/*.cpp")
# A module's exports join its library to the renderer, and belong to neither.
list(REMOVE_ITEM files "${FOLDER}/exports.cpp")
foreach(file IN LISTS files)
  file(STRINGS "${file}" includes REGEX "^[ \t]*#[ \t]*include[ \t]*(\"|<glassbox/)")
  list(FILTER includes EXCLUDE REGEX "\"glassbox/(${ALLOWED})/[a-z0-9_]+\\.h\"")
  if(includes)
    string(REPLACE "|" ", " folders "${ALLOWED}")
    list(GET includes 0 include)
    message(FATAL_ERROR " ${file}\n ${include}\n"
      " This library may include only \"glassbox/<folder>/<name>.h\", from: ${folders}.")
  endif()
endforeach()
file(WRITE "${OUTPUT}" "// The includes of this library have been checked.\n")
