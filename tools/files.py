"""Writing files only when they differ, so that what has not changed keeps its date."""

from collections.abc import Mapping
from pathlib import Path


def write_if_changed(path: Path, content: bytes) -> None:
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def mirror(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Makes `folder` hold these files, keyed by relative path, and nothing else."""
    # In reverse order, a folder comes after everything that is in it.
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not path.is_symlink():
            if not any(path.iterdir()):
                path.rmdir()
        elif path.relative_to(folder).as_posix() not in contents:
            path.unlink()
    for name, content in contents.items():
        write_if_changed(folder / name, content)


def is_older(output: Path, *sources: Path) -> bool:
    """Whether `output` is missing, or was made before one of its sources last changed."""
    if not output.exists():
        return True
    return any(output.stat().st_mtime_ns < source.stat().st_mtime_ns for source in sources)
