"""Footsteps: a heel, then a toe, on each surface. The dead have gaits of their own."""
from functools import partial

from .effect import Effect, Recipe, effect
from .materials import (
    CHIME, COIN, bubble, clack, click, clink, grit, knock, latch, puff, ring, scatter, squelch,
    thump, whoosh,
)
from .synth import Dice, Signal, at, low_pass, mix, struck, swelled


def grass(dice: Dice) -> Signal:
    blades = struck(grit(dice, 0.12, 2500, 1800, 6500), attack=0.02)
    return mix(0.7 * blades, 0.7 * puff(dice, 0.06, 100, 450))


def dirt(dice: Dice) -> Signal:
    return mix(puff(dice, 0.08, 120, 700), 0.4 * struck(grit(dice, 0.08, 900, 700, 3000)))


def stone(dice: Dice) -> Signal:
    return mix(0.5 * click(dice, 0.012), puff(dice, 0.045, 700, 2400), 0.4 * knock(dice, 480, 0.03))


def gravel(dice: Dice) -> Signal:
    crunch = struck(grit(dice, 0.14, 800, 900, 5500), attack=0.012)
    return mix(crunch, 0.4 * puff(dice, 0.05, 150, 600))


def wood(dice: Dice) -> Signal:
    return knock(dice, dice.uniform(165, 195), 0.11)


def water(dice: Dice) -> Signal:
    drops = scatter(dice, 3, 0.08, lambda dice: bubble(dice.uniform(450, 1100)))
    return mix(whoosh(dice, 0.14, 0.15, 900, 3200), at(0.02, 0.5 * drops))


def bones(dice: Dice) -> Signal:
    snap = struck(grit(dice, 0.08, 450, 1200, 5000), attack=0.004)
    return mix(0.8 * scatter(dice, 3, 0.07, clack), 0.7 * snap, 0.4 * puff(dice, 0.05, 150, 600))


def tile(dice: Dice) -> Signal:
    """Harder and brighter than stone, with a slap back from the walls."""
    glaze = ring(COIN, dice.uniform(1250, 1450), 0.05)
    heel = mix(0.7 * click(dice, 0.008), 0.6 * glaze, 0.7 * puff(dice, 0.03, 500, 2000))
    return mix(heel, at(0.085, 0.15 * heel))


def plain(dice: Dice) -> Signal:
    return puff(dice, 0.06, 180, 1300)


SURFACES: dict[str, Recipe] = {
    "grass": grass, "dirt": dirt, "stone": stone, "gravel": gravel, "wood": wood, "water": water,
    "bones": bones, "tile": tile, "default": plain,
}


def walk(surface: Recipe, dice: Dice) -> Signal:
    toe = at(dice.uniform(0.045, 0.06), 0.4 * surface(dice))
    return low_pass(mix(surface(dice), toe), 4500)


def run(surface: Recipe, dice: Dice) -> Signal:
    """Heel and toe land almost together, with the weight of the body behind them."""
    toe = at(dice.uniform(0.015, 0.025), 0.5 * surface(dice))
    return mix(surface(dice), toe, 0.35 * thump(0.06, 140, 75))


def shamble(surface: Recipe, dice: Dice) -> Signal:
    """One foot lands, and the other is dragged after it."""
    drag = swelled(grit(dice, 0.18, 1800, 300, 1800), 0.4)
    return low_pass(mix(surface(dice), 0.3 * thump(0.06, 120, 70), at(0.03, 0.6 * drag)), 3000)


def rattle(surface: Recipe, dice: Dice) -> Signal:
    return low_pass(mix(0.7 * surface(dice), scatter(dice, 3, 0.09, clack)), 5500)


def paw(surface: Recipe, dice: Dice) -> Signal:
    """A bare foot, and then its claws."""
    claws = scatter(dice, 3, 0.03, lambda dice: puff(dice, 0.012, 2000, 4500))
    return mix(surface(dice), at(0.012, 0.5 * claws))


def hop(dice: Dice) -> Signal:
    """A chest lands, and its hasp swings against it."""
    box = mix(knock(dice, dice.uniform(130, 150), 0.15), 0.7 * thump(0.09, 140, 70))
    return mix(box, at(0.05, 0.15 * latch(dice, 700)))


def lope(dice: Dice) -> Signal:
    """A forefoot and a hind foot, with no pads on either."""
    return mix(paw(plain, dice), 0.4 * clack(dice), at(0.06, 0.7 * paw(plain, dice)))


def march(dice: Dice) -> Signal:
    plates = scatter(dice, 2, 0.08, lambda dice: latch(dice, dice.uniform(520, 760)))
    return low_pass(mix(plain(dice), 0.7 * thump(0.08, 130, 65), at(0.015, 0.5 * plates)), 5000)


def shuffle(dice: Dice) -> Signal:
    """A hem sweeps the floor, and the bell on his staff stirs."""
    hem = whoosh(dice, 0.18, 0.35, 700, 1500)
    return mix(0.6 * plain(dice), 0.7 * hem, at(0.04, 0.2 * ring(CHIME, 1760, 0.15)))


def slosh(dice: Dice) -> Signal:
    foot = mix(squelch(dice), 0.6 * thump(0.1, 110, 60))
    return low_pass(mix(foot, at(0.05, 0.5 * water(dice))), 2500)


def stride(dice: Dice) -> Signal:
    """A hard heel, and a full purse."""
    heel = mix(knock(dice, 290, 0.07), 0.6 * thump(0.08, 150, 70))
    return mix(heel, at(0.04, 0.25 * scatter(dice, 3, 0.08, clink)))


def stomp(dice: Dice) -> Signal:
    weight = mix(thump(0.24, 105, 46), 0.6 * puff(dice, 0.12, 100, 600))
    return mix(weight, at(0.03, 0.4 * scatter(dice, 6, 0.2, clack)))


def of_the_dead() -> list[Effect]:
    """Quieter than hers, since they come in crowds; a mimic or a boss is rare and heavy."""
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
    ]
    return [effect(name, recipe, peak_db, takes=3) for name, recipe, peak_db in gaits]


def effects() -> list[Effect]:
    made = []
    for name, surface in SURFACES.items():
        made.append(effect(f"step.{name}.walk", partial(walk, surface), -26, takes=3))
        made.append(effect(f"step.{name}.run", partial(run, surface), -20, takes=4))
    return made + of_the_dead()
