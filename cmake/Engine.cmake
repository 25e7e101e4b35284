# Links the WebAssembly modules: the engine; and the inspector, the judge of exercises and the OBJ
# reader, which a page loads on first use.

# The default stack shrank to 64 KB in the release that renamed this setting.
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
  set(stack_size_setting TOTAL_STACK)
else()
  set(stack_size_setting STACK_SIZE)
endif()

# Links src/glassbox/wasm/<name>/exports.cpp into <name>.wasm and its loader, <name>.js.
function(glassbox_add_wasm_module name)
  set(target glassbox_wasm_${name})
  add_executable(${target} "${PROJECT_SOURCE_DIR}/src/glassbox/wasm/${name}/exports.cpp")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})

  target_link_options(${target} PRIVATE
    # A library with no main(), made by calling a factory with {instantiateWasm}.
    --no-entry
    -sMODULARIZE=1
    -sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr,onAbort

    -sENVIRONMENT=web
    -sFILESYSTEM=0
    -sTEXTDECODER=2 # Every browser has it, so no stand-in is needed.
    -sDYNAMIC_EXECUTION=0 # No eval(), which a strict content security policy forbids.

    -sALLOW_MEMORY_GROWTH=1
    -sMAXIMUM_MEMORY=2GB
    -s${stack_size_setting}=5MB)

  # Debian's Emscripten needs Debian's Node modules, which a Node from elsewhere does not look for.
  if(EMSCRIPTEN_ROOT_PATH STREQUAL "/usr/share/emscripten")
    set_property(TARGET ${target} PROPERTY
      CXX_LINKER_LAUNCHER "${CMAKE_COMMAND}" -E env NODE_PATH=/usr/share/nodejs)
  endif()
endfunction()

# The loops that run once for each value, object, body or pixel.
set_source_files_properties(
  src/glassbox/math/orbits.cpp src/glassbox/scene/flat_mobile.cpp
  src/glassbox/compose/batcher.cpp src/glassbox/base/image.cpp
  src/glassbox/base/json_reader.cpp src/glassbox/scene/animator.cpp
  src/glassbox/compose/object_batches.cpp src/glassbox/view/ray_picking.cpp
  src/glassbox/view/object_picking.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-Os>)

glassbox_add_wasm_module(engine)
target_link_libraries(glassbox_wasm_engine PRIVATE glassbox::engine glassbox::render)
target_link_options(glassbox_wasm_engine PRIVATE
  -sEXPORT_NAME=createEngine
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,specialHTMLTargets,stackSave,stackRestore
  -sABORTING_MALLOC=1 # Running out of memory throws to the page. RapidJSON would write through null.
  -sMEMORY_GROWTH_GEOMETRIC_CAP=8388608 # Memory never shrinks, so it grows by at most 8 MB too much.
  -sJS_MATH=1 # The browser's own sin() and pow(), in place of the C library's code and tables.
  -sMALLOC=emmalloc # A third of the size of the usual allocator.
  # Leaves out what makes WebGL pass for native OpenGL ES, or helps browsers too old for the engine.
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sGL_POOL_TEMP_BUFFERS=0
  -sGL_TRACK_ERRORS=0
  -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  -sMIN_WEBGL_VERSION=1
  -sMAX_WEBGL_VERSION=2)

# The inspector uses the C library's own sin() and pow(), so that every browser gets the same numbers.
glassbox_add_wasm_module(inspector)
target_link_libraries(glassbox_wasm_inspector PRIVATE glassbox::inspector)
target_link_options(glassbox_wasm_inspector PRIVATE
  -sEXPORT_NAME=createInspector
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,stackSave,stackRestore
  -sABORTING_MALLOC=1)
target_compile_options(glassbox_pipeline PRIVATE $<$<CONFIG:MinSizeRel>:-O2>)
set_source_files_properties(
  src/glassbox/interpreter/arithmetic.cpp src/glassbox/interpreter/machine.cpp
  src/glassbox/inspect/survey.cpp src/glassbox/inspect/painting.cpp
  src/glassbox/inspect/false_color.cpp src/glassbox/inspect/frame.cpp src/glassbox/draw/packing.cpp
  src/glassbox/capture/burst.cpp src/glassbox/exercise/picture.cpp
  src/glassbox/exercise/observation.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-Os>)

# So does the judge, and that is also why it builds its scenes itself.
glassbox_add_wasm_module(judge)
target_link_libraries(glassbox_wasm_judge PRIVATE glassbox::judge)
target_link_options(glassbox_wasm_judge PRIVATE
  -sEXPORT_NAME=createJudge
  -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,stackSave,stackRestore
  -sABORTING_MALLOC=1)

# The engine links the import library too, but never calls readObj(), so the linker leaves the OBJ
# and MTL readers out of it.
glassbox_add_wasm_module(obj)
file(GLOB obj_sources "${PROJECT_SOURCE_DIR}/src/glassbox/import/obj*.cpp")
set_source_files_properties(${obj_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-O2>)
target_link_libraries(glassbox_wasm_obj PRIVATE glassbox::import)
target_link_options(glassbox_wasm_obj PRIVATE
  -sEXPORT_NAME=createReader
  -sEXPORTED_RUNTIME_METHODS=HEAPU8)
