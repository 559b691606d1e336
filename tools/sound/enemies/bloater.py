"""The bloater."""
from ..components import (
    OO, UH, bubble, creak, drowned, puff, run_of, scatter, splash, squelch, throat, thump, whoosh,
)
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, faded, fluttered, glide, mix


def gurgle(dice: Dice, seconds: float, *stops: float) -> Signal:
    voice = throat(dice, glide(seconds, *stops), [OO, UH, OO], 0.8)
    return drowned(dice, faded(voice, 0.1 * seconds, 0.35 * seconds))


def bloater_wake(dice: Dice) -> Signal:
    return gurgle(dice, 0.8, 56, 78, 52)


def bloater_warn(dice: Dice) -> Signal:
    """It fills, and its skin stretches."""
    rising = run_of("D3 F3 G#3 B3 D4 F4 G#4", 0.06, bubble)
    return mix(gurgle(dice, 0.48, 62, 85, 150), 0.5 * rising, 0.4 * creak(dice, 0.5, 520, 60, 240))


def bloater_attack(dice: Dice) -> Signal:
    lips = mix(thump(0.07, 260, 110), puff(dice, 0.05, 300, 1800))
    gob = fluttered(whoosh(dice, 0.24, 0.15, 2600, 900), 45, 0.6)
    return mix(lips, 0.8 * gob, 0.6 * gurgle(dice, 0.2, 140, 85))


def bloater_hurt(dice: Dice) -> Signal:
    belly = mix(squelch(dice), 0.7 * thump(0.14, 130, 70))
    return mix(belly, at(0.02, 0.8 * gurgle(dice, 0.18, 105, 66)))


def bloater_die(dice: Dice) -> Signal:
    pop = driven(mix(thump(0.22, 260, 55), puff(dice, 0.14, 250, 3500)), 3)
    rain = scatter(dice, 4, 0.35, squelch)
    return mix(pop, at(0.02, 0.8 * splash(dice, 0.6)), at(0.2, 0.4 * rain))


def effects() -> list[Effect]:
    return [
        effect("bloater.wake", bloater_wake, -15, takes=2),
        effect("bloater.warn", bloater_warn, -10, takes=2),
        effect("bloater.attack", bloater_attack, -11, takes=3),
        effect("bloater.hurt", bloater_hurt, -10, takes=3, voices=3),
        effect("bloater.die", bloater_die, -7, takes=3, voices=3),
    ]
