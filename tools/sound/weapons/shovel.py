"""The shovel, and the volley of loot that it launches."""
from ..components import (
    COIN, STEEL, chime, click, clink, grit, note_run, puff, ring, scatter, thump, whoosh,
)
from ..effect import Effect, effect
from ..synth import (
    Rng, Signal, at, decaying, faded, hz_of, mix, resonated, reverb, saturated, sine, tremolo,
)


def shovel_gather(rng: Rng) -> Signal:
    """Steel drags over stony ground, and rises in pitch during the wind-up."""
    stones = grit(rng, 0.4, 1100, 500, 6000)
    blade = mix(resonated(stones, 18, 900, 1500), resonated(stones, 18, 2100, 3400))
    return faded(saturated(mix(0.6 * stones, blade), 1.5), attack=0.06, release=0.2)


def shovel_ready(rng: Rng) -> Signal:
    glint = whoosh(rng, 0.09, 0.5, 4000, 9000)
    return mix(0.2 * glint, note_run("A6 D7", 0.045, chime), 0.4 * ring(STEEL, hz_of("D6"), 0.3))


def shovel_swing(rng: Rng) -> Signal:
    air = whoosh(rng, 0.22, 0.25, 500, 1900, 700, 300)
    return mix(air, 0.6 * whoosh(rng, 0.2, 0.3, 160, 380, 140))


def shovel_hit(rng: Rng) -> Signal:
    blade = ring(STEEL, rng.uniform(320, 350), 0.4)
    blow = mix(click(rng), 0.8 * thump(0.15, 190, 70), puff(rng, 0.08, 300, 1800))
    return saturated(mix(blow, 1.5 * blade), 2.4)


def shovel_volley(rng: Rng) -> Signal:
    """After a crack and a boom, the blade rings in the music's key and coins fly off it."""
    crack = mix(click(rng, 0.025, above_hz=1500), puff(rng, 0.07, 600, 3500))
    blade = mix(ring(STEEL, hz_of("D5"), 1.1), 0.6 * ring(STEEL, hz_of("D4"), 0.5))
    clang = saturated(mix(crack, 0.75 * thump(0.26, 210, 55), 1.6 * blade), 2.6)
    flight = whoosh(rng, 0.35, 0.15, 1500, 5000, 8000)
    spray = scatter(rng, 36, 0.6, clink)
    sparkle = note_run("D6 A6 D7 F7 A7", 0.05, lambda hz: ring(COIN, hz, 0.3))
    coins = mix(0.15 * flight, at(0.06, 0.9 * spray), at(0.1, 0.45 * sparkle))
    return reverb(saturated(mix(clang, coins), 1.3), 0.45, 0.2)


def volley_hit(rng: Rng) -> Signal:
    smack = mix(0.7 * thump(0.09, 280, 110), puff(rng, 0.06, 600, 3000))
    return saturated(mix(smack, ring(COIN, rng.uniform(1900, 2500), 0.2)), 2)


def volley_bank(rng: Rng) -> Signal:
    whine = tremolo(decaying(sine(0.3, 3800, 2200, 1500), attack=0.01), 55, 0.5)
    return mix(0.6 * click(rng), 0.8 * clink(rng), 0.7 * whine)


def effects() -> list[Effect]:
    return [
        effect("shovel.gather", shovel_gather, -17, takes=3),
        effect("shovel.ready", shovel_ready, -13),
        effect("shovel.swing", shovel_swing, -11, takes=3),
        effect("shovel.hit", shovel_hit, -7, takes=3, voices=3),
        effect("shovel.volley", shovel_volley, -4, takes=3, tuned=True),
        effect("volley.hit", volley_hit, -10, takes=4, voices=4),
        effect("volley.bank", volley_bank, -15, takes=3, voices=3),
    ]
