"""A web server for one folder, reachable from this computer only."""

import contextlib
import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.commands import Failure

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # The system's own table may lack these, or have them wrong.
    extensions_map = {
        ".js": "text/javascript; charset=utf-8",
        ".vert": "text/plain; charset=utf-8",
        ".frag": "text/plain; charset=utf-8",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # A reload always shows the latest build.
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A closed tab is not worth a traceback.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keeps quiet, so that the address stays in sight."""


def listen(folder: Path, port: int) -> ThreadingHTTPServer:
    """Takes the port, or any free one for 0. Requests wait until serve_forever() is called."""
    try:
        return ThreadingHTTPServer((LOOPBACK, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise Failure(
            f"Cannot serve on port {port}: {reason}. "
            "Choose another with --port, or let --port 0 pick a free one."
        ) from error


def address_of(server: ThreadingHTTPServer) -> str:
    return f"http://{LOOPBACK}:{server.server_port}/"
