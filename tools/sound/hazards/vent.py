"""The fire vent."""
from ..components import click, flame, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, faded, fluttered, mix, noise, resonated


def vent_warn(dice: Dice) -> Signal:
    gas = fluttered(resonated(noise(dice, 0.55), 5, 600, 1100, 2600), 16, 0.6)
    flint = mix(*(at(0.14 * strike, click(dice)) for strike in range(3)))
    return driven(mix(faded(gas, 0.2, 0.06), 0.5 * flint), 2)


def vent_strike(dice: Dice) -> Signal:
    jet = mix(flame(dice, 0.8), 0.6 * resonated(noise(dice, 0.8), 1.5, 2200, 1100, 600))
    return driven(mix(0.5 * thump(0.18, 140, 55), faded(jet, 0.015, 0.65)), 1.5)


def effects() -> list[Effect]:
    return [
        effect("vent.warn", vent_warn, -13, takes=2),
        effect("vent.strike", vent_strike, -10, takes=3),
    ]
