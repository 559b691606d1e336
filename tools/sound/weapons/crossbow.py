"""The crossbow."""
from ..components import knock, latch, thump, whoosh
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, glide, low_pass, mix, saw, struck


def crossbow_fire(dice: Dice) -> Signal:
    """Wood and string, with no bang to wake anyone."""
    string = struck(low_pass(saw(glide(0.24, 175, 132, 128, 126)), 1700))
    stock = mix(knock(dice, 310, 0.07), 0.5 * thump(0.07, 200, 100))
    flight = whoosh(dice, 0.2, 0.15, 4200, 1800)
    return driven(mix(0.4 * latch(dice, 1200), at(0.01, mix(stock, string, 0.45 * flight))), 1.6)


def effects() -> list[Effect]:
    return [effect("crossbow.fire", crossbow_fire, -9, takes=3, voices=3)]
