"""Chords and short melodies for use in sound effects."""
from ..components import note_run
from ..synth import RATE, Signal, at, faded, frames, mix, normalised
from . import instruments
from .sequencer import Instrument, Loop


def chord_of(notes: str, seconds: float, instrument: Instrument) -> Signal:
    return note_run(notes, 0, lambda hz: instrument(hz, seconds))


def phrase(text: str, seconds: float, instrument: Instrument) -> Signal:
    """Plays one line in the sequencer's notation, so that it lasts `seconds`."""
    bar = Loop(bars=1, beats_in_bar=1, beat_frames=frames(seconds), echo_seconds=0)
    notes = [at(start / RATE, note) for start, note in bar.line(0, text, instrument)]
    return normalised(mix(*notes))


def organ_chord(notes: str, seconds: float) -> Signal:
    return faded(chord_of(notes, seconds, instruments.organ), release=seconds * 0.7)
