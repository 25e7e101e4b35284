"""The TypeScript of web/ can be read from the bottom up: no import leads back to where it began."""

import graphlib
import os
import re
import unittest
from collections import defaultdict
from pathlib import Path

from tools.folders import ROOT

WEB = ROOT / "web"

# Imports of types count, and so does adding to another file's interface with `declare module`.
RELATIVE_IMPORT = re.compile(r'\b(?:from |import |import\(|declare module )"(\.[^"]+)"')


def imports_by_file() -> dict[Path, set[Path]]:
    """Paths are relative to web/, and have no `.ts`."""
    graph = {}
    for file in WEB.rglob("*.ts"):
        name = file.relative_to(WEB).with_suffix("")
        targets = RELATIVE_IMPORT.findall(file.read_text(encoding="utf-8"))
        graph[name] = {Path(os.path.normpath(name.parent / target)) for target in targets}
    return graph


def by_folder(graph: dict[Path, set[Path]]) -> dict[str, set[str]]:
    """A file that is directly in web/ counts as a folder of its own."""
    folders = defaultdict(set)
    for file, targets in graph.items():
        folders[file.parts[0]] |= {target.parts[0] for target in targets} - {file.parts[0]}
    return folders


class ImportTest(unittest.TestCase):
    def assert_no_cycle(self, graph: dict) -> None:
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            self.fail("Import cycle: " + " -> ".join(map(str, reversed(error.args[1]))))

    def test_imports_are_found(self):
        self.assertIn(Path("element/element"), imports_by_file()[Path("glassbox")])

    def test_no_file_is_in_a_cycle(self):
        self.assert_no_cycle(imports_by_file())

    def test_no_folder_is_in_a_cycle(self):
        self.assert_no_cycle(by_folder(imports_by_file()))
