"""The stranger guns. Each has one trait that tells it from the pistol in a crowd."""
from .effect import Effect, effect
from .materials import CHIME, STEEL, clack, click, flame, knock, latch, puff, ring, thump, whoosh
from .synth import (
    Dice, Signal, at, driven, echoed, faded, glide, harmonics, hz_of, low_pass, mix, noise, saw,
    sine, struck, vibrato,
)


def skipper_fire(dice: Dice) -> Signal:
    """A bright crack, and silver singing after it."""
    tail = struck(low_pass(noise(dice, 0.26), 3400))
    shot = driven(mix(click(dice, 0.02), 0.8 * thump(0.12, 240, 65), 0.7 * tail), 2.4)
    silver = mix(ring(STEEL, hz_of("A6"), 0.3), 0.7 * struck(sine(0.26, 3100, 1500), attack=0.01))
    return mix(shot, at(0.01, 0.22 * silver))


def wisp_lantern_fire(dice: Dice) -> Signal:
    """A shutter opens, and something sighs on its way out."""
    spirit = struck(harmonics(vibrato(glide(0.38, 440, 880, 990), 14, 0.03), [1, 0.3, 0.1]), 0.03)
    breath = whoosh(dice, 0.26, 0.2, 350, 1400, 2200)
    glass = ring(CHIME, hz_of("A6"), 0.2)
    shutter = mix(0.4 * latch(dice, 1100), 0.5 * thump(0.08, 210, 110))
    return echoed(mix(shutter, 0.8 * spirit, 0.7 * breath, 0.2 * glass), 0.35, 0.3)


def crossbow_fire(dice: Dice) -> Signal:
    """Wood and string, with no bang to wake anyone."""
    string = struck(low_pass(saw(glide(0.24, 175, 132, 128, 126)), 1700))
    stock = mix(knock(dice, 310, 0.07), 0.5 * thump(0.07, 200, 100))
    flight = whoosh(dice, 0.2, 0.15, 4200, 1800)
    return driven(mix(0.4 * latch(dice, 1200), at(0.01, mix(stock, string, 0.45 * flight))), 1.6)


def censer_fire(dice: Dice) -> Signal:
    """Soft at both ends, so that repeats run together into one roar."""
    gout = mix(flame(dice, 0.28), 0.5 * whoosh(dice, 0.28, 0.3, 700, 1900, 900))
    chain = ring(STEEL, dice.uniform(2100, 2700), 0.06)
    return mix(driven(faded(gout, 0.025, 0.19), 1.6), at(dice.uniform(0.01, 0.08), 0.08 * chain))


def mortar_fire(dice: Dice) -> Signal:
    """A hollow cough from the tube, and the skull leaves with its teeth chattering."""
    tube = struck(harmonics(glide(0.22, 150, 215), [1, 0, 0.45, 0, 0.2]), attack=0.003)
    charge = mix(thump(0.3, 125, 44), 0.9 * puff(dice, 0.2, 120, 1200), 0.4 * click(dice))
    teeth = mix(*(at(0.05 * bite, 0.75**bite * clack(dice)) for bite in range(5)))
    whistle = faded(sine(0.4, 700, 1500), 0.08, 0.3)
    return mix(driven(mix(charge, 0.8 * tube), 2.4), at(0.12, mix(0.2 * teeth, 0.08 * whistle)))


def effects() -> list[Effect]:
    return [
        effect("skipper.fire", skipper_fire, -6, takes=4, voices=4),
        effect("wisp_lantern.fire", wisp_lantern_fire, -9, takes=3, voices=3),
        effect("crossbow.fire", crossbow_fire, -9, takes=3, voices=3),
        effect("censer.fire", censer_fire, -13, takes=4, voices=4),
        effect("mortar.fire", mortar_fire, -6, takes=3, voices=3),
    ]
