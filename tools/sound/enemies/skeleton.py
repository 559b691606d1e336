"""The skeleton."""
from ..components import BONE, clack, click, knock, note_run, ring, scatter, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, glide, harmonics, mix, saturated, vibrato


def bone_note(hz: float) -> Signal:
    return ring(BONE, hz, 0.13)


def skeleton_wake(rng: Rng) -> Signal:
    return mix(0.7 * scatter(rng, 9, 0.3, clack), at(0.08, note_run("D5 F5 G#5", 0.08, bone_note)))


def skeleton_warn(rng: Rng) -> Signal:
    teeth = note_run("A4 B4 C#5 D#5 F5 G5 A5 B5", 0.04, lambda hz: knock(rng, hz, 0.06))
    return mix(teeth, 0.45 * whoosh(rng, 0.38, 0.8, 800, 3600))


def skeleton_attack(rng: Rng) -> Signal:
    spirit = decaying(harmonics(vibrato(glide(0.28, 980, 380), 28, 0.06), [1, 0.3, 0.3]), 0.008)
    return mix(0.7 * clack(rng), 0.7 * spirit, 0.7 * whoosh(rng, 0.22, 0.2, 3000, 700))


def skeleton_hurt(rng: Rng) -> Signal:
    return saturated(mix(scatter(rng, 4, 0.12, clack), 0.5 * thump(0.06, 300, 150)), 1.6)


def skeleton_die(rng: Rng) -> Signal:
    snap = mix(click(rng), thump(0.1, 240, 90))
    tumble = note_run("A5 F5 D5 A4 D4", 0.06, bone_note)
    return saturated(mix(0.7 * snap, scatter(rng, 15, 0.42, clack), at(0.04, 0.6 * tumble)), 1.6)


def effects() -> list[Effect]:
    return [
        effect("skeleton.wake", skeleton_wake, -14, takes=3),
        effect("skeleton.warn", skeleton_warn, -10, takes=3),
        effect("skeleton.attack", skeleton_attack, -11, takes=3),
        effect("skeleton.hurt", skeleton_hurt, -10, takes=4, voices=3),
        effect("skeleton.die", skeleton_die, -9, takes=3, voices=3),
    ]
