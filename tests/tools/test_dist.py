"""What goes into dist/, and into the zip of it."""

import json
import os
import zipfile

from tests.tools.support import FolderTest
from tools import later_lessons, notices, static_files
from tools.archive import write_zip
from tools.bundle import as_ascii
from tools.commands import Failure
from tools.files import is_older, mirror


class MirrorTest(FolderTest):
    def test_removes_stale_files_and_the_folders_they_leave_empty(self):
        self.write("old/deep/stale.txt")
        self.write("kept/stale.txt")
        mirror(self.folder, {"kept/new.txt": b"new"})
        self.assertEqual(sorted(path.name for path in self.folder.rglob("*")), ["kept", "new.txt"])

    def test_writes_only_what_differs(self):
        same, changed = self.write("same", "1"), self.write("changed", "1")
        os.utime(same, (0, 0))
        mirror(self.folder, {"same": b"1", "changed": b"2"})
        self.assertEqual(same.stat().st_mtime, 0)
        self.assertEqual(changed.read_text(), "2")

    def test_a_file_and_a_folder_can_swap_names(self):
        self.write("a")
        self.write("b/inner")
        mirror(self.folder, {"a/inner": b"1", "b": b"2"})
        self.assertEqual((self.folder / "a/inner").read_text(), "1")
        self.assertEqual((self.folder / "b").read_text(), "2")

    def test_an_output_is_out_of_date_when_missing_or_older_than_its_source(self):
        old, new = self.write("old"), self.write("new")
        os.utime(old, (0, 0))
        self.assertTrue(is_older(self.folder / "missing", old))
        self.assertTrue(is_older(old, new))
        self.assertFalse(is_older(new, old))


class StaticFilesTest(FolderTest):
    def test_ships_pages_and_assets_but_no_sources(self):
        shipped = {
            "index.html": "web/index.html",
            "icon.svg": "web/icon.svg",
            "site.css": "web/site/site.css",
            "examples/solar/scene.json": "web/examples/solar/scene.json",
            "examples/reveal/reveal.js": "node_modules/reveal.js/dist/reveal.js",
            "examples/reveal/reveal.css": "node_modules/reveal.js/dist/reveal.css",
            "assets/textures/wood.png": "assets/textures/wood.png",
            "shaders/flat.vert": "shaders/flat.vert",
        }
        left_out = ["web/glassbox.ts", "web/view.css", "assets/wood.svg", "assets/.DS_Store"]
        for source in [*shipped.values(), *left_out]:
            self.write(source, source)
        expected = {name: source.encode() for name, source in shipped.items()}
        self.assertEqual(static_files.collect(self.folder), expected)


class BundleTest(FolderTest):
    def test_a_script_is_made_ascii_for_pages_in_other_encodings(self):
        self.assertEqual(as_ascii("/[₀-₉𝑥]\\d/u".encode()), rb"/[\u2080-\u2089\ud835\udc65]\d/u")


class LaterLessonsTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.write("assets/lessons/order.txt", "near\nfar\n")
        self.write("assets/lessons/first.txt", "near\n")
        self.write("assets/lessons/near.json")

    def test_has_the_files_of_the_lessons_that_are_not_among_the_first(self):
        expected = {"assets/lessons/far.json": "{}", "assets/lessons/far/deep/a.md": "n · l"}
        for path, text in expected.items():
            self.write(path, text.encode())
        for left_out in ("near/a.md", "far/.DS_Store", "farther.json"):
            self.write(f"assets/lessons/{left_out}")
        self.assertEqual(later_lessons.collect(self.folder), expected)

    def test_a_missing_lesson_or_a_picture_stops_the_build(self):
        with self.assertRaisesRegex(Failure, "far.json, which is missing"):
            later_lessons.collect(self.folder)
        self.write("assets/lessons/far.json")
        self.write("assets/lessons/far/a.png", b"\x89PNG")
        with self.assertRaisesRegex(Failure, "a.png is not UTF-8"):
            later_lessons.collect(self.folder)


class NoticesTest(FolderTest):
    def add_package(self, folder, name, license_file="LICENSE"):
        self.write(f"{folder}/package.json", json.dumps({"name": name, "version": "1.2.3"}))
        self.write(f"{folder}/{license_file}", f"Terms of {name}.")

    def test_has_each_bundled_package_once_and_no_other(self):
        self.add_package("node_modules/@scope/used", "@scope/used")
        self.add_package("node_modules/unused", "unused")
        self.add_package("node_modules/unused/node_modules/nested", "nested", "license.md")
        sources = [
            "web/glassbox.ts",
            "node_modules/@scope/used/a.js",
            "node_modules/@scope/used/lib/b.js",
            "node_modules/unused/node_modules/nested/index.js",
        ]
        text = notices.compose(self.folder, sources)
        self.assertEqual(text.count("Terms of @scope/used."), 1)
        self.assertIn("Terms of nested.", text)
        self.assertNotIn("Terms of unused.", text)

    def test_has_the_libraries_of_the_engine(self):
        titles = notices.compose(self.folder, []).splitlines()
        for library in "GLM stb_image RapidJSON Emscripten musl libc++".split():
            self.assertIn(library, titles)

    def test_a_package_with_no_licence_stops_the_build(self):
        self.add_package("node_modules/bare", "bare", "README")
        with self.assertRaisesRegex(Failure, "bare.*no licence"):
            notices.compose(self.folder, ["node_modules/bare/index.js"])


class ArchiveTest(FolderTest):
    def test_the_page_is_at_the_top_and_dates_make_no_difference(self):
        page = self.write("dist/index.html", "page")
        self.write("dist/assets/a.png")
        first, second = self.folder / "1.zip", self.folder / "2.zip"
        write_zip(page.parent, first)
        os.utime(page, (0, 0))
        write_zip(page.parent, second)
        self.assertEqual(first.read_bytes(), second.read_bytes())
        with zipfile.ZipFile(first) as archive:
            self.assertEqual(archive.namelist(), ["assets/a.png", "index.html"])
            self.assertEqual(archive.read("index.html"), b"page")
