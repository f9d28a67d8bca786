"""Soft sounds, computed on first use. Without a running mixer there are none."""

import contextlib
import io
import os
import sys
import wave
from collections.abc import Iterator, Mapping
from pathlib import Path

import pygame

from cardcore import InputError
from cardcore.flow import printable

OwnSounds = Mapping[str, "pygame.mixer.Sound | str | os.PathLike[str] | None"]

_RATE = 22050
_HIGHEST = 52  # semitones above A3; higher notes are shrill
_SCALE = (0, 1, 4, 5, 7, 8, 10)  # semitones of the Hijaz mode
# Each note is (semitones above A3, start, seconds to fade, loudness).
_Notes = tuple[tuple[float, float, float, float], ...]
_TUNES: dict[str, _Notes] = {
    "turn": ((-5, 0, 0.05, 0.5),),
    "refuse": ((-9, 0, 0.07, 0.6), (-10, 0.09, 0.09, 0.6)),
    "tick": ((26, 0, 0.02, 0.35),),
    "timeout": (*((31 + beat % 2, 0.045 * beat, 0.03, 0.4) for beat in range(8)), (-5, 0.36, 0.25, 0.8)),
    "socket": ((12, 0, 0.03, 0.6), (31, 0.02, 0.2, 0.4), (36, 0.02, 0.25, 0.3)),
    "special": tuple((note, 0.06 * beat, 0.25, 0.5) for beat, note in enumerate((19, 24, 28, 31))),
    "won": tuple((note, 0.25 + 0.11 * beat, 0.4, 0.55) for beat, note in enumerate((12, 16, 19, 24, 19, 28, 31, 36))),
    "lost": tuple((note, 0.2 + 0.2 * beat, 0.35, 0.45) for beat, note in enumerate((7, 4, 1, 0))),
    "shuffle": ((-5, 0.5, 0.04, 0.3),),
    # One for each flourish of a mark, and another for when the mark goes.
    "pop": ((14, 0.04, 0.03, 0.5), (21, 0.07, 0.04, 0.4)),
    "pop gone": ((21, 0.04, 0.03, 0.5), (9, 0.08, 0.06, 0.5)),
    "shatter": ((41, 0.04, 0.02, 0.3), (46, 0.07, 0.03, 0.25)),
    "shatter gone": tuple((note, 0.04 + 0.035 * beat, 0.06, 0.3) for beat, note in enumerate((48, 43, 46, 39, 44, 36))),
    "open": ((-2, 0.05, 0.02, 0.6), (5, 0.13, 0.03, 0.6)),
    "open gone": ((-2, 0.05, 0.02, 0.7), (-7, 0.14, 0.04, 0.8), (12, 0.24, 0.25, 0.4), (19, 0.24, 0.25, 0.4)),
    "burn": ((17, 0.06, 0.015, 0.3),),
    "burn gone": ((16, 0.08, 0.08, 0.3), (12, 0.18, 0.15, 0.3)),
    "alarm": ((29, 0.08, 0.05, 0.5), (30, 0.08, 0.05, 0.3), (29, 0.22, 0.05, 0.5), (30, 0.22, 0.05, 0.3)),
    "burst": ((-12, 0.02, 0.08, 0.9),),
    "burst gone": ((-17, 0.02, 0.2, 1.2), (-24, 0.05, 0.3, 1.2)),
    "sparkle": ((36, 0.06, 0.08, 0.3), (43, 0.12, 0.1, 0.3)),
    "sparkle gone": tuple((note, 0.06 + 0.05 * beat, 0.14, 0.3) for beat, note in enumerate((31, 36, 40, 43, 48))),
}
# The noise in some tunes. Each is (samples averaged, which dulls it; start; seconds to fade; loudness).
_NOISES: dict[str, _Notes] = {
    "shuffle": tuple((4, 0.045 * beat, 0.012, 0.35) for beat in range(11)),
    "shatter": ((1, 0.03, 0.015, 0.3),),
    "shatter gone": ((1, 0.03, 0.07, 0.35),),
    "open gone": ((8, 0.05, 0.01, 0.5), (12, 0.14, 0.02, 0.5)),
    "burn": ((2, 0.05, 0.09, 0.15),),
    "burn gone": ((9, 0.03, 0.1, 0.2),),
    "alarm": ((2, 0.05, 0.12, 0.2),),
    "burst": ((24, 0.02, 0.06, 0.6),),
    "burst gone": ((40, 0.02, 0.2, 0.9),),
}


