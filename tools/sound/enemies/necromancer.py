"""The necromancer, who carries a bell on a staff."""
from ..components import (
    AH, CHURCH_BELL, EH, OO, STEEL, knock, puff, ring, run_of, throat, thump, whoosh,
)
from ..effect import Effect, effect
from ..synth import (
    Dice, Signal, at, echoed, faded, fluttered, glide, hz_of, mix, normalised, vibrato,
)


def staff_bell(hz: float) -> Signal:
    return ring(CHURCH_BELL, hz, 0.55)


def incantation(dice: Dice, seconds: float, *stops: float) -> Signal:
    """Two voices from one mouth, a tritone apart. It needs an envelope."""
    pitch = vibrato(glide(seconds, *stops), 6, 0.02)
    upper, lower = (throat(dice, pitch * step, [OO, AH, EH, OO, AH], 0.4) for step in (1, 2**-0.5))
    return normalised(mix(upper, 0.7 * lower))


def necromancer_wake(dice: Dice) -> Signal:
    mutter = faded(fluttered(incantation(dice, 0.6, 150, 170, 140), 8, 0.7), 0.08, 0.3)
    return echoed(mix(0.7 * staff_bell(hz_of("G#5")), at(0.1, mutter)), 0.6, 0.35)


def necromancer_warn(dice: Dice) -> Signal:
    chant = faded(incantation(dice, 0.55, 147, 175, 262), 0.1, 0.08)
    return mix(0.8 * chant, 0.7 * run_of("D5 F5 G#5 B5", 0.12, staff_bell))


def necromancer_attack(dice: Dice) -> Signal:
    staff = mix(knock(dice, 230), 0.7 * thump(0.14, 170, 65))
    spell = fluttered(whoosh(dice, 0.45, 0.15, 3200, 1100, 350), 22, 0.6)
    return echoed(mix(0.8 * staff, 0.8 * staff_bell(hz_of("D5")), 0.7 * spell), 0.6, 0.35)


def necromancer_hurt(dice: Dice) -> Signal:
    gasp = faded(incantation(dice, 0.16, 290, 200), 0.008, 0.11)
    return mix(puff(dice, 0.07, 300, 2000), at(0.01, 0.8 * gasp), 0.25 * ring(STEEL, 1660, 0.14))


def necromancer_die(dice: Dice) -> Signal:
    cry = faded(incantation(dice, 0.6, 330, 250, 90), 0.01, 0.45)
    robe = whoosh(dice, 0.5, 0.3, 1800, 350)
    dropped = run_of("G#5 G5 F#5", 0.11, staff_bell)
    return echoed(mix(0.7 * thump(0.1, 220, 90), cry, 0.4 * robe, at(0.4, 0.5 * dropped)), 0.6, 0.3)


def effects() -> list[Effect]:
    return [
        effect("necromancer.wake", necromancer_wake, -15, takes=2),
        effect("necromancer.warn", necromancer_warn, -10, takes=2),
        effect("necromancer.attack", necromancer_attack, -10, takes=2),
        effect("necromancer.hurt", necromancer_hurt, -11, takes=3, voices=3),
        effect("necromancer.die", necromancer_die, -9, takes=2, voices=3),
    ]
