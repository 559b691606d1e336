"""The Bone Golem."""
from ..components import clack, grit, knock, note_run, scatter, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, faded, mix, reverb, saturated
from .common import bellow, slam


def long_bones(rng: Rng, count: int, seconds: float) -> Signal:
    return scatter(rng, count, seconds, lambda rng: knock(rng, rng.uniform(260, 700), 0.09))


def bone_golem_wake(rng: Rng) -> Signal:
    """Falling bones play in reverse as the golem assembles, and then it roars."""
    assembling = faded(mix(long_bones(rng, 14, 0.7), scatter(rng, 20, 0.7, clack))[::-1])
    roar = faded(bellow(rng, 1.0, 46, 64, 44), 0.1, 0.5)
    return reverb(mix(0.5 * assembling, at(0.7, mix(0.8 * slam(rng), roar))), 1.0, 0.3)


def bone_golem_warn(rng: Rng) -> Signal:
    spine = note_run("C4 D4 E4 F#4 G#4 Bb4 C5 D5 E5", 0.055, lambda hz: knock(rng, hz, 0.08))
    return mix(faded(bellow(rng, 0.55, 44, 54, 88), 0.15, 0.06), 0.8 * spine)


def bone_golem_attack(rng: Rng) -> Signal:
    debris = mix(long_bones(rng, 6, 0.3), 0.7 * scatter(rng, 10, 0.4, clack))
    return mix(slam(rng), at(0.02, 0.6 * debris))


def bone_golem_hurt(rng: Rng) -> Signal:
    crack = mix(long_bones(rng, 3, 0.1), 0.6 * decaying(grit(rng, 0.1, 700, 900, 4500)))
    return saturated(mix(crack, 0.7 * thump(0.11, 160, 70)), 1.6)


def bone_golem_die(rng: Rng) -> Signal:
    groan = faded(bellow(rng, 1.2, 84, 62, 32), 0.02, 0.7)
    avalanche = mix(long_bones(rng, 28, 1.5), 0.8 * scatter(rng, 50, 1.8, clack))
    falls = mix(0.7 * slam(rng), at(0.8, slam(rng)))
    return reverb(mix(0.8 * groan, 0.8 * falls, at(0.6, 0.7 * avalanche)), 1.0, 0.3)


def bone_golem_enter(rng: Rng) -> Signal:
    """Its spine clicks together from the bottom up, and it roars with a chattering jaw."""
    spine = note_run("D3 F3 G#3 B3 D4 F4 G#4 B4 D5 F5", 0.07, lambda hz: knock(rng, hz, 0.1))
    jaw = mix(*(at(0.06 * bite, clack(rng)) for bite in range(12)))
    roar = faded(bellow(rng, 1.1, 52, 84, 78, 48), 0.05, 0.5)
    return reverb(mix(0.7 * spine, at(0.72, mix(0.7 * slam(rng), roar, 0.3 * jaw))), 1.0, 0.3)


def effects() -> list[Effect]:
    return [
        effect("bone_golem.wake", bone_golem_wake, -6, voices=1),
        effect("bone_golem.warn", bone_golem_warn, -8, takes=2),
        effect("bone_golem.attack", bone_golem_attack, -7, takes=3),
        effect("bone_golem.hurt", bone_golem_hurt, -11, takes=4),
        effect("bone_golem.die", bone_golem_die, -5, voices=1),
        effect("bone_golem.enter", bone_golem_enter, -6, voices=1),
    ]
