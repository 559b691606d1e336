"""Turns written notes into loops, in layers that join as the game's intensity rises.

A line divides its bar equally among its words. A word is a note, "-" to hold a note, or "." to
rest. A drum pattern does the same with its characters: "X" is a hit, "x" a light hit and "." a
rest.
"""
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..effect import Recipe
from ..synth import RATE, Rng, Signal, frames, gain_of, hz_of, reverb, wrapped

MAX_SOUND_FRAMES = frames(8)

Instrument = Callable[[float, float], Signal]
TimedSound = tuple[int, Signal]  # a sound, and the frame at which it starts


class Bar(NamedTuple):
    tune: str
    chord: str


@dataclass(frozen=True)
class Layer:
    name: str
    signal: Signal
    intensity: float  # the intensity from which the layer plays at full volume


@dataclass(frozen=True)
class Music:
    name: str
    layers: list[Layer]


@dataclass(frozen=True)
class Loop:
    """The length, tempo, metre and reverb time of a piece."""
    bars: int
    beats_in_bar: int
    beat_frames: int
    echo_seconds: float
    swing: float = 0.5  # the fraction of a beat that its first half takes

    def frame_at(self, bar: int, share: float) -> int:
        beat, within = divmod(share * self.beats_in_bar, 1)
        swung = float(np.interp(within, [0, 0.5, 1], [0, self.swing, 1]))
        return round((bar * self.beats_in_bar + beat + swung) * self.beat_frames)

    def line(self, bar: int, text: str, instrument: Instrument) -> Iterator[TimedSound]:
        words = text.split()
        for first, word in enumerate(words):
            if word in ("-", "."):
                continue
            after = first + 1
            while after < len(words) and words[after] == "-":
                after += 1
            start = self.frame_at(bar, first / len(words))
            end = self.frame_at(bar, after / len(words))
            accent = 1 if start % self.beat_frames == 0 else 0.8
            yield start, accent * instrument(hz_of(word), (end - start) / RATE)

    def part(self, lines: Iterable[str], instrument: Instrument) -> Iterator[TimedSound]:
        """Plays one line in each bar, starting at the first."""
        for bar, text in enumerate(lines):
            yield from self.line(bar, text, instrument)

    def figures(self, chords: Sequence[str], instrument: Instrument,
                *patterns: str) -> Iterator[TimedSound]:
        """Plays all the patterns in every bar.

        A number in a pattern indexes the bar's chord, from 0.
        """
        for pattern in patterns:
            yield from self.part((_with_chord_notes(pattern, chord) for chord in chords),
                                 instrument)

    def beats(self, rng: Rng, bar: int, pattern: str, drum: Recipe) -> Iterator[TimedSound]:
        for index, mark in enumerate(pattern):
            if mark != ".":
                level = (1 if mark == "X" else 0.5) * rng.uniform(0.85, 1)
                yield self.frame_at(bar, index / len(pattern)), level * drum(rng)

    def groove(self, rng: Rng, drum: Recipe, *patterns: str) -> Iterator[TimedSound]:
        """Plays one pattern in each bar, cycling through the patterns."""
        for bar in range(self.bars):
            yield from self.beats(rng, bar, patterns[bar % len(patterns)], drum)

    def track(self, sounds: Iterable[TimedSound], rms_db: float, wet: float) -> Signal:
        """Mixes one part's whole loop at a set loudness.

        The reverb tail wraps round to the start.
        """
        length = self.frame_at(self.bars, 0)
        buffer = np.zeros(length + MAX_SOUND_FRAMES)
        for start, sound in sounds:
            buffer[start:start + len(sound)] += sound
        loop = wrapped(reverb(buffer, self.echo_seconds, wet), length)
        return loop * gain_of(rms_db) / float(loop.std())


def _with_chord_notes(pattern: str, chord: str) -> str:
    notes = chord.split()
    return " ".join(notes[int(word)] if word.isdigit() else word for word in pattern.split())


def octave_down(instrument: Instrument) -> Instrument:
    return lambda hz, seconds: instrument(hz / 2, seconds)


def octave_up(instrument: Instrument) -> Instrument:
    return lambda hz, seconds: instrument(hz * 2, seconds)
