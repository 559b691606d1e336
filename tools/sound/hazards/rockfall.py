"""The rockfall."""
from ..components import click, creak, grit, rubble, rumble, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, mix, resonated, reverb, saturated


def rockfall_warn(rng: Rng) -> Signal:
    """The roof groans, and grit trickles from it."""
    trickle = resonated(grit(rng, 0.65, 260, 600, 6000), 1.5, 1000, 1800, 3800)
    strain = creak(rng, 0.65, 230, 22, 40, 85)
    return saturated(faded(mix(trickle, 0.5 * strain, 0.4 * rumble(rng, 0.65)), 0.2, 0.06), 2)


def rockfall_strike(rng: Rng) -> Signal:
    boulders = mix(thump(0.28, 135, 50), at(0.09, 0.7 * thump(0.2, 170, 65)))
    crash = mix(0.7 * click(rng, 0.03, above_hz=900), 0.8 * boulders, rubble(rng, 12, 0.5))
    return reverb(saturated(crash, 2.2), 0.6, 0.25)


def effects() -> list[Effect]:
    return [
        effect("rockfall.warn", rockfall_warn, -13, takes=2),
        effect("rockfall.strike", rockfall_strike, -9, takes=3),
    ]
