"""The footsteps of the enemies and bosses. Each kind has its own gait."""
from functools import partial

from ..components import (
    CHIME, clack, clink, grit, knock, latch, puff, ring, scatter, squelch, thump, whoosh,
)
from ..effect import Effect, Recipe, effect
from ..players.footsteps import plain, run, stone, water
from ..synth import Rng, Signal, at, low_pass, mix, swelled
from .sexton import keys


def shamble(surface: Recipe, rng: Rng) -> Signal:
    """One foot lands, and the other is dragged after it."""
    drag = swelled(grit(rng, 0.18, 1800, 300, 1800), 0.4)
    return low_pass(mix(surface(rng), 0.3 * thump(0.06, 120, 70), at(0.03, 0.6 * drag)), 3000)


def rattle(surface: Recipe, rng: Rng) -> Signal:
    return low_pass(mix(0.7 * surface(rng), scatter(rng, 3, 0.09, clack)), 5500)


def paw(surface: Recipe, rng: Rng) -> Signal:
    """A bare foot lands, followed by its claws."""
    claws = scatter(rng, 3, 0.03, lambda rng: puff(rng, 0.012, 2000, 4500))
    return mix(surface(rng), at(0.012, 0.5 * claws))


def hop(rng: Rng) -> Signal:
    """A chest lands, and its hasp swings against it."""
    box = mix(knock(rng, rng.uniform(130, 150), 0.15), 0.7 * thump(0.09, 140, 70))
    return mix(box, at(0.05, 0.15 * latch(rng, 700)))


def lope(rng: Rng) -> Signal:
    """A bony forefoot lands, followed by a hind foot."""
    return mix(paw(plain, rng), 0.4 * clack(rng), at(0.06, 0.7 * paw(plain, rng)))


def march(rng: Rng) -> Signal:
    plates = scatter(rng, 2, 0.08, lambda rng: latch(rng, rng.uniform(520, 760)))
    return low_pass(mix(plain(rng), 0.7 * thump(0.08, 130, 65), at(0.015, 0.5 * plates)), 5000)


def shuffle(rng: Rng) -> Signal:
    """A hem sweeps the floor, and the bell on the necromancer's staff rings faintly."""
    hem = whoosh(rng, 0.18, 0.35, 700, 1500)
    return mix(0.6 * plain(rng), 0.7 * hem, at(0.04, 0.2 * ring(CHIME, 1760, 0.15)))


def slosh(rng: Rng) -> Signal:
    foot = mix(squelch(rng), 0.6 * thump(0.1, 110, 60))
    return low_pass(mix(foot, at(0.05, 0.5 * water(rng))), 2500)


def stride(rng: Rng) -> Signal:
    """A hard heel lands, and coins jingle."""
    heel = mix(knock(rng, 290, 0.07), 0.6 * thump(0.08, 150, 70))
    return mix(heel, at(0.04, 0.25 * scatter(rng, 3, 0.08, clink)))


def stomp(rng: Rng) -> Signal:
    weight = mix(thump(0.24, 105, 46), 0.6 * puff(rng, 0.12, 100, 600))
    return mix(weight, at(0.03, 0.4 * scatter(rng, 6, 0.2, clack)))


def patrol(rng: Rng) -> Signal:
    """A heavy boot lands, and keys swing."""
    boot = mix(knock(rng, 170, 0.09), thump(0.12, 120, 55))
    return mix(boot, at(0.04, 0.35 * keys(rng, 4, 0.09)))


def stone_tread(rng: Rng) -> Signal:
    block = mix(thump(0.22, 115, 44), 0.5 * knock(rng, 140, 0.08))
    return mix(block, 0.4 * swelled(grit(rng, 0.2, 900, 400, 2800), 0.15))


def effects() -> list[Effect]:
    """Enemies come in crowds, so their steps are quieter than a player's.

    Mimics and bosses are rare and heavy, so theirs are louder.
    """
    gaits: list[tuple[str, Recipe, float]] = [  # (name, recipe, peak in decibels)
        ("zombie.step.default.walk", partial(shamble, plain), -28),
        ("zombie.step.stone.walk", partial(shamble, stone), -28),
        ("zombie.step.water.walk", partial(shamble, water), -28),
        ("skeleton.step.default.walk", partial(rattle, plain), -28),
        ("skeleton.step.stone.walk", partial(rattle, stone), -28),
        ("skeleton.step.water.walk", partial(rattle, water), -28),
        ("ghoul.step.default.walk", partial(paw, plain), -28),
        ("ghoul.step.default.run", partial(run, partial(paw, plain)), -24),
        ("ghoul.step.water.walk", partial(paw, water), -28),
        ("mimic.step.default.walk", hop, -22),
        ("hound.step.default.walk", lope, -28),
        ("hound.step.default.run", partial(run, lope), -24),
        ("warden.step.default.walk", march, -25),
        ("necromancer.step.default.walk", shuffle, -28),
        ("bloater.step.default.walk", slosh, -26),
        ("tax_collector.step.default.walk", stride, -20),
        ("bone_golem.step.default.walk", stomp, -16),
        ("effigy.step.default.walk", stone_tread, -16),
        ("sexton.step.default.walk", patrol, -17),
    ]
    return [effect(name, recipe, peak_db, takes=3) for name, recipe, peak_db in gaits]
