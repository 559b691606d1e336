"""Picking up each kind of item."""
from ..components import (
    BONE, CHIME, COIN, STEEL, bubble, chime, clack, click, knock, latch, note_run, puff, ring,
    scatter, thump, whoosh,
)
from ..effect import Effect, effect, finished
from ..music import instruments
from ..synth import Rng, Signal, at, hz_of, mix, reverb, sine, swelled, tremolo

# Pentatonic, so that any two coins are in tune with the music.
COIN_SCALE = "A5 C6 D6 F6 G6 A6 C7 D7"


def coin_note(hz: float) -> Signal:
    fourth_below = hz * 3 / 4
    grace = mix(0.7 * ring(CHIME, fourth_below, 0.09), 0.3 * ring(COIN, hz * 2, 0.05))
    return mix(grace, at(0.045, ring(CHIME, hz, 0.26)))


def take_coin() -> Effect:
    takes = [finished(coin_note(hz_of(note)), -13) for note in COIN_SCALE.split()]
    return Effect("take.coin", takes, voices=4)


def take_ammo(rng: Rng) -> Signal:
    rounds = scatter(rng, 4, 0.07, lambda rng: ring(COIN, rng.uniform(1400, 2000), 0.05))
    pouch = mix(latch(rng, 880), 0.7 * thump(0.07, 300, 170))
    return mix(0.7 * rounds, at(0.075, pouch))


def take_potion(rng: Rng) -> Signal:
    glass = mix(ring(COIN, hz_of("A6"), 0.2), 0.3 * click(rng))
    return mix(0.6 * glass, at(0.03, note_run("A4 D5 F5", 0.055, bubble)))


def take_item(rng: Rng) -> Signal:
    return mix(0.4 * puff(rng, 0.07, 500, 2500), at(0.01, note_run("D5 A5 D6", 0.055, chime)))


def take_shield(rng: Rng) -> Signal:
    charge = tremolo(swelled(sine(0.2, hz_of("A4"), hz_of("A5")), 0.7), 42, 0.6)
    glass = note_run("A5 E6 A6", 0.03, chime)
    return reverb(mix(0.4 * latch(rng, 900), 0.6 * charge, at(0.13, glass)), 0.4, 0.2)


def take_fuel(rng: Rng) -> Signal:
    can = mix(ring(STEEL, hz_of("D4"), 0.16), 0.5 * knock(rng, 260))
    slosh = mix(note_run("A3 D4 F4 A4", 0.055, bubble), 0.4 * whoosh(rng, 0.25, 0.4, 600, 1800))
    return mix(0.7 * can, at(0.04, slosh))


def take_plate(rng: Rng) -> Signal:
    silver = mix(ring(STEEL, hz_of("A5"), 0.7), at(0.05, 0.7 * ring(COIN, hz_of("D6"), 0.6)))
    return mix(0.25 * click(rng), silver)


def take_goblet(rng: Rng) -> Signal:
    """A goblet rings lower and longer than a plate, because it is worth more."""
    bowl = tremolo(mix(ring(CHIME, hz_of("D5"), 0.8), 0.5 * ring(STEEL, hz_of("D5"), 0.4)), 7, 0.3)
    rim = note_run("A5 D6 A6", 0.04, lambda hz: ring(COIN, hz, 0.45))
    return mix(0.25 * click(rng), 0.3 * knock(rng, 294), bowl, at(0.04, 0.8 * rim))


def take_bone(rng: Rng) -> Signal:
    notes = note_run("A4 D5", 0.06, lambda hz: ring(BONE, hz, 0.15))
    return mix(0.6 * scatter(rng, 2, 0.05, clack), at(0.01, notes))


def take_keepsake(rng: Rng) -> Signal:
    """A music box plays the music's hook."""
    phrase = note_run("D6 F6 A6 G#6 A6 D7", 0.14, lambda hz: instruments.music_box(hz, 0.2))
    harmony = note_run("D5 A5", 0.7, lambda hz: instruments.music_box(hz, 0.4))
    return reverb(mix(0.15 * latch(rng, 1600), phrase, 0.4 * harmony), 0.6, 0.25)


def effects() -> list[Effect]:
    return [
        take_coin(),
        effect("take.ammo", take_ammo, -12, takes=3),
        effect("take.potion", take_potion, -12),
        effect("take.item", take_item, -12),
        effect("take.shield", take_shield, -12),
        effect("take.fuel", take_fuel, -12),
        effect("take.plate", take_plate, -12, takes=2, voices=3, tuned=True),
        effect("take.goblet", take_goblet, -11, takes=2, tuned=True),
        effect("take.bone", take_bone, -13, takes=3, voices=3, tuned=True),
        effect("take.keepsake", take_keepsake, -12, voices=1),
    ]
