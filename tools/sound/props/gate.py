"""The exit gate."""
from ..components import CHIME, STEEL, creak, latch, ring, run_of, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, echoed, hz_of, mix


def gate_open(dice: Dice) -> Signal:
    bolt = mix(latch(dice, 420), at(0.11, mix(ring(STEEL, 196, 0.5), thump(0.2, 140, 60))))
    hinge = creak(dice, 1.0, 740, 110, 260, 330, 190)
    stop = mix(ring(STEEL, hz_of("D3"), 0.8), thump(0.3, 120, 50))
    welcome = run_of("D5 A5 D6", 0.1, lambda hz: ring(CHIME, hz, 0.8))
    layers = mix(0.7 * bolt, at(0.15, hinge), at(1.0, 0.7 * stop), at(1.0, 0.6 * welcome))
    return echoed(layers, 0.7, 0.3)


def effects() -> list[Effect]:
    return [effect("gate.open", gate_open, -7, voices=1)]
