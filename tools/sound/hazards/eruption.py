"""An eruption from the ground."""
from ..components import click, rubble, rumble, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, mix, saturated


def eruption(rng: Rng) -> Signal:
    """The floor bursts open, and rubble falls back down."""
    heave = mix(thump(0.3, 120, 45), whoosh(rng, 0.3, 0.12, 250, 1500, 500))
    burst = saturated(mix(heave, 0.8 * decaying(rumble(rng, 0.7), attack=0.01)), 2.5)
    return mix(0.4 * click(rng, above_hz=1200), burst, at(0.18, 0.5 * rubble(rng, 9, 0.45)))


def effects() -> list[Effect]:
    return [effect("eruption", eruption, -9, takes=3, voices=3)]
