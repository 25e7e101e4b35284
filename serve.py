#!/usr/bin/env python3
"""Installs what is missing, builds Glassbox into dist/, and serves it to this computer."""

import argparse
import contextlib
import sys

if sys.version_info < (3, 10):
    sys.exit("Glassbox needs Python 3.10 or newer.")

from tools import server
from tools.archive import write_zip
from tools.build import build_dist
from tools.commands import Failure, announce
from tools.folders import BUILD, DIST

INTERRUPTED = 130  # The status that shells give to a program stopped by Ctrl-C.


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number from 0 to 65535")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--port", type=port_number, default=8000, help="default 8000; 0 picks a free one")
    add("--build-only", action="store_true", help="stop after the build")
    add("--zip", action="store_true", help="build, pack dist/ into build/glassbox.zip, and stop")
    add("--warnings-as-errors", action="store_true", help="fail on a C++ compiler warning")
    return parser.parse_args()


def build(options: argparse.Namespace) -> None:
    build_dist(options.warnings_as_errors)
    if options.zip:
        archive = BUILD / "glassbox.zip"
        write_zip(DIST, archive)
        announce(f"Wrote {archive}")


def build_and_serve(options: argparse.Namespace) -> None:
    # The port is taken first, so that nobody waits for a build only to hear that it is busy.
    with server.listen(DIST, options.port) as site:
        build(options)
        with contextlib.suppress(KeyboardInterrupt):
            announce(f"Serving at {server.address_of(site)} (Ctrl-C stops)")
            site.serve_forever()
    print("\nStopped.")


def main() -> int:
    options = parse_options()
    try:
        if options.build_only or options.zip:
            build(options)
        else:
            build_and_serve(options)
    except (Failure, OSError) as error:
        print(f"serve.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. The next run carries on from here.", file=sys.stderr)
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
