"""Shows a site to this computer alone."""

import contextlib
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from cardcore import CardcoreError

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8000  # a browser keeps saves for each port, so the same one is tried every time


class _Handler(SimpleHTTPRequestHandler):
    # Windows may have been told that a script is plain text.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed while it loaded
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all its modules at once


def serve(folder: Path, port: int | None = None, link: str | None = None) -> None:
    """Until Ctrl+C. With a `link`, which is a fragment, it also opens the browser there."""
    with _listen(folder, port) as server, contextlib.suppress(KeyboardInterrupt):
        address = f"http://{_LOOPBACK}:{server.server_port}/" + (f"#{link}" if link else "")
        print(f"Serving at {address} (Ctrl+C stops)", flush=True)
        if link is not None:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # some wait for the browser to end
        server.serve_forever()


def _listen(folder: Path, port: int | None) -> _Server:
    handler = partial(_Handler, directory=str(folder))
    if port is None:
        with contextlib.suppress(OSError):
            return _Server((_LOOPBACK, _USUAL_PORT), handler)
    try:
        return _Server((_LOOPBACK, port or 0), handler)
    except OSError as error:
        raise CardcoreError(f"cannot serve on port {port}: {error.strerror}; choose another with --port") from None
