"""The player's shield."""
from ..components import CHIME, STEEL, click, ring, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, decaying, hz_of, mix, saturated, sine, tremolo


def shield_hit(rng: Rng) -> Signal:
    """This sound is glassy and has no cry, so that it is not mistaken for losing health."""
    glass = mix(ring(CHIME, hz_of("A5"), 0.35), 0.7 * ring(STEEL, hz_of("E6"), 0.22))
    ripple = decaying(sine(0.2, 1500, 450))
    blow = mix(0.5 * click(rng), 0.6 * thump(0.09, 260, 120))
    return saturated(mix(blow, tremolo(mix(glass, 0.5 * ripple), 42, 0.6)), 1.5)


def effects() -> list[Effect]:
    return [effect("shield.hit", shield_hit, -9, takes=2, tuned=True)]
