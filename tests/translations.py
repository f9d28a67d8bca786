"""Finds each package's messages, and keeps its catalogues current. `make translations` runs this."""

import ast
import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = [ROOT / "cardcore", *sorted(ROOT.glob("rulesets/*")), *sorted(ROOT.glob("frontends/*"))]
MARKERS = ("say", "tr", "_tr", "plural")


def messages(package):
    """The messages of a package. One that the core has too is translated there."""
    found = dict.fromkeys(message for path in sorted(package.rglob("*.py")) for message in _marked(path))
    shared = [] if package == PACKAGES[0] else messages(PACKAGES[0])
    return [message for message in found if message not in shared]


def _marked(path):
    """By the syntax tree, since Babel's extractor misses a call inside another call or an f-string."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        name = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", None))
        if name in MARKERS and node.args and isinstance(node.args[0], ast.Constant):
            yield (node.args[0].value, node.args[1].value) if name == "plural" else node.args[0].value


def read_catalog(path):
    with path.open("rb") as file:
        return pofile.read_po(file, locale=path.stem)


def compiled(catalog):
    file = io.BytesIO()
    mofile.write_mo(file, catalog)
    return file.getvalue()


def update():
    for path in (path for package in PACKAGES for path in package.glob("locale/*.po")):
        template, catalog = Catalog(), read_catalog(path)
        for message in messages(path.parents[1]):
            template.add(message)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalog, width=110, no_location=True, ignore_obsolete=True, sort_output=True)
        path.with_suffix(".mo").write_bytes(compiled(catalog))


if __name__ == "__main__":
    update()
