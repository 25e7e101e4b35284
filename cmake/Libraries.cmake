# Makes a folder of src/glassbox the static library glassbox::<name>.
#   FOLDER   Where it is, if that is not its name.
#   PUBLIC   The libraries that it may include, along with those that they may.
#   PRIVATE  The header libraries that only its .cpp files may include.
function(glassbox_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "PUBLIC;PRIVATE")
  set(target glassbox_${name})
  if(NOT arg_FOLDER)
    set(arg_FOLDER ${name})
  endif()
  set(folder "${PROJECT_SOURCE_DIR}/src/glassbox/${arg_FOLDER}")
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  file(GLOB headers CONFIGURE_DEPENDS "${folder}/*.h")
  # Only Emscripten can compile a module's exports. cmake/Engine.cmake links them.
  list(FILTER sources EXCLUDE REGEX "/exports\\.cpp$")

  set(reachable ${arg_FOLDER})
  foreach(library IN LISTS arg_PUBLIC)
    get_target_property(theirs ${library} GLASSBOX_REACHABLE)
    if(theirs)
      list(APPEND reachable ${theirs})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES reachable)

  # src/ is on every library's include path, so the compiler would accept a wrong-way include. This
  # check runs first. What it writes also serves as the source of a library that is all headers.
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake")
  set(checked "${PROJECT_BINARY_DIR}/generated/${name}_includes.cpp")
  list(JOIN reachable "|" allowed)
  add_custom_command(
    OUTPUT "${checked}"
    COMMAND "${CMAKE_COMMAND}"
      -D "FOLDER=${folder}" -D "ALLOWED=${allowed}" -D "OUTPUT=${checked}" -P "${script}"
    DEPENDS "${script}" ${sources} ${headers}
    COMMENT "Checking what ${arg_FOLDER} includes"
    VERBATIM)
  set_source_files_properties("${checked}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  add_library(${target} STATIC ${sources} "${checked}")
  add_library(glassbox::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES GLASSBOX_REACHABLE "${reachable}")
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC})
  foreach(library IN LISTS arg_PRIVATE)
    target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:${library}>")
  endforeach()
endfunction()
