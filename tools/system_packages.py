"""The programs and C++ headers that the build needs from the operating system."""

import shutil
from typing import NamedTuple

from tools.commands import Failure, output_of, run
from tools.folders import ROOT


class Program(NamedTuple):
    command: str
    debian_package: str
    advice: str


PROGRAMS = (
    Program("em++", "emscripten", "Emscripten 3.1.6 or newer (https://emscripten.org)"),
    Program("cmake", "cmake", "CMake 3.22 or newer (https://cmake.org)"),
    Program("ninja", "ninja-build", "Ninja (https://ninja-build.org)"),
    Program("zopfli", "zopfli", "Zopfli (https://github.com/google/zopfli)"),
    Program("node", "nodejs", "Node.js 18 or newer (https://nodejs.org)"),
    Program("npm", "npm", "npm, which comes with Node.js"),
)
HEADER_PACKAGES = ("libglm-dev", "libstb-dev", "rapidjson-dev")
OLDEST_NODE = 18


def install_missing() -> None:
    """Installs with apt where there is one. A program that is on PATH is used as it is."""
    if shutil.which("apt-get") and shutil.which("dpkg-query"):
        packages = [program.debian_package for program in _missing_programs()]
        run(ROOT / "tools/apt-install", *packages, *HEADER_PACKAGES)

    # Elsewhere the programs are left to the user, and CMake downloads the headers.
    if missing := _missing_programs():
        lines = "".join(f"\n  {program.command}: {program.advice}" for program in missing)
        raise Failure(f"Install these, put them on PATH, and run this again:{lines}")
    _check_node_version()


def _missing_programs() -> list[Program]:
    return [program for program in PROGRAMS if not shutil.which(program.command)]


def _check_node_version() -> None:
    version = output_of("node", "--version")
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise Failure(
            f"Node.js {version} is too old. "
            f"Install version {OLDEST_NODE} or newer (https://nodejs.org) and run this again."
        )
