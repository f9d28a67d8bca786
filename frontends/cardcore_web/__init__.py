"""The browser frontend: `export` writes a static site, in which `bridge` runs the same engine and flow.

The browser imports this file too, so the exporter is imported only when it is called.
"""

from pathlib import Path
from typing import Any

from cardcore.flow import Launch


def run(launch: Launch) -> int:
    raise NotImplementedError


def write_site(folder: Path, **selection: Any) -> None:
    """`selection` holds the fields of a `Selection`."""
    from cardcore_web.export import site
    from cardcore_web.export.selection import Selection

    site.write(folder, Selection(**selection))


def serve_site(folder: Path, port: int | None = None) -> None:
    from cardcore_web.export.server import serve

    serve(folder, port)
