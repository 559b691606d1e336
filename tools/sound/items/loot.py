"""Loot being dropped, gaining value and bouncing."""
from ..components import CHIME, click, clink, note_run, puff, ring, scatter, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix


def loot_drop(rng: Rng) -> Signal:
    sack = mix(puff(rng, 0.1, 150, 1000), 0.6 * thump(0.08, 190, 100))
    return mix(sack, at(0.02, 0.25 * scatter(rng, 3, 0.08, clink)))


def worth_up(rng: Rng) -> Signal:
    rise = note_run("D6 F6 A6 D7", 0.035, lambda hz: ring(CHIME, hz, 0.22))
    return mix(rise, at(0.1, 0.3 * scatter(rng, 4, 0.12, clink)))


def loot_bounce(rng: Rng) -> Signal:
    return mix(clink(rng), 0.25 * click(rng, 0.008))


def effects() -> list[Effect]:
    return [
        effect("loot.drop", loot_drop, -16, takes=2),
        effect("worth.up", worth_up, -14),
        effect("loot.bounce", loot_bounce, -20, takes=4, voices=4),
    ]
