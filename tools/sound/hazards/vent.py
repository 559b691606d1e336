"""The fire vent."""
from ..components import click, flame, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, mix, noise, resonated, saturated, tremolo


def vent_warn(rng: Rng) -> Signal:
    gas = tremolo(resonated(noise(rng, 0.55), 5, 600, 1100, 2600), 16, 0.6)
    flint = mix(*(at(0.14 * strike, click(rng)) for strike in range(3)))
    return saturated(mix(faded(gas, 0.2, 0.06), 0.5 * flint), 2)


def vent_strike(rng: Rng) -> Signal:
    jet = mix(flame(rng, 0.8), 0.6 * resonated(noise(rng, 0.8), 1.5, 2200, 1100, 600))
    return saturated(mix(0.5 * thump(0.18, 140, 55), faded(jet, 0.015, 0.65)), 1.5)


def effects() -> list[Effect]:
    return [
        effect("vent.warn", vent_warn, -13, takes=2),
        effect("vent.strike", vent_strike, -10, takes=3),
    ]
