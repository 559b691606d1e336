"""Writes the audio files, and the sounds.xml that describes them."""
import subprocess
import wave
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from .effect import Effect
from .music.sequencer import Music
from .synth import RATE, Signal, frames

MUSIC_RATE = RATE // 2  # the rate at which the mixer holds music
# Music is low-pass filtered between these frequencies, so that the mixer's interpolation causes no
# audible imaging.
MUSIC_ROLL_OFF_HZ = [9_000, 10_000]
LOWEST_MUSIC_HZ = 30
# A loop's file continues a little way into its repeat, because compression blurs the ends of a
# file.
OVERHANG_FRAMES = MUSIC_RATE // 10
EFFECT_QUALITY = 5
MUSIC_QUALITY = 3
# WAV loads at once and Ogg is small, so only the long effects are worth compressing.
MAX_WAV_FRAMES = frames(0.25)
NOTICE = " Written by tools/make-sound. To change a sound, name it again in a mod's own file. "


def pcm(signal: Signal) -> bytes:
    assert np.abs(signal).max() < 1, "the signal would clip"
    return bytes(np.round(signal * np.iinfo(np.int16).max).astype("<i2"))


def write_wav(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(pcm(signal))


def write_ogg(path: Path, signal: Signal, rate: int, quality: int) -> None:
    # By default, oggenc picks a random serial number, so no two runs would match.
    command = [
        "oggenc", "--quiet", "--serial=1", f"--quality={quality}", "--raw", "--raw-chan=1",
        f"--raw-rate={rate}", f"--output={path}", "-",
    ]
    subprocess.run(command, input=pcm(signal), check=True)


def at_music_rate(loop: Signal) -> Signal:
    """Resamples a loop with the FFT, which treats it as periodic."""
    hz = np.fft.rfftfreq(len(loop), 1 / RATE)
    passed = (hz >= LOWEST_MUSIC_HZ) * np.interp(hz, MUSIC_ROLL_OFF_HZ, [1, 0])
    spectrum = np.fft.rfft(loop, norm="forward") * passed
    return np.fft.irfft(spectrum, len(loop) * MUSIC_RATE // RATE, norm="forward")


def write_effect(folder: Path, effect: Effect) -> ElementTree.Element:
    element = ElementTree.Element("sound", id=effect.name, voices=str(effect.voices))
    for number, take in enumerate(effect.takes, start=1):
        # Ogg compression would make the seam of a loop audible.
        if len(take) <= MAX_WAV_FRAMES or effect.loops:
            file = f"effects/{effect.name}-{number}.wav"
            write_wav(folder / file, take)
        else:
            file = f"effects/{effect.name}-{number}.ogg"
            write_ogg(folder / file, take, RATE, EFFECT_QUALITY)
        ElementTree.SubElement(element, "take", file=file)
    return element


def write_music(folder: Path, music: Music) -> ElementTree.Element:
    seconds = len(music.layers[0].signal) / RATE
    element = ElementTree.Element("music", id=music.name, seconds=f"{seconds:.6f}")
    for layer in music.layers:
        file = f"music/{music.name}-{layer.name}.ogg"
        loop = at_music_rate(layer.signal)
        recording = np.concatenate([loop, loop[:OVERHANG_FRAMES]])
        write_ogg(folder / file, recording, MUSIC_RATE, MUSIC_QUALITY)
        ElementTree.SubElement(element, "layer", file=file, intensity=str(layer.intensity))
    return element


def write_all(folder: Path, effects: list[Effect], pieces: list[Music]) -> None:
    for subfolder in (folder / "effects", folder / "music"):
        subfolder.mkdir(parents=True, exist_ok=True)
        for stale in [*subfolder.glob("*.wav"), *subfolder.glob("*.ogg")]:
            stale.unlink()

    root = ElementTree.Element("sounds")
    root.append(ElementTree.Comment(NOTICE))
    root.extend([write_effect(folder, effect) for effect in effects])
    root.extend([write_music(folder, music) for music in pieces])
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    (folder / "sounds.xml").write_text(text + "\n", encoding="utf-8")
