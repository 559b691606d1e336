"""The catacombs' music, a procession: 24 bars of 5/4, grouped 3+3+2+2, in A Phrygian and ABA form.
"""
from collections.abc import Iterable, Iterator
from itertools import chain

from ..synth import low_pass, mix, rng_for
from . import instruments
from .sequencer import Bar, Layer, Loop, Music, TimedSound, octave_down, octave_up

CHORDS = {  # the root, then the fifth, octave and tenth above it
    "Am": "A2 E3 A3 C4", "A": "A2 E3 A3 C#4", "Bb": "Bb2 F3 Bb3 D4", "Gm": "G2 D3 G3 Bb3",
    "F": "F2 C3 F3 A3", "Dm": "D3 A3 D4 F4",
}

# The hook rises to the semitone above the tonic and falls back.
THEME = [
    Bar("A4 - - Bb4 - - A4  - E4 -  ", "Am"),
    Bar("A4 - - -   - - .   . C5 D5 ", "Am"),
    Bar("E5 - - F5  - - E5  - C5 -  ", "Am"),
    Bar("D5 - - -   - - Bb4 - .  .  ", "Bb"),
    Bar("D5 - - Bb4 - - G4  - A4 Bb4", "Gm"),
    Bar("C5 - - A4  - - F4  - G4 A4 ", "F"),
]
INTO_BRIDGE = [
    Bar("Bb4 - - D5 - - C5 - Bb4 - ", "Bb"),
    Bar("A4  - - -  - - .  . A4  C5", "Am"),
]
INTO_THEME = [
    Bar("Bb4 - - F5 - - D5 C5 Bb4 G4", "Bb"),
    Bar("A4  - - -  - - .  .  .   . ", "Am"),
]
BRIDGE = [
    Bar("D5  - - F5 - - A5  - G5  F5", "Dm"),
    Bar("E5  - - -  - - C5  - A4  - ", "Am"),
    Bar("D5  - - F5 - - Bb5 - A5  G5", "Bb"),
    Bar("A5  - - -  - - F5  - .   . ", "F"),
    Bar("G5  - - D5 - - Bb4 - D5  G5", "Gm"),
    Bar("F5  - - D5 - - A4  - D5  F5", "Dm"),
    Bar("F5  - - E5 - - D5  - Bb4 - ", "Bb"),
    Bar("C#5 - - -  - - Bb4 - G4  - ", "A"),
]

BARS = [*THEME, *INTO_BRIDGE, *BRIDGE, *THEME, *INTO_THEME]
LOOP = Loop(len(BARS), beats_in_bar=5, beat_frames=25_200, echo_seconds=2.6)  # 105 BPM


def with_echoes(sounds: Iterable[TimedSound], first_level: float) -> Iterator[TimedSound]:
    """Repeats each sound three times, a beat and a half apart, quieter and duller each time."""
    gap = LOOP.beat_frames * 3 // 2
    for start, sound in sounds:
        yield start, sound
        for bounce in (1, 2, 3):
            level = first_level**bounce * float(abs(sound).max())
            yield start + bounce * gap, level * low_pass(sound, 3500 / bounce)


def music() -> Music:
    rng = rng_for("catacombs")
    tune = [bar.tune for bar in BARS]
    chords = [CHORDS[bar.chord] for bar in BARS]

    ambience = chain(
        LOOP.groove(rng, instruments.drip, ".......x..", ".", "..x.......", "."),
        LOOP.groove(rng, instruments.skull, ".", "......X.x.", ".", "......X..."),
        LOOP.groove(rng, instruments.ribs, ".", ".", ".", "........X."),
    )
    calm = mix(
        LOOP.track(LOOP.figures(chords, octave_down(instruments.drone), "0"), -32, wet=0.3),
        LOOP.track(with_echoes(LOOP.part(tune, instruments.bone_flute), 0.2), -33, wet=0.5),
        LOOP.track(with_echoes(ambience, 0.5), -42, wet=0.6),
    )

    ostinato = LOOP.figures(chords, instruments.marimba, "0 2 1 3 2 1 2 1 3 2")
    answer = LOOP.figures(chords, octave_up(instruments.xylophone), ". . . . . . 3 . 2 1")
    bones = mix(
        LOOP.track(ostinato, -32, wet=0.25),
        LOOP.track(with_echoes(answer, 0.35), -39, wet=0.4),
    )

    drums = chain(
        LOOP.groove(rng, instruments.frame_drum, "X..x..X...", "X..X..X.x."),
        LOOP.groove(rng, instruments.skull, "..x..x..X.", "..x..x.xXx"),
        LOOP.groove(rng, instruments.bones, "XxxXxxXxXx"),
        LOOP.groove(rng, instruments.ribs, ".", "......X..."),
    )

    chant = LOOP.part(tune, octave_down(instruments.choir))
    stampede = chain(
        LOOP.groove(rng, instruments.tom, ".xx.xx.X.X", ".xx.xx.X.X", ".xx.xx.X.X",
                    "..x.x...x.x.XxXxXXXX"),
        LOOP.groove(rng, instruments.shaker, "X.xxx.X.xxx.X.xxX.xx"),
    )
    frenzy = mix(LOOP.track(chant, -33, wet=0.5), LOOP.track(stampede, -35, wet=0.3))
    return Music("catacombs", [
        Layer("calm", calm, 0),
        Layer("bones", bones, 0.25),
        Layer("drums", LOOP.track(drums, -32, wet=0.25), 0.5),
        Layer("frenzy", frenzy, 0.8),
    ])
