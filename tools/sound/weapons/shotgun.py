"""The shotgun."""
from ..components import click, puff, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, driven, echoed, low_pass, mix, noise, struck


def shotgun_fire(dice: Dice) -> Signal:
    crack = click(dice, 0.035, above_hz=1200)
    roar = puff(dice, 0.26, 200, 3000)
    tail = struck(low_pass(noise(dice, 0.6), 1300))
    blast = driven(mix(crack, 0.8 * thump(0.24, 150, 48), 1.2 * roar, 0.6 * tail), 2.8)
    return echoed(blast, 0.45, 0.15)


def effects() -> list[Effect]:
    return [effect("shotgun.fire", shotgun_fire, -5, takes=3, voices=3)]
