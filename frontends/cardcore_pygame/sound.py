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
from cardcore.present import SAMPLE_RATE, SOUND_NAMES, Tune, gain_of, tune_of

OwnSounds = Mapping[str, "pygame.mixer.Sound | str | os.PathLike[str] | None"]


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
    """`own` are a host's, by name: each a Sound, a file, or None for silence. `volume` is for our tunes alone."""

    def __init__(self, own: OwnSounds | None = None, volume: float = 100) -> None:
        if not (isinstance(volume, int | float) and 0 <= volume <= 100):
            raise InputError(f"volume is a number from 0 to 100, not {volume!r}")
        self.volume = volume
        self._own = dict(own or {})
        self._made: dict[Tune, pygame.mixer.Sound] = {}
        for name, sound in self._own.items():
            if name not in SOUND_NAMES:
                raise InputError(f"there is no sound {name!r}; choose from {', '.join(SOUND_NAMES)}")
            if isinstance(sound, str | os.PathLike) and not Path(sound).is_file():
                raise InputError(f"{printable(str(sound))}: there is no such file for the sound {name!r}")

    def play(self, name: str, run: int = 0) -> None:
        """A tune by name, or "card", "count" or "pay": a note that climbs with the run."""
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
        if (tune := tune_of(name, run)) not in self._made:
            self._made[tune] = pygame.mixer.Sound(file=io.BytesIO(_synthesize(tune)))
        self._made[tune].set_volume(gain_of(self.volume))
        return self._made[tune]


def _synthesize(tune: Tune) -> bytes:
    import numpy as np

    seconds = max(start + 5 * fade for _, start, fade, _ in tune.tones + tune.hisses)
    time = np.arange(int(SAMPLE_RATE * seconds)) / SAMPLE_RATE
    samples = np.zeros_like(time)
    for semitones, start, fade, loudness in tune.tones:
        age = np.maximum(time - start, 0)
        phase = 2 * np.pi * 220 * 2 ** (semitones / 12) * age
        tone = np.sin(phase) + 0.3 * np.sin(2 * phase) * np.exp(-2 * age / fade)
        samples += loudness * tone * np.minimum(age / 0.004, 1) * np.exp(-age / fade)
    for dullness, start, fade, loudness in tune.hisses:
        age = np.maximum(time - start, 0)
        white = np.random.default_rng(0).normal(size=len(time))
        hiss = np.convolve(white, np.ones(dullness) / dullness**0.5, "same")
        samples += loudness * hiss * np.minimum(age / 0.002, 1) * np.exp(-age / fade)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        writer.writeframes((np.tanh(samples * 0.3) * 32000).astype("<i2").tobytes())
    return file.getvalue()
