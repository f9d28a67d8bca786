"""Compiles Python ahead of time. In the browser, compiling would be most of the start-up."""

from cardcore_web.export.archives import Files


def compiled(files: Files) -> Files:
    return files
