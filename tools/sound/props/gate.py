"""The exit gate."""
from ..components import CHIME, STEEL, creak, latch, note_run, ring, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, hz_of, mix, reverb


def gate_open(rng: Rng) -> Signal:
    bolt = mix(latch(rng, 420), at(0.11, mix(ring(STEEL, 196, 0.5), thump(0.2, 140, 60))))
    hinge = creak(rng, 1.0, 740, 110, 260, 330, 190)
    stop = mix(ring(STEEL, hz_of("D3"), 0.8), thump(0.3, 120, 50))
    welcome = note_run("D5 A5 D6", 0.1, lambda hz: ring(CHIME, hz, 0.8))
    layers = mix(0.7 * bolt, at(0.15, hinge), at(1.0, 0.7 * stop), at(1.0, 0.6 * welcome))
    return reverb(layers, 0.7, 0.3)


def effects() -> list[Effect]:
    return [effect("gate.open", gate_open, -7, voices=1)]
