"""The swinging blade."""
from ..components import STEEL, creak, latch, ring, scatter, whoosh
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, mix, swelled


def blade_warn(dice: Dice) -> Signal:
    chain = scatter(dice, 3, 0.2, lambda dice: latch(dice, dice.uniform(900, 1300)))
    return driven(mix(creak(dice, 0.6, 620, 45, 90, 210), 0.2 * chain), 3)


def blade_strike(dice: Dice) -> Signal:
    weight = whoosh(dice, 0.42, 0.25, 110, 330, 150, 90)
    air = whoosh(dice, 0.36, 0.28, 400, 1500, 600, 280)
    edge = swelled(ring(STEEL, 780, 0.4), 0.3)
    return driven(mix(weight, 0.8 * air, at(0.06, 0.2 * edge)), 1.5)


def effects() -> list[Effect]:
    return [
        effect("blade.warn", blade_warn, -12, takes=2),
        effect("blade.strike", blade_strike, -10, takes=2),
    ]
