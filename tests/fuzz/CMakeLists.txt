# One libFuzzer program for each *_fuzzer.cpp. `tests/run fuzz` builds them with Clang, and runs them.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE glassbox::engine glassbox::inspector)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
