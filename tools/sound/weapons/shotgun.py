"""The shotgun."""
from ..components import click, puff, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, decaying, low_pass, mix, noise, reverb, saturated


def shotgun_fire(rng: Rng) -> Signal:
    crack = click(rng, 0.035, above_hz=1200)
    roar = puff(rng, 0.26, 200, 3000)
    tail = decaying(low_pass(noise(rng, 0.6), 1300))
    blast = saturated(mix(crack, 0.8 * thump(0.24, 150, 48), 1.2 * roar, 0.6 * tail), 2.8)
    return reverb(blast, 0.45, 0.15)


def effects() -> list[Effect]:
    return [effect("shotgun.fire", shotgun_fire, -5, takes=3, voices=3)]
