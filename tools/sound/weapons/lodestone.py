"""The lodestone."""
import numpy as np

from ..components import grit
from ..effect import Effect, effect
from ..synth import (
    Rng, Signal, decaying, faded, gain_of, glide, low_pass, mix, normalised, square, times, tremolo,
)


def lodestone_hum() -> Effect:
    """Every partial fits a whole number of cycles into the second, so the loop has no seam."""
    time = times(1)
    # Each partial is (Hz, level), near D or A. Close pairs beat, which makes the hum throb.
    partials = [
        (73, 0.7), (147, 1), (151, 0.5), (220, 0.6), (294, 0.45), (298, 0.3), (440, 0.25),
        (446, 0.15), (587, 0.12), (880, 0.06), (888, 0.06), (1760, 0.02), (1772, 0.02),
    ]
    hum = mix(*(level * np.sin(2 * np.pi * hz * time) for hz, level in partials))
    return Effect("lodestone.hum", [normalised(hum) * gain_of(-16)], voices=1, loops=True)


def lodestone_empty(rng: Rng) -> Signal:
    winding_down = low_pass(square(glide(0.4, 294, 180, 60)), 1400)
    sparks = decaying(grit(rng, 0.25, 120, 2000, 7000))
    return mix(faded(tremolo(winding_down, 22, 0.7), release=0.3), 0.4 * sparks)


def effects() -> list[Effect]:
    return [
        lodestone_hum(),
        effect("lodestone.empty", lodestone_empty, -15),
    ]
