"""The files of the built-in lessons that are not inside the engine, for glassbox-lessons.js."""

import json
from pathlib import Path

from tools.commands import Failure


def collect(project: Path) -> dict[str, str]:
    """Their text, keyed by path. cmake/BuiltinFiles.cmake leaves the same files out of the wasm."""
    folder = project / "assets/lessons"
    paths: list[Path] = []
    for lesson in _later_ids(folder):
        own = (folder / lesson).rglob("*")
        paths.append(folder / f"{lesson}.json")
        paths += sorted(path for path in own if path.is_file() and path.name[0] != ".")
    paths += sorted(folder.glob("*/exercises/[!.]*"))
    return {path.relative_to(project).as_posix(): _text(path) for path in paths}


def outlines(project: Path) -> dict[str, object]:
    """What a table of contents says of each, so that it can list them without their script."""
    folder = project / "assets/lessons"
    found: dict[str, object] = {}
    for name in _later_ids(folder):
        lesson = json.loads(_text(folder / f"{name}.json"))
        steps = [_outline(step) for step in lesson["steps"]]
        found[name] = {"title": lesson["title"], "summary": lesson["summary"], "steps": steps}
    return found


def _outline(step: dict[str, object]) -> dict[str, object]:
    outline = {"id": step["id"], "title": step["title"]}
    return outline | {"isExercise": True} if "exercise" in step else outline


def _later_ids(folder: Path) -> list[str]:
    first = _text(folder / "first.txt").split()
    return [name for name in _text(folder / "order.txt").split() if name not in first]


def _text(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except FileNotFoundError:
        raise Failure(f"The built-in lessons need {path}, which is missing.") from None
    except UnicodeDecodeError:
        raise Failure(f"{path} is not UTF-8 text. Pictures belong in assets/textures.") from None
