"""The lodge's music, a waltz: 32 bars of 3/4 in F major and AABA form.

Menus play at an intensity of 0, so the first layer is a complete small arrangement.
"""
from itertools import chain
from typing import NamedTuple

from ..synth import mix, rng_for
from . import instruments
from .sequencer import Layer, Loop, Music, octave_up


class Bar(NamedTuple):
    tune: str
    chord: str
    concertina: str


CHORDS = {  # the bass, then three notes above it
    "F": "F2 F3 A3 C4", "F/A": "A2 F3 A3 C4", "F/C": "C3 F3 A3 C4", "F7": "F2 Eb3 A3 C4",
    "Bb": "Bb2 F3 Bb3 D4", "Bbm": "Bb2 F3 Bb3 Db4", "Gm": "G2 G3 Bb3 D4", "G7": "G2 F3 B3 D4",
    "C7": "C3 E3 Bb3 C4", "Dm": "D3 F3 A3 D4", "D7": "D3 F#3 A3 C4", "A7": "A2 E3 G3 C#4",
}

# The hook is played twice, and the second time its B flat chord turns minor.
THEME = [
    Bar("C5  - -  -  A4  Bb4", "F", "A3 C4 F4"),
    Bar("C5  - F5 -  E5  -  ", "F/A", "F4 - C4"),
    Bar("D5  - -  -  Bb4 C5 ", "Bb", "Bb3 D4 F4"),
    Bar("Db5 - F5 -  Db5 -  ", "Bbm", "F4 - Bb3"),
    Bar("C5  - -  A4 F4  A4 ", "F/C", "A3 - C4"),
]
QUESTION = [
    Bar("D5  - -  B4 G4 A4 ", "G7", "B3 - F4"),
    Bar("Bb4 - A4 -  G4 F4 ", "Gm", "D4 C4 Bb3"),
    Bar("G4  - -  -  A4 Bb4", "C7", "C4 E4 G4"),
]
CADENCE = [
    Bar("D5 -   -  C5 A4 F#4", "D7", "F#4 - D4"),
    Bar("G4 Bb4 A4 -  G4 -  ", "C7", "E4 C4 Bb3"),
]
INTO_BRIDGE = Bar("F4 - - - . .", "F", "A3 C4 E4")
INTO_THEME = Bar("F4 - - . A4 Bb4", "F", "A3 - G3")
BRIDGE = [
    Bar("A4 - D5  -  E5 F5 ", "Dm", "F4"),
    Bar("E5 - -   -  A4 -  ", "A7", "G4 E4 C#4"),
    Bar("A4 - C5  -  D5 Eb5", "F7", "Eb4"),
    Bar("D5 - -   -  F4 -  ", "Bb", "F4 D4 Bb3"),
    Bar("G4 - Bb4 -  D5 G5 ", "Gm", "D4"),
    Bar("F5 - -   E5 D5 -  ", "Dm", "A4 - F4"),
    Bar("D5 - B4  -  A4 G4 ", "G7", "F4 - D4"),
    Bar("C5 - -   -  A4 Bb4", "C7", "E4 C4 G3"),
]

BARS = [*THEME, *QUESTION, *THEME, *CADENCE, INTO_BRIDGE, *BRIDGE, *THEME, *CADENCE, INTO_THEME]
LOOP = Loop(len(BARS), beats_in_bar=3, beat_frames=29_400, echo_seconds=0.8, swing=0.55)  # 90 BPM


def music() -> Music:
    rng = rng_for("lodge")
    tune = [bar.tune for bar in BARS]
    chords = [CHORDS[bar.chord] for bar in BARS]
    calm = mix(
        LOOP.track(LOOP.figures(chords, instruments.guitar, "0 1 2 3 2 1"), -32, wet=0.2),
        LOOP.track(LOOP.figures(chords, instruments.bass, "0 - ."), -35, wet=0.05),
        LOOP.track(LOOP.part(tune, instruments.clarinet), -31, wet=0.3),
    )
    second_voice = LOOP.part((bar.concertina for bar in BARS), instruments.concertina)
    company = mix(
        LOOP.track(second_voice, -35, wet=0.3),
        LOOP.track(LOOP.groove(rng, instruments.brush, "..X.x.", "..X.xx"), -47, wet=0.15),
    )
    strumming = LOOP.figures(chords, octave_up(instruments.guitar), ". 1 1", ". 2 2", ". 3 3")
    tapping = chain(
        LOOP.groove(rng, instruments.frame_drum, "X.."),
        LOOP.groove(rng, instruments.bones, "..X.X.", "..XxX."),
    )
    dance = mix(
        LOOP.track(strumming, -35, wet=0.2),
        LOOP.track(LOOP.part(tune, octave_up(instruments.music_box)), -37, wet=0.4),
        LOOP.track(tapping, -36, wet=0.1),
    )
    return Music("lodge", [
        Layer("calm", calm, 0),
        Layer("company", company, 0.15),
        Layer("dance", dance, 0.4),
    ])
