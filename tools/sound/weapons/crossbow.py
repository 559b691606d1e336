"""The crossbow."""
from ..components import knock, latch, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, glide, low_pass, mix, saturated, saw


def crossbow_fire(rng: Rng) -> Signal:
    """The crossbow has only the sounds of wood and string, with no bang."""
    string = decaying(low_pass(saw(glide(0.24, 175, 132, 128, 126)), 1700))
    stock = mix(knock(rng, 310, 0.07), 0.5 * thump(0.07, 200, 100))
    flight = whoosh(rng, 0.2, 0.15, 4200, 1800)
    return saturated(mix(0.4 * latch(rng, 1200), at(0.01, mix(stock, string, 0.45 * flight))), 1.6)


def effects() -> list[Effect]:
    return [effect("crossbow.fire", crossbow_fire, -9, takes=3, voices=3)]
