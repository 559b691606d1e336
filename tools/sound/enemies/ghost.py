"""The ghost."""
from ..components import puff, whoosh
from ..effect import Effect, effect
from ..synth import (
    Rng, Signal, faded, glide, harmonics, mix, noise, resonated, reverb, tremolo, vibrato,
)


def wail(rng: Rng, seconds: float, *stops: float) -> Signal:
    """Returns two slightly detuned voices and a breath an octave above.

    The caller must apply an envelope.
    """
    pitch = vibrato(glide(seconds, *stops), rng.uniform(6, 8), 0.025)
    voices = [harmonics(pitch * tuning, [1, 0.4, 0.18, 0.06]) for tuning in (1, 1.015)]
    breath = resonated(noise(rng, seconds), 8, *(2 * hz for hz in stops))
    return mix(0.6 * voices[0], 0.3 * voices[1], 0.5 * breath)


def ghost_wake(rng: Rng) -> Signal:
    return reverb(faded(wail(rng, 0.8, 330, 520, 470, 350), 0.25, 0.4), 0.6, 0.5)


def ghost_warn(rng: Rng) -> Signal:
    rise = faded(wail(rng, 0.42, 400, 520, 900), 0.1, 0.06)
    return mix(rise, 0.5 * whoosh(rng, 0.42, 0.8, 1200, 4500))


def ghost_attack(rng: Rng) -> Signal:
    shriek = faded(tremolo(wail(rng, 0.3, 1050, 900, 480), 36, 0.5), 0.01, 0.22)
    return reverb(mix(shriek, whoosh(rng, 0.3, 0.2, 4000, 900)), 0.55, 0.35)


def ghost_hurt(rng: Rng) -> Signal:
    whimper = faded(wail(rng, 0.18, 700, 860, 540), 0.006, 0.14)
    return mix(0.8 * puff(rng, 0.09, 1200, 5500), whimper)


def ghost_die(rng: Rng) -> Signal:
    sigh = faded(tremolo(wail(rng, 0.75, 880, 620, 220), 13, 0.5), 0.01, 0.6)
    vapour = whoosh(rng, 0.7, 0.25, 2000, 7500)
    return reverb(mix(0.7 * puff(rng, 0.12, 500, 4000), sigh, 0.25 * vapour), 0.7, 0.45)


def effects() -> list[Effect]:
    return [
        effect("ghost.wake", ghost_wake, -17, takes=3),
        effect("ghost.warn", ghost_warn, -12, takes=2),
        effect("ghost.attack", ghost_attack, -11, takes=3),
        effect("ghost.hurt", ghost_hurt, -12, takes=3, voices=3),
        effect("ghost.die", ghost_die, -11, takes=3, voices=3),
    ]
