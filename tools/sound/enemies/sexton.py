"""The sexton, who carries a ring of keys and a long spade."""
from ..components import (
    CHURCH_BELL, OO, STEEL, UH, grit, knock, puff, ring, rumble, scatter, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..music.phrases import organ_chord
from ..synth import (
    Rng, Signal, at, faded, glide, hz_of, mix, resonated, reverb, saturated, swelled,
)


def keys(rng: Rng, count: int, seconds: float) -> Signal:
    return scatter(rng, count, seconds, lambda rng: ring(STEEL, rng.uniform(1300, 2500), 0.1))


def mutter(rng: Rng, seconds: float, *stops: float) -> Signal:
    voice = vocal(rng, glide(seconds, *stops), [OO, UH, OO], 0.9)
    return faded(voice, 0.12 * seconds, 0.5 * seconds)


def hunter_arrive(rng: Rng) -> Signal:
    """A cracked bell tolls three times, well below the dawn bell, and then keys jangle."""
    def toll(seconds: float) -> Signal:
        bell = mix(ring(CHURCH_BELL, hz_of("D3"), seconds),
                   0.7 * ring(CHURCH_BELL, hz_of("G#2"), seconds),
                   0.7 * ring(STEEL, hz_of("G#4"), 0.8 * seconds))  # for small speakers
        return saturated(mix(bell, 0.6 * thump(0.3, 110, 40), 0.4 * puff(rng, 0.05, 400, 3000)), 2)

    dread = mix(swelled(organ_chord("D2 Eb2 G#2", 2.4), 0.5), 0.5 * swelled(rumble(rng, 2.4), 0.5))
    jangles = mix(keys(rng, 9, 0.25), at(0.42, keys(rng, 9, 0.25)))
    tolls = mix(0.7 * toll(1), at(0.23, 0.8 * toll(1)), at(0.46, toll(2.6)))
    return reverb(mix(tolls, 0.3 * dread, at(1.3, 0.4 * jangles)), 1.3, 0.35)


def sexton_wake(rng: Rng) -> Signal:
    return reverb(mix(mutter(rng, 0.6, 62, 78, 56), 0.5 * keys(rng, 8, 0.4)), 0.6, 0.25)


def sexton_warn(rng: Rng) -> Signal:
    """The spade's edge is dragged up off the ground."""
    stones = grit(rng, 0.45, 1500, 500, 6000)
    edge = mix(resonated(stones, 25, 700, 1900), resonated(stones, 25, 1750, 4700))
    return mix(faded(saturated(edge, 2), 0.12, 0.04), 0.6 * mutter(rng, 0.45, 60, 70, 105))


def sexton_attack(rng: Rng) -> Signal:
    spade = saturated(mix(ring(STEEL, 196, 0.35), thump(0.18, 150, 52)), 2.2)
    air = whoosh(rng, 0.2, 0.5, 250, 1300, 400)
    return mix(0.8 * air, at(0.1, spade), 0.25 * keys(rng, 4, 0.2))


def sexton_hurt(rng: Rng) -> Signal:
    coat = mix(thump(0.08, 160, 80), 0.7 * puff(rng, 0.07, 250, 1500))
    return mix(coat, at(0.01, 0.6 * mutter(rng, 0.13, 92, 68)), 0.25 * keys(rng, 2, 0.05))


def sexton_die(rng: Rng) -> Signal:
    """He sighs and kneels, and his keys hit the ground."""
    knee = mix(thump(0.22, 130, 50), 0.5 * knock(rng, 160), 0.5 * keys(rng, 10, 0.3))
    return reverb(mix(mutter(rng, 0.7, 96, 70, 44), at(0.35, knee)), 0.7, 0.25)


def effects() -> list[Effect]:
    return [
        effect("hunter.arrive", hunter_arrive, -5, voices=1),
        effect("sexton.wake", sexton_wake, -10, voices=1),
        effect("sexton.warn", sexton_warn, -9, takes=2),
        effect("sexton.attack", sexton_attack, -8, takes=2),
        effect("sexton.hurt", sexton_hurt, -13, takes=3),
        effect("sexton.die", sexton_die, -8, voices=1),
    ]
