"""Running other programs, and telling the user how it goes."""

import shutil
import subprocess
from pathlib import Path

from tools.folders import ROOT


class Failure(Exception):
    """Something the user can put right. It is shown as a message, with no traceback."""


def announce(step: str) -> None:
    print(f"==> {step}", flush=True)


def run(program: str | Path, *arguments: str | Path) -> None:
    """Runs a program in the project's folder, with its output going to the terminal."""
    status = subprocess.run([_locate(program), *arguments], cwd=ROOT).returncode
    if status != 0:
        raise Failure(f"{Path(program).name} failed (status {status}); its messages are above.")


def output_of(program: str, *arguments: str) -> str:
    result = subprocess.run([_locate(program), *arguments], capture_output=True, text=True)
    if result.returncode != 0:
        raise Failure(f"{program} does not run:\n{result.stderr.strip()}")
    return result.stdout.strip()


def _locate(program: str | Path) -> str:
    path = shutil.which(str(program))
    if path is None:
        raise Failure(f"{program} is needed, but was not found.")
    return path
