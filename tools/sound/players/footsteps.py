"""The players' footsteps on each surface. A step is a heel followed by a toe."""
from functools import partial

from ..components import COIN, bubble, clack, click, grit, knock, puff, ring, scatter, thump, whoosh
from ..effect import Effect, Recipe, effect
from ..synth import Dice, Signal, at, low_pass, mix, struck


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


def effects() -> list[Effect]:
    made = []
    for name, surface in SURFACES.items():
        made.append(effect(f"step.{name}.walk", partial(walk, surface), -26, takes=3))
        made.append(effect(f"step.{name}.run", partial(run, surface), -20, takes=4))
    return made
