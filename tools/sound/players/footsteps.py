"""The players' footsteps on each surface. A step is a heel followed by a toe."""
from functools import partial

from ..components import COIN, bubble, clack, click, grit, knock, puff, ring, scatter, thump, whoosh
from ..effect import Effect, Recipe, effect
from ..synth import Rng, Signal, at, decaying, low_pass, mix


def grass(rng: Rng) -> Signal:
    blades = decaying(grit(rng, 0.12, 2500, 1800, 6500), attack=0.02)
    return mix(0.7 * blades, 0.7 * puff(rng, 0.06, 100, 450))


def dirt(rng: Rng) -> Signal:
    return mix(puff(rng, 0.08, 120, 700), 0.4 * decaying(grit(rng, 0.08, 900, 700, 3000)))


def stone(rng: Rng) -> Signal:
    return mix(0.5 * click(rng, 0.012), puff(rng, 0.045, 700, 2400), 0.4 * knock(rng, 480, 0.03))


def gravel(rng: Rng) -> Signal:
    crunch = decaying(grit(rng, 0.14, 800, 900, 5500), attack=0.012)
    return mix(crunch, 0.4 * puff(rng, 0.05, 150, 600))


def wood(rng: Rng) -> Signal:
    return knock(rng, rng.uniform(165, 195), 0.11)


def water(rng: Rng) -> Signal:
    drops = scatter(rng, 3, 0.08, lambda rng: bubble(rng.uniform(450, 1100)))
    return mix(whoosh(rng, 0.14, 0.15, 900, 3200), at(0.02, 0.5 * drops))


def bones(rng: Rng) -> Signal:
    snap = decaying(grit(rng, 0.08, 450, 1200, 5000), attack=0.004)
    return mix(0.8 * scatter(rng, 3, 0.07, clack), 0.7 * snap, 0.4 * puff(rng, 0.05, 150, 600))


def tile(rng: Rng) -> Signal:
    """Tile sounds harder and brighter than stone, and has a slapback echo from the walls."""
    glaze = ring(COIN, rng.uniform(1250, 1450), 0.05)
    heel = mix(0.7 * click(rng, 0.008), 0.6 * glaze, 0.7 * puff(rng, 0.03, 500, 2000))
    return mix(heel, at(0.085, 0.15 * heel))


def plain(rng: Rng) -> Signal:
    return puff(rng, 0.06, 180, 1300)


SURFACES: dict[str, Recipe] = {
    "grass": grass, "dirt": dirt, "stone": stone, "gravel": gravel, "wood": wood, "water": water,
    "bones": bones, "tile": tile, "default": plain,
}


def walk(surface: Recipe, rng: Rng) -> Signal:
    toe = at(rng.uniform(0.045, 0.06), 0.4 * surface(rng))
    return low_pass(mix(surface(rng), toe), 4500)


def run(surface: Recipe, rng: Rng) -> Signal:
    """Heel and toe land almost together, with the weight of the body behind them."""
    toe = at(rng.uniform(0.015, 0.025), 0.5 * surface(rng))
    return mix(surface(rng), toe, 0.35 * thump(0.06, 140, 75))


def effects() -> list[Effect]:
    made = []
    for name, surface in SURFACES.items():
        made.append(effect(f"step.{name}.walk", partial(walk, surface), -26, takes=3))
        made.append(effect(f"step.{name}.run", partial(run, surface), -20, takes=4))
    return made
