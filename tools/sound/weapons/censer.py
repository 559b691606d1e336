"""The censer."""
from ..components import STEEL, flame, ring, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, mix, saturated


def censer_fire(rng: Rng) -> Signal:
    """The sound fades in and out, so that repeated shots merge into one roar."""
    gout = mix(flame(rng, 0.28), 0.5 * whoosh(rng, 0.28, 0.3, 700, 1900, 900))
    chain = ring(STEEL, rng.uniform(2100, 2700), 0.06)
    return mix(saturated(faded(gout, 0.025, 0.19), 1.6), at(rng.uniform(0.01, 0.08), 0.08 * chain))


def effects() -> list[Effect]:
    return [effect("censer.fire", censer_fire, -13, takes=4, voices=4)]