def start_mixer() -> None:
    """With no sound device, play in silence."""
    if sys.platform == "win32":
        # SDL's first choice, WASAPI, freezes the program for 8 s when there is no device. This one fails at once.
        os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
    with contextlib.suppress(pygame.error, NotImplementedError, OSError), _standard_error_muted():
        pygame.mixer.init(buffer=512)


@contextlib.contextmanager
def _standard_error_muted() -> Iterator[None]:
    """With no device, ALSA writes a page of complaints straight to the descriptor."""
    if sys.__stderr__ is None:  # a program with no console
        yield
        return
    original = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


class Sounds:
    """`own` are a host's, by name: each a Sound, a file, or None for silence."""

    def __init__(self, own: OwnSounds | None = None) -> None:
        self._own = dict(own or {})
        self._made: dict[_Notes, pygame.mixer.Sound] = {}
        for name, sound in self._own.items():
            if name not in (*_TUNES, "card", "count"):
                raise InputError(f"there is no sound {name!r}; choose from card, count, {', '.join(_TUNES)}")
            if isinstance(sound, str | os.PathLike) and not Path(sound).is_file():
                raise InputError(f"{printable(str(sound))}: there is no such file for the sound {name!r}")

    def play(self, name: str, run: int = 0) -> None:
        """A tune by name, or "card" or "count": a note that climbs with the run."""
        with contextlib.suppress(pygame.error, NotImplementedError):
            if pygame.mixer.get_init() and (sound := self._hosts(name) if name in self._own else self._ours(name, run)):
                sound.play()

    def _hosts(self, name: str) -> "pygame.mixer.Sound | None":
        """A file is opened only now, since that needs the mixer."""
        sound = self._own[name]
        if isinstance(sound, str | os.PathLike):
            self._own[name] = None  # so that a bad one is told of once
            try:
                sound = self._own[name] = pygame.mixer.Sound(sound)
            except (pygame.error, OSError) as error:
                raise InputError(f"{printable(str(sound))}: cannot use the sound: {error}") from None
        return sound

    def _ours(self, name: str, run: int) -> "pygame.mixer.Sound":
        notes = _TUNES.get(name) or (_count(run) if name == "count" else _pluck(run))
        if notes not in self._made:
            self._made[notes] = pygame.mixer.Sound(file=io.BytesIO(_synthesize(notes, _NOISES.get(name, ()))))
        return self._made[notes]


def _pitch(step: int) -> int:
    """Up the scale, for three octaves."""
    octave, degree = divmod(min(max(step, 0), 3 * len(_SCALE)), len(_SCALE))
    return 12 * octave + _SCALE[degree] + 7


def _pluck(run: int) -> _Notes:
    """One step higher for each card of the run. A longer run adds a fifth, a bass, and then a peal above."""
    note = _pitch(run - 1)
    voices = (
        (0, (note, 0, 0.13 + 0.012 * min(run, 10), 0.7)),
        (3, (note + 7, 0.03, 0.14, 0.3)),
        (5, (note - 12, 0, 0.25, 0.5)),
        (6, (note + 12, 0.07, 0.16, 0.35)),
        (8, (note % 12 - 12, 0, 0.3, 0.6)),
        (8, (note + 19, 0.13, 0.18, 0.28)),
        (8, (note + 24, 0.19, 0.22, 0.22)),
    )
    return tuple(voice for least, voice in voices if run >= least and voice[0] <= _HIGHEST)


def _count(step: int) -> _Notes:
    """Short, since many follow each other and the mixer has few channels."""
    return ((_pitch(step + 4), 0, 0.03, 0.4),)


def _synthesize(notes: _Notes, noises: _Notes = ()) -> bytes:
    import numpy as np

    time = np.arange(int(_RATE * max(start + 5 * fade for _, start, fade, _ in notes + noises))) / _RATE
    samples = np.zeros_like(time)
    for semitones, start, fade, loudness in notes:
        age = np.maximum(time - start, 0)
        phase = 2 * np.pi * 220 * 2 ** (semitones / 12) * age
        tone = np.sin(phase) + 0.3 * np.sin(2 * phase) * np.exp(-2 * age / fade)
        samples += loudness * tone * np.minimum(age / 0.004, 1) * np.exp(-age / fade)
    for dullness, start, fade, loudness in noises:
        age = np.maximum(time - start, 0)
        white = np.random.default_rng(0).normal(size=len(time))
        hiss = np.convolve(white, np.ones(int(dullness)) / dullness**0.5, "same")
        samples += loudness * hiss * np.minimum(age / 0.002, 1) * np.exp(-age / fade)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes((np.tanh(samples * 0.3) * 32000).astype("<i2").tobytes())
    return file.getvalue()
