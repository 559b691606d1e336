"""The grenade's bounce, and the sound of any explosion."""
from ..components import STEEL, click, grit, puff, ring, scatter, thump
from ..effect import Effect, effect
from ..synth import (
    Dice, Signal, at, driven, echoed, fluttered, low_pass, mix, noise, resonated, struck,
)


def grenade_bounce(dice: Dice) -> Signal:
    shell = ring(STEEL, dice.uniform(520, 580), 0.12)
    return mix(shell, 0.7 * thump(0.06, 240, 130), 0.3 * click(dice))


def explosion(dice: Dice) -> Signal:
    """A crack, a boom and a long roll, with earth raining down through it."""
    crack = mix(click(dice, 0.04, above_hz=900), puff(dice, 0.3, 300, 4000))
    fireball = struck(resonated(noise(dice, 1.5), 0.8, 1600, 350, 160), attack=0.004)
    roll = struck(fluttered(low_pass(noise(dice, 1.8), 240), 13, 0.4), attack=0.03)
    blast = driven(mix(crack, 0.9 * thump(0.55, 130, 40), 1.6 * fireball, roll), 4)
    clods = scatter(dice, 14, 0.9, lambda dice: puff(dice, 0.06, 300, 2400))
    soil = struck(grit(dice, 1.2, 350, 900, 5000), attack=0.15)
    return echoed(mix(blast, at(0.3, 0.16 * clods), at(0.15, 0.16 * soil)), 0.8, 0.25)


def effects() -> list[Effect]:
    return [
        effect("grenade.bounce", grenade_bounce, -15, takes=3, voices=3),
        effect("explosion", explosion, -3, takes=3, voices=3),
    ]
