"""Installing what is missing. PATH holds only stand-ins here, so nothing is really installed."""

import json
import re
import shutil
import sys

from tests.tools.support import FolderTest
from tools.folders import ROOT
from tools.npm_packages import matches_lock_file


class SystemPackagesTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.copy_from_project("serve.py", "tools")
        self.stand_in("node", "echo v18.19.0")
        for command in ("em++", "cmake", "ninja", "zopfli", "npm"):
            self.stand_in(command)

    def pretend_debian(self, user_id, without_package="none"):
        self.stand_in("id", f"echo {user_id}")
        self.stand_in("dpkg-query", f'[ "$3" != {without_package} ] && echo installed')
        self.stand_in("apt-get", 'echo "ran apt-get $*"')
        (self.folder / "bin/env").symlink_to(shutil.which("env"))

    def remove(self, command):
        (self.folder / "bin" / command).unlink()

    def python(self, *arguments):
        return self.execute(sys.executable, *arguments, env={"PATH": str(self.folder / "bin")})

    def install(self):
        return self.python("-c", "import tools.system_packages as s; s.install_missing()")

    def test_does_nothing_when_nothing_is_missing(self):
        self.pretend_debian(user_id=0)
        result = self.install()
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_an_emscripten_from_elsewhere_is_used_as_it_is(self):
        self.pretend_debian(user_id=0, without_package="emscripten")
        self.assertEqual(self.install().stdout, "")

    def test_says_what_it_will_install_and_installs_only_that(self):
        self.pretend_debian(user_id=0, without_package="emscripten")
        self.remove("em++")
        lines = self.install().stdout.splitlines()
        self.assertEqual(lines[0], "==> Installing with apt-get: emscripten")
        self.assertIn("ran apt-get install --yes --no-install-recommends emscripten", lines)

    def test_goes_through_sudo_when_not_root(self):
        self.pretend_debian(user_id=1000, without_package="libglm-dev")
        self.stand_in("sudo", 'echo "ran sudo $*"')
        output = self.install().stdout
        self.assertRegex(output, "ran sudo .*apt-get install .*libglm-dev")
        self.assertNotIn("ran apt-get", output)

    def assert_ends_with_advice(self, advice):
        result = self.python("serve.py", "--build-only")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, advice)
        self.assertNotIn("Traceback", result.stdout)

    def test_with_no_sudo_gives_the_command_for_root(self):
        self.pretend_debian(user_id=1000, without_package="libglm-dev")
        self.assert_ends_with_advice("As root, run: apt-get install libglm-dev")

    def test_other_systems_are_told_all_that_is_missing(self):
        self.remove("em++")
        self.remove("ninja")
        self.assert_ends_with_advice(r"Install these.*\n  em\+\+: Emscripten.*\n  ninja: .*\n$")

    def test_an_old_node_is_named(self):
        self.stand_in("node", "echo v12.22.9")
        self.assert_ends_with_advice("v12.22.9 is too old")


class BrowserStageTest(FolderTest):
    """What `tests/run browser` asks apt for."""

    def setUp(self):
        super().setUp()
        (self.folder / "tests").mkdir()
        self.copy_from_project("tests/run", "tools")
        for command in ("git", "python3", "node", "dpkg-query"):
            self.stand_in(command)
        self.stand_in("id", "echo 0")
        self.stand_in("apt-get", 'echo "ran apt-get $*"')
        for command in ("bash", "dirname", "env", "getconf"):
            (self.folder / "bin" / command).symlink_to(shutil.which(command))

    def run_stage(self, known_packages):
        self.stand_in("apt-cache", f'case $2 in {known_packages}) echo "Package: $2";; esac')
        result = self.execute("tests/run", "browser", env={"PATH": str(self.folder / "bin")})
        [install] = [line for line in result.stdout.splitlines() if "apt-get install" in line]
        asked = [word for word in install.split() if re.search("chrom|firefox|webkit", word)]
        return result.returncode, asked

    def test_asks_debian_for_its_own_names(self):
        debian = ["chromium", "firefox-esr", "webkit2gtk-driver"]
        self.assertEqual(self.run_stage("|".join(debian))[1], debian)

    def test_asks_ubuntu_for_its_own_names(self):
        for driver in ("webkit2gtk-driver", "webkitgtk-webdriver"):
            ubuntu = ["chromium-browser", "firefox", driver]
            self.assertEqual(self.run_stage("|".join(ubuntu))[1], ubuntu)

    def test_takes_any_chromium_that_the_tests_look_for(self):
        support = (ROOT / "tests/browser/support/browser.mjs").read_text()
        commands = json.loads("[" + re.search(r'findProgram\((".*")\)', support)[1] + "]")
        self.assertIn("google-chrome", commands)
        self.stand_in("firefox")
        self.stand_in("WebKitWebDriver")
        for command in commands:
            self.stand_in(command)
            self.assertEqual(self.run_stage("none"), (0, []), command)
            (self.folder / "bin" / command).unlink()


class NpmPackagesTest(FolderTest):
    def test_installs_again_only_when_a_needed_package_differs_from_the_lock_file(self):
        packages = {
            "": {"version": "0.1.0"},
            "node_modules/needed": {"version": "2.0.0"},
            "node_modules/other-platform": {"version": "1.0.0", "optional": True},
        }
        self.write("package-lock.json", json.dumps({"packages": packages}))
        self.assertFalse(matches_lock_file(self.folder))
        self.write("node_modules/needed/package.json", '{"version": "1.0.0"}')
        self.assertFalse(matches_lock_file(self.folder))
        self.write("node_modules/needed/package.json", '{"version": "2.0.0"}')
        self.assertTrue(matches_lock_file(self.folder))
