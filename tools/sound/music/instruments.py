"""The instruments. A pitched instrument takes a frequency and how long the note is held."""
from functools import cache

import numpy as np

from ..components import (
    AH, BONE, CHIME, CHURCH_BELL, DRUMHEAD, OO, STEEL, Vowel, bubble, clack, click, knock, puff,
    ring, scatter, thump,
)
from ..synth import (
    Rng, Signal, at, band_pass, decaying, faded, glide, harmonics, low_pass, mix, noise, normalised,
    resonated, rng_for, saturated, saw, sine, smooth_noise, swelled, times, tremolo, vibrato,
)


def _string(hz: float, seconds: float, plucked_at: float, partials: int) -> Signal:
    """Returns a plucked string.

    The plucking point sets each partial's level, and high ones decay first.
    """
    return normalised(mix(*(
        np.sin(np.pi * number * plucked_at) / number
        * decaying(sine(seconds / number**0.5, hz * number), attack=0.002)
        for number in range(1, partials + 1)
    )))


@cache
def bass(hz: float, seconds: float) -> Signal:
    body = faded(harmonics(glide(seconds, hz), [1, 0.5, 0.2]), attack=0.008, release=seconds * 0.7)
    return mix(0.5 * body, _string(hz, seconds + 0.35, plucked_at=0.19, partials=14))


@cache
def organ(hz: float, seconds: float) -> Signal:
    """The organ has two ranks of pipes, slightly detuned from each other."""
    drawbars = [1, 0.75, 0.5, 0.35, 0, 0.2, 0, 0.12]
    release = 0.05
    ranks = [harmonics(glide(seconds + release, hz * tuning), drawbars) for tuning in (1, 1.004)]
    return faded(tremolo(mix(ranks[0], 0.5 * ranks[1]), 6, 0.2), attack=0.012, release=release)


@cache
def music_box(hz: float, seconds: float) -> Signal:
    return ring(CHIME, hz, seconds + 0.7)


@cache
def harpsichord(hz: float, seconds: float) -> Signal:
    upper = _string(hz, seconds + 0.45, plucked_at=0.13, partials=9)
    lower = _string(hz / 2 * 1.002, seconds + 0.45, plucked_at=0.11, partials=16)
    return mix(upper, 0.8 * lower)


@cache
def xylophone(hz: float, seconds: float) -> Signal:
    """A xylophone cannot sustain a note, so a long note is played as a roll."""
    stroke = ring(BONE, hz, 0.22)
    gap = 0.09
    rolls = int(seconds / gap) if seconds > 0.45 else 1
    return mix(stroke, *(at(gap * roll, 0.45 * stroke) for roll in range(1, rolls)))


@cache
def ghost(hz: float, seconds: float) -> Signal:
    """This instrument slides up to the note and adds vibrato, like a musical saw."""
    pitch = glide(seconds + 0.15, hz * 0.94, *[hz] * 8)
    voice = harmonics(vibrato(pitch, 5.5, 0.012), [1, 0.55, 0.25, 0.12, 0.05])
    return faded(voice, attack=0.12, release=0.25)


@cache
def guitar(hz: float, seconds: float) -> Signal:
    """The guitar has gut strings, which are left to ring."""
    return low_pass(_string(hz, seconds + 1.1, plucked_at=0.23, partials=12), 2400)


def _blown(hz: float, seconds: float, depth: float) -> Signal:
    """Returns the pitch curve of a wind note, which starts steady and then gains vibrato."""
    wavering = np.minimum(times(seconds) / 0.6, 1) * sine(seconds, 5)
    pitch: Signal = hz * (1 + depth * wavering)
    return pitch


@cache
def clarinet(hz: float, seconds: float) -> Signal:
    """A clarinet is a stopped pipe, so its even harmonics are weak."""
    tone = harmonics(_blown(hz, seconds + 0.06, 0.004), [1, 0.06, 0.42, 0.08, 0.16, 0.03, 0.05])
    return faded(tone * np.linspace(1, 0.7, len(tone)), attack=0.04, release=0.12)


@cache
def concertina(hz: float, seconds: float) -> Signal:
    """Two reeds beat against each other. The slow attack imitates the bellows filling."""
    reeds = mix(*(level * saw(glide(seconds + 0.1, hz * tuning))
                  for level, tuning in ((1, 0.998), (0.6, 1.003))))
    return faded(low_pass(reeds, 1700), attack=0.15, release=0.25)


@cache
def bone_flute(hz: float, seconds: float) -> Signal:
    """The flute's tone is nearly pure, with added breath noise."""
    seconds += 0.05
    tone = harmonics(_blown(hz, seconds, 0.009), [1, 0.22, 0.14, 0.03])
    breath = band_pass(noise(rng_for(f"flute {hz}"), seconds), hz * 1.7, hz * 4.5)
    return faded(mix(tone, 0.1 * breath, 0.3 * decaying(breath, 0.01)), attack=0.05, release=0.14)


@cache
def marimba(hz: float, seconds: float) -> Signal:
    """The marimba's bars ring like large bones."""
    return mix(ring(BONE, hz, seconds + 0.25), 0.25 * ring(BONE, hz * 4, 0.06))


@cache
def drone(hz: float, seconds: float) -> Signal:
    """The drone is a growl with a slow filter sweep. Each note crossfades into the next."""
    overlap = 0.5
    pipes = mix(*(level * saw(glide(seconds + overlap, hz * tuning))
                  for level, tuning in ((1, 1), (0.4, 2.004))))
    overtones = resonated(pipes, 6, hz * 4, hz * 11, hz * 5)
    return faded(mix(low_pass(pipes, 260), 0.35 * overtones), attack=overlap, release=overlap)


