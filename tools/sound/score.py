"""The notes of "graveyard": 32 bars of swung 4/4 in D minor, in the form AABA.

A line shares its bar equally among its words. A word is a note, "-" to hold one, or "." to rest.
"""
from typing import NamedTuple


class Bar(NamedTuple):
    tune: str
    chords: str
    bass: str
    ghost: str


CHORDS = {
    "Dm": "A3 D4 F4", "Gm": "Bb3 D4 G4", "Eb": "Bb3 Eb4 G4", "Bb7": "G#3 D4 F4",
    "A7": "G3 C#4 E4", "D7": "A3 C4 F#4", "E7": "G#3 D4 E4",
}

# The hook tiptoes up the chord and trips on the note below its top.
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
