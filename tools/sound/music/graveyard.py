"""The graveyard's music, a light dance: 32 bars of swung 4/4 in D minor and AABA form."""
from collections.abc import Iterator
from typing import NamedTuple

from ..components import CHURCH_BELL, ring
from ..synth import Rng, hz_of, mix, rng_for
from . import instruments
from .sequencer import Instrument, Layer, Loop, Music, TimedSound


class Bar(NamedTuple):
    tune: str
    chords: str
    bass: str
    ghost: str


CHORDS = {
    "Dm": "A3 D4 F4", "Gm": "Bb3 D4 G4", "Eb": "Bb3 Eb4 G4", "Bb7": "G#3 D4 F4",
    "A7": "G3 C#4 E4", "D7": "A3 C4 F#4", "E7": "G#3 D4 E4",
}

# The hook climbs the chord in short notes, and dips to the semitone below its top note.
THEME = [
    Bar("D5  .  F5  .   A5  G#5 A5  .  ", "Dm", "D2  . . . A2  . .   . ", "A4"),
    Bar("F5  .  D5  .   .   .   A4  C#5", "Dm", "D2  . . . A2  . C#2 . ", "F4"),
    Bar("D5  .  F5  .   A5  G#5 A5  .  ", "Dm", "D2  . . . F2  . A2  . ", "A4"),
    Bar("Bb5 .  G#5 -   -   .   .   .  ", "Bb7", "Bb2 . . . F2  . Bb2 G#2", "G#4"),
    Bar("G5  .  Bb5 .   D6  C#6 D6  .  ", "Gm", "G2  . . . D2  . G2  . ", "G4 Bb4"),
    Bar("A5  .  F5  .   D5  .   .   F5 ", "Dm", "F2  . . . D2  . F2  . ", "A4 F4"),
]
QUESTION = [
    Bar("E5  F5 E5  D5  B4  .   G#4 .  ", "E7", "E2  . . . B2  . G#2 . ", "G#4 B4"),
    Bar("A4  -  .   .   A5  .   A4  C#5", "A7", "A2  . G2 . F2 . E2  . ", "C#5 A4"),
]
CADENCE = Bar("F5 G5 F5 D5 E5 . C#5 .", "Bb7 A7", "Bb2 . . . A2 . . .", "G#4 G4")
INTO_BRIDGE = Bar("D5 . A4 . D5 . G5 A5", "Dm", "D2 . . . E2 . F#2 .", "F4 A4")
INTO_THEME = Bar("D5 . A4 . D4 . A4 C#5", "Dm A7", "D2 . . . A2 . C#2 .", "F4 E4")
BRIDGE = [
    Bar("Bb5 -  -   A5  G5  -   D5  -  ", "Gm", "G2  . Bb2 . D3  . Bb2 .", "D5 Bb4"),
    Bar("A5  -  -   G5  F5  -   D5  -  ", "Dm", "D3  . A2  . F2  . D2  .", "A4"),
    Bar("G5  -  -   F5  E5  .   C#5 E5 ", "A7", "E2  . G2  . A2  . C#3 .", "C#5 A4"),
    Bar("F#5 -  A5  -   C6  -   A5  -  ", "D7", "D3  . C3  . A2  . F#2 .", "A4 C5"),
    Bar("D6  -  -   C6  Bb5 -   G5  -  ", "Gm", "G2  . A2  . Bb2 . G2  .", "Bb4 D5"),
    Bar("A5  -  -   G5  F5  -   D5  -  ", "Dm", "F2  . A2  . F2  . D2  .", "D5 A4"),
    Bar("Eb5 .  G5  .   Bb5 A5  Bb5 .  ", "Eb", "Eb2 . G2  . Bb2 . G2  .", "Bb4 G4"),
    Bar("A5 G#5 G5  F5  E5  .   A4  C#5", "A7", "A2  . .   . A2  . C#2 .", "A4 E4"),
]

