# Makes src/<name> the static library glassbox::<name>.
#   PUBLIC   What its headers may include.
#   PRIVATE  The header libraries that only its .cpp files may include.
function(glassbox_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  set(target glassbox_${name})
  set(folder "${PROJECT_SOURCE_DIR}/src/${name}")

  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT sources) # A layer may have nothing but headers.
    set(sources "${PROJECT_BINARY_DIR}/empty.cpp")
    file(CONFIGURE OUTPUT "${sources}" CONTENT "")
  endif()
  add_library(${target} STATIC ${sources})
  add_library(glassbox::${name} ALIAS ${target})
  target_compile_features(${target} PUBLIC cxx_std_20)

  # src/ is never on the include path. Each layer has a root of its own in which only
  # "glassbox/<name>/..." exists, so a header of a layer that is not linked cannot be found.
  set(include_root "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${include_root}/glassbox")
  file(CREATE_LINK "${folder}" "${include_root}/glassbox/${name}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${include_root}>")

  target_link_libraries(${target} PUBLIC ${arg_PUBLIC})
  foreach(library IN LISTS arg_PRIVATE)
    target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:${library}>")
  endforeach()
endfunction()
