# Links src/wasm into engine.wasm and its loader, engine.js.

file(GLOB engine_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/wasm/*.cpp")
add_executable(glassbox_wasm ${engine_sources})
set_target_properties(glassbox_wasm PROPERTIES OUTPUT_NAME engine)
target_link_libraries(glassbox_wasm PRIVATE glassbox::app glassbox::render)

# The default stack shrank to 64 KB in the release that renamed this setting.
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
  set(stack_size_setting TOTAL_STACK)
else()
  set(stack_size_setting STACK_SIZE)
endif()

target_link_options(glassbox_wasm PRIVATE
  # A library with no main(), made by calling createEngine({instantiateWasm}).
  --no-entry
  -sMODULARIZE=1
  -sEXPORT_NAME=createEngine
  -sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr,onAbort
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,specialHTMLTargets

  -sENVIRONMENT=web
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 # No eval(), which a strict content security policy forbids.
  -sMIN_WEBGL_VERSION=1
  -sMAX_WEBGL_VERSION=2

  -sALLOW_MEMORY_GROWTH=1
  -sMAXIMUM_MEMORY=2GB
  -s${stack_size_setting}=5MB)

# Debian's Emscripten needs Debian's Node modules, which a Node from elsewhere does not look for.
if(EMSCRIPTEN_ROOT_PATH STREQUAL "/usr/share/emscripten")
  set_property(TARGET glassbox_wasm PROPERTY
    CXX_LINKER_LAUNCHER "${CMAKE_COMMAND}" -E env NODE_PATH=/usr/share/nodejs)
endif()
