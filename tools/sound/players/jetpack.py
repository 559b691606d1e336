"""The jetpack."""
import numpy as np

from ..components import flame
from ..effect import Effect
from ..synth import (
    band_pass, faded, frames, gain_of, high_pass, mix, noise, normalised, rng_for, saturated,
    wrapped,
)


def jetpack_burn() -> Effect:
    """The end is crossfaded with the start, so the loop has no seam."""
    name = "jetpack.burn"
    rng = rng_for(name)
    loop_seconds, overlap_seconds = 1.0, 0.25
    seconds = loop_seconds + overlap_seconds
    nozzle = band_pass(noise(rng, seconds), 1400, 4500)
    burn = high_pass(saturated(mix(flame(rng, seconds), 0.25 * nozzle), 1.5), 60)
    # Uncorrelated noises add by power, so the square root of a linear fade keeps the level
    # constant.
    crossfade = np.sqrt(faded(np.ones(len(burn)), overlap_seconds, overlap_seconds))
    loop = wrapped(burn * crossfade, frames(loop_seconds))
    return Effect(name, [normalised(loop) * gain_of(-14)], voices=1, loops=True)


def effects() -> list[Effect]:
    return [jetpack_burn()]
