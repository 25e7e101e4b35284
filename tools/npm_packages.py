"""The npm packages of package-lock.json."""

import json
from pathlib import Path

from tools.commands import announce, run
from tools.folders import ROOT


def install_missing() -> None:
    if not matches_lock_file(ROOT):
        announce("Installing the npm packages of package-lock.json into node_modules/")
        # With scripts on, npm would run our own `prepare` script, which leads back here.
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")


def matches_lock_file(project: Path) -> bool:
    """Whether every package that all platforms need is installed, at its locked version."""
    locked = json.loads((project / "package-lock.json").read_bytes())["packages"]
    return all(
        _installed_version(project / folder) == package["version"]
        for folder, package in locked.items()
        if folder and not package.get("optional")
    )


def _installed_version(folder: Path) -> str | None:
    manifest = folder / "package.json"
    return str(json.loads(manifest.read_bytes())["version"]) if manifest.exists() else None
