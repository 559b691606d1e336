"""The ghoul, whose snarl is pitched above the zombie's voice."""
from ..components import (
    AH, EH, OO, UH, bubble, clack, clink, grit, note_run, puff, scatter, squelch, thump, vocal,
    whoosh,
)
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, faded, glide, mix, saturated, tremolo


def cackle(rng: Rng, hz: float) -> Signal:
    return faded(vocal(rng, glide(0.09, hz * 1.15, hz * 0.9), [EH, AH], 0.9), 0.01, 0.06)


def bite(rng: Rng) -> Signal:
    crunch = decaying(grit(rng, 0.09, 900, 700, 4500))
    return mix(0.6 * clack(rng), crunch, 0.5 * thump(0.06, 220, 120))


def ghoul_wake(rng: Rng) -> Signal:
    sniffs = mix(whoosh(rng, 0.08, 0.7, 1800, 3800), at(0.11, whoosh(rng, 0.08, 0.7, 2000, 4400)))
    return mix(0.5 * sniffs, at(0.24, note_run("D4 C#4 B3 A3", 0.1, lambda hz: cackle(rng, hz))))


def ghoul_warn(rng: Rng) -> Signal:
    snarl = tremolo(vocal(rng, glide(0.36, 190, 240, 390), [UH, EH, EH], 1), 42, 0.6)
    return mix(faded(snarl, 0.05, 0.06), 0.35 * whoosh(rng, 0.36, 0.8, 2200, 5000))


def ghoul_attack(rng: Rng) -> Signal:
    yap = faded(vocal(rng, glide(0.15, 390, 230), [EH, AH], 1), 0.006, 0.1)
    return mix(yap, 0.6 * whoosh(rng, 0.15, 0.3, 3200, 900), at(0.1, 0.7 * bite(rng)))


def ghoul_hurt(rng: Rng) -> Signal:
    yelp = faded(vocal(rng, glide(0.15, 330, 430, 260), [EH, UH], 0.6), 0.008, 0.1)
    return mix(0.7 * squelch(rng), at(0.015, yelp))


def ghoul_die(rng: Rng) -> Signal:
    """The ghoul bursts.

    It may have eaten nothing, so any coins that it drops make their own sound.
    """
    shriek = faded(vocal(rng, glide(0.5, 440, 330, 120), [EH, AH, OO], 0.9), 0.01, 0.35)
    burst = mix(thump(0.12, 300, 80), puff(rng, 0.1, 500, 3500))
    gurgle = scatter(rng, 7, 0.3, lambda rng: bubble(rng.uniform(200, 600)))
    return mix(0.7 * burst, tremolo(shriek, 24, 0.4), at(0.25, 0.5 * gurgle))


def ghoul_eat(rng: Rng) -> Signal:
    chewing = mix(bite(rng), 0.4 * clink(rng), at(0.12, 0.8 * bite(rng)))
    gulp = mix(thump(0.08, 300, 130), at(0.05, bubble(190)))
    return saturated(mix(chewing, at(0.26, 0.7 * gulp)), 2)


def effects() -> list[Effect]:
    return [
        effect("ghoul.wake", ghoul_wake, -15, takes=3),
        effect("ghoul.warn", ghoul_warn, -10, takes=2),
        effect("ghoul.attack", ghoul_attack, -11, takes=3),
        effect("ghoul.hurt", ghoul_hurt, -13, takes=3, voices=3),
        effect("ghoul.die", ghoul_die, -9, takes=3, voices=3),
        effect("ghoul.eat", ghoul_eat, -13, takes=2),
    ]
