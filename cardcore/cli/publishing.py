"""The command web."""

from argparse import Namespace
from pathlib import Path

from cardcore.cli.arguments import frontend


def web(given: Namespace) -> None:
    site = frontend("web")
    site.write_site(Path(given.out))
    if given.serve:
        site.serve_site(Path(given.out), given.port)
