"""Levers, bank-shot bells and pressure plates. A rising pitch always means on."""
from functools import partial

from ..components import chime, click, clink, note_run, ring, scatter, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, hz_of, low_pass, mix, reverb
from .materials import MATERIALS, Material


def lever(material: Material, first: float, last: float, rng: Rng) -> Signal:
    stop = mix(material.body(rng, last), 0.8 * material.fitting(rng, last))
    return material.in_room(mix(0.5 * material.fitting(rng, first),
                                0.3 * material.slide(rng, 0.13), at(0.11, stop)))


def bell(material: Material, pitch: float, seconds: float, rng: Rng) -> Signal:
    tone = ring(material.bell, pitch * hz_of(material.bell_note), seconds)
    return material.in_room(mix(tone, 0.4 * click(rng)))


def bell_miss(material: Material, rng: Rng) -> Signal:
    """The bell is struck, but does not ring."""
    dead = low_pass(ring(material.bell, 0.94 * hz_of(material.bell_note), 0.11), 1600)
    return mix(dead, 0.5 * material.body(rng, 1.5))


def plate(material: Material, first: float, last: float, rng: Rng) -> Signal:
    return material.in_room(mix(0.6 * material.body(rng, first), 0.25 * material.slide(rng, 0.1),
                                at(0.07, material.fitting(rng, last))))


def gold_laid(rng: Rng) -> Signal:
    return mix(scatter(rng, 16, 0.35, clink), at(0.2, 0.4 * note_run("A5 D6", 0.08, chime)))


def object_appear(rng: Rng) -> Signal:
    shimmer = note_run("D5 A5 E6", 0.05, chime)
    return reverb(mix(0.6 * whoosh(rng, 0.24, 0.7, 500, 3500), at(0.13, shimmer)), 0.4, 0.25)


def effects_of(material: Material) -> list[Effect]:
    switch = f"switch{material.suffix}"
    return [
        effect(f"{switch}.on", partial(lever, material, 0.8, 1.2), -10, takes=2),
        effect(f"{switch}.off", partial(lever, material, 1.1, 0.75), -11, takes=2),
        effect(f"{switch}.target.on", partial(bell, material, 1, 1.6), -8),
        effect(f"{switch}.target.off", partial(bell, material, 0.75, 0.6), -11),
        effect(f"{switch}.target.miss", partial(bell_miss, material), -13, takes=2),
        effect(f"plate{material.suffix}.down", partial(plate, material, 0.85, 1.1), -12, takes=2),
        effect(f"plate{material.suffix}.up", partial(plate, material, 1.3, 0.7), -16, takes=2),
    ]


def effects() -> list[Effect]:
    return [
        *(each for material in MATERIALS for each in effects_of(material)),
        effect("plate.gold", gold_laid, -12, takes=2, tuned=True),
        effect("object.appear", object_appear, -14, voices=1),
    ]
