"""Falling into a pit."""
from ..components import grit, knock, thump, whoosh
from ..effect import Effect, effect
from ..synth import (
    Rng, Signal, at, decaying, faded, glide, harmonics, low_pass, mix, reverb, vibrato,
)


def pit_fall(rng: Rng) -> Signal:
    """The edge gives way, a whistle falls in pitch, and something lands far below.

    The sound suits any victim.
    """
    edge = decaying(grit(rng, 0.3, 500, 400, 3500))
    whistle = harmonics(vibrato(glide(0.65, 1100, 700, 260), 9, 0.02), [1, 0.2])
    fall = mix(0.5 * faded(whistle, 0.04, 0.55), 0.5 * whoosh(rng, 0.6, 0.25, 1400, 250))
    bottom = low_pass(mix(thump(0.22, 130, 55), knock(rng, 150)), 600)
    return reverb(mix(0.8 * edge, fall, at(0.65, 0.6 * bottom)), 0.6, 0.35)


def effects() -> list[Effect]:
    return [effect("pit.fall", pit_fall, -11)]
