"""The skeleton."""
from ..components import BONE, clack, click, knock, ring, run_of, scatter, thump, whoosh
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, glide, harmonics, mix, struck, vibrato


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


def effects() -> list[Effect]:
    return [
        effect("skeleton.wake", skeleton_wake, -14, takes=3),
        effect("skeleton.warn", skeleton_warn, -10, takes=3),
        effect("skeleton.attack", skeleton_attack, -11, takes=3),
        effect("skeleton.hurt", skeleton_hurt, -10, takes=4, voices=3),
        effect("skeleton.die", skeleton_die, -9, takes=3, voices=3),
    ]
