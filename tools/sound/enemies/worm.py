"""The worm."""
from ..components import bubbles, grit, rubble, rumble, squelch, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, mix, noise, resonated, saturated, swelled, tremolo


def gullet(rng: Rng, seconds: float, *stops: float) -> Signal:
    """Returns a wet, unvoiced breath. The caller must apply an envelope."""
    return saturated(tremolo(resonated(noise(rng, seconds), 9, *stops), 27, 0.8), 2)


def worm_wake(rng: Rng) -> Signal:
    soil = swelled(grit(rng, 0.7, 700, 250, 1800), 0.5)
    stirring = swelled(gullet(rng, 0.6, 260, 480, 300), 0.5)
    return mix(swelled(rumble(rng, 0.75), 0.4), 0.7 * soil, at(0.1, 0.6 * stirring))


def worm_warn(rng: Rng) -> Signal:
    """The sound of digging gets thinner and brighter as the worm nears the surface."""
    digging = resonated(grit(rng, 0.6, 1500, 150, 5000), 2, 280, 700, 2200)
    return saturated(faded(mix(tremolo(digging, 19, 0.6), 0.7 * rumble(rng, 0.6)), 0.25, 0.05), 2)


def worm_attack(rng: Rng) -> Signal:
    screech = faded(gullet(rng, 0.36, 900, 1900, 1300), 0.02, 0.22)
    return mix(0.8 * thump(0.16, 150, 60), 0.7 * rubble(rng, 5, 0.25), at(0.03, 0.8 * screech))


def worm_hurt(rng: Rng) -> Signal:
    return mix(squelch(rng), at(0.01, 0.7 * faded(gullet(rng, 0.15, 1700, 1000), 0.008, 0.1)))


def worm_die(rng: Rng) -> Signal:
    deflating = faded(gullet(rng, 0.55, 1800, 900, 260), 0.01, 0.35)
    ooze = bubbles(rng, 8, 0.35, 150, 420)
    return mix(squelch(rng), 0.7 * deflating, at(0.2, 0.5 * ooze), at(0.42, 0.7 * squelch(rng)))


def effects() -> list[Effect]:
    return [
        effect("worm.wake", worm_wake, -15, takes=2),
        effect("worm.warn", worm_warn, -10, takes=2),
        effect("worm.attack", worm_attack, -10, takes=3),
        effect("worm.hurt", worm_hurt, -11, takes=3, voices=3),
        effect("worm.die", worm_die, -9, takes=2, voices=3),
    ]
