"""The hound."""
from ..components import AH, EH, OO, UH, clack, click, grit, puff, scatter, thump, vocal, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, glide, mix, reverb, saturated, swelled, tremolo, vibrato


def bark(rng: Rng, hz: float) -> Signal:
    voice = vocal(rng, glide(0.14, hz * 0.8, hz * 1.1, hz * 0.6), [UH, AH, OO], 1)
    return saturated(mix(faded(voice, 0.006, 0.09), 0.4 * puff(rng, 0.07, 400, 2200)), 2)


def hound_wake(rng: Rng) -> Signal:
    pitch = vibrato(glide(0.9, 270, 440, 460, 430, 330), 6, 0.012)
    howl = faded(vocal(rng, pitch, [UH, AH, OO, OO], 0.15), 0.1, 0.45)
    return reverb(mix(howl, 0.4 * scatter(rng, 5, 0.2, clack)), 0.6, 0.3)


def hound_warn(rng: Rng) -> Signal:
    """The hound paws the ground three times, and its growl climbs."""
    growl = tremolo(vocal(rng, glide(0.55, 95, 120, 215), [OO, UH, EH], 1), 34, 0.75)
    pawing = mix(*(
        at(0.17 * scrape, swelled(grit(rng, 0.14, 2200, 700, 4000), 0.3)) for scrape in range(3)
    ))
    return mix(faded(growl, 0.08, 0.06), 0.6 * pawing)


def hound_attack(rng: Rng) -> Signal:
    dash = whoosh(rng, 0.4, 0.3, 500, 1900, 600)
    return mix(bark(rng, 300), at(0.15, 0.8 * bark(rng, 330)), 0.5 * dash)


def hound_hurt(rng: Rng) -> Signal:
    yelp = faded(vocal(rng, glide(0.14, 560, 820, 520), [EH, UH], 0.3), 0.008, 0.09)
    return mix(scatter(rng, 3, 0.07, clack), 0.5 * thump(0.06, 280, 140), at(0.015, 0.7 * yelp))


def hound_die(rng: Rng) -> Signal:
    pitch = vibrato(glide(0.45, 760, 620, 280), 12, 0.03)
    whine = faded(vocal(rng, pitch, [EH, UH, OO], 0.3), 0.01, 0.35)
    snap = mix(click(rng), thump(0.1, 240, 90))
    return mix(0.7 * snap, 0.6 * whine, at(0.06, scatter(rng, 12, 0.45, clack)))


def effects() -> list[Effect]:
    return [
        effect("hound.wake", hound_wake, -17, takes=2),
        effect("hound.warn", hound_warn, -10, takes=2),
        effect("hound.attack", hound_attack, -11, takes=3),
        effect("hound.hurt", hound_hurt, -11, takes=3, voices=3),
        effect("hound.die", hound_die, -9, takes=3, voices=3),
    ]
