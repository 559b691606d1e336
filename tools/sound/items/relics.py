"""The relics."""
from ..components import CHIME, CHURCH_BELL, note_run, ring, thump, whoosh
from ..effect import Effect, effect
from ..music.instruments import choir, handbell
from ..music.phrases import chord_of
from ..synth import Rng, Signal, at, faded, hz_of, mix, reverb, saturated, tremolo


def relic_take(rng: Rng) -> Signal:
    """Rising handbells play over a choir."""
    bells = note_run("D5 A5 C6 E6 A6", 0.075, lambda hz: handbell(hz, 0))
    voices = faded(chord_of("D4 A4 E5", 0.8, choir), 0.2, 0.7)
    return reverb(mix(0.4 * thump(0.2, 150, 73), bells, 0.5 * voices), 0.8, 0.35)


def relic_shock(rng: Rng) -> Signal:
    wave = tremolo(whoosh(rng, 0.32, 0.1, 1800, 500, 220), 30, 0.5)
    bell = ring(CHURCH_BELL, hz_of("D4"), 0.45)
    return saturated(mix(0.8 * thump(0.18, 170, 55), 0.7 * wave, 0.6 * bell), 1.6)


def relic_spark(rng: Rng) -> Signal:
    """This sound plays very often, so it has a soft attack and is short."""
    fourth = rng.uniform(0.2, 0.7) * ring(CHIME, hz_of("D7"), 0.05)
    return faded(mix(ring(CHIME, hz_of("A6"), 0.08), fourth), attack=0.003)


def family_complete(rng: Rng) -> Signal:
    """Three bells, one for each relic, resolve to a major chord after `relic_take` has rung."""
    bells = note_run("D5 F#5 A5", 0.16, lambda hz: handbell(hz, 0.1))
    chord = mix(faded(chord_of("D4 A4 D5 F#5", 1.1, choir), 0.08, 0.8),
                0.6 * handbell(hz_of("D6"), 0.3), 0.5 * thump(0.3, 150, 73))
    return reverb(mix(0.7 * bells, at(0.5, chord)), 0.9, 0.35)


def effects() -> list[Effect]:
    return [
        effect("relic.take", relic_take, -9, voices=1),
        effect("relic.shock", relic_shock, -12, takes=3, voices=3, tuned=True),
        effect("relic.spark", relic_spark, -22, takes=3, tuned=True),
        effect("family.complete", family_complete, -7, voices=1),
    ]
