"""What each area's switches, plates, doors and barricades are made of."""
from collections.abc import Callable
from dataclasses import dataclass

from ..components import (
    BONE, CHIME, CHURCH_BELL, STEEL, Modes, clack, creak, grit, knock, latch, puff, ring, rumble,
    thump,
)
from ..synth import Rng, Signal, mix, normalised, reverb, swelled


@dataclass(frozen=True)
class Material:
    suffix: str  # it follows the look in a sound's id
    body: Callable[[Rng, float], Signal]  # a blow to the bulk, at a multiple of its usual pitch
    fitting: Callable[[Rng, float], Signal]  # a small part snapping into place, likewise
    slide: Callable[[Rng, float], Signal]  # the bulk moving for some seconds
    bell: Modes
    bell_note: str
    reverb_seconds: float

    def in_room(self, signal: Signal) -> Signal:
        return reverb(signal, self.reverb_seconds, 0.2)


def plank(rng: Rng, pitch: float) -> Signal:
    return normalised(mix(knock(rng, 210 * pitch, 0.12), 0.5 * thump(0.1, 160 * pitch, 75)))


def iron(rng: Rng, pitch: float) -> Signal:
    return latch(rng, 520 * pitch)


def chain(rng: Rng, seconds: float) -> Signal:
    links = swelled(grit(rng, seconds, 70, 1500, 5000), 0.4)
    return normalised(mix(creak(rng, seconds, 620, 90, 210, 150), 0.5 * links))


def slab(rng: Rng, pitch: float) -> Signal:
    return normalised(mix(thump(0.16, 130 * pitch, 55), 0.9 * puff(rng, 0.09, 200, 1800 * pitch)))


def bone(rng: Rng, pitch: float) -> Signal:
    return normalised(mix(ring(BONE, 880 * pitch, 0.08), 0.6 * clack(rng)))


def grind(rng: Rng, seconds: float) -> Signal:
    return swelled(mix(grit(rng, seconds, 900, 300, 2400), 0.7 * rumble(rng, seconds)), 0.45)


def oak(rng: Rng, pitch: float) -> Signal:
    return normalised(mix(knock(rng, 145 * pitch, 0.2), 0.7 * thump(0.15, 125 * pitch, 60)))


def brass(rng: Rng, pitch: float) -> Signal:
    return normalised(mix(0.6 * latch(rng, 880 * pitch), ring(CHIME, 1175 * pitch, 0.16)))


def hinge(rng: Rng, seconds: float) -> Signal:
    return creak(rng, seconds, 330, 45, 120, 80)


MATERIALS = (
    Material("", plank, iron, chain, STEEL, "D5", 0.25),
    Material("_catacombs", slab, bone, grind, STEEL, "D3", 0.6),
    Material("_chapel", oak, brass, hinge, CHURCH_BELL, "A4", 0.8),
)
