# glassbox::core, the libraries with no GL and no browser in them, and its installation:
#
#   find_package(glassbox REQUIRED)
#   target_link_libraries(my_program PRIVATE glassbox::core)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(core_libraries base math draw glsl geometry import scene format compose interpreter pipeline)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/glassbox")

add_library(glassbox_core INTERFACE)
add_library(glassbox::core ALIAS glassbox_core)

foreach(library IN LISTS core_libraries)
  target_link_libraries(glassbox_core INTERFACE glassbox::${library})
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/src/glassbox/${library}"
    DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/glassbox"
    FILES_MATCHING PATTERN "*.h")
endforeach()

# GLM's types are in our headers, so the version that we were compiled with goes along.
set(glm_root "${CMAKE_INSTALL_INCLUDEDIR}/glassbox/third-party")
install(DIRECTORY "${PROJECT_BINARY_DIR}/third-party/glm/glm/" DESTINATION "${glm_root}/glm")
target_include_directories(glassbox_glm INTERFACE "$<INSTALL_INTERFACE:${glm_root}>")

foreach(name IN LISTS core_libraries ITEMS core glm)
  set_target_properties(glassbox_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS glassbox_${name} EXPORT glassbox INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
endforeach()

install(EXPORT glassbox NAMESPACE glassbox:: FILE glassboxConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(glassboxConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/glassboxConfigVersion.cmake" DESTINATION "${package_dir}")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC)
