"""Sounds that enemies share: a bolt bursting, a blocked hit, a stun and armour breaking."""
from ..components import (
    STEEL, clack, click, grit, knock, latch, puff, ring, run_of, scatter, squeak, thump,
)
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, glide, harmonics, mix, struck, vibrato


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
        effect("bolt.burst", bolt_burst, -13, takes=3, voices=3),
        effect("guard.clang", guard_clang, -10, takes=3, voices=3),
        effect("enemy.stunned", enemy_stunned, -11, takes=2),
        effect("armour.break", armour_break, -8, takes=2),
    ]
