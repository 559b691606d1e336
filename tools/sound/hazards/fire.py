"""A fire igniting."""
from ..components import flame, grit, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, decaying, mix, saturated, swelled


def fire_ignite(rng: Rng) -> Signal:
    catching = whoosh(rng, 0.3, 0.25, 200, 1100, 500)
    crackle = decaying(grit(rng, 0.8, 70, 1500, 7000), attack=0.1)
    return saturated(mix(catching, 0.9 * swelled(flame(rng, 0.75), 0.15), 0.5 * crackle), 1.5)


def effects() -> list[Effect]:
    return [effect("fire.ignite", fire_ignite, -11, takes=3)]
