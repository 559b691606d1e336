"""The mimic, which combines the sounds of a chest with a voice."""
from ..components import OO, UH, clack, clink, creak, knock, latch, scatter, thump, vocal, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, glide, mix, saturated, tremolo, vibrato


def growl(rng: Rng, seconds: float, *stops: float) -> Signal:
    """Returns a low, hollow growl. The caller must apply an envelope."""
    return tremolo(vocal(rng, vibrato(glide(seconds, *stops), 11, 0.05), [OO, UH], 1), 21, 0.6)


def lid_slam(rng: Rng) -> Signal:
    return saturated(mix(knock(rng, 175, 0.16), 0.8 * thump(0.14, 170, 65), latch(rng, 560)), 1.8)


def mimic_wake(rng: Rng) -> Signal:
    roar = faded(growl(rng, 0.65, 55, 95, 62), 0.08, 0.35)
    return mix(0.8 * lid_slam(rng), at(0.03, 0.7 * creak(rng, 0.3, 430, 60, 190)), at(0.1, roar))


def mimic_warn(rng: Rng) -> Signal:
    jaws = creak(rng, 0.42, 430, 70, 130, 300)
    return mix(jaws, 0.6 * faded(growl(rng, 0.4, 58, 72, 115), 0.08, 0.06))


def mimic_attack(rng: Rng) -> Signal:
    teeth = scatter(rng, 4, 0.06, clack)
    return mix(0.5 * whoosh(rng, 0.1, 0.6, 400, 1500), at(0.06, mix(lid_slam(rng), 0.6 * teeth)))


def mimic_hurt(rng: Rng) -> Signal:
    grunt = faded(growl(rng, 0.18, 115, 70), 0.01, 0.12)
    hoard = scatter(rng, 3, 0.1, clink)
    return saturated(mix(knock(rng, 215, 0.13), at(0.02, 0.6 * grunt), at(0.02, 0.25 * hoard)), 1.5)


def mimic_die(rng: Rng) -> Signal:
    groan = faded(growl(rng, 0.6, 120, 75, 42), 0.01, 0.4)
    hinge = creak(rng, 0.5, 430, 240, 45)
    planks = scatter(rng, 8, 0.35, lambda rng: knock(rng, rng.uniform(180, 560)))
    hoard = scatter(rng, 10, 0.45, clink)
    return mix(lid_slam(rng), 0.7 * groan, 0.5 * hinge, at(0.4, mix(0.8 * planks, 0.3 * hoard)))


def effects() -> list[Effect]:
    return [
        effect("mimic.wake", mimic_wake, -8, takes=2),
        effect("mimic.warn", mimic_warn, -10, takes=2),
        effect("mimic.attack", mimic_attack, -9, takes=3),
        effect("mimic.hurt", mimic_hurt, -10, takes=3, voices=3),
        effect("mimic.die", mimic_die, -8, takes=2),
    ]
