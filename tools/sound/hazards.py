"""Traps, fire and barrels. As with the dead, every warning rises in pitch."""
from .effect import Effect, effect
from .materials import (
    STEEL, bubble, click, creak, flame, grit, knock, latch, ring, rubble, rumble, run_of, scatter,
    splash, thump, whoosh,
)
from .synth import (
    Dice, Signal, at, driven, echoed, faded, fluttered, glide, harmonics, low_pass, mix, noise,
    resonated, struck, swelled, vibrato,
)


def spikes_warn(dice: Dice) -> Signal:
    """A ratchet winding up under the floor."""
    return run_of("G4 A4 B4 C#5 D#5 F5", 0.06, lambda hz: latch(dice, hz))


def spikes_strike(dice: Dice) -> Signal:
    slide = whoosh(dice, 0.06, 0.6, 2500, 7000)
    points = mix(ring(STEEL, 1180, 0.35), at(0.012, 0.7 * ring(STEEL, 1490, 0.28)))
    stop = mix(click(dice), 0.8 * thump(0.1, 220, 85), 0.6 * latch(dice, 450), points)
    return driven(mix(0.7 * slide, at(0.03, stop)), 1.8)


def vent_warn(dice: Dice) -> Signal:
    gas = fluttered(resonated(noise(dice, 0.55), 5, 600, 1100, 2600), 16, 0.6)
    flint = mix(*(at(0.14 * strike, click(dice)) for strike in range(3)))
    return driven(mix(faded(gas, 0.2, 0.06), 0.5 * flint), 2)


def vent_strike(dice: Dice) -> Signal:
    jet = mix(flame(dice, 0.8), 0.6 * resonated(noise(dice, 0.8), 1.5, 2200, 1100, 600))
    return driven(mix(0.5 * thump(0.18, 140, 55), faded(jet, 0.015, 0.65)), 1.5)


def fire_ignite(dice: Dice) -> Signal:
    catching = whoosh(dice, 0.3, 0.25, 200, 1100, 500)
    crackle = struck(grit(dice, 0.8, 70, 1500, 7000), attack=0.1)
    return driven(mix(catching, 0.9 * swelled(flame(dice, 0.75), 0.15), 0.5 * crackle), 1.5)


def blade_warn(dice: Dice) -> Signal:
    chain = scatter(dice, 3, 0.2, lambda dice: latch(dice, dice.uniform(900, 1300)))
    return driven(mix(creak(dice, 0.6, 620, 45, 90, 210), 0.2 * chain), 3)


def blade_strike(dice: Dice) -> Signal:
    weight = whoosh(dice, 0.42, 0.25, 110, 330, 150, 90)
    air = whoosh(dice, 0.36, 0.28, 400, 1500, 600, 280)
    edge = swelled(ring(STEEL, 780, 0.4), 0.3)
    return driven(mix(weight, 0.8 * air, at(0.06, 0.2 * edge)), 1.5)


def rockfall_warn(dice: Dice) -> Signal:
    """The roof groans, and grit trickles from it."""
    trickle = resonated(grit(dice, 0.65, 260, 600, 6000), 1.5, 1000, 1800, 3800)
    strain = creak(dice, 0.65, 230, 22, 40, 85)
    return driven(faded(mix(trickle, 0.5 * strain, 0.4 * rumble(dice, 0.65)), 0.2, 0.06), 2)


def rockfall_strike(dice: Dice) -> Signal:
    boulders = mix(thump(0.28, 135, 50), at(0.09, 0.7 * thump(0.2, 170, 65)))
    crash = mix(0.7 * click(dice, 0.03, above_hz=900), 0.8 * boulders, rubble(dice, 12, 0.5))
    return echoed(driven(crash, 2.2), 0.6, 0.25)


def geyser_warn(dice: Dice) -> Signal:
    boil = run_of("G3 B3 A3 C#4 D#4 D4 F4 G#4 G4 B4 C#5 E5", 0.045, bubble)
    pressure = faded(resonated(noise(dice, 0.58), 4, 220, 450, 1300), 0.3, 0.05)
    return mix(boil, 0.6 * pressure)


def geyser_strike(dice: Dice) -> Signal:
    jet = faded(resonated(noise(dice, 0.6), 1.2, 900, 3200, 2000), 0.012, 0.5)
    return driven(mix(0.6 * thump(0.16, 190, 65), jet, at(0.3, 0.6 * splash(dice, 0.6))), 1.6)


def eruption(dice: Dice) -> Signal:
    """The floor bursts open, and comes down again in pieces."""
    heave = mix(thump(0.3, 120, 45), whoosh(dice, 0.3, 0.12, 250, 1500, 500))
    burst = driven(mix(heave, 0.8 * struck(rumble(dice, 0.7), attack=0.01)), 2.5)
    return mix(0.4 * click(dice, above_hz=1200), burst, at(0.18, 0.5 * rubble(dice, 9, 0.45)))


def pit_fall(dice: Dice) -> Signal:
    """The edge gives way, a whistle sinks, and something lands far below. It suits any victim."""
    edge = struck(grit(dice, 0.3, 500, 400, 3500))
    whistle = harmonics(vibrato(glide(0.65, 1100, 700, 260), 9, 0.02), [1, 0.2])
    fall = mix(0.5 * faded(whistle, 0.04, 0.55), 0.5 * whoosh(dice, 0.6, 0.25, 1400, 250))
    bottom = low_pass(mix(thump(0.22, 130, 55), knock(dice, 150)), 600)
    return echoed(mix(0.8 * edge, fall, at(0.65, 0.6 * bottom)), 0.6, 0.35)


def barrel_roll(dice: Dice) -> Signal:
    drum = fluttered(resonated(noise(dice, 0.55), 3, 150, 125), 14, 0.6)
    staves = mix(*(at(0.07 * stave, knock(dice, dice.uniform(140, 190))) for stave in range(7)))
    return faded(mix(drum, 0.5 * staves, 0.2 * grit(dice, 0.55, 300, 400, 2000)), 0.03, 0.2)


def barrel_fuse(dice: Dice) -> Signal:
    hiss = resonated(noise(dice, 0.55), 3, 3400, 6200)
    sparks = grit(dice, 0.55, 160, 2000, 8000)
    return faded(low_pass(mix(fluttered(hiss, 31, 0.3), 0.8 * sparks), 9000), 0.015, 0.06)


def effects() -> list[Effect]:
    return [
        effect("spikes.warn", spikes_warn, -14),
        effect("spikes.strike", spikes_strike, -10, takes=2),
        effect("vent.warn", vent_warn, -13, takes=2),
        effect("vent.strike", vent_strike, -10, takes=3),
        effect("fire.ignite", fire_ignite, -11, takes=3),
        effect("blade.warn", blade_warn, -12, takes=2),
        effect("blade.strike", blade_strike, -10, takes=2),
        effect("rockfall.warn", rockfall_warn, -13, takes=2),
        effect("rockfall.strike", rockfall_strike, -9, takes=3),
        effect("geyser.warn", geyser_warn, -14, takes=2),
        effect("geyser.strike", geyser_strike, -10, takes=2),
        effect("eruption", eruption, -9, takes=3, voices=3),
        effect("pit.fall", pit_fall, -11),
        effect("barrel.roll", barrel_roll, -17, takes=3),
        effect("barrel.fuse", barrel_fuse, -12, takes=2, voices=3),
    ]
