"""The swinging blade."""
from ..components import STEEL, creak, latch, ring, scatter, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix, saturated, swelled


def blade_warn(rng: Rng) -> Signal:
    chain = scatter(rng, 3, 0.2, lambda rng: latch(rng, rng.uniform(900, 1300)))
    return saturated(mix(creak(rng, 0.6, 620, 45, 90, 210), 0.2 * chain), 3)


def blade_strike(rng: Rng) -> Signal:
    weight = whoosh(rng, 0.42, 0.25, 110, 330, 150, 90)
    air = whoosh(rng, 0.36, 0.28, 400, 1500, 600, 280)
    edge = swelled(ring(STEEL, 780, 0.4), 0.3)
    return saturated(mix(weight, 0.8 * air, at(0.06, 0.2 * edge)), 1.5)


def effects() -> list[Effect]:
    return [
        effect("blade.warn", blade_warn, -12, takes=2),
        effect("blade.strike", blade_strike, -10, takes=2),
    ]
