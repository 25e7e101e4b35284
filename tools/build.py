"""The whole build, from a fresh clone to dist/."""

from tools import bundle, engine, notices, npm_packages, static_files, system_packages
from tools.commands import announce
from tools.files import mirror
from tools.folders import DIST, ROOT


def build_dist(warnings_as_errors: bool) -> None:
    system_packages.install_missing()
    npm_packages.install_missing()

    announce("Compiling the engine")
    engine.build(warnings_as_errors)

    announce("Bundling the scripts")
    scripts, sources = bundle.bundle_scripts()
    sources |= set(static_files.FROM_PACKAGES.values())
    licenses = notices.compose(ROOT, sources)
    generated = {
        "glassbox.d.ts": bundle.type_declarations(),
        "NOTICES.txt": licenses.encode(),
        "glassbox-notices.js": notices.as_script(ROOT, licenses).encode(),
    }
    mirror(DIST, static_files.collect(ROOT) | scripts | generated)
    announce(f"Built {DIST}")
