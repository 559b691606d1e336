"""The dead. Each kind keeps to a register of its own, and every warning rises in pitch."""
from . import greedy, hazards
from .effect import Effect, effect
from .materials import (
    AH, BONE, EH, OO, STEEL, UH, clack, click, grit, knock, latch, puff, ring, run_of, scatter,
    squelch, throat, thump, whoosh,
)
from .synth import (
    Dice, Signal, at, driven, echoed, faded, fluttered, glide, harmonics, low_pass, mix, noise,
    resonated, struck, swelled, vibrato,
)


def enemy_rise(dice: Dice) -> Signal:
    rumble = fluttered(swelled(low_pass(noise(dice, 0.7), 220), 0.35), 17, 0.5)
    soil = swelled(grit(dice, 0.75, 500, 300, 2800), 0.4)
    clods = scatter(dice, 6, 0.35, lambda dice: puff(dice, 0.07, 150, 900))
    return driven(mix(0.3 * thump(0.2, 110, 55), 0.6 * rumble, soil, at(0.3, 0.6 * clods)), 1.8)


def zombie_wake(dice: Dice) -> Signal:
    pitch = glide(0.8, 72, dice.uniform(95, 115), 88, 68)
    return faded(throat(dice, pitch, [OO, UH, AH, OO], 0.6), 0.15, 0.4)


def zombie_warn(dice: Dice) -> Signal:
    growl = throat(dice, glide(0.36, 85, 105, 165), [UH, AH, EH], 0.9)
    return faded(fluttered(growl, 30, 0.5), 0.06, 0.07)


def zombie_attack(dice: Dice) -> Signal:
    bark = faded(throat(dice, glide(0.2, 165, 95), [AH, UH], 1), 0.008, 0.15)
    return mix(bark, 0.7 * whoosh(dice, 0.18, 0.3, 1400, 400), at(0.1, 0.6 * knock(dice, 420)))


def zombie_hurt(dice: Dice) -> Signal:
    grunt = faded(throat(dice, glide(0.16, 140, 90), [UH, OO], 0.7), 0.01, 0.12)
    return mix(squelch(dice), at(0.02, 0.8 * grunt))


def zombie_die(dice: Dice) -> Signal:
    groan = faded(throat(dice, glide(0.5, 135, 90, 48), [AH, UH, OO], 0.9), 0.01, 0.35)
    return mix(squelch(dice), 0.9 * groan, at(0.3, 0.6 * squelch(dice)))


def bone_note(hz: float) -> Signal:
    return ring(BONE, hz, 0.13)


def skeleton_wake(dice: Dice) -> Signal:
    return mix(0.7 * scatter(dice, 9, 0.3, clack), at(0.08, run_of("D5 F5 G#5", 0.08, bone_note)))


def skeleton_warn(dice: Dice) -> Signal:
    teeth = run_of("A4 B4 C#5 D#5 F5 G5 A5 B5", 0.04, lambda hz: knock(dice, hz, 0.06))
    return mix(teeth, 0.45 * whoosh(dice, 0.38, 0.8, 800, 3600))


def skeleton_attack(dice: Dice) -> Signal:
    spirit = struck(harmonics(vibrato(glide(0.28, 980, 380), 28, 0.06), [1, 0.3, 0.3]), 0.008)
    return mix(0.7 * clack(dice), 0.7 * spirit, 0.7 * whoosh(dice, 0.22, 0.2, 3000, 700))


def skeleton_hurt(dice: Dice) -> Signal:
    return driven(mix(scatter(dice, 4, 0.12, clack), 0.5 * thump(0.06, 300, 150)), 1.6)


def skeleton_die(dice: Dice) -> Signal:
    snap = mix(click(dice), thump(0.1, 240, 90))
    tumble = run_of("A5 F5 D5 A4 D4", 0.06, bone_note)
    return driven(mix(0.7 * snap, scatter(dice, 15, 0.42, clack), at(0.04, 0.6 * tumble)), 1.6)


def squeak(seconds: float, *stops: float) -> Signal:
    return swelled(harmonics(vibrato(glide(seconds, *stops), 70, 0.04), [1, 0.35, 0.12]), 0.25)


def wingbeats(dice: Dice, count: int) -> Signal:
    return mix(*(at(0.075 * beat, whoosh(dice, 0.07, 0.3, 900, 350)) for beat in range(count)))


def bat_wake(dice: Dice) -> Signal:
    chirps = mix(squeak(0.07, 2400, 3300), at(0.1, squeak(0.08, 2600, 3500, 2900)))
    return mix(chirps, 0.7 * wingbeats(dice, 4))


def bat_warn(dice: Dice) -> Signal:
    chirps = run_of("G6 A#6 C#7 E7", 0.075, lambda hz: squeak(0.09, hz, hz * 1.3))
    return mix(chirps, 0.4 * wingbeats(dice, 4))


def bat_attack(dice: Dice) -> Signal:
    return mix(0.7 * squeak(0.18, 3300, 2800, 1700), whoosh(dice, 0.24, 0.3, 2600, 600))


def bat_hurt(dice: Dice) -> Signal:
    return mix(puff(dice, 0.05, 400, 2500), 0.8 * squeak(0.11, 2600, 3400, 2200))


def bat_die(dice: Dice) -> Signal:
    pop = mix(thump(0.07, 380, 150), puff(dice, 0.08, 600, 3500))
    return mix(0.7 * pop, squeak(0.3, 3400, 2500, 900), at(0.08, 0.4 * wingbeats(dice, 3)))


