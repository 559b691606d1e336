"""An enemy rising from the ground."""
from ..components import grit, puff, scatter, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, low_pass, mix, noise, saturated, swelled, tremolo


def enemy_rise(rng: Rng) -> Signal:
    rumble = tremolo(swelled(low_pass(noise(rng, 0.7), 220), 0.35), 17, 0.5)
    soil = swelled(grit(rng, 0.75, 500, 300, 2800), 0.4)
    clods = scatter(rng, 6, 0.35, lambda rng: puff(rng, 0.07, 150, 900))
    return saturated(mix(0.3 * thump(0.2, 110, 55), 0.6 * rumble, soil, at(0.3, 0.6 * clods)), 1.8)


def effects() -> list[Effect]:
    return [effect("enemy.rise", enemy_rise, -14, takes=3)]
