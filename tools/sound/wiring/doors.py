"""Doors, their keys, barricades and stairs."""
from functools import partial

from ..components import COIN, chime, latch, note_run, puff, ring, scatter
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix, reverb, saturated
from .materials import MATERIALS, Material, slab


def door_open(material: Material, rng: Rng) -> Signal:
    return material.in_room(mix(0.7 * material.fitting(rng, 0.9), material.slide(rng, 0.45),
                                at(0.36, 0.6 * material.body(rng, 0.9))))


def door_close(material: Material, rng: Rng) -> Signal:
    slam = saturated(mix(material.body(rng, 0.75), 0.6 * material.fitting(rng, 0.7)), 2)
    return material.in_room(mix(0.5 * material.slide(rng, 0.2), at(0.15, slam)))


def door_unlock(material: Material, rng: Rng) -> Signal:
    wards = [at(0.045 * ward, 0.5 * material.fitting(rng, 1.3 + 0.2 * ward)) for ward in range(3)]
    return material.in_room(mix(*wards, at(0.15, note_run("A5 D6", 0.08, chime))))


def door_locked(material: Material, rng: Rng) -> Signal:
    def rattle(pitch: float) -> Signal:
        return mix(material.body(rng, pitch), 0.6 * material.fitting(rng, 0.7 * pitch))

    return mix(rattle(1.1), at(0.1, 0.8 * rattle(1)))


def barricade_hit(material: Material, rng: Rng) -> Signal:
    return mix(material.body(rng, 1.2), 0.4 * puff(rng, 0.05, 1200, 4500))


def barricade_break(material: Material, rng: Rng) -> Signal:
    crack = saturated(mix(material.body(rng, 0.8), puff(rng, 0.14, 700, 5000)), 2.5)
    pieces = scatter(rng, 9, 0.45, lambda rng: material.body(rng, rng.uniform(1.3, 3)))
    fittings = scatter(rng, 4, 0.4, lambda rng: material.fitting(rng, rng.uniform(0.9, 1.5)))
    return material.in_room(mix(crack, at(0.05, 0.6 * pieces), at(0.08, 0.3 * fittings)))


def take_key(rng: Rng) -> Signal:
    jingle = scatter(rng, 5, 0.14, lambda rng: ring(COIN, rng.uniform(1500, 2500), 0.14))
    return mix(0.4 * latch(rng, 1100), 0.7 * jingle, at(0.12, note_run("D5 A5 D6", 0.07, chime)))


def stairs(rng: Rng) -> Signal:
    """Footsteps recede."""
    steps = [at(0.12 * step, 0.72**step * slab(rng, 1.7 - 0.1 * step)) for step in range(5)]
    return reverb(mix(*steps), 0.6, 0.3)


def effects_of(material: Material) -> list[Effect]:
    door = f"door{material.suffix}"
    barricade = f"barricade{material.suffix}"
    return [
        effect(f"{door}.open", partial(door_open, material), -9),
        effect(f"{door}.close", partial(door_close, material), -8),
        effect(f"{door}.unlock", partial(door_unlock, material), -10, voices=1),
        effect(f"{door}.locked", partial(door_locked, material), -12, takes=2, voices=1),
        effect(f"{barricade}.hit", partial(barricade_hit, material), -12, takes=3),
        effect(f"{barricade}.break", partial(barricade_break, material), -7),
    ]


def effects() -> list[Effect]:
    return [
        *(each for material in MATERIALS for each in effects_of(material)),
        effect("take.key", take_key, -11, voices=1),
        effect("map.leave", stairs, -12, voices=1),
    ]
