"""The Weighing Angel, which is marble and holds brass scales."""
from ..components import (
    CHURCH_BELL, OO, STEEL, click, knock, latch, puff, ring, rubble, scatter, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..music.instruments import choir
from ..music.phrases import chord_of
from ..synth import Rng, Signal, at, faded, glide, hz_of, mix, reverb, saturated, vibrato
from .common import slam


def chains(rng: Rng, count: int, seconds: float) -> Signal:
    return scatter(rng, count, seconds, lambda rng: latch(rng, rng.uniform(900, 1700)))


def pans(seconds: float) -> Signal:
    """The two pans are a tritone apart, and so never agree."""
    return mix(ring(STEEL, hz_of("D4"), seconds), at(0.09, ring(STEEL, hz_of("G#4"), seconds)))


def angel_enter(rng: Rng) -> Signal:
    """A choir opens from one note to a wide chord, and the scales drop on their chains."""
    opening = mix(faded(choir(hz_of("A4"), 1.6), 0.3, 0.7),
                  at(0.4, faded(chord_of("D4 Eb5 A5", 1.3, choir), 0.3, 0.7)))
    scales = mix(0.6 * chains(rng, 8, 0.3), 0.6 * pans(1.0), ring(CHURCH_BELL, hz_of("D3"), 1.4))
    return reverb(mix(opening, at(0.95, 0.7 * scales)), 1.3, 0.45)


def angel_wake(rng: Rng) -> Signal:
    voices = faded(chord_of("D4 A4 E5", 0.9, choir), 0.2, 0.5)
    return reverb(mix(voices, 0.5 * chains(rng, 9, 0.6)), 1.0, 0.4)


def angel_warn(rng: Rng) -> Signal:
    pitch = vibrato(glide(0.55, hz_of("A4"), hz_of("Bb4"), hz_of("A5")), 6, 0.012)
    voices = mix(*(vocal(rng, pitch * step, [OO, OO], 0.1) for step in (1, 1.008, 1.5)))
    return reverb(faded(voices, 0.2, 0.06), 0.4, 0.3)


def angel_attack(rng: Rng) -> Signal:
    swing = mix(whoosh(rng, 0.3, 0.4, 250, 1100, 400), 0.6 * chains(rng, 8, 0.3))
    return mix(swing, at(0.1, mix(0.6 * pans(0.5), 0.7 * thump(0.16, 160, 60))))


def angel_hurt(rng: Rng) -> Signal:
    tick = mix(knock(rng, rng.uniform(1100, 1400), 0.07), 0.5 * click(rng))
    return saturated(mix(tick, 0.5 * thump(0.07, 220, 110)), 1.5)


def angel_die(rng: Rng) -> Signal:
    """The choir is cut off by a crack, and the scales fall among the rubble."""
    voices = faded(chord_of("D4 G#4 D5 F5", 0.9, choir), 0.15, 0.1)
    crack = mix(click(rng, 0.04, 1200), slam(rng), 0.8 * rubble(rng, 24, 1.2))
    scales = mix(pans(1.0), 0.6 * chains(rng, 10, 0.5))
    return reverb(mix(0.8 * voices, at(0.88, crack), at(1.35, 0.45 * scales)), 1.2, 0.35)


def weight_thud(rng: Rng) -> Signal:
    brass = ring(STEEL, rng.uniform(400, 450), 0.14)
    return saturated(mix(thump(0.16, 170, 60), 0.5 * brass, 0.5 * puff(rng, 0.06, 300, 2000)), 2)


def effects() -> list[Effect]:
    return [
        effect("angel.enter", angel_enter, -7, voices=1),
        effect("angel.wake", angel_wake, -8, voices=1),
        effect("angel.warn", angel_warn, -11, takes=2, tuned=True),
        effect("angel.attack", angel_attack, -8, takes=3, tuned=True),
        effect("angel.hurt", angel_hurt, -13, takes=3),
        effect("angel.die", angel_die, -5, voices=1),
        effect("weight.thud", weight_thud, -13, takes=2, voices=3),
    ]
