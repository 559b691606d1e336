"""The funeral party: the warden in his helmet, the necromancer with his bell, and the bloater."""
from .effect import Effect, effect
from .materials import (
    AH, CHURCH_BELL, EH, OO, STEEL, UH, bubble, bubbles, creak, knock, latch, puff, ring, run_of,
    scatter, splash, squelch, throat, thump, whoosh,
)
from .synth import (
    RATE, Dice, Signal, at, driven, echoed, faded, fluttered, glide, hz_of, low_pass, mix,
    normalised, vibrato, wander,
)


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


def drowned(dice: Dice, voice: Signal) -> Signal:
    """The same voice, through a throat full of water."""
    seconds = len(voice) / RATE
    gargle = low_pass(voice * (1 + 0.9 * wander(dice, seconds, 45)), 1300)
    return normalised(mix(gargle, 0.45 * bubbles(dice, round(18 * seconds), seconds, 160, 480)))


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
        effect("warden.wake", warden_wake, -14, takes=2),
        effect("warden.warn", warden_warn, -10, takes=2),
        effect("warden.attack", warden_attack, -9, takes=3),
        effect("warden.hurt", warden_hurt, -10, takes=3, voices=3),
        effect("warden.die", warden_die, -8, takes=2, voices=3),
        effect("necromancer.wake", necromancer_wake, -15, takes=2),
        effect("necromancer.warn", necromancer_warn, -10, takes=2),
        effect("necromancer.attack", necromancer_attack, -10, takes=2),
        effect("necromancer.hurt", necromancer_hurt, -11, takes=3, voices=3),
        effect("necromancer.die", necromancer_die, -9, takes=2, voices=3),
        effect("bloater.wake", bloater_wake, -15, takes=2),
        effect("bloater.warn", bloater_warn, -10, takes=2),
        effect("bloater.attack", bloater_attack, -11, takes=3),
        effect("bloater.hurt", bloater_hurt, -10, takes=3, voices=3),
        effect("bloater.die", bloater_die, -7, takes=3, voices=3),
    ]
