"""Sounds that all guns share: firing when empty, reloading, and a shot hitting a wall."""
from ..components import click, grit, latch, puff, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, mix, saturated


def gun_empty(rng: Rng) -> Signal:
    return mix(0.5 * latch(rng, 1500), at(0.04, latch(rng, 1050)))


def reload_start(rng: Rng) -> Signal:
    slide = whoosh(rng, 0.13, 0.3, 2800, 1200)
    return mix(latch(rng, 900), at(0.03, 0.45 * slide), at(0.15, 0.4 * latch(rng, 620)))


def reload_done(rng: Rng) -> Signal:
    slide = whoosh(rng, 0.08, 0.7, 1300, 3200)
    home = mix(latch(rng, 1200), 0.6 * thump(0.06, 260, 140))
    return mix(0.7 * latch(rng, 760), at(0.015, 0.4 * slide), at(0.09, home))


def shot_wall(rng: Rng) -> Signal:
    chips = decaying(grit(rng, 0.16, 300, 1500, 6000))
    return saturated(mix(click(rng), puff(rng, 0.07, 500, 2200), at(0.015, 0.5 * chips)), 2.5)


def effects() -> list[Effect]:
    return [
        effect("gun.empty", gun_empty, -12),
        effect("reload.start", reload_start, -14),
        effect("reload.done", reload_done, -12),
        effect("shot.wall", shot_wall, -15, takes=3, voices=3),
    ]
