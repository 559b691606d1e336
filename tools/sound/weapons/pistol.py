"""The pistol."""
from ..components import click, puff, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, driven, low_pass, mix, noise, struck


def pistol_fire(dice: Dice) -> Signal:
    crack = click(dice, 0.02, above_hz=1800)
    bark = puff(dice, 0.11, 400, 2200)
    tail = struck(low_pass(noise(dice, 0.3), 2500))
    return driven(mix(crack, 0.9 * thump(0.14, 180, 58), bark, 0.45 * tail), 2.2)


def effects() -> list[Effect]:
    return [effect("pistol.fire", pistol_fire, -6, takes=4, voices=4)]
