"""The warden, who wears a helmet and carries a coffin lid."""
from ..components import (
    OO, STEEL, UH, creak, knock, latch, ring, scatter, squelch, throat, thump, whoosh,
)
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, faded, glide, mix, normalised


def helmeted(dice: Dice, seconds: float, *stops: float) -> Signal:
    """A voice that rings round the inside of a tin. It needs an envelope."""
    voice = throat(dice, glide(seconds, *stops), [UH, OO], 0.6)
    bounces = mix(*(at(0.0028 * bounce, 0.75**bounce * voice) for bounce in range(7)))
    return normalised(bounces[: len(voice)])


def plates(dice: Dice, count: int, seconds: float) -> Signal:
    return scatter(dice, count, seconds, lambda dice: latch(dice, dice.uniform(380, 820)))


def coffin_lid(dice: Dice) -> Signal:
    return driven(mix(knock(dice, 125, 0.24), thump(0.18, 150, 55), 0.4 * latch(dice, 400)), 2)


def warden_wake(dice: Dice) -> Signal:
    sigh = faded(helmeted(dice, 0.5, 66, 84, 62), 0.1, 0.3)
    return mix(0.6 * plates(dice, 4, 0.3), at(0.05, 0.8 * sigh), at(0.45, 0.8 * coffin_lid(dice)))


def warden_warn(dice: Dice) -> Signal:
    heave = faded(helmeted(dice, 0.45, 70, 85, 135), 0.1, 0.06)
    return mix(0.8 * heave, creak(dice, 0.45, 310, 50, 100, 230), 0.4 * plates(dice, 3, 0.25))


def warden_attack(dice: Dice) -> Signal:
    swing = whoosh(dice, 0.14, 0.6, 250, 900)
    return mix(0.6 * swing, at(0.07, coffin_lid(dice)), at(0.1, 0.3 * plates(dice, 3, 0.12)))


def warden_hurt(dice: Dice) -> Signal:
    grunt = faded(helmeted(dice, 0.17, 125, 78), 0.01, 0.12)
    dent = mix(0.7 * thump(0.09, 200, 90), 0.5 * latch(dice, 340), 0.5 * squelch(dice))
    return mix(dent, at(0.02, grunt))


def warden_die(dice: Dice) -> Signal:
    groan = faded(helmeted(dice, 0.55, 120, 80, 45), 0.01, 0.4)
    fall = mix(coffin_lid(dice), 0.6 * plates(dice, 7, 0.4), 0.3 * ring(STEEL, 290, 0.5))
    return mix(0.7 * plates(dice, 2, 0.08), 0.8 * groan, at(0.35, fall))


def effects() -> list[Effect]:
    return [
        effect("warden.wake", warden_wake, -14, takes=2),
        effect("warden.warn", warden_warn, -10, takes=2),
        effect("warden.attack", warden_attack, -9, takes=3),
        effect("warden.hurt", warden_hurt, -10, takes=3, voices=3),
        effect("warden.die", warden_die, -8, takes=2, voices=3),
    ]
