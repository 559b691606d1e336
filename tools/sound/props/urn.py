"""The urn."""
from ..components import WOOD, click, grit, puff, ring, scatter, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, mix, saturated


def urn_break(rng: Rng) -> Signal:
    hollow = mix(ring(WOOD, 390, 0.12), 0.7 * thump(0.09, 240, 120))
    shards = scatter(rng, 13, 0.32, lambda rng: ring(WOOD, rng.uniform(1500, 3800), 0.06))
    dust = decaying(grit(rng, 0.35, 700, 1200, 7000))
    crack = mix(click(rng), puff(rng, 0.08, 900, 5000))
    return saturated(mix(crack, hollow, at(0.025, 0.9 * shards), 0.5 * dust), 1.5)


def effects() -> list[Effect]:
    return [effect("urn.break", urn_break, -8, takes=3, voices=3)]