def wail(dice: Dice, seconds: float, *stops: float) -> Signal:
    """Two voices a little out of tune, and a breath an octave above. It needs an envelope."""
    pitch = vibrato(glide(seconds, *stops), dice.uniform(6, 8), 0.025)
    voices = [harmonics(pitch * tuning, [1, 0.4, 0.18, 0.06]) for tuning in (1, 1.015)]
    breath = resonated(noise(dice, seconds), 8, *(2 * hz for hz in stops))
    return mix(0.6 * voices[0], 0.3 * voices[1], 0.5 * breath)


def ghost_wake(dice: Dice) -> Signal:
    return echoed(faded(wail(dice, 0.8, 330, 520, 470, 350), 0.25, 0.4), 0.6, 0.5)


def ghost_warn(dice: Dice) -> Signal:
    rise = faded(wail(dice, 0.42, 400, 520, 900), 0.1, 0.06)
    return mix(rise, 0.5 * whoosh(dice, 0.42, 0.8, 1200, 4500))


def ghost_attack(dice: Dice) -> Signal:
    shriek = faded(fluttered(wail(dice, 0.3, 1050, 900, 480), 36, 0.5), 0.01, 0.22)
    return echoed(mix(shriek, whoosh(dice, 0.3, 0.2, 4000, 900)), 0.55, 0.35)


def ghost_hurt(dice: Dice) -> Signal:
    whimper = faded(wail(dice, 0.18, 700, 860, 540), 0.006, 0.14)
    return mix(0.8 * puff(dice, 0.09, 1200, 5500), whimper)


def ghost_die(dice: Dice) -> Signal:
    sigh = faded(fluttered(wail(dice, 0.75, 880, 620, 220), 13, 0.5), 0.01, 0.6)
    vapour = whoosh(dice, 0.7, 0.25, 2000, 7500)
    return echoed(mix(0.7 * puff(dice, 0.12, 500, 4000), sigh, 0.25 * vapour), 0.7, 0.45)


def bolt_burst(dice: Dice) -> Signal:
    spirit = struck(harmonics(vibrato(glide(0.22, 620, 190), 35, 0.1), [1, 0.4, 0.2]))
    fizz = struck(grit(dice, 0.25, 900, 2000, 8000))
    return mix(puff(dice, 0.1, 300, 2500), 0.7 * spirit, 0.5 * fizz)


def guard_clang(dice: Dice) -> Signal:
    """All metal and no flesh, so that it is never taken for a blow that told."""
    iron = mix(ring(STEEL, 610, 0.32), 0.6 * ring(STEEL, 1630, 0.16))
    glance = struck(harmonics(glide(0.14, 3400, 2300), [1]), attack=0.004)
    return driven(mix(0.7 * click(dice), iron, 0.6 * knock(dice, 210), 0.2 * glance), 3.5)


def enemy_stunned(dice: Dice) -> Signal:
    """A knock on the head, and stars going round it."""
    bonk = mix(knock(dice, 330, 0.14), 0.8 * thump(0.12, 240, 90))
    reeling = struck(harmonics(vibrato(glide(0.6, 620, 440), 9, 0.09), [1, 0.2]), attack=0.02)
    stars = run_of("A6 F6 A6 F6 D6", 0.09, lambda hz: squeak(0.08, hz, hz * 1.15))
    return mix(bonk, at(0.03, 0.5 * reeling), at(0.12, 0.22 * stars))


def armour_break(dice: Dice) -> Signal:
    crack = mix(click(dice, 0.03, above_hz=1200), thump(0.14, 220, 70), ring(STEEL, 370, 0.3))
    plates = scatter(dice, 6, 0.4, lambda dice: latch(dice, dice.uniform(420, 1100)))
    splinters = scatter(dice, 10, 0.45, clack)
    return mix(driven(crack, 2.5), at(0.06, 0.5 * plates), at(0.03, 0.6 * splinters))


def effects() -> list[Effect]:
    return [
        effect("enemy.rise", enemy_rise, -14, takes=3),
        effect("zombie.wake", zombie_wake, -16, takes=3),
        effect("zombie.warn", zombie_warn, -10, takes=3),
        effect("zombie.attack", zombie_attack, -11, takes=3),
        effect("zombie.hurt", zombie_hurt, -10, takes=4, voices=3),
        effect("zombie.die", zombie_die, -9, takes=3, voices=3),
        effect("skeleton.wake", skeleton_wake, -14, takes=3),
        effect("skeleton.warn", skeleton_warn, -10, takes=3),
        effect("skeleton.attack", skeleton_attack, -11, takes=3),
        effect("skeleton.hurt", skeleton_hurt, -10, takes=4, voices=3),
        effect("skeleton.die", skeleton_die, -9, takes=3, voices=3),
        effect("bat.wake", bat_wake, -17, takes=3),
        effect("bat.warn", bat_warn, -13, takes=3),
        effect("bat.attack", bat_attack, -14, takes=3),
        effect("bat.hurt", bat_hurt, -14, takes=3, voices=3),
        effect("bat.die", bat_die, -13, takes=3, voices=3),
        effect("ghost.wake", ghost_wake, -17, takes=3),
        effect("ghost.warn", ghost_warn, -12, takes=2),
        effect("ghost.attack", ghost_attack, -11, takes=3),
        effect("ghost.hurt", ghost_hurt, -12, takes=3, voices=3),
        effect("ghost.die", ghost_die, -11, takes=3, voices=3),
        effect("bolt.burst", bolt_burst, -13, takes=3, voices=3),
        effect("guard.clang", guard_clang, -10, takes=3, voices=3),
        effect("enemy.stunned", enemy_stunned, -11, takes=2),
        effect("armour.break", armour_break, -8, takes=2),
        *greedy.effects(),
        *hazards.effects(),
    ]
