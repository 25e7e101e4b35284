"""serve.py as a user meets it, with a stand-in for the slow build."""

import http.client
import re
import signal
import socket
import subprocess
import sys

from tests.tools.support import FolderTest


class ServeTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.copy_from_project("serve.py", "tools")
        self.write("dist/index.html", "the lessons")
        self.build_with("pass")

    def build_with(self, statement):
        self.write("tools/build.py", f"def build_dist(warnings_as_errors):\n    {statement}\n")

    def start(self):
        process = subprocess.Popen(
            [sys.executable, "serve.py", "--port", "0"],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            # A test run in the background would otherwise hand down its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process, process.stdout.readline()

    def press_ctrl_c(self, process):
        process.send_signal(signal.SIGINT)
        output = process.stdout.read()
        return process.wait(), output.strip()

    def get(self, announcement, path):
        port = re.search(r"http://127\.0\.0\.1:(\d+)/", announcement)[1]
        connection = http.client.HTTPConnection("127.0.0.1", int(port))
        self.addCleanup(connection.close)
        connection.request("GET", path)
        return connection.getresponse()

    def test_serves_dist_uncached_at_the_address_it_prints(self):
        _, announcement = self.start()
        response = self.get(announcement, "/")
        self.assertEqual(response.read(), b"the lessons")
        self.assertEqual(response.getheader("Cache-Control"), "no-store")
        self.assertEqual(self.get(announcement, "/serve.py").status, 404)

    def test_ctrl_c_stops_the_server_quietly(self):
        process, _ = self.start()
        self.assertEqual(self.press_ctrl_c(process), (0, "Stopped."))

    def test_ctrl_c_stops_the_build_quietly(self):
        self.build_with("import time; print(flush=True); [time.sleep(0.1) for _ in range(6000)]")
        process, _ = self.start()
        status, output = self.press_ctrl_c(process)
        self.assertEqual((status, output), (130, "Stopped. The next run carries on from here."))

    def test_a_busy_port_is_reported_before_the_build(self):
        self.build_with("print('building')")
        with socket.create_server(("127.0.0.1", 0)) as other_program:
            port = other_program.getsockname()[1]
            result = self.execute(sys.executable, "serve.py", "--port", str(port))
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, rf"^serve.py: .*port {port}: it is in use.*--port.*\n$")

    def test_an_impossible_port_is_refused(self):
        result = self.execute(sys.executable, "serve.py", "--port", "70000")
        self.assertEqual(result.returncode, 2)
        self.assertIn("from 0 to 65535", result.stdout)

    def test_a_failed_step_ends_with_a_message(self):
        self.build_with("from tools.commands import run; run('false')")
        result = self.execute(sys.executable, "serve.py", "--build-only")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"^serve.py: false failed.*\n$")
