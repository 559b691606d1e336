"""The power-ups that come out of crates, and wood breaking."""
from ..components import STEEL, WOOD, bubble, click, grit, knock, puff, ring, scatter, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, mix, saturated, sine, tremolo


def ball_bounce(rng: Rng) -> Signal:
    hollow = ring(WOOD, 310, 0.16)
    return saturated(mix(hollow, 0.8 * thump(0.11, 220, 110), 0.4 * puff(rng, 0.025, 700, 3000)),
                     1.5)


def discus_bounce(rng: Rng) -> Signal:
    spinning = tremolo(ring(STEEL, rng.uniform(1050, 1150), 0.35), 26, 0.6)
    return saturated(mix(0.5 * click(rng), spinning, 0.3 * decaying(sine(0.14, 3200, 1900))), 2)


def wood_break(rng: Rng) -> Signal:
    snap = mix(click(rng), knock(rng, 210, 0.14), 0.6 * thump(0.1, 190, 85))
    fibres = decaying(grit(rng, 0.2, 600, 700, 5000))
    splinters = scatter(rng, 8, 0.3, lambda rng: knock(rng, rng.uniform(330, 880), 0.07))
    return saturated(mix(snap, 1.2 * fibres, at(0.035, 0.9 * splinters)), 1.7)


def oil_splash(rng: Rng) -> Signal:
    """This splash is lower and slower than water's."""
    slap = mix(puff(rng, 0.09, 300, 2200), 0.5 * thump(0.08, 180, 90))
    spread = whoosh(rng, 0.32, 0.15, 1700, 450)
    glugs = scatter(rng, 7, 0.32, lambda rng: bubble(rng.uniform(170, 480)))
    return mix(0.8 * slap, 0.7 * spread, at(0.04, 0.9 * glugs))


def effects() -> list[Effect]:
    return [
        effect("ball.bounce", ball_bounce, -13, takes=3, voices=3),
        effect("discus.bounce", discus_bounce, -14, takes=3, voices=3),
        effect("wood.break", wood_break, -9, takes=3, voices=3),
        effect("oil.splash", oil_splash, -12, takes=2),
    ]
