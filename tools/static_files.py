"""The files that go into dist/ as they are."""

from pathlib import Path

# These lose their folders, and lie beside index.html.
FLAT_PATTERNS = (
    "LICENSE",
    "web/*.html",
    "web/*.svg",
    "web/*.schema.json",
    "web/site/site.css",
    "web/embed/embed.css",
)

# Each folder that is copied whole, and the endings of the files that are left out of it.
FOLDERS: dict[str, tuple[str, ...]] = {
    "web/examples": (),
    "assets": (".svg",),  # The drawings that the textures were made from.
    "shaders": (".svg",),
}

# What the example deck needs of an npm package, so that it works with no other host.
FROM_PACKAGES = {
    "examples/reveal/reveal.js": "node_modules/reveal.js/dist/reveal.js",
    "examples/reveal/reveal.css": "node_modules/reveal.js/dist/reveal.css",
}


def collect(project: Path) -> dict[str, bytes]:
    """The files' contents, keyed by their paths in dist/."""
    paths = {path.name: path for pattern in FLAT_PATTERNS for path in project.glob(pattern)}
    paths |= {name: project / source for name, source in FROM_PACKAGES.items()}
    for name, left_out in FOLDERS.items():
        folder = project / name
        for path in folder.rglob("*"):
            if path.is_file() and path.suffix not in left_out:
                paths[path.relative_to(folder.parent).as_posix()] = path
    return {name: path.read_bytes() for name, path in paths.items() if path.name[0] != "."}
