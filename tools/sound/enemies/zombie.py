"""The zombie."""
from ..components import AH, EH, OO, UH, knock, squelch, vocal, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, glide, mix, tremolo


def zombie_wake(rng: Rng) -> Signal:
    pitch = glide(0.8, 72, rng.uniform(95, 115), 88, 68)
    return faded(vocal(rng, pitch, [OO, UH, AH, OO], 0.6), 0.15, 0.4)


def zombie_warn(rng: Rng) -> Signal:
    growl = vocal(rng, glide(0.36, 85, 105, 165), [UH, AH, EH], 0.9)
    return faded(tremolo(growl, 30, 0.5), 0.06, 0.07)


def zombie_attack(rng: Rng) -> Signal:
    bark = faded(vocal(rng, glide(0.2, 165, 95), [AH, UH], 1), 0.008, 0.15)
    return mix(bark, 0.7 * whoosh(rng, 0.18, 0.3, 1400, 400), at(0.1, 0.6 * knock(rng, 420)))


def zombie_hurt(rng: Rng) -> Signal:
    grunt = faded(vocal(rng, glide(0.16, 140, 90), [UH, OO], 0.7), 0.01, 0.12)
    return mix(squelch(rng), at(0.02, 0.8 * grunt))


def zombie_die(rng: Rng) -> Signal:
    groan = faded(vocal(rng, glide(0.5, 135, 90, 48), [AH, UH, OO], 0.9), 0.01, 0.35)
    return mix(squelch(rng), 0.9 * groan, at(0.3, 0.6 * squelch(rng)))


def effects() -> list[Effect]:
    return [
        effect("zombie.wake", zombie_wake, -16, takes=3),
        effect("zombie.warn", zombie_warn, -10, takes=3),
        effect("zombie.attack", zombie_attack, -11, takes=3),
        effect("zombie.hurt", zombie_hurt, -10, takes=4, voices=3),
        effect("zombie.die", zombie_die, -9, takes=3, voices=3),
    ]
