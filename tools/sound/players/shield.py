"""The player's shield."""
from ..components import CHIME, STEEL, click, ring, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, driven, fluttered, hz_of, mix, sine, struck


def shield_hit(dice: Dice) -> Signal:
    """Glassy and without a cry, so that it is never taken for a wound."""
    glass = mix(ring(CHIME, hz_of("A5"), 0.35), 0.7 * ring(STEEL, hz_of("E6"), 0.22))
    ripple = struck(sine(0.2, 1500, 450))
    blow = mix(0.5 * click(dice), 0.6 * thump(0.09, 260, 120))
    return driven(mix(blow, fluttered(mix(glass, 0.5 * ripple), 42, 0.6)), 1.5)


def effects() -> list[Effect]:
    return [effect("shield.hit", shield_hit, -9, takes=2, tuned=True)]
