"""Digging a grave, opening it, and an enemy falling into it."""
from ..components import (
    OO, STEEL, UH, creak, grit, knock, puff, ring, rubble, scatter, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, glide, mix, resonated, reverb, saturated, swelled


def clods(rng: Rng, count: int, seconds: float) -> Signal:
    return scatter(rng, count, seconds, lambda rng: puff(rng, 0.06, 150, 1100))


def grave_dig(rng: Rng) -> Signal:
    """The blade bites into stony soil, and the spadeful lands a moment later."""
    soil = grit(rng, 0.2, 2200, 500, 5500)
    bite = decaying(mix(soil, 0.7 * resonated(soil, 9, 2300, 1100)), attack=0.006)
    blade = mix(0.6 * thump(0.09, 170, 80), 0.25 * ring(STEEL, rng.uniform(520, 600), 0.1))
    return mix(saturated(mix(bite, blade), 2), at(0.1, 0.15 * whoosh(rng, 0.14, 0.5, 500, 1400)),
               at(0.21, 0.45 * clods(rng, 5, 0.13)))


def grave_open(rng: Rng) -> Signal:
    """The spade finds the coffin, whose lid creaks up and lets out stale air."""
    coffin = saturated(mix(knock(rng, 125, 0.28), thump(0.22, 140, 58)), 2)
    breath = whoosh(rng, 0.8, 0.35, 350, 900, 450)
    layers = mix(coffin, at(0.03, 0.4 * rubble(rng, 7, 0.4)),
                 at(0.08, 0.75 * creak(rng, 0.55, 340, 40, 75, 130)), at(0.3, 0.3 * breath))
    return reverb(layers, 0.5, 0.2)


def grave_swallow(rng: Rng) -> Signal:
    """A cry drops into the hole, the earth slides after it, and a spade pats it down twice."""
    cry = swelled(vocal(rng, glide(0.3, 260, 200, 95), [UH, OO], 0.6), 0.15)
    landing = saturated(mix(thump(0.28, 130, 45), puff(rng, 0.12, 150, 1200)), 2)
    slide = mix(swelled(grit(rng, 0.5, 1800, 250, 2800), 0.3), 0.7 * clods(rng, 9, 0.4))
    pat = mix(puff(rng, 0.06, 200, 1500), 0.6 * thump(0.07, 190, 100), 0.3 * ring(STEEL, 440, 0.09))
    return mix(0.7 * cry, at(0.2, landing), at(0.24, 0.55 * slide), at(0.78, 0.4 * pat),
               at(0.94, 0.4 * pat))


def effects() -> list[Effect]:
    return [
        effect("grave.dig", grave_dig, -10, takes=4, voices=3),
        effect("grave.open", grave_open, -7, takes=2),
        effect("grave.swallow", grave_swallow, -7, takes=2),
    ]
