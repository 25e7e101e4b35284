"""The project's CMake files, tried on a few lines of stand-in source."""

from tests.tools.support import FolderTest

PRINT_BUILTIN_FILES = r"""
#include <cstdio>
#include "glassbox/lesson/builtin_files.h"
int main() {
  for (const auto& file : glassbox::builtinFiles()) {
    std::printf("%.*s=", static_cast<int>(file.path.size()), file.path.data());
    for (unsigned char byte : file.bytes) std::printf("%02x", byte);
    std::printf("\n");
  }
}
"""


class CMakeTest(FolderTest):
    def setUp(self):
        super().setUp()
        (self.folder / "src/glassbox/lesson").mkdir(parents=True)
        self.copy_from_project("CMakeLists.txt", "cmake", "src/glassbox/lesson/builtin_files.h")
        self.write("tests/native/CMakeLists.txt")

    def configure(self, *options):
        return self.succeed("cmake", "-B", "build", "-DCMAKE_BUILD_TYPE=Debug", *options)

    def build(self, target):
        return self.execute("cmake", "--build", "build", "--target", target)

    def test_a_library_can_include_the_libraries_below_it_but_not_those_above(self):
        self.write("src/glassbox/math/low.h")
        self.write("src/glassbox/scene/high.h")
        self.write("src/glassbox/scene/right_way.cpp", '#include "glassbox/math/low.h"\n')
        self.configure()
        result = self.build("glassbox_scene")
        self.assertEqual(result.returncode, 0, result.stdout)

        self.write("src/glassbox/math/wrong_way.cpp", '#include "glassbox/scene/high.h"\n')
        result = self.build("glassbox_math")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("glassbox/scene/high.h", result.stdout)

    def builtin_files(self):
        self.succeed("cmake", "--build", "build")
        lines = self.succeed("build/tests/native/print").splitlines()
        return {path: bytes.fromhex(data) for path, data in (line.split("=") for line in lines)}

    def test_the_builtin_files_follow_the_folders(self):
        self.write("tests/native/print.cpp", PRINT_BUILTIN_FILES)
        self.write(
            "tests/native/CMakeLists.txt",
            "add_executable(print print.cpp)\ntarget_link_libraries(print glassbox::lesson)\n",
        )
        every_byte = bytes(range(256))
        texture = self.write("assets/textures/a b.png", every_byte)
        self.write("assets/textures/drawing.svg")
        self.configure("-DGLASSBOX_WARNINGS_AS_ERRORS=ON")
        self.assertEqual(self.builtin_files(), {"assets/textures/a b.png": every_byte})

        self.write("shaders/new.vert")
        self.assertEqual(self.builtin_files()["shaders/new.vert"], b"")

        self.write("shaders/new.vert", "changed")
        self.assertEqual(self.builtin_files()["shaders/new.vert"], b"changed")

        texture.unlink()
        self.assertEqual(self.builtin_files(), {"shaders/new.vert": b"changed"})

    def test_a_library_that_is_not_installed_is_fetched_at_its_pinned_revision(self):
        git = ("git", "-C", "upstream", "-c", "user.name=Test", "-c", "user.email=test@example.com")
        self.write("upstream/include/rare/rare.h", "constexpr int version = 1;\n")
        self.write("upstream/CMakeLists.txt", "message(FATAL_ERROR Unwanted)\n")
        for command in ("init", "add .", "commit -m First", "tag v1"):
            self.succeed(*git, *command.split())
        self.write("upstream/include/rare/rare.h", "constexpr int version = 2;\n")
        self.succeed(*git, "commit", "-am", "Second")

        self.write("tests/native/use.cpp", "#include <rare/rare.h>\nstatic_assert(version == 1);\n")
        self.write(
            "tests/native/CMakeLists.txt",
            "glassbox_add_header_library(rare HEADERS rare SUBFOLDER include\n"
            f'  REPOSITORY "{self.folder}/upstream" REVISION v1)\n'
            "add_library(use use.cpp)\ntarget_link_libraries(use glassbox::rare)\n",
        )
        self.configure()
        result = self.build("use")
        self.assertEqual(result.returncode, 0, result.stdout)
