"""The component sounds from which effects and instruments are mixed."""
from collections.abc import Callable, Sequence

from .synth import (
    HIGHEST_HZ, RATE, Rng, Signal, at, band_pass, decaying, frames, glide, harmonics, high_pass,
    hz_of, low_pass, mix, noise, normalised, resonated, saturated, saw, sine, smooth_noise, swelled,
    tremolo, vibrato,
)

# Each mode of vibration is (multiple of the pitch, level, fraction of the ringing time).
Modes = Sequence[tuple[float, float, float]]
CHIME: Modes = [(1, 1, 1), (2, 0.3, 0.6), (3.01, 0.16, 0.35), (5.4, 0.08, 0.15)]
COIN: Modes = [(1, 1, 1), (1.007, 0.4, 0.9), (1.73, 0.5, 0.6), (2.33, 0.35, 0.5), (3.9, 0.2, 0.3)]
WOOD: Modes = [(1, 1, 1), (1.62, 0.6, 0.7), (2.74, 0.5, 0.5), (4.3, 0.3, 0.3)]
BONE: Modes = [(1, 1, 1), (3, 0.45, 0.35), (6.2, 0.2, 0.15)]
DRUMHEAD: Modes = [(1, 1, 1), (1.5, 0.55, 0.75), (1.98, 0.35, 0.55), (2.44, 0.2, 0.35)]
# Pairs of close modes beat against each other, which gives the wobble of a struck blade.
STEEL: Modes = [
    (1, 1, 1), (1.012, 0.5, 0.9), (1.5, 0.55, 0.7), (2.02, 0.7, 0.8), (2.76, 0.7, 0.55),
    (2.79, 0.4, 0.5), (4.07, 0.5, 0.4), (5.43, 0.45, 0.3), (6.9, 0.3, 0.2), (8.93, 0.25, 0.14),
]
# A church bell has a hum an octave down, and a minor third.
CHURCH_BELL: Modes = [
    (0.5, 0.5, 1), (1, 0.8, 0.8), (1.004, 0.4, 0.8), (1.19, 0.7, 0.65), (1.5, 0.3, 0.5),
    (2, 1, 0.55), (2.51, 0.3, 0.3), (2.99, 0.45, 0.3), (4.13, 0.3, 0.18), (5.42, 0.2, 0.1),
]

# A vowel is its first three formant frequencies.
Vowel = tuple[float, float, float]
AH: Vowel = (730, 1100, 2450)
EH: Vowel = (550, 1750, 2500)
UH: Vowel = (560, 1000, 2350)
OO: Vowel = (320, 750, 2250)


def ring(modes: Modes, hz: float, seconds: float) -> Signal:
    partials = [
        level * decaying(sine(seconds * share, hz * multiple))
        for multiple, level, share in modes
        if hz * multiple < HIGHEST_HZ
    ]
    return normalised(mix(*partials))


def click(rng: Rng, seconds: float = 0.015, above_hz: float = 2500) -> Signal:
    return decaying(high_pass(noise(rng, seconds), above_hz))


def thump(seconds: float, from_hz: float, to_hz: float) -> Signal:
    """Returns the low part of an impact. Slight saturation adds harmonics for small speakers."""
    return saturated(decaying(sine(seconds, from_hz, to_hz, to_hz * 0.85)), 2)


def puff(rng: Rng, seconds: float, low_hz: float, high_hz: float) -> Signal:
    return decaying(band_pass(noise(rng, seconds), low_hz, high_hz), attack=0.002)


def whoosh(rng: Rng, seconds: float, peak_share: float, *stops: float) -> Signal:
    return swelled(resonated(noise(rng, seconds), 2.5, *stops), peak_share)


def grit(rng: Rng, seconds: float, grains_per_second: float, low_hz: float,
         high_hz: float) -> Signal:
    """Returns many small cracks, as of gravel, soil or dry leaves.

    The caller must apply an envelope.
    """
    cracks = rng.random(frames(seconds)) < grains_per_second / RATE
    return band_pass(noise(rng, seconds) * (cracks + 0.03), low_hz, high_hz)


def flame(rng: Rng, seconds: float) -> Signal:
    """Returns a flickering roar. The caller must apply an envelope."""
    roar = band_pass(noise(rng, seconds), 90, 750) * (1 + 0.5 * smooth_noise(rng, seconds, 35))
    return normalised(mix(roar, 0.25 * grit(rng, seconds, 200, 1000, 5000)))


def scatter(rng: Rng, count: int, seconds: float, piece: Callable[[Rng], Signal]) -> Signal:
    """Repeats `piece` at random, densely and loudly at first and then thinning out."""
    layers = []
    for index in range(count):
        share = (index + rng.uniform(0, 0.7)) / count if index > 0 else 0.0
        level = (1 - 0.75 * share) * rng.uniform(0.65, 1)
        layers.append(at(seconds * share**1.4, level * piece(rng)))
    return normalised(mix(*layers))


