"""Compiles the C++ into build/wasm: four .wasm modules, and a loader for each."""

import shutil

from tools.commands import output_of, run
from tools.files import is_older
from tools.folders import BUILD, ROOT
from tools.split_streams import split_streams

FOLDER = BUILD / "wasm"

# Compiling each library's files as one takes a third of the time.
UNITY_BUILD = ("-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0")


def build(warnings_as_errors: bool) -> None:
    _configure(warnings_as_errors)
    run("cmake", "--build", FOLDER)
    for name in ("engine", "inspector", "judge", "obj"):
        wasm, split = FOLDER / f"{name}.wasm", FOLDER / f"{name}.split"
        if is_older(FOLDER / f"{name}.split.gz", wasm):
            split.write_bytes(split_streams(wasm.read_bytes()))
            # Zopfli writes an ordinary .gz, a twentieth smaller than gzip's, with no date in it.
            run("zopfli", "--i5", split)


def _configure(warnings_as_errors: bool) -> None:
    # CMake keeps to the compiler and folder it first saw, so a change of either needs a new start.
    record = FOLDER / "configured-for.txt"
    setting = f"{ROOT}\n{shutil.which('em++')}\n{output_of('em++', '-dumpversion')}\n".encode()
    is_configured = record.exists() and record.read_bytes() == setting
    if not is_configured:
        shutil.rmtree(FOLDER, ignore_errors=True)
        run("emcmake", "cmake", "-S", ROOT, "-B", FOLDER, "-G", "Ninja", *UNITY_BUILD)
        record.write_bytes(setting)

    option = f"GLASSBOX_WARNINGS_AS_ERRORS:BOOL={'ON' if warnings_as_errors else 'OFF'}"
    if option.encode() not in (FOLDER / "CMakeCache.txt").read_bytes():
        run("cmake", f"-D{option}", FOLDER)
