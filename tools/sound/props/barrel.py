"""The powder barrel."""
from ..components import grit, knock
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, low_pass, mix, noise, resonated, tremolo


def barrel_roll(rng: Rng) -> Signal:
    drum = tremolo(resonated(noise(rng, 0.55), 3, 150, 125), 14, 0.6)
    staves = mix(*(at(0.07 * stave, knock(rng, rng.uniform(140, 190))) for stave in range(7)))
    return faded(mix(drum, 0.5 * staves, 0.2 * grit(rng, 0.55, 300, 400, 2000)), 0.03, 0.2)


def barrel_fuse(rng: Rng) -> Signal:
    hiss = resonated(noise(rng, 0.55), 3, 3400, 6200)
    sparks = grit(rng, 0.55, 160, 2000, 8000)
    return faded(low_pass(mix(tremolo(hiss, 31, 0.3), 0.8 * sparks), 9000), 0.015, 0.06)


def effects() -> list[Effect]:
    return [
        effect("barrel.roll", barrel_roll, -17, takes=3),
        effect("barrel.fuse", barrel_fuse, -12, takes=2, voices=3),
    ]
