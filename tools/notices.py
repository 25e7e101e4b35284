"""The licences of the libraries that are inside the shipped scripts."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from tools.commands import Failure

# Systems keep the licences of C++ libraries in different places, or nowhere, so we hold copies.
ENGINE_LICENSES = Path(__file__).parent / "licenses"

RULE = "=" * 80


def compose(project: Path, bundled_sources: Iterable[str]) -> str:
    licenses = {path.stem: path for path in sorted(ENGINE_LICENSES.glob("*.txt"))}
    for folder in _npm_folders(bundled_sources):
        manifest = json.loads((project / folder / "package.json").read_bytes())
        licenses[f"{manifest['name']} {manifest['version']}"] = _license_file(project / folder)

    sections = (
        f"{RULE}\n{title}\n{RULE}\n\n{path.read_text(encoding='utf-8').rstrip()}\n"
        for title, path in licenses.items()
    )
    return "\n".join(
        ["Glassbox contains these libraries, each under its own licence.\n", *sections]
    )


def as_script(project: Path, notices: str) -> str:
    """For Export, which has to work from disk, where a script is all that a page can load."""
    text = (project / "LICENSE").read_text(encoding="utf-8") + "\n" + notices
    return f'globalThis[Symbol.for("glassbox.parts")].notices = {json.dumps(text)};\n'


def _npm_folders(sources: Iterable[str]) -> list[str]:
    """The packages that hold these files: the innermost one, where packages are nested."""
    matches = (re.match(r".*node_modules/(@[^/]+/)?[^/]+", source) for source in sources)
    return sorted({match[0] for match in matches if match})


def _license_file(package: Path) -> Path:
    for path in sorted(package.iterdir()):
        if path.name.lower().startswith(("license", "licence", "copying")):
            return path
    raise Failure(f"{package} is part of the bundle, but has no licence file to ship with it.")
