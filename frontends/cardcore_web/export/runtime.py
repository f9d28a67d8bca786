"""The parts of a site that are the same in every export: Python, its libraries and the fonts."""

from collections.abc import Callable

from cardcore_web.export import downloads
from cardcore_web.export.archives import Files, gzipped, unzipped, zipped
from cardcore_web.export.bytecode import compiled

_LIBRARIES = {"msgspec": "0.23.0", "pluggy": "1.7.0", "platformdirs": "4.16.0", "ruamel.yaml": "0.19.1"}
_PYYAML = "6.0.5"
_NUMPY = "2.6.0rc1"  # the first with a wheel for the browser

#: A plugin may depend on these, and gets the site's own.
PROVIDED = (*_LIBRARIES, "pyyaml", "numpy")


def pyodide_files() -> Files:
    files = downloads.pyodide()
    return {name: files[name] for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")}


def libraries() -> Files:
    files = downloads.python_part_of_wheel("PyYAML", _PYYAML)
    for name, version in _LIBRARIES.items():
        files |= downloads.wheel(name, version)
    return files


def numpy() -> Files:
    return {p: c for p, c in downloads.wheel("numpy", _NUMPY).items() if "/tests/" not in p}


def fonts() -> Files:
    sans, serif = (downloads.wheel(f"font-source-{kind}-pro", "0.0.1") for kind in ("sans", "serif"))
    return {
        "fonts/text.ttf": sans["font_source_sans_pro/files/SourceSansPro-Regular.ttf"],
        "fonts/bold.ttf": sans["font_source_sans_pro/files/SourceSansPro-Bold.ttf"],
        "fonts/display.ttf": serif["font_source_serif_pro/files/SourceSerifPro-Bold.ttf"],
        "fonts/LICENSE-sans.txt": sans["font_source_sans_pro/files/LICENSE.txt"],
        "fonts/LICENSE-serif.txt": serif["font_source_serif_pro/files/LICENSE.txt"],
    }
