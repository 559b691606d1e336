"""Sources, envelopes and filters. Times are in seconds and frequencies in Hz.

Sources and filters return a peak of 1, so the factors in a recipe set the balance of its layers.
"""
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal as dsp  # type: ignore[import]

RATE = 44_100
HIGHEST_HZ = 16_000  # no partial is higher than this, which prevents aliasing
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Signal = NDArray[np.float64]
Rng = np.random.Generator


def rng_for(name: str) -> Rng:
    """Returns a generator seeded by a sound's name, so that changing one sound leaves the others
    alone.
    """
    return np.random.default_rng(zlib.crc32(name.encode()))


def hz_of(note: str) -> float:
    """Returns the pitch of a note such as "A4", "C#5" or "Bb3"."""
    accidental = note.count("#") - note.count("b")
    above_c0 = 12 * int(note[-1]) + SEMITONES[note[0]] + accidental
    a4_above_c0 = 57
    return 440 * 2 ** ((above_c0 - a4_above_c0) / 12)


def gain_of(decibels: float) -> float:
    return 10 ** (decibels / 20)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def normalised(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


# Sources


def glide(seconds: float, *stops: float) -> Signal:
    """Returns a frequency curve through evenly spaced stops. A single stop gives a constant."""
    place = np.linspace(0, len(stops) - 1, frames(seconds))
    hz: Signal = np.exp(np.interp(place, np.arange(len(stops)), np.log(stops)))
    return hz


def vibrato(hz: Signal, rate: float, depth: float) -> Signal:
    return hz * (1 + depth * sine(len(hz) / RATE, rate))


def harmonics(hz: Signal, levels: Sequence[float]) -> Signal:
    """Returns a tone that follows `hz`, with a level for each harmonic from the first."""
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    tone = np.zeros(len(hz))
    for number, level in enumerate(levels, start=1):
        if level != 0 and number * hz.max() < HIGHEST_HZ:
            tone += level * np.sin(number * phase)
    return normalised(tone)


def sine(seconds: float, *stops: float) -> Signal:
    return harmonics(glide(seconds, *stops), [1])


def saw(hz: Signal) -> Signal:
    return harmonics(hz, [1 / number for number in range(1, 64)])


def square(hz: Signal) -> Signal:
    return harmonics(hz, [number % 2 / number for number in range(1, 12)])


def noise(rng: Rng, seconds: float) -> Signal:
    return rng.uniform(-1, 1, frames(seconds))


def smooth_noise(rng: Rng, seconds: float, turns_per_second: float) -> Signal:
    """Returns a slow random curve between -1 and 1."""
    turns = rng.uniform(-1, 1, round(seconds * turns_per_second) + 2)
    place = np.linspace(0, len(turns) - 1, frames(seconds))
    return np.interp(place, np.arange(len(turns)), turns)


# Envelopes


def faded(signal: Signal, attack: float = 0.001, release: float = 0.005) -> Signal:
    """Fades a signal in and out, so that neither end clicks."""
    time = times(len(signal) / RATE)
    envelope: Signal = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return signal * envelope


def decaying(signal: Signal, attack: float = 0.001) -> Signal:
    """Applies an exponential decay of 40 dB over the signal's length."""
    decay = np.geomspace(1, gain_of(-40), len(signal))
    return normalised(faded(signal * decay, attack, release=len(signal) / RATE / 4))


def swelled(signal: Signal, peak_share: float) -> Signal:
    """Applies an envelope that rises until `peak_share` of the signal's length, then falls."""
    slope = np.interp(np.linspace(0, 1, len(signal)), [0, peak_share, 1], [0, 1, 0])
    return normalised(signal * slope**2)


def tremolo(signal: Signal, rate: float, depth: float) -> Signal:
    return signal * (1 - depth * (1 + sine(len(signal) / RATE, rate)) / 2)


# Filters


def _butterworth(signal: Signal, kind: str, hz: float | list[float]) -> Signal:
    return normalised(dsp.sosfilt(dsp.butter(2, hz, kind, fs=RATE, output="sos"), signal))


def low_pass(signal: Signal, hz: float) -> Signal:
    return _butterworth(signal, "lowpass", hz)


def high_pass(signal: Signal, hz: float) -> Signal:
    return _butterworth(signal, "highpass", hz)


def band_pass(signal: Signal, low_hz: float, high_hz: float) -> Signal:
    return _butterworth(signal, "bandpass", [low_hz, high_hz])


def resonated(signal: Signal, sharpness: float, *stops: float) -> Signal:
    """Applies a state-variable band-pass filter whose centre glides between `stops`."""
    tuning = np.tan(np.pi * glide(len(signal) / RATE, *stops) / RATE)
    band_state = low_state = 0.0
    output = []
    for sample, step in zip(signal.tolist(), tuning.tolist()):
        band = (band_state + step * (sample - low_state)) / (1 + step * (step + 1 / sharpness))
        band_state = 2 * band - band_state
        low_state += 2 * step * band
        output.append(band)
    return normalised(np.array(output))


def saturated(signal: Signal, drive: float) -> Signal:
    """Soft-clips the peaks, which makes a sound louder at the same peak level."""
    return normalised(np.tanh(normalised(signal) * drive))


def resampled(signal: Signal, speed: float) -> Signal:
    steps = 400  # the speed is rounded to one part in this many
    return normalised(dsp.resample_poly(signal, steps, round(steps * speed)))


def reverb(signal: Signal, seconds: float, wet: float) -> Signal:
    """Adds the reverb of stone walls.

    It decays over `seconds`, and its high frequencies go first.
    """
    rng = rng_for("walls")
    lows = decaying(band_pass(noise(rng, seconds), 200, 2200))
    highs = decaying(band_pass(noise(rng, seconds / 2), 2200, 7000))
    impulse = at(0.015, mix(lows, 0.7 * highs))
    return mix(signal, wet * dsp.fftconvolve(signal, impulse / np.linalg.norm(impulse)))


# Arranging


def at(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(frames(seconds)), signal])


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def wrapped(signal: Signal, length: int) -> Signal:
    """Returns a loop of `length` frames. Anything past its end is mixed into its start."""
    return mix(*(signal[start:start + length] for start in range(0, len(signal), length)))