def note_run(notes: str, seconds_apart: float, voice: Callable[[float], Signal]) -> Signal:
    """Plays the notes one after another, by calling `voice` with each pitch."""
    return normalised(mix(*(
        at(index * seconds_apart, voice(hz_of(note))) for index, note in enumerate(notes.split())
    )))


def chime(hz: float) -> Signal:
    return ring(CHIME, hz, 0.35)


def clink(rng: Rng) -> Signal:
    return ring(COIN, rng.uniform(2600, 4600), rng.uniform(0.07, 0.15))


def clack(rng: Rng) -> Signal:
    """Returns the sound of one bone hitting another."""
    return mix(ring(WOOD, rng.uniform(750, 1600), 0.05), 0.5 * puff(rng, 0.015, 1800, 5000))


def knock(rng: Rng, hz: float, seconds: float = 0.1) -> Signal:
    return mix(ring(WOOD, hz, seconds), 0.5 * puff(rng, 0.03, 400, 2500))


def latch(rng: Rng, hz: float) -> Signal:
    """Returns the sound of a small steel part snapping into place."""
    steel = mix(ring(STEEL, hz, 0.09), 0.5 * click(rng), 0.5 * puff(rng, 0.05, 300, 1500))
    return saturated(steel, 3)


def bubble(hz: float) -> Signal:
    return decaying(sine(0.08, hz, hz * 2.2), attack=0.004)


def squelch(rng: Rng) -> Signal:
    ooze = scatter(rng, 4, 0.1, lambda rng: bubble(rng.uniform(180, 480)))
    return mix(0.6 * thump(0.1, 170, 80), 0.8 * puff(rng, 0.09, 400, 2600), 0.5 * ooze)


def bubbles(rng: Rng, count: int, seconds: float, low_hz: float, high_hz: float) -> Signal:
    return scatter(rng, count, seconds, lambda rng: bubble(rng.uniform(low_hz, high_hz)))


def splash(rng: Rng, seconds: float) -> Signal:
    spray = decaying(grit(rng, seconds, 3000, 900, 6500), attack=0.012)
    drops = bubbles(rng, round(24 * seconds), 0.8 * seconds, 350, 1300)
    return normalised(mix(puff(rng, 0.4 * seconds, 250, 2200), 0.8 * spray, at(0.04, 0.4 * drops)))


def rubble(rng: Rng, count: int, seconds: float) -> Signal:
    """Returns the sound of stones landing one after another, and of the dust that they raise."""
    def stone(rng: Rng) -> Signal:
        return mix(puff(rng, 0.07, 200, 1800), 0.5 * knock(rng, rng.uniform(240, 620), 0.05))

    dust = decaying(grit(rng, 1.3 * seconds, 500, 600, 4500), attack=0.02)
    return normalised(mix(scatter(rng, count, seconds, stone), 0.4 * dust))


def rumble(rng: Rng, seconds: float) -> Signal:
    """Returns the sound of the ground shaking. The caller must apply an envelope."""
    return tremolo(band_pass(noise(rng, seconds), 50, 260), 15, 0.5)


def creak(rng: Rng, seconds: float, body_hz: float, *slips_per_second: float) -> Signal:
    """Returns the stick-slip sound of a hinge."""
    slips = saw(glide(seconds, *slips_per_second) * (1 + 0.12 * smooth_noise(rng, seconds, 30)))
    body = [resonated(slips, 14, body_hz * multiple) for multiple, _, _ in WOOD]
    return swelled(high_pass(mix(*body), body_hz / 2), 0.45)


def vocal(rng: Rng, hz: Signal, vowels: Sequence[Vowel], rasp: float) -> Signal:
    """Returns a voice that follows `hz` and slides through `vowels`.

    The caller must apply an envelope.
    """
    seconds = len(hz) / RATE
    cords = saw(hz * (1 + 0.08 * rasp * smooth_noise(rng, seconds, 60)))
    breath = cords * (1 + rasp * smooth_noise(rng, seconds, 90)) + 0.25 * rasp * noise(rng, seconds)
    formants = [
        level * resonated(breath, 7, *stops) for level, stops in zip((1, 0.7, 0.3), zip(*vowels))
    ]
    return saturated(mix(*formants), 1.5)


def underwater(rng: Rng, voice: Signal) -> Signal:
    """Makes a voice sound as if the throat is full of water."""
    seconds = len(voice) / RATE
    gargle = low_pass(voice * (1 + 0.9 * smooth_noise(rng, seconds, 45)), 1300)
    return normalised(mix(gargle, 0.45 * bubbles(rng, round(18 * seconds), seconds, 160, 480)))


def squeak(seconds: float, *stops: float) -> Signal:
    return swelled(harmonics(vibrato(glide(seconds, *stops), 70, 0.04), [1, 0.35, 0.12]), 0.25)
