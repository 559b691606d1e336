"""The pistol."""
from ..components import click, puff, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, decaying, low_pass, mix, noise, saturated


def pistol_fire(rng: Rng) -> Signal:
    crack = click(rng, 0.02, above_hz=1800)
    bark = puff(rng, 0.11, 400, 2200)
    tail = decaying(low_pass(noise(rng, 0.3), 2500))
    return saturated(mix(crack, 0.9 * thump(0.14, 180, 58), bark, 0.45 * tail), 2.2)


def effects() -> list[Effect]:
    return [effect("pistol.fire", pistol_fire, -6, takes=4, voices=4)]
