"""The warden, who wears a helmet and carries a coffin lid."""
from ..components import (
    OO, STEEL, UH, creak, knock, latch, ring, scatter, squelch, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, glide, mix, normalised, saturated


def helmeted(rng: Rng, seconds: float, *stops: float) -> Signal:
    """Returns a voice that resonates inside a helmet. The caller must apply an envelope."""
    voice = vocal(rng, glide(seconds, *stops), [UH, OO], 0.6)
    bounces = mix(*(at(0.0028 * bounce, 0.75**bounce * voice) for bounce in range(7)))
    return normalised(bounces[: len(voice)])


def plates(rng: Rng, count: int, seconds: float) -> Signal:
    return scatter(rng, count, seconds, lambda rng: latch(rng, rng.uniform(380, 820)))


def coffin_lid(rng: Rng) -> Signal:
    return saturated(mix(knock(rng, 125, 0.24), thump(0.18, 150, 55), 0.4 * latch(rng, 400)), 2)


def warden_wake(rng: Rng) -> Signal:
    sigh = faded(helmeted(rng, 0.5, 66, 84, 62), 0.1, 0.3)
    return mix(0.6 * plates(rng, 4, 0.3), at(0.05, 0.8 * sigh), at(0.45, 0.8 * coffin_lid(rng)))


def warden_warn(rng: Rng) -> Signal:
    heave = faded(helmeted(rng, 0.45, 70, 85, 135), 0.1, 0.06)
    return mix(0.8 * heave, creak(rng, 0.45, 310, 50, 100, 230), 0.4 * plates(rng, 3, 0.25))


def warden_attack(rng: Rng) -> Signal:
    swing = whoosh(rng, 0.14, 0.6, 250, 900)
    return mix(0.6 * swing, at(0.07, coffin_lid(rng)), at(0.1, 0.3 * plates(rng, 3, 0.12)))


def warden_hurt(rng: Rng) -> Signal:
    grunt = faded(helmeted(rng, 0.17, 125, 78), 0.01, 0.12)
    dent = mix(0.7 * thump(0.09, 200, 90), 0.5 * latch(rng, 340), 0.5 * squelch(rng))
    return mix(dent, at(0.02, grunt))


def warden_die(rng: Rng) -> Signal:
    groan = faded(helmeted(rng, 0.55, 120, 80, 45), 0.01, 0.4)
    fall = mix(coffin_lid(rng), 0.6 * plates(rng, 7, 0.4), 0.3 * ring(STEEL, 290, 0.5))
    return mix(0.7 * plates(rng, 2, 0.08), 0.8 * groan, at(0.35, fall))


def effects() -> list[Effect]:
    return [
        effect("warden.wake", warden_wake, -14, takes=2),
        effect("warden.warn", warden_warn, -10, takes=2),
        effect("warden.attack", warden_attack, -9, takes=3),
        effect("warden.hurt", warden_hurt, -10, takes=3, voices=3),
        effect("warden.die", warden_die, -8, takes=2, voices=3),
    ]
