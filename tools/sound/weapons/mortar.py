"""The mortar."""
from ..components import clack, click, puff, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, faded, glide, harmonics, mix, sine, struck


def mortar_fire(dice: Dice) -> Signal:
    """A hollow cough from the tube, and the skull leaves with its teeth chattering."""
    tube = struck(harmonics(glide(0.22, 150, 215), [1, 0, 0.45, 0, 0.2]), attack=0.003)
    charge = mix(thump(0.3, 125, 44), 0.9 * puff(dice, 0.2, 120, 1200), 0.4 * click(dice))
    teeth = mix(*(at(0.05 * bite, 0.75**bite * clack(dice)) for bite in range(5)))
    whistle = faded(sine(0.4, 700, 1500), 0.08, 0.3)
    return mix(driven(mix(charge, 0.8 * tube), 2.4), at(0.12, mix(0.2 * teeth, 0.08 * whistle)))


def effects() -> list[Effect]:
    return [effect("mortar.fire", mortar_fire, -6, takes=3, voices=3)]
