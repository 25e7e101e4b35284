"""Turns the TypeScript of web/ into the scripts and type declarations that are shipped."""

import json
import re
from typing import NamedTuple

from tools import later_lessons
from tools.commands import run
from tools.files import is_older, write_if_changed
from tools.folders import BUILD, NODE_MODULES, ROOT

FOLDER = BUILD / "bundle"
LESSON_FILES = FOLDER / "later-lesson-files.json"
LESSON_OUTLINES = FOLDER / "later-lesson-outlines.json"

# Each script in dist/, and the file that it starts from.
ENTRY_POINTS = {
    "glassbox.js": "web/glassbox.ts",
    "glassbox-models.js": "web/models/models.ts",
    "glassbox-editor.js": "web/editor/editor.ts",
    "glassbox-inspector.js": "web/inspector/inspector.ts",
    "glassbox-debug.js": "web/debug/debug.ts",
    "glassbox-exercise.js": "web/exercise/exercise.ts",
    "glassbox-program.js": "web/program/program.ts",
    "glassbox-judge.js": "web/exercise/judge.ts",
    "glassbox-keep.js": "web/glassbox-keep.ts",
    "glassbox-lessons.js": "web/glassbox-lessons.ts",
    "glassbox-text.js": "web/text/text.ts",
    "site.js": "web/site/site.ts",
    "embed.js": "web/embed/embed.ts",
}

# Imports such as "#engine" and "#engine-wasm" are mapped to files in package.json.
ESBUILD_OPTIONS = (
    "--bundle",
    "--minify",
    "--format=iife",  # A page opened from disk may load classic scripts, but not modules.
    "--target=es2022",
    "--alias:lit=lit-html",  # Only Lit's templates are used, and not its base class for elements.
    f"--alias:later-lesson-files={LESSON_FILES}",
    f"--alias:later-lesson-outlines={LESSON_OUTLINES}",
    # A tagged template can read its own source, so as_ascii() could change its meaning.
    "--supported:template-literal=false",
    "--loader:.gz=binary",
    "--loader:.css=text",
    "--legal-comments=none",  # The licences are in NOTICES.txt, in full.
    # The function lets a script read its own text: see web/lazy.ts.
    "--banner:js=/*! Glassbox. MIT licence: see LICENSE and NOTICES.txt. */(function thisScript(){"
    # A page that runs later may have a Map or a Set of its own.
    '"use strict";const{Map,Set,WeakMap,WeakSet,WeakRef,Proxy,Promise}=globalThis;',
    "--footer:js=})();",
    "--log-level=warning",
)


class Bundle(NamedTuple):
    scripts: dict[str, bytes]
    sources: set[str]  # Every file that was read, relative to the project's folder.


def bundle_scripts() -> Bundle:
    entries = {name: entry for name, entry in ENTRY_POINTS.items() if (ROOT / entry).exists()}
    metafile = FOLDER / "metafile.json"
    write_if_changed(LESSON_FILES, json.dumps(later_lessons.collect(ROOT)).encode())
    write_if_changed(LESSON_OUTLINES, json.dumps(later_lessons.outlines(ROOT)).encode())
    # Text is bundled as it is, so the style sheets are minified first.
    run(
        NODE_MODULES / ".bin/esbuild",
        *("styles=web/panels/styles.css", "debug=web/debug/debug.css"),
        *("--bundle", "--minify", "--log-level=warning", f"--outdir={FOLDER}"),
    )
    # A program's frame can load no file from disk, so its script is given to it as text.
    run(
        NODE_MODULES / ".bin/esbuild",
        "web/sandbox/sandbox.ts",
        *("--bundle", "--minify", "--format=iife", "--target=es2022", "--log-level=warning"),
        # A program may have a Map or a Set of its own.
        '--banner:js=(()=>{"use strict";const{Map,Set,WeakMap,WeakSet,Proxy,Promise}=globalThis;',
        "--footer:js=})();",
        f"--outfile={FOLDER / 'sandbox.txt'}",
    )
    run(
        NODE_MODULES / ".bin/esbuild",
        *(f"{name.removesuffix('.js')}={entry}" for name, entry in entries.items()),
        *ESBUILD_OPTIONS,
        f"--outdir={FOLDER}",
        f"--metafile={metafile}",
    )
    return Bundle(
        scripts={name: as_ascii((FOLDER / name).read_bytes()) for name in entries},
        sources=set(json.loads(metafile.read_bytes())["inputs"]),
    )


def as_ascii(script: bytes) -> bytes:
    """A page in any encoding reads ASCII rightly. esbuild escapes all but regular expressions."""
    return re.sub(
        r"[^\x00-\x7f]+", lambda text: json.dumps(text[0])[1:-1], script.decode()
    ).encode()


def type_declarations() -> bytes:
    """The element's public interface. web/api.ts imports nothing, so one file holds it all."""
    source, output = ROOT / "web/api.ts", FOLDER / "api.d.ts"
    if is_older(output, source):
        run(
            NODE_MODULES / ".bin/tsc",
            source,
            *("--declaration", "--emitDeclarationOnly", "--noCheck", "--strict"),
            *("--target", "es2022", "--moduleResolution", "bundler", "--outDir", FOLDER),
        )
    return output.read_bytes()
