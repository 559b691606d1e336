"""The boss music, a chase: 48 bars of fast 7/8, grouped 2+2+3, in C minor.

A riff leads into each verse. A single enemy gives a low intensity, so the first layer is already
energetic and the others join early.
"""
from itertools import chain

from ..synth import mix, rng_for
from . import instruments
from .sequencer import Bar, Layer, Loop, Music, octave_down, octave_up

CHORDS = {  # the root and its octave, then a triad
    "Cm": "C2 C3 C4 Eb4 G4", "Db": "Db2 Db3 Db4 F4 Ab4", "D": "D2 D3 D4 F#4 A4",
    "Eb": "Eb2 Eb3 Bb3 Eb4 G4", "Fm": "F2 F3 C4 F4 Ab4", "G": "G1 G2 B3 D4 G4",
    "Ab": "Ab1 Ab2 C4 Eb4 Ab4", "Bb": "Bb1 Bb2 Bb3 D4 F4",
}

RIFF = [Bar(".", "Cm"), Bar(".", "Db"), Bar(".", "Cm"), Bar("G4 . G4 . G4 A4 B4", "G")]
# The hook repeats its first note and then runs upward.
THEME = [
    Bar("C5  - C5  - G4  C5  D5 ", "Cm"),
    Bar("Eb5 - D5  - C5  -   -  ", "Cm"),
    Bar("C5  - C5  - Ab4 C5  Eb5", "Ab"),
    Bar("F#5 - G5  - -   -   .  ", "G"),
    Bar("Ab5 - G5  - F5  Eb5 F5 ", "Fm"),
    Bar("G5  - Eb5 - C5  -   -  ", "Cm"),
]
QUESTION = [Bar("Db5 - F5 - Ab5 G5 F5", "Db"), Bar("G5 - D5 - B4 A4 B4", "G")]
CADENCE = [Bar("D5 - F5 - Eb5 D5 B4", "G"), Bar("C5 - - - . C5 D5", "Cm")]
BRIDGE = [
    Bar("Eb5 - -  - Ab5 -   - ", "Ab"),
    Bar("F5  - -  - Bb5 -   - ", "Bb"),
    Bar("G5  - -  - Bb5 Ab5 G5", "Eb"),
    Bar("Eb5 - -  - C5  -   - ", "Cm"),
    Bar("F5  - -  - Ab5 -   - ", "Fm"),
    Bar("F5  - -  - Db5 Eb5 F5", "Db"),
    Bar("F#5 - -  - A5  -   - ", "D"),
    Bar("G5  - G5 - G5  -   . ", "G"),
]

BARS = [*RIFF, *THEME, *QUESTION, *THEME, *CADENCE, *BRIDGE, *RIFF, *THEME, *CADENCE, *BRIDGE]
LOOP = Loop(len(BARS), beats_in_bar=7, beat_frames=8_400, echo_seconds=1.0)  # a quarter is 157 BPM


def music() -> Music:
    rng = rng_for("boss")
    tune = [bar.tune for bar in BARS]
    chords = [CHORDS[bar.chord] for bar in BARS]

    riff = LOOP.figures(chords, instruments.snarling_bass, "0 0 1 0 1 0 0")
    pulse = chain(
        LOOP.groove(rng, instruments.kick, "X.X.X..", "X.X.X.x"),
        LOOP.groove(rng, instruments.shaker, "XxXxXxx"),
    )
    drive = mix(
        LOOP.track(riff, -32, wet=0.05),
        LOOP.track(pulse, -34, wet=0.08),
        LOOP.track(LOOP.part(tune, octave_down(instruments.brass)), -31, wet=0.3),
    )

    sawing = LOOP.figures(chords, instruments.fiddles, "4 2 3 2 4 2 3 2 4 3 2 4 3 2")
    backbeat = chain(
        LOOP.groove(rng, instruments.snare, "..X..X.", "..X..Xx", "..X..X.", "....X...XxXxXX"),
        LOOP.groove(rng, instruments.cymbal, "X", ".", ".", "."),
    )
    strings = mix(LOOP.track(sawing, -35, wet=0.25), LOOP.track(backbeat, -36, wet=0.15))

    stabs = LOOP.figures(chords, octave_up(instruments.organ),
                         *(f"{note} . {note} . {note} - ." for note in "234"))
    hammers = chain(
        LOOP.groove(rng, instruments.tom, "Xx.xX.x", "Xx.xXXx"),
        LOOP.groove(rng, instruments.anvil, "....X..", "..x.X.."),
    )
    forge = mix(LOOP.track(stabs, -37, wet=0.3), LOOP.track(hammers, -35, wet=0.2))

    chorus = LOOP.figures(chords, instruments.choir, "2", "3", "4")
    frenzy = mix(
        LOOP.track(LOOP.part(tune, instruments.brass), -35, wet=0.35),
        LOOP.track(chorus, -36, wet=0.5),
    )
    return Music("boss", [
        Layer("drive", drive, 0),
        Layer("strings", strings, 0.2),
        Layer("forge", forge, 0.35),
        Layer("frenzy", frenzy, 0.6),
    ])
