"""An eruption from the ground."""
from ..components import click, rubble, rumble, thump, whoosh
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, mix, struck


def eruption(dice: Dice) -> Signal:
    """The floor bursts open, and comes down again in pieces."""
    heave = mix(thump(0.3, 120, 45), whoosh(dice, 0.3, 0.12, 250, 1500, 500))
    burst = driven(mix(heave, 0.8 * struck(rumble(dice, 0.7), attack=0.01)), 2.5)
    return mix(0.4 * click(dice, above_hz=1200), burst, at(0.18, 0.5 * rubble(dice, 9, 0.45)))


def effects() -> list[Effect]:
    return [effect("eruption", eruption, -9, takes=3, voices=3)]
