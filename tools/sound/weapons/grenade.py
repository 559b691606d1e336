"""The grenade's bounce. Its blast is in explosion.py."""
from ..components import STEEL, click, ring, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, mix


def grenade_bounce(rng: Rng) -> Signal:
    shell = ring(STEEL, rng.uniform(520, 580), 0.12)
    return mix(shell, 0.7 * thump(0.06, 240, 130), 0.3 * click(rng))


def effects() -> list[Effect]:
    return [effect("grenade.bounce", grenade_bounce, -15, takes=3, voices=3)]
