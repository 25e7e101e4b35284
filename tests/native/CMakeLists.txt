glassbox_add_header_library(doctest
  HEADERS doctest
  REPOSITORY https://github.com/doctest/doctest.git
  REVISION v2.4.11)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(glassbox_tests ${sources})
set_target_properties(glassbox_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# Where files are compiled together, this still leaves work for two cores.
set_target_properties(glassbox_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
# <filesystem> brings std::quoted, which would be taken for ours.
set_source_files_properties(main.cpp deqp_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(glassbox_tests PRIVATE glassbox::judge glassbox::inspector glassbox::doctest)

target_compile_definitions(glassbox_tests PRIVATE GLASSBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME native COMMAND glassbox_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
