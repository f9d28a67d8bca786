"""The real program on a pseudo-terminal, read through a terminal emulator."""

import os
import select
import struct
import subprocess
import sys
import time

import pyte
import pytest

from frontends.text.screens import STAIRCASE_GAME


class Terminal:
    def __init__(self, arguments, size=(80, 24), **environment):
        self.termios = pytest.importorskip("termios", reason="it needs a POSIX terminal")
        self.fcntl = pytest.importorskip("fcntl")
        self.master, self.slave = os.openpty()
        self.screen, self.raw = pyte.Screen(*size), b""
        self.stream = pyte.ByteStream(self.screen)
        self.resize(*size)
        self.modes = self.termios.tcgetattr(self.slave)
        self.child = subprocess.Popen(
            [sys.executable, "-m", "cardcore", *arguments],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "TERM": "xterm-256color", **environment},
            start_new_session=True,
            preexec_fn=lambda: self.fcntl.ioctl(0, self.termios.TIOCSCTTY, 0),
        )

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.fcntl.ioctl(self.slave, self.termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def until(self, is_ready):
        deadline = time.monotonic() + 30
        while select.select([self.master], [], [], 0.05)[0] or not is_ready():
            assert time.monotonic() < deadline, self.text
            if select.select([self.master], [], [], 0)[0]:
                data = os.read(self.master, 65536)
                self.raw += data
                self.stream.feed(data)
        return self

    def sees(self, words):
        return self.until(lambda: words in self.text)

    def type(self, keys):
        os.write(self.master, keys.encode())
        return self

    def click(self, words):
        y, x = next((y, line.index(words)) for y, line in enumerate(self.screen.display) if words in line)
        return self.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def ended(self):
        self.until(lambda: self.child.poll() is not None)
        assert self.termios.tcgetattr(self.slave) == self.modes and b"Traceback" not in self.raw
        assert self.raw.count(b"\x1b[?1049h") <= self.raw.count(b"\x1b[?1049l")
        return self.child.returncode


@pytest.fixture
def terminal():
    opened = []

    def start(*arguments, **more):
        opened.append(Terminal(arguments or STAIRCASE_GAME, **more))
        return opened[-1]

    yield start
    for each in opened:
        each.child.kill()
        each.child.wait()
        os.close(each.master)
        os.close(each.slave)
