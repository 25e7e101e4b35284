# Built natively, this gives the GL-free core and its tests. Built through `emcmake cmake`, it
# gives the engine that runs in the browser.
cmake_minimum_required(VERSION 3.22...3.28)
project(glassbox VERSION 0.1.0 LANGUAGES CXX)

option(GLASSBOX_BUILD_TESTS "Build the native tests" ${PROJECT_IS_TOP_LEVEL})
option(GLASSBOX_BUILD_FUZZERS "Build the fuzzers, which need Clang" OFF)
option(GLASSBOX_SANITIZE "Stop at memory errors and undefined behaviour" OFF)
option(GLASSBOX_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

include(cmake/CompilerOptions.cmake)
include(cmake/HeaderLibraries.cmake)
include(cmake/Libraries.cmake)
include(cmake/BuiltinFiles.cmake)

# One library for each folder of src/glassbox. Each can include only what it names here, and what
# those name in turn.
glassbox_add_library(base        PUBLIC glassbox::glm PRIVATE glassbox::rapidjson)
glassbox_add_library(math        PUBLIC glassbox::glm)
glassbox_add_library(draw        PUBLIC glassbox::base glassbox::math)
glassbox_add_library(glsl        PUBLIC glassbox::base glassbox::math)
glassbox_add_library(geometry    PUBLIC glassbox::draw)
glassbox_add_library(import      PUBLIC glassbox::geometry PRIVATE glassbox::stb glassbox::rapidjson)
glassbox_add_library(interpreter PUBLIC glassbox::glsl)
glassbox_add_library(pipeline    PUBLIC glassbox::geometry glassbox::interpreter)
glassbox_add_library(scene       PUBLIC glassbox::geometry glassbox::glsl)
glassbox_add_library(format      PUBLIC glassbox::scene glassbox::pipeline)
glassbox_add_library(compose     PUBLIC glassbox::scene glassbox::pipeline)
glassbox_add_library(readouts    PUBLIC glassbox::compose)
glassbox_add_library(lesson      PUBLIC glassbox::format glassbox::compose glassbox::import)
glassbox_add_library(view        PUBLIC glassbox::lesson glassbox::readouts)
glassbox_add_library(engine      PUBLIC glassbox::view FOLDER wasm/engine)
glassbox_add_library(inspect     PUBLIC glassbox::pipeline)
glassbox_add_library(webgl       PUBLIC glassbox::draw)
glassbox_add_library(capture     PUBLIC glassbox::webgl glassbox::glsl)
glassbox_add_library(diagnose    PUBLIC glassbox::capture glassbox::inspect)
glassbox_add_library(inspector   PUBLIC glassbox::diagnose FOLDER wasm/inspector)
glassbox_add_library(exercise    PUBLIC glassbox::view glassbox::diagnose)
glassbox_add_library(judge       PUBLIC glassbox::exercise glassbox::engine FOLDER wasm/judge)
glassbox_embed_folders(glassbox_lesson assets shaders)

# RapidJSON 1.1 adds an offset to a null pointer before it first allocates, which Clang reports.
if(GLASSBOX_SANITIZE AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
  target_compile_options(glassbox_base PRIVATE -fno-sanitize=pointer-overflow)
endif()

# The tests draw thousands of pictures, which would take many minutes with no inlining.
foreach(library IN ITEMS interpreter pipeline exercise)
  target_compile_options(glassbox_${library} PRIVATE $<$<CONFIG:Debug>:-O1>)
  # Watching the scope of each of GLM's temporaries would keep them all out of registers.
  if(GLASSBOX_SANITIZE)
    target_compile_options(glassbox_${library} PRIVATE -fno-sanitize-address-use-after-scope)
  endif()
endforeach()

if(EMSCRIPTEN)
  glassbox_add_library(gl     PUBLIC glassbox::draw)
  glassbox_add_library(render PUBLIC glassbox::gl)
  include(cmake/Engine.cmake)
elseif(GLASSBOX_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests/native)
endif()

if(GLASSBOX_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()

include(cmake/Core.cmake)
