"""The band. A pitched instrument takes a frequency and how long the note is held."""
from functools import cache

import numpy as np

from .materials import BONE, CHIME, clack, click, puff, ring, thump
from .synth import (
    Dice, Signal, at, faded, fluttered, glide, harmonics, mix, normalised, sine, struck, vibrato,
)


def _string(hz: float, seconds: float, plucked_at: float, partials: int) -> Signal:
    """Where a string is plucked sets the level of each partial, and the high ones die first."""
    return normalised(mix(*(
        np.sin(np.pi * number * plucked_at) / number
        * struck(sine(seconds / number**0.5, hz * number), attack=0.002)
        for number in range(1, partials + 1)
    )))


@cache
def bass(hz: float, seconds: float) -> Signal:
    body = faded(harmonics(glide(seconds, hz), [1, 0.5, 0.2]), attack=0.008, release=seconds * 0.7)
    return mix(0.5 * body, _string(hz, seconds + 0.35, plucked_at=0.19, partials=14))


@cache
def organ(hz: float, seconds: float) -> Signal:
    """Two ranks of pipes, a little out of tune with each other."""
    drawbars = [1, 0.75, 0.5, 0.35, 0, 0.2, 0, 0.12]
    release = 0.05
    ranks = [harmonics(glide(seconds + release, hz * tuning), drawbars) for tuning in (1, 1.004)]
    return faded(fluttered(mix(ranks[0], 0.5 * ranks[1]), 6, 0.2), attack=0.012, release=release)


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
    """A bar cannot hold a note, so a long one is rolled."""
    stroke = ring(BONE, hz, 0.22)
    gap = 0.09
    rolls = int(seconds / gap) if seconds > 0.45 else 1
    return mix(stroke, *(at(gap * roll, 0.45 * stroke) for roll in range(1, rolls)))


@cache
def ghost(hz: float, seconds: float) -> Signal:
    """Like a musical saw: it slides up to the note and wavers there."""
    pitch = glide(seconds + 0.15, hz * 0.94, *[hz] * 8)
    voice = harmonics(vibrato(pitch, 5.5, 0.012), [1, 0.55, 0.25, 0.12, 0.05])
    return faded(voice, attack=0.12, release=0.25)


def kick(dice: Dice) -> Signal:
    return mix(thump(0.2, 150, 58), 0.25 * puff(dice, 0.02, 800, 3000))


def snare(dice: Dice) -> Signal:
    return mix(0.8 * puff(dice, 0.17, 900, 6500), 0.45 * thump(0.08, 260, 185))


def shaker(dice: Dice) -> Signal:
    return 0.22 * puff(dice, 0.07, 4500, 9000)


def bones(dice: Dice) -> Signal:
    return 0.4 * clack(dice)


def tom(dice: Dice) -> Signal:
    return mix(0.7 * thump(0.26, 200, 110), 0.2 * click(dice, above_hz=900))


def cymbal(dice: Dice) -> Signal:
    return 0.45 * puff(dice, 1.5, 3000, 9000)
