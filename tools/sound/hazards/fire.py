"""A fire igniting."""
from ..components import flame, grit, whoosh
from ..effect import Effect, effect
from ..synth import Dice, Signal, driven, mix, struck, swelled


def fire_ignite(dice: Dice) -> Signal:
    catching = whoosh(dice, 0.3, 0.25, 200, 1100, 500)
    crackle = struck(grit(dice, 0.8, 70, 1500, 7000), attack=0.1)
    return driven(mix(catching, 0.9 * swelled(flame(dice, 0.75), 0.15), 0.5 * crackle), 1.5)


def effects() -> list[Effect]:
    return [effect("fire.ignite", fire_ignite, -11, takes=3)]
