"""The mimic, which combines the sounds of a chest with a voice."""
from ..components import OO, UH, clack, clink, creak, knock, latch, scatter, throat, thump, whoosh
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, faded, fluttered, glide, mix, vibrato


def growl(dice: Dice, seconds: float, *stops: float) -> Signal:
    """From the bottom of a box. It needs an envelope."""
    return fluttered(throat(dice, vibrato(glide(seconds, *stops), 11, 0.05), [OO, UH], 1), 21, 0.6)


def lid_slam(dice: Dice) -> Signal:
    return driven(mix(knock(dice, 175, 0.16), 0.8 * thump(0.14, 170, 65), latch(dice, 560)), 1.8)


def mimic_wake(dice: Dice) -> Signal:
    roar = faded(growl(dice, 0.65, 55, 95, 62), 0.08, 0.35)
    return mix(0.8 * lid_slam(dice), at(0.03, 0.7 * creak(dice, 0.3, 430, 60, 190)), at(0.1, roar))


def mimic_warn(dice: Dice) -> Signal:
    jaws = creak(dice, 0.42, 430, 70, 130, 300)
    return mix(jaws, 0.6 * faded(growl(dice, 0.4, 58, 72, 115), 0.08, 0.06))


def mimic_attack(dice: Dice) -> Signal:
    teeth = scatter(dice, 4, 0.06, clack)
    return mix(0.5 * whoosh(dice, 0.1, 0.6, 400, 1500), at(0.06, mix(lid_slam(dice), 0.6 * teeth)))


def mimic_hurt(dice: Dice) -> Signal:
    grunt = faded(growl(dice, 0.18, 115, 70), 0.01, 0.12)
    hoard = scatter(dice, 3, 0.1, clink)
    return driven(mix(knock(dice, 215, 0.13), at(0.02, 0.6 * grunt), at(0.02, 0.25 * hoard)), 1.5)


def mimic_die(dice: Dice) -> Signal:
    groan = faded(growl(dice, 0.6, 120, 75, 42), 0.01, 0.4)
    hinge = creak(dice, 0.5, 430, 240, 45)
    planks = scatter(dice, 8, 0.35, lambda dice: knock(dice, dice.uniform(180, 560)))
    hoard = scatter(dice, 10, 0.45, clink)
    return mix(lid_slam(dice), 0.7 * groan, 0.5 * hinge, at(0.4, mix(0.8 * planks, 0.3 * hoard)))


def effects() -> list[Effect]:
    return [
        effect("mimic.wake", mimic_wake, -8, takes=2),
        effect("mimic.warn", mimic_warn, -10, takes=2),
        effect("mimic.attack", mimic_attack, -9, takes=3),
        effect("mimic.hurt", mimic_hurt, -10, takes=3, voices=3),
        effect("mimic.die", mimic_die, -8, takes=2),
    ]
