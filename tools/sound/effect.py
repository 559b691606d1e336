"""Turns a recipe, a function that synthesises a sound, into the finished takes of an effect."""
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .synth import Rng, Signal, faded, gain_of, high_pass, normalised, resampled, rng_for

Recipe = Callable[[Rng], Signal]

# Each take after the first has its own (speed, decibels). They are fixed, not random, so that no
# two takes are alike.
VARIATIONS = [(1.05, -1.0), (0.95, -0.5), (1.025, -2.0)]
INAUDIBLE = gain_of(-48)  # relative to the peak; a tail below this is cut


@dataclass(frozen=True)
class Effect:
    name: str
    takes: list[Signal]
    voices: int
    loops: bool = False


def finished(signal: Signal, peak_db: float) -> Signal:
    signal = high_pass(signal, 30)
    end = np.flatnonzero(np.abs(signal) > INAUDIBLE)[-1]
    return normalised(faded(signal[:end], attack=0.0005, release=0.01)) * gain_of(peak_db)


def effect(name: str, recipe: Recipe, peak_db: float, takes: int = 1, voices: int = 2,
           tuned: bool = False) -> Effect:
    """Renders an effect. A `tuned` effect is in the music's key, so its takes keep their pitch."""
    rng = rng_for(name)
    made = [finished(recipe(rng), peak_db)]
    for speed, decibels in VARIATIONS[: takes - 1]:
        take = recipe(rng) if tuned else resampled(recipe(rng), speed)
        made.append(finished(take, peak_db + decibels))
    return Effect(name, made, voices)
