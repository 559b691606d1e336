"""The mortar."""
from ..components import clack, click, puff, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, faded, glide, harmonics, mix, saturated, sine


def mortar_fire(rng: Rng) -> Signal:
    """The tube gives a hollow thud, and the skull leaves with its teeth chattering."""
    tube = decaying(harmonics(glide(0.22, 150, 215), [1, 0, 0.45, 0, 0.2]), attack=0.003)
    charge = mix(thump(0.3, 125, 44), 0.9 * puff(rng, 0.2, 120, 1200), 0.4 * click(rng))
    teeth = mix(*(at(0.05 * bite, 0.75**bite * clack(rng)) for bite in range(5)))
    whistle = faded(sine(0.4, 700, 1500), 0.08, 0.3)
    return mix(saturated(mix(charge, 0.8 * tube), 2.4), at(0.12, mix(0.2 * teeth, 0.08 * whistle)))


def effects() -> list[Effect]:
    return [effect("mortar.fire", mortar_fire, -6, takes=3, voices=3)]
