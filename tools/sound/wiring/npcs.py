"""The characters' voices, which say a few syllables for each page, and their gifts."""
from collections.abc import Callable
from functools import partial

from ..components import AH, EH, OO, UH, Vowel, chime, clack, note_run, puff, vocal
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, glide, mix, reverb, sine, swelled, vibrato

VOWELS = (AH, EH, UH, OO)


def any_vowels(rng: Rng) -> list[Vowel]:
    return [VOWELS[index] for index in rng.permutation(len(VOWELS))[:2]]


def spoken(hz: float, seconds: float, rasp: float, rng: Rng) -> Signal:
    pitch = hz * rng.uniform(0.88, 1.18)
    return swelled(vocal(rng, glide(seconds, pitch, 0.9 * pitch), any_vowels(rng), rasp), 0.3)


def chattered(rng: Rng) -> Signal:
    return mix(0.7 * clack(rng), 0.6 * spoken(230, 0.08, 0.9, rng))


def sung(rng: Rng) -> Signal:
    hz = float(rng.choice([349.2, 392.0, 440.0]))
    breath = vocal(rng, vibrato(glide(0.26, hz), 6, 0.015), [OO, AH], 0.15)
    return reverb(swelled(mix(0.6 * breath, sine(0.26, hz)), 0.35), 0.5, 0.35)


def phrase(syllable: Callable[[Rng], Signal], count: int, seconds_apart: float,
           rng: Rng) -> Signal:
    return mix(*(at(index * seconds_apart * rng.uniform(0.92, 1.08), 0.9**index * syllable(rng))
                 for index in range(count)))


def handed(notes: str, rng: Rng) -> Signal:
    return mix(0.5 * puff(rng, 0.1, 600, 3500), at(0.05, note_run(notes, 0.08, chime)))


def effects() -> list[Effect]:
    voices = {
        "npc": partial(phrase, partial(spoken, 165, 0.12, 0.3), 3, 0.11),
        "sexton": partial(phrase, partial(spoken, 98, 0.16, 0.6), 3, 0.14),
        "bone_clerk": partial(phrase, chattered, 5, 0.075),
        "nun": partial(phrase, sung, 2, 0.19),
    }
    return [
        *(effect(f"{look}.talk", voice, -14, takes=3, voices=1) for look, voice in voices.items()),
        effect("npc.give", partial(handed, "F5 A5 D6"), -12, voices=1),
        effect("npc.take", partial(handed, "A5 F5"), -14, voices=1),
    ]
