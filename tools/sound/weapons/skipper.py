"""The skipper."""
from ..components import STEEL, click, ring, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, hz_of, low_pass, mix, noise, saturated, sine


def skipper_fire(rng: Rng) -> Signal:
    """A bright crack is followed by a silvery ring."""
    tail = decaying(low_pass(noise(rng, 0.26), 3400))
    shot = saturated(mix(click(rng, 0.02), 0.8 * thump(0.12, 240, 65), 0.7 * tail), 2.4)
    silver = mix(ring(STEEL, hz_of("A6"), 0.3), 0.7 * decaying(sine(0.26, 3100, 1500), attack=0.01))
    return mix(shot, at(0.01, 0.22 * silver))


def effects() -> list[Effect]:
    return [effect("skipper.fire", skipper_fire, -6, takes=4, voices=4)]
