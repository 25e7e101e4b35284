"""The files of the built-in lessons that are not inside the engine, for glassbox-lessons.js."""

from pathlib import Path

from tools.commands import Failure


def collect(project: Path) -> dict[str, str]:
    """Their text, keyed by path. cmake/BuiltinFiles.cmake leaves the same files out of the wasm."""
    folder = project / "assets/lessons"
    first = _ids(folder / "first.txt")
    paths: list[Path] = []
    for lesson in _ids(folder / "order.txt"):
        if lesson not in first:
            own = (folder / lesson).rglob("*")
            paths.append(folder / f"{lesson}.json")
            paths += sorted(path for path in own if path.is_file() and path.name[0] != ".")
    return {path.relative_to(project).as_posix(): _text(path) for path in paths}


def _ids(path: Path) -> list[str]:
    return _text(path).split()


def _text(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except FileNotFoundError:
        raise Failure(f"The built-in lessons need {path}, which is missing.") from None
    except UnicodeDecodeError:
        raise Failure(f"{path} is not UTF-8 text. Pictures belong in assets/textures.") from None
