"""The power-up crate."""
from ..components import CHIME, bubble, chime, knock, ring, run_of, whoosh
from ..effect import Effect, effect
from ..music import instruments
from ..synth import Dice, Signal, at, driven, echoed, mix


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


def effects() -> list[Effect]:
    return [
        effect("crate.take", crate_take, -9),
        effect("crate.appear", crate_appear, -16),
    ]
