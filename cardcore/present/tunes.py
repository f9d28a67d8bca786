"""The table's sounds as notes, which a frontend plays."""

from collections.abc import Iterable
from typing import NamedTuple

SAMPLE_RATE = 22050
_HIGHEST = 52  # Higher notes are shrill.
_SCALE = (0, 1, 4, 5, 7, 8, 10)  # These are the semitones of the Hijaz mode.


class Tone(NamedTuple):
    pitch: int  # semitones above A3, which is 220 Hz
    start: float  # seconds
    fade: float  # seconds in which it falls to 1/e
    loudness: float


class Hiss(NamedTuple):
    """White noise, dulled by averaging so many samples at `SAMPLE_RATE`."""

    dullness: int
    start: float
    fade: float
    loudness: float


class Tune(NamedTuple):
    tones: tuple[Tone, ...]
    hisses: tuple[Hiss, ...] = ()


def _tune(*notes: Tone | Hiss) -> Tune:
    tones = tuple(note for note in notes if isinstance(note, Tone))
    return Tune(tones, tuple(note for note in notes if isinstance(note, Hiss)))


def _in_turn(pitches: Iterable[int], start: float, beat: float, fade: float, loudness: float) -> list[Tone]:
    return [Tone(pitch, start + beat * number, fade, loudness) for number, pitch in enumerate(pitches)]


_TUNES = {
    "turn": _tune(Tone(-5, 0, 0.05, 0.5)),
    "refuse": _tune(Tone(-9, 0, 0.07, 0.6), Tone(-10, 0.09, 0.09, 0.6)),
    "tick": _tune(Tone(26, 0, 0.02, 0.35)),
    "timeout": _tune(*_in_turn([31, 32] * 4, 0, 0.045, 0.03, 0.4), Tone(-5, 0.36, 0.25, 0.8)),
    "socket": _tune(Tone(12, 0, 0.03, 0.6), Tone(31, 0.02, 0.2, 0.4), Tone(36, 0.02, 0.25, 0.3)),
    "special": _tune(*_in_turn([19, 24, 28, 31], 0, 0.06, 0.25, 0.5)),
    "won": _tune(*_in_turn([12, 16, 19, 24, 19, 28, 31, 36], 0.25, 0.11, 0.4, 0.55)),
    "lost": _tune(*_in_turn([7, 4, 1, 0], 0.2, 0.2, 0.35, 0.45)),
    "shuffle": _tune(Tone(-5, 0.5, 0.04, 0.3), *(Hiss(4, 0.045 * beat, 0.012, 0.35) for beat in range(11))),
    # Each flourish of a mark has one tune, and another for when the mark goes.
    "pop": _tune(Tone(14, 0.04, 0.03, 0.5), Tone(21, 0.07, 0.04, 0.4)),
    "pop gone": _tune(Tone(21, 0.04, 0.03, 0.5), Tone(9, 0.08, 0.06, 0.5)),
    "shatter": _tune(Tone(41, 0.04, 0.02, 0.3), Tone(46, 0.07, 0.03, 0.25), Hiss(1, 0.03, 0.015, 0.3)),
    "shatter gone": _tune(*_in_turn([48, 43, 46, 39, 44, 36], 0.04, 0.035, 0.06, 0.3), Hiss(1, 0.03, 0.07, 0.35)),
    "open": _tune(Tone(-2, 0.05, 0.02, 0.6), Tone(5, 0.13, 0.03, 0.6)),
    "open gone": _tune(
        Tone(-2, 0.05, 0.02, 0.7),
        Tone(-7, 0.14, 0.04, 0.8),
        *_in_turn([12, 19], 0.24, 0, 0.25, 0.4),
        Hiss(8, 0.05, 0.01, 0.5),
        Hiss(12, 0.14, 0.02, 0.5),
    ),
    "burn": _tune(Tone(17, 0.06, 0.015, 0.3), Hiss(2, 0.05, 0.09, 0.15)),
    "burn gone": _tune(Tone(16, 0.08, 0.08, 0.3), Tone(12, 0.18, 0.15, 0.3), Hiss(9, 0.03, 0.1, 0.2)),
    "alarm": _tune(
        *_in_turn([29, 29], 0.08, 0.14, 0.05, 0.5), *_in_turn([30, 30], 0.08, 0.14, 0.05, 0.3), Hiss(2, 0.05, 0.12, 0.2)
    ),
    "burst": _tune(Tone(-12, 0.02, 0.08, 0.9), Hiss(24, 0.02, 0.06, 0.6)),
    "burst gone": _tune(Tone(-17, 0.02, 0.2, 1.2), Tone(-24, 0.05, 0.3, 1.2), Hiss(40, 0.02, 0.2, 0.9)),
    "sparkle": _tune(Tone(36, 0.06, 0.08, 0.3), Tone(43, 0.12, 0.1, 0.3)),
    "sparkle gone": _tune(*_in_turn([31, 36, 40, 43, 48], 0.06, 0.05, 0.14, 0.3)),
}
SOUND_NAMES = ("card", "count", "pay", *_TUNES)


def tune_of(name: str, step: int = 0) -> Tune:
    """The tunes "card", "count" and "pay" climb the scale with `step`."""
    if name == "card":
        return _pluck(step)
    if name == "count":  # It is short, since many follow each other and a mixer has few channels.
        return _tune(Tone(_pitch(step + 4), 0, 0.03, 0.4))
    if name == "pay":
        return _tune(Tone(_pitch(2 * step + 7), 0, 0.06, 0.4), Tone(_pitch(2 * step + 7) + 7, 0.03, 0.05, 0.2))
    return _TUNES[name]


def gain_of(volume: float) -> float:
    """Gives the part of its full strength that a tune has at a volume from 0 to 100. The ear needs a curve."""
    return float((volume / 100) ** 1.5)


def _pitch(step: int) -> int:
    """The steps go up the scale for three octaves."""
    octave, degree = divmod(min(max(step, 0), 3 * len(_SCALE)), len(_SCALE))
    return 12 * octave + _SCALE[degree] + 7


def _pluck(run: int) -> Tune:
    """Each card of a run is one step higher. A longer run adds a fifth, a bass, and then a peal above."""
    pitch = _pitch(run - 1)
    voices = (
        (0, Tone(pitch, 0, 0.13 + 0.012 * min(run, 10), 0.7)),
        (3, Tone(pitch + 7, 0.03, 0.14, 0.3)),
        (5, Tone(pitch - 12, 0, 0.25, 0.5)),
        (6, Tone(pitch + 12, 0.07, 0.16, 0.35)),
        (8, Tone(pitch % 12 - 12, 0, 0.3, 0.6)),
        (8, Tone(pitch + 19, 0.13, 0.18, 0.28)),
        (8, Tone(pitch + 24, 0.19, 0.22, 0.22)),
    )
    return _tune(*(tone for least, tone in voices if max(run, 0) >= least and tone.pitch <= _HIGHEST))
