"""The severed hand."""
from ..components import bubbles, grit, knock, note_run, puff, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, mix, swelled


def nail(rng: Rng, hz: float) -> Signal:
    return knock(rng, hz, 0.025)


def hand_wake(rng: Rng) -> Signal:
    """The hand drums its fingers."""
    fingers = note_run("E6 D6 C6 Bb5", 0.035, lambda hz: nail(rng, hz))
    return mix(fingers, at(0.18, 0.8 * fingers))


def hand_warn(rng: Rng) -> Signal:
    return note_run("A5 C6 D#6 F#6 A6", 0.04, lambda hz: nail(rng, hz))


def hand_attack(rng: Rng) -> Signal:
    scratch = swelled(grit(rng, 0.12, 3500, 2200, 6500), 0.3)
    return mix(scratch, 0.6 * whoosh(rng, 0.1, 0.3, 3400, 1500), at(0.05, 0.6 * nail(rng, 900)))


def hand_hurt(rng: Rng) -> Signal:
    return mix(puff(rng, 0.045, 700, 3200), 0.6 * thump(0.04, 420, 230))


def hand_die(rng: Rng) -> Signal:
    """This sound is short, because hands die in large numbers."""
    knuckles = decaying(grit(rng, 0.09, 700, 1200, 5000))
    splat = mix(0.7 * thump(0.06, 380, 150), 0.7 * puff(rng, 0.06, 500, 2800))
    return mix(splat, knuckles, at(0.03, 0.4 * bubbles(rng, 2, 0.06, 500, 900)))


def effects() -> list[Effect]:
    return [
        effect("hand.wake", hand_wake, -19, takes=3),
        effect("hand.warn", hand_warn, -15, takes=3),
        effect("hand.attack", hand_attack, -15, takes=3),
        effect("hand.hurt", hand_hurt, -15, takes=3, voices=3),
        effect("hand.die", hand_die, -13, takes=4, voices=3),
    ]