def _section(hz: float, seconds: float, levels: list[float]) -> Signal:
    """Returns four performers on one note, each with a different tuning and vibrato."""
    rng = rng_for(f"section {hz}")
    players = []
    for tuning in (0.995, 0.999, 1.002, 1.005):
        pitch = vibrato(glide(seconds, hz * tuning), rng.uniform(4.5, 6), 0.006)
        players.append(harmonics(pitch * (1 + 0.003 * smooth_noise(rng, seconds, 7)), levels))
    return normalised(mix(*players))


def _sung(hz: float, seconds: float, vowel: Vowel) -> Signal:
    """Returns a sung vowel, loudest near its formants. The caller must apply an envelope."""
    highest_hz, resonance_width_hz = 4000, 130
    levels = []
    for number in range(1, int(highest_hz / hz) + 1):
        nearness = [1 / (1 + ((number * hz - peak) / resonance_width_hz) ** 2) for peak in vowel]
        levels.append((0.12 + sum(nearness)) / number)
    return _section(hz, seconds, levels)


@cache
def choir(hz: float, seconds: float) -> Signal:
    return faded(_sung(hz, seconds + 0.2, AH), attack=0.09, release=0.25)


@cache
def humming(hz: float, seconds: float) -> Signal:
    return faded(_sung(hz, seconds + 0.4, OO), attack=0.45, release=0.5)


@cache
def diapason(hz: float, seconds: float) -> Signal:
    """A diapason is a church organ's plain stop.

    It has a slow attack and lacks the tremolo of `organ`.
    """
    pipes = [1, 0.6, 0.22, 0.3, 0.05, 0.1, 0, 0.08]
    ranks = [harmonics(glide(seconds + 0.1, hz * tuning), pipes) for tuning in (1, 1.002)]
    return faded(mix(ranks[0], 0.35 * ranks[1]), attack=0.05, release=0.12)


@cache
def handbell(hz: float, seconds: float) -> Signal:
    """The minor third of a church bell is kept faint, so that it suits any chord."""
    return mix(ring(CHIME, hz, seconds + 1.3), 0.2 * ring(CHURCH_BELL, hz, 0.7))


@cache
def great_bell(hz: float, seconds: float) -> Signal:
    return ring(CHURCH_BELL, hz, seconds + 2)


@cache
def timpani(hz: float, seconds: float) -> Signal:
    mallet = puff(rng_for("mallet"), 0.06, 120, 900)
    return saturated(mix(ring(DRUMHEAD, hz, seconds + 0.7), 0.5 * mallet), 1.5)


@cache
def brass(hz: float, seconds: float) -> Signal:
    """The brass slides up to the note, and starts bright before it settles."""
    seconds += 0.03
    pitch = _blown(hz, seconds, 0.005) * (1 - 0.03 * np.exp(-times(seconds) / 0.02))
    lips = mix(saw(pitch), 0.6 * saw(pitch * 1.004))
    blare = decaying(low_pass(lips, hz * 10), attack=0.03)
    return faded(mix(low_pass(lips, hz * 4), 0.8 * blare), attack=0.02, release=0.07)


@cache
def fiddles(hz: float, seconds: float) -> Signal:
    """The fiddles play short spiccato strokes."""
    bowed = _section(hz, seconds + 0.12, [1 / number for number in range(1, 14)])
    return decaying(low_pass(bowed, 3800), attack=0.012)


@cache
def snarling_bass(hz: float, seconds: float) -> Signal:
    string = saturated(_string(hz, seconds + 0.6, plucked_at=0.12, partials=16), 5)
    damped = string[: len(times(seconds))]
    return faded(low_pass(damped, 1600), attack=0.003, release=0.05)


def kick(rng: Rng) -> Signal:
    return mix(thump(0.2, 150, 58), 0.25 * puff(rng, 0.02, 800, 3000))


def snare(rng: Rng) -> Signal:
    return mix(0.8 * puff(rng, 0.17, 900, 6500), 0.45 * thump(0.08, 260, 185))


def shaker(rng: Rng) -> Signal:
    return 0.22 * puff(rng, 0.07, 4500, 9000)


def bones(rng: Rng) -> Signal:
    return 0.4 * clack(rng)


def tom(rng: Rng) -> Signal:
    return mix(0.7 * thump(0.26, 200, 110), 0.2 * click(rng, above_hz=900))


def cymbal(rng: Rng) -> Signal:
    return 0.45 * puff(rng, 1.5, 3000, 9000)


def cymbal_roll(rng: Rng) -> Signal:
    return 0.3 * swelled(band_pass(noise(rng, 3), 2500, 8000), 0.74)


def brush(rng: Rng) -> Signal:
    return 0.4 * decaying(band_pass(noise(rng, 0.22), 1800, 6500), attack=0.025)


def frame_drum(rng: Rng) -> Signal:
    return mix(thump(0.45, 105, 60), 0.4 * puff(rng, 0.09, 150, 800))


def skull(rng: Rng) -> Signal:
    return 0.6 * knock(rng, rng.uniform(430, 450), 0.12)


def ribs(rng: Rng) -> Signal:
    """A stick is drawn across a ribcage."""
    return 0.45 * scatter(rng, 7, 0.2, clack)


def drip(rng: Rng) -> Signal:
    return bubble(rng.uniform(800, 1500))


def anvil(rng: Rng) -> Signal:
    return 0.4 * mix(ring(STEEL, 1046, 0.3), 0.4 * click(rng))
