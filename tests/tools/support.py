import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools.folders import ROOT


class FolderTest(unittest.TestCase):
    """A test with an empty folder of its own, which has a space in its name."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="glassbox test ")).resolve()
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, content=""):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def copy_from_project(self, *names):
        for name in names:
            copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            copy(ROOT / name, self.folder / name)

    def stand_in(self, command, script=""):
        """Puts a shell script in bin/, to take the place of a real program."""
        self.write(f"bin/{command}", f"#!/bin/sh\n{script}\n").chmod(0o755)

    def execute(self, *command, **options):
        """Runs a command in the folder. Its errors are mixed into `stdout`."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.run(command, cwd=self.folder, **pipes, **options)

    def succeed(self, *command, **options):
        result = self.execute(*command, **options)
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout
