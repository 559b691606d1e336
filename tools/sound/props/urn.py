"""The urn."""
from ..components import WOOD, click, grit, puff, ring, scatter, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, mix, struck


def urn_break(dice: Dice) -> Signal:
    hollow = mix(ring(WOOD, 390, 0.12), 0.7 * thump(0.09, 240, 120))
    shards = scatter(dice, 13, 0.32, lambda dice: ring(WOOD, dice.uniform(1500, 3800), 0.06))
    dust = struck(grit(dice, 0.35, 700, 1200, 7000))
    crack = mix(click(dice), puff(dice, 0.08, 900, 5000))
    return driven(mix(crack, hollow, at(0.025, 0.9 * shards), 0.5 * dust), 1.5)


def effects() -> list[Effect]:
    return [effect("urn.break", urn_break, -8, takes=3, voices=3)]
