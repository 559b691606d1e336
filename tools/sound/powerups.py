"""Crates, and what comes out of them."""
from . import instruments
from .effect import Effect, effect
from .materials import (
    CHIME, STEEL, WOOD, bubble, chime, click, grit, knock, puff, ring, run_of, scatter, thump,
    whoosh,
)
from .synth import Dice, Signal, at, driven, echoed, fluttered, mix, sine, struck


def crate_take(dice: Dice) -> Signal:
    """In F, the bright relative of the music's key."""
    climb = run_of("F5 A5 C6 F6 A6", 0.045, lambda hz: instruments.harpsichord(hz, 0))
    crown = run_of("F6 A6 C7 F7", 0.015, lambda hz: ring(CHIME, hz, 0.6))
    lift = whoosh(dice, 0.3, 0.7, 1500, 8000)
    return echoed(mix(0.4 * knock(dice, 300), climb, 0.15 * lift, at(0.23, crown)), 0.4, 0.2)


def crate_appear(dice: Dice) -> Signal:
    gathering = whoosh(dice, 0.14, 0.8, 700, 4000)
    landing = mix(knock(dice, 230), 0.5 * bubble(300), 0.6 * run_of("C6 F6", 0.05, chime))
    return driven(mix(0.35 * gathering, at(0.11, landing)), 2.5)


def ball_bounce(dice: Dice) -> Signal:
    hollow = ring(WOOD, 310, 0.16)
    return driven(mix(hollow, 0.8 * thump(0.11, 220, 110), 0.4 * puff(dice, 0.025, 700, 3000)), 1.5)


def discus_bounce(dice: Dice) -> Signal:
    spinning = fluttered(ring(STEEL, dice.uniform(1050, 1150), 0.35), 26, 0.6)
    return driven(mix(0.5 * click(dice), spinning, 0.3 * struck(sine(0.14, 3200, 1900))), 2)


def wood_break(dice: Dice) -> Signal:
    snap = mix(click(dice), knock(dice, 210, 0.14), 0.6 * thump(0.1, 190, 85))
    fibres = struck(grit(dice, 0.2, 600, 700, 5000))
    splinters = scatter(dice, 8, 0.3, lambda dice: knock(dice, dice.uniform(330, 880), 0.07))
    return driven(mix(snap, 1.2 * fibres, at(0.035, 0.9 * splinters)), 1.7)


def oil_splash(dice: Dice) -> Signal:
    """Lower and slower than water."""
    slap = mix(puff(dice, 0.09, 300, 2200), 0.5 * thump(0.08, 180, 90))
    spread = whoosh(dice, 0.32, 0.15, 1700, 450)
    glugs = scatter(dice, 7, 0.32, lambda dice: bubble(dice.uniform(170, 480)))
    return mix(0.8 * slap, 0.7 * spread, at(0.04, 0.9 * glugs))


def effects() -> list[Effect]:
    return [
        effect("crate.take", crate_take, -9),
        effect("crate.appear", crate_appear, -16),
        effect("ball.bounce", ball_bounce, -13, takes=3, voices=3),
        effect("discus.bounce", discus_bounce, -14, takes=3, voices=3),
        effect("wood.break", wood_break, -9, takes=3, voices=3),
        effect("oil.splash", oil_splash, -12, takes=2),
    ]
