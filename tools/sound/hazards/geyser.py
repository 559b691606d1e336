"""The geyser."""
from ..components import bubble, run_of, splash, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, driven, faded, mix, noise, resonated


def geyser_warn(dice: Dice) -> Signal:
    boil = run_of("G3 B3 A3 C#4 D#4 D4 F4 G#4 G4 B4 C#5 E5", 0.045, bubble)
    pressure = faded(resonated(noise(dice, 0.58), 4, 220, 450, 1300), 0.3, 0.05)
    return mix(boil, 0.6 * pressure)


def geyser_strike(dice: Dice) -> Signal:
    jet = faded(resonated(noise(dice, 0.6), 1.2, 900, 3200, 2000), 0.012, 0.5)
    return driven(mix(0.6 * thump(0.16, 190, 65), jet, at(0.3, 0.6 * splash(dice, 0.6))), 1.6)


def effects() -> list[Effect]:
    return [
        effect("geyser.warn", geyser_warn, -14, takes=2),
        effect("geyser.strike", geyser_strike, -10, takes=2),
    ]
