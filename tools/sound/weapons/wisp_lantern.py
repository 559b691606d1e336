"""The wisp lantern."""
from ..components import CHIME, latch, ring, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, decaying, glide, harmonics, hz_of, mix, reverb, vibrato


def wisp_lantern_fire(rng: Rng) -> Signal:
    """A shutter opens, and the wisp leaves with a sigh."""
    spirit = decaying(harmonics(vibrato(glide(0.38, 440, 880, 990), 14, 0.03), [1, 0.3, 0.1]), 0.03)
    breath = whoosh(rng, 0.26, 0.2, 350, 1400, 2200)
    glass = ring(CHIME, hz_of("A6"), 0.2)
    shutter = mix(0.4 * latch(rng, 1100), 0.5 * thump(0.08, 210, 110))
    return reverb(mix(shutter, 0.8 * spirit, 0.7 * breath, 0.2 * glass), 0.35, 0.3)


def effects() -> list[Effect]:
    return [effect("wisp_lantern.fire", wisp_lantern_fire, -9, takes=3, voices=3)]
