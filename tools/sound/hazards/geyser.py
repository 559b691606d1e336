"""The geyser."""
from ..components import bubble, note_run, splash, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, mix, noise, resonated, saturated


def geyser_warn(rng: Rng) -> Signal:
    boil = note_run("G3 B3 A3 C#4 D#4 D4 F4 G#4 G4 B4 C#5 E5", 0.045, bubble)
    pressure = faded(resonated(noise(rng, 0.58), 4, 220, 450, 1300), 0.3, 0.05)
    return mix(boil, 0.6 * pressure)


def geyser_strike(rng: Rng) -> Signal:
    jet = faded(resonated(noise(rng, 0.6), 1.2, 900, 3200, 2000), 0.012, 0.5)
    return saturated(mix(0.6 * thump(0.16, 190, 65), jet, at(0.3, 0.6 * splash(rng, 0.6))), 1.6)


def effects() -> list[Effect]:
    return [
        effect("geyser.warn", geyser_warn, -14, takes=2),
        effect("geyser.strike", geyser_strike, -10, takes=2),
    ]
