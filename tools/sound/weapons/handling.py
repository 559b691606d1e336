"""Picking up, swapping, dropping and throwing a weapon."""
from ..components import STEEL, knock, latch, puff, ring, scatter, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, hz_of, mix


def take_weapon(rng: Rng) -> Signal:
    grip = mix(puff(rng, 0.06, 200, 1400), 0.6 * knock(rng, 240))
    slide = whoosh(rng, 0.1, 0.6, 1100, 3000)
    home = mix(latch(rng, 980), 0.7 * thump(0.08, 220, 110), 0.4 * ring(STEEL, hz_of("D5"), 0.28))
    return mix(0.5 * grip, at(0.07, 0.7 * latch(rng, 560)), at(0.09, 0.4 * slide), at(0.19, home))


def weapon_swap(rng: Rng) -> Signal:
    holster = whoosh(rng, 0.11, 0.4, 600, 2000)
    return mix(0.7 * holster, at(0.07, mix(latch(rng, 700), 0.5 * knock(rng, 280, 0.06))))


def weapon_clatter(rng: Rng) -> Signal:
    stock = mix(knock(rng, 260), 0.6 * thump(0.07, 190, 100))
    tumble = scatter(rng, 4, 0.24, lambda rng: latch(rng, rng.uniform(480, 900)))
    return mix(0.7 * stock, tumble)


def throw(rng: Rng) -> Signal:
    return mix(whoosh(rng, 0.22, 0.3, 450, 1500, 2100), 0.3 * whoosh(rng, 0.12, 0.3, 200, 450))


def effects() -> list[Effect]:
    return [
        effect("take.weapon", take_weapon, -11),
        effect("weapon.swap", weapon_swap, -15, takes=2),
        effect("weapon.clatter", weapon_clatter, -15, takes=3),
        effect("throw", throw, -13, takes=3),
    ]
