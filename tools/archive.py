"""Packs a folder into a zip file, to upload to a web host or a course site."""

import zipfile
from pathlib import Path


def write_zip(folder: Path, archive: Path) -> None:
    """The files lie at the top of the archive, and the same files give the same archive."""
    with zipfile.ZipFile(archive, "w") as output:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())  # With a fixed date.
                entry.external_attr = 0o100644 << 16  # A plain file that a web server may read.
                output.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