BARS = [*THEME, *QUESTION, *THEME, CADENCE, INTO_BRIDGE, *BRIDGE, *THEME, CADENCE, INTO_THEME]
BARS_IN_SECTION = 8
BRIDGE_SECTION = 2
LOOP = Loop(len(BARS), beats_in_bar=4, beat_frames=24_000, echo_seconds=1.2, swing=0.64)  # 110 BPM


def in_bridge(bar: int) -> bool:
    return bar // BARS_IN_SECTION == BRIDGE_SECTION


def ends_section(bar: int) -> bool:
    return (bar + 1) % BARS_IN_SECTION == 0


def melody(instrument: Instrument) -> Iterator[TimedSound]:
    return LOOP.part((bar.tune for bar in BARS), instrument)


def organ_chords() -> Iterator[TimedSound]:
    """The organ plays on the off-beats between the bass notes, and holds its chords in the bridge.
    """
    for bar, written in enumerate(BARS):
        names = written.chords.split()
        for early, late in zip(CHORDS[names[0]].split(), CHORDS[names[-1]].split()):
            if in_bridge(bar):
                for start, note in LOOP.line(bar, early, instruments.organ):
                    yield start, 0.5 * note
            else:
                yield from LOOP.line(bar, f". . {early} . . . {late} .", instruments.organ)


def xylophone_line() -> Iterator[TimedSound]:
    """The xylophone rests in the first section, so that the second has something new."""
    first_section_ends = LOOP.frame_at(BARS_IN_SECTION, 0)
    return (note for note in melody(instruments.xylophone) if note[0] >= first_section_ends)


def tolling() -> Iterator[TimedSound]:
    for bar in range(0, len(BARS), BARS_IN_SECTION):
        yield LOOP.frame_at(bar, 0), ring(CHURCH_BELL, hz_of("G3" if in_bridge(bar) else "D4"), 3.5)


def drum_kit(rng: Rng) -> Iterator[TimedSound]:
    for bar in range(len(BARS)):
        fill = ends_section(bar)
        yield from LOOP.beats(rng, bar, "X...X..x" if bar % 2 else "X...X...", instruments.kick)
        yield from LOOP.beats(rng, bar, "..X..xXx" if fill else "..X...X.", instruments.snare)
        yield from LOOP.beats(rng, bar, "XxXxXxXx", instruments.shaker)
        yield from LOOP.beats(rng, bar, "...x.XX." if bar % 2 else ".....x..", instruments.bones)


def war_drums(rng: Rng) -> Iterator[TimedSound]:
    for bar in range(len(BARS)):
        pattern = "XxXxXXXX" if ends_section(bar) else "..Xx..Xx"
        yield from LOOP.beats(rng, bar, pattern, instruments.tom)
        if bar % 4 == 0:
            yield from LOOP.beats(rng, bar, "X", instruments.cymbal)


def music() -> Music:
    rng = rng_for("graveyard")
    calm = mix(
        LOOP.track(LOOP.part((bar.bass for bar in BARS), instruments.bass), -31, wet=0.08),
        LOOP.track(organ_chords(), -34, wet=0.35),
        LOOP.track(melody(instruments.music_box), -35, wet=0.5),
        LOOP.track(tolling(), -43, wet=0.5),
    )
    tune = mix(
        LOOP.track(melody(instruments.harpsichord), -32, wet=0.25),
        LOOP.track(xylophone_line(), -38, wet=0.25),
    )
    drums = LOOP.track(drum_kit(rng), -33, wet=0.12)
    frenzy = mix(
        LOOP.track(LOOP.part((bar.ghost for bar in BARS), instruments.ghost), -35, wet=0.5),
        LOOP.track(war_drums(rng), -36, wet=0.2),
    )
    return Music("graveyard", [
        Layer("calm", calm, 0),
        Layer("tune", tune, 0.25),
        Layer("drums", drums, 0.5),
        Layer("frenzy", frenzy, 0.8),
    ])
