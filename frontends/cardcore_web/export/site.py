"""Assembles a site."""

import html
import json
from collections.abc import Callable
from pathlib import Path

from cardcore_web.export import folder, runtime
from cardcore_web.export.archives import Files, fingerprint, gzipped, unzipped, zipped
from cardcore_web.export.cache import cached
from cardcore_web.export.plugins import our_files, plugin_files
from cardcore_web.export.selection import Selection

_STATIC = Path(__file__).parent.parent / "static"


def write(out: Path, selection: Selection) -> None:
    p = runtime.pyodide_files()
    def gz(files):
        return cached(fingerprint(files) + ".gz", lambda: gzipped(zipped(files)))
    parts = {
        "wasm": cached("wasm.gz", lambda: gzipped(p["pyodide.asm.wasm"])),
        "stdlib": gz(unzipped(p["python_stdlib.zip"])),
        "libraries": gz(runtime.libraries()),
        "cardcore": gzipped(zipped(our_files())),
        "plugins": gzipped(zipped(plugin_files(selection))),
        "numpy": gz(runtime.numpy()),
    }
    files: Files = {}
    site = {"games": selection.games, "link": "", "parts": {}, "pyodide": "runtime/pyodide-314.0.8/", "lock": {"info": json.loads(p["pyodide-lock.json"])["info"], "packages": {}}}
    for name, content in parts.items():
        path = f"runtime/{name}-{fingerprint({name: content})}.bin"
        files[path] = content
        site["parts"][name] = {"path": path, "size": len(content)}
    files[site["pyodide"] + "pyodide.js"] = p["pyodide.mjs"]
    files[site["pyodide"] + "pyodide.asm.js"] = p["pyodide.asm.mjs"]
    files |= runtime.fonts()
    files |= {f.relative_to(_STATIC).as_posix(): f.read_bytes() for f in _STATIC.rglob("*") if f.is_file()}
    site["version"] = fingerprint(files)
    files["site.json"] = json.dumps(site).encode()
    folder.put(out, files)
