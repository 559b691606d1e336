"""The bloater."""
from ..components import (
    OO, UH, bubble, creak, note_run, puff, scatter, splash, squelch, thump, underwater, vocal,
    whoosh,
)
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, glide, mix, saturated, tremolo


def gurgle(rng: Rng, seconds: float, *stops: float) -> Signal:
    voice = vocal(rng, glide(seconds, *stops), [OO, UH, OO], 0.8)
    return underwater(rng, faded(voice, 0.1 * seconds, 0.35 * seconds))


def bloater_wake(rng: Rng) -> Signal:
    return gurgle(rng, 0.8, 56, 78, 52)


def bloater_warn(rng: Rng) -> Signal:
    """The bloater fills with liquid, and its skin stretches."""
    rising = note_run("D3 F3 G#3 B3 D4 F4 G#4", 0.06, bubble)
    return mix(gurgle(rng, 0.48, 62, 85, 150), 0.5 * rising, 0.4 * creak(rng, 0.5, 520, 60, 240))


def bloater_attack(rng: Rng) -> Signal:
    lips = mix(thump(0.07, 260, 110), puff(rng, 0.05, 300, 1800))
    gob = tremolo(whoosh(rng, 0.24, 0.15, 2600, 900), 45, 0.6)
    return mix(lips, 0.8 * gob, 0.6 * gurgle(rng, 0.2, 140, 85))


def bloater_hurt(rng: Rng) -> Signal:
    belly = mix(squelch(rng), 0.7 * thump(0.14, 130, 70))
    return mix(belly, at(0.02, 0.8 * gurgle(rng, 0.18, 105, 66)))


def bloater_die(rng: Rng) -> Signal:
    pop = saturated(mix(thump(0.22, 260, 55), puff(rng, 0.14, 250, 3500)), 3)
    rain = scatter(rng, 4, 0.35, squelch)
    return mix(pop, at(0.02, 0.8 * splash(rng, 0.6)), at(0.2, 0.4 * rain))


def effects() -> list[Effect]:
    return [
        effect("bloater.wake", bloater_wake, -15, takes=2),
        effect("bloater.warn", bloater_warn, -10, takes=2),
        effect("bloater.attack", bloater_attack, -11, takes=3),
        effect("bloater.hurt", bloater_hurt, -10, takes=3, voices=3),
        effect("bloater.die", bloater_die, -7, takes=3, voices=3),
    ]
