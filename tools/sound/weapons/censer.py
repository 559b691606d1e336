"""The censer."""
from ..components import STEEL, flame, ring, whoosh
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, faded, mix


def censer_fire(dice: Dice) -> Signal:
    """Soft at both ends, so that repeats run together into one roar."""
    gout = mix(flame(dice, 0.28), 0.5 * whoosh(dice, 0.28, 0.3, 700, 1900, 900))
    chain = ring(STEEL, dice.uniform(2100, 2700), 0.06)
    return mix(driven(faded(gout, 0.025, 0.19), 1.6), at(dice.uniform(0.01, 0.08), 0.08 * chain))


def effects() -> list[Effect]:
    return [effect("censer.fire", censer_fire, -13, takes=4, voices=4)]
