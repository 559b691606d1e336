"""The chapel's music, a hymn: 32 bars of slow 6/8 in G minor and AABA form, with slow swells."""
from itertools import chain

import numpy as np

from ..synth import Signal, mix, rng_for
from . import instruments
from .sequencer import Bar, Layer, Loop, Music, octave_down, octave_up

CHORDS = {  # the pedal, then three notes for the hands
    "Gm": "G2 G3 Bb3 D4", "Gm/Bb": "Bb2 G3 Bb3 D4", "Cm": "C3 G3 C4 Eb4", "D": "D2 F#3 A3 D4",
    "D7": "D2 F#3 A3 C4", "Eb": "Eb2 G3 Bb3 Eb4", "Ab": "C3 Ab3 C4 Eb4", "Bb": "Bb2 F3 Bb3 D4",
    "F": "F2 F3 A3 C4", "Dm": "D2 F3 A3 D4",
}
# A bell's spectrum has a minor third, so bells ring only on minor chords.
BELLS = {"Gm": "G4", "Gm/Bb": "G4", "Cm": "C4", "Dm": "D4"}

# The hook repeats a rocking figure at higher and lower pitches.
THEME = [
    Bar("G4 - - A4  Bb4 - D5  - - - Bb4 -", "Gm"),
    Bar("C5 - - D5  Eb5 - G5  - - - Eb5 -", "Cm"),
    Bar("D5 - - Eb5 D5  - Bb4 - - - G4  -", "Gm/Bb"),
    Bar("A4 - - -   -   - -   - - - D4  -", "D"),
    Bar("G4 - - A4  Bb4 - Eb5 - - - D5  -", "Eb"),
    Bar("C5 - - D5  C5  - G4  - - - C5  -", "Cm"),
]
QUESTION = [Bar("Eb5 - C5 Ab4 - G4", "Ab"), Bar("F#4 - - A4 - D4", "D")]
CADENCE = [Bar("D5 - C5 A4 - F#4", "D7"), Bar("G4 - - - - .", "Gm")]
BRIDGE = [
    Bar("F5  - -  D5  - F5 ", "Bb"),
    Bar("F5  - -  C5  - A4 ", "F"),
    Bar("G5  - -  D5  - G5 ", "Gm"),
    Bar("F5  - -  D5  - A4 ", "Dm"),
    Bar("G5  - F5 Eb5 - G5 ", "Eb"),
    Bar("Bb5 - F5 D5  - F5 ", "Bb"),
    Bar("Eb5 - G5 C5  - Eb5", "Cm"),
    Bar("D5  - -  F#4 - A4 ", "D"),
]

BARS = [*THEME, *QUESTION, *THEME, *CADENCE, *BRIDGE, *THEME, *CADENCE]
BARS_IN_SWELL = 4
LOOP = Loop(len(BARS), beats_in_bar=2, beat_frames=49_000, echo_seconds=3.2)  # 54 BPM


def with_swells(track: Signal) -> Signal:
    """Raises the volume towards the middle of each phrase, and lowers it towards the end."""
    phase = np.linspace(0, 2 * np.pi * len(BARS) / BARS_IN_SWELL, len(track), endpoint=False)
    swell: Signal = 1 - 0.35 * np.cos(phase)
    return track * swell


def music() -> Music:
    rng = rng_for("chapel")
    tune = [bar.tune for bar in BARS]
    chords = [CHORDS[bar.chord] for bar in BARS]

    organ = LOOP.figures(chords, instruments.diapason, "0", "1", "2", "3")
    tolling = LOOP.part(["G3", ".", ".", ".", ".", ".", ".", "."] * 4, instruments.great_bell)
    calm = mix(
        with_swells(LOOP.track(organ, -32, wet=0.6)),
        LOOP.track(LOOP.part(tune, instruments.handbell), -33, wet=0.5),
        LOOP.track(tolling, -42, wet=0.5),
    )

    humming = LOOP.figures(chords, instruments.humming, "1", "2", "3")
    choir = mix(
        LOOP.track(LOOP.part(tune, instruments.choir), -32, wet=0.6),
        with_swells(LOOP.track(humming, -37, wet=0.7)),
    )

    ripples = LOOP.figures(chords, octave_up(instruments.organ), "1 2 3 2 3 2 1 2 3 2 3 2")
    timpani = LOOP.figures(chords, instruments.timpani, "0 . . 0 . 0")
    toccata = mix(with_swells(LOOP.track(ripples, -36, wet=0.35)),
                  LOOP.track(timpani, -33, wet=0.25))

    drums = chain(
        LOOP.groove(rng, instruments.tom, "X.xxx.X.x.x.", "X.xxx.X.xxXx"),
        LOOP.groove(rng, instruments.snare, "......X.....", "......X...xx"),
        LOOP.groove(rng, instruments.cymbal_roll, ".", "X", ".", "."),
    )
    bells = LOOP.part((BELLS.get(bar.chord, ".") for bar in BARS), instruments.great_bell)
    tempest = mix(
        LOOP.track(LOOP.part(tune, octave_down(instruments.brass)), -34, wet=0.45),
        LOOP.track(drums, -35, wet=0.3),
        LOOP.track(bells, -40, wet=0.4),
    )
    return Music("chapel", [
        Layer("calm", calm, 0),
        Layer("choir", choir, 0.25),
        Layer("toccata", toccata, 0.5),
        Layer("tempest", tempest, 0.8),
    ])
