"""Arranges the score as a loop, in layers that join as the danger grows."""
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from . import instruments
from .effect import Recipe
from .materials import CHURCH_BELL, ring
from .score import BARS, BARS_IN_SECTION, BRIDGE_SECTION, CHORDS
from .synth import RATE, Dice, Signal, dice_for, echoed, frames, gain_of, hz_of, mix, wrapped

BEAT_FRAMES = 24_000  # 110.25 beats a minute
BEATS_IN_BAR = 4
LOOP_FRAMES = len(BARS) * BEATS_IN_BAR * BEAT_FRAMES
SWING = 0.64  # the share of a beat that its first half takes

Instrument = Callable[[float, float], Signal]
Stroke = tuple[int, Signal]  # a sound, and the frame at which it starts


@dataclass(frozen=True)
class Layer:
    name: str
    signal: Signal
    intensity: float  # from which it plays in full


@dataclass(frozen=True)
class Music:
    name: str
    layers: list[Layer]


def frame_at(bar: int, share: float) -> int:
    beat, within = divmod(share * BEATS_IN_BAR, 1)
    swung = float(np.interp(within, [0, 0.5, 1], [0, SWING, 1]))
    return round((bar * BEATS_IN_BAR + beat + swung) * BEAT_FRAMES)


def line(bar: int, text: str, instrument: Instrument) -> Iterator[Stroke]:
    words = text.split()
    for first, word in enumerate(words):
        if word in ("-", "."):
            continue
        after = first + 1
        while after < len(words) and words[after] == "-":
            after += 1
        start, end = frame_at(bar, first / len(words)), frame_at(bar, after / len(words))
        on_the_beat = start % BEAT_FRAMES == 0
        yield start, (1 if on_the_beat else 0.8) * instrument(hz_of(word), (end - start) / RATE)


def beats(dice: Dice, bar: int, pattern: str, drum: Recipe) -> Iterator[Stroke]:
    """In a pattern "X" is a stroke, "x" a light one and "." a rest."""
    for index, mark in enumerate(pattern):
        if mark != ".":
            level = (1 if mark == "X" else 0.5) * dice.uniform(0.85, 1)
            yield frame_at(bar, index / len(pattern)), level * drum(dice)


def in_bridge(bar: int) -> bool:
    return bar // BARS_IN_SECTION == BRIDGE_SECTION


def ends_section(bar: int) -> bool:
    return (bar + 1) % BARS_IN_SECTION == 0


def melody(instrument: Instrument) -> Iterator[Stroke]:
    for bar, written in enumerate(BARS):
        yield from line(bar, written.tune, instrument)


def bass_line() -> Iterator[Stroke]:
    for bar, written in enumerate(BARS):
        yield from line(bar, written.bass, instruments.bass)


def organ_chords() -> Iterator[Stroke]:
    """It answers the bass on the off-beats, and holds its chords through the bridge."""
    for bar, written in enumerate(BARS):
        names = written.chords.split()
        for early, late in zip(CHORDS[names[0]].split(), CHORDS[names[-1]].split()):
            if in_bridge(bar):
                for start, note in line(bar, early, instruments.organ):
                    yield start, 0.5 * note
            else:
                yield from line(bar, f". . {early} . . . {late} .", instruments.organ)


def xylophone_line() -> Iterator[Stroke]:
    """It sits out the first section, so that the second has something new."""
    first_section_ends = frame_at(BARS_IN_SECTION, 0)
    return (stroke for stroke in melody(instruments.xylophone) if stroke[0] >= first_section_ends)


def ghost_line() -> Iterator[Stroke]:
    for bar, written in enumerate(BARS):
        yield from line(bar, written.ghost, instruments.ghost)


def tolling() -> Iterator[Stroke]:
    for bar in range(0, len(BARS), BARS_IN_SECTION):
        yield frame_at(bar, 0), ring(CHURCH_BELL, hz_of("G3" if in_bridge(bar) else "D4"), 3.5)


def drum_kit(dice: Dice) -> Iterator[Stroke]:
    for bar in range(len(BARS)):
        fill = ends_section(bar)
        yield from beats(dice, bar, "X...X..x" if bar % 2 else "X...X...", instruments.kick)
        yield from beats(dice, bar, "..X..xXx" if fill else "..X...X.", instruments.snare)
        yield from beats(dice, bar, "XxXxXxXx", instruments.shaker)
        yield from beats(dice, bar, "...x.XX." if bar % 2 else ".....x..", instruments.bones)


def war_drums(dice: Dice) -> Iterator[Stroke]:
    for bar in range(len(BARS)):
        yield from beats(dice, bar, "XxXxXXXX" if ends_section(bar) else "..Xx..Xx",
                         instruments.tom)
        if bar % 4 == 0:
            yield from beats(dice, bar, "X", instruments.cymbal)


def track(strokes: Iterator[Stroke], rms_db: float, wet: float) -> Signal:
    """One player's whole loop, at a set loudness, with the echo of its end at its start."""
    longest_stroke = frames(4)
    tape = np.zeros(LOOP_FRAMES + longest_stroke)
    for start, sound in strokes:
        tape[start:start + len(sound)] += sound
    loop = wrapped(echoed(tape, 1.2, wet), LOOP_FRAMES)
    return loop * gain_of(rms_db) / float(loop.std())


def graveyard() -> Music:
    dice = dice_for("graveyard")
    calm = mix(
        track(bass_line(), -31, wet=0.08),
        track(organ_chords(), -34, wet=0.35),
        track(melody(instruments.music_box), -35, wet=0.5),
        track(tolling(), -43, wet=0.5),
    )
    tune = mix(
        track(melody(instruments.harpsichord), -32, wet=0.25),
        track(xylophone_line(), -38, wet=0.25),
    )
    drums = track(drum_kit(dice), -33, wet=0.12)
    frenzy = mix(track(ghost_line(), -35, wet=0.5), track(war_drums(dice), -36, wet=0.2))
    return Music("graveyard", [
        Layer("calm", calm, 0),
        Layer("tune", tune, 0.25),
        Layer("drums", drums, 0.5),
        Layer("frenzy", frenzy, 0.8),
    ])
