# Compiler options that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # For clang-tidy and editors.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(EMSCRIPTEN)
    set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "Build type" FORCE)
  else()
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

# GCC's plain -Wshadow takes Role::Color to hide the type Color.
add_compile_options(-Wall -Wextra -Wpedantic $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>)

# Off by default, so that a newer compiler's new warning does not stop anyone's build.
if(GLASSBOX_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

if(GLASSBOX_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  # The library's assertions catch an index past size() that is still inside the allocation.
  add_compile_options(${sanitizers} -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

if(EMSCRIPTEN)
  # Every page downloads the engine, and nearly all of it is cold. cmake/Engine.cmake names the rest.
  string(REPLACE -Os -Oz CMAKE_CXX_FLAGS_MINSIZEREL "${CMAKE_CXX_FLAGS_MINSIZEREL}")
  # At -Oz, Emscripten 3.1.6 forbids all inlining. That leaves a call for every vector::begin(),
  # which is both larger and slower.
  add_compile_options(-finline-functions)
  # The engine lasts as long as the page, so its static objects are never destroyed.
  add_compile_options(-fno-c++-static-destructors)

  # Every browser that has SIMD has the other three extensions too.
  set(wasm_options -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
    -fno-exceptions -fno-rtti $<$<NOT:$<CONFIG:Debug>>:-flto>)
  add_compile_options(${wasm_options})
  add_link_options(${wasm_options})
endif()
