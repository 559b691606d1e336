"""The item box."""
from ..components import STEEL, chime, creak, knock, latch, note_run, ring, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix, reverb, saturated


def box_open(rng: Rng) -> Signal:
    """The box sounds quick and metallic, while the chest sounds wooden and grand."""
    catches = mix(latch(rng, 820), at(0.06, latch(rng, 960)))
    lid = mix(0.5 * creak(rng, 0.22, 880, 120, 260), at(0.18, 0.6 * ring(STEEL, 262, 0.2)))
    offer = note_run("D5 G5 A5 D6", 0.05, chime)
    return reverb(mix(0.8 * catches, at(0.08, lid), at(0.22, 0.8 * offer)), 0.4, 0.2)


def box_close(rng: Rng) -> Signal:
    lid = saturated(mix(ring(STEEL, 220, 0.22), 0.8 * thump(0.12, 180, 80), knock(rng, 240)), 1.5)
    catch = latch(rng, 720)
    return mix(0.4 * creak(rng, 0.14, 880, 240, 110), at(0.11, lid), at(0.2, 0.5 * catch))


def box_ready(rng: Rng) -> Signal:
    return mix(0.4 * latch(rng, 1100), at(0.04, note_run("G5 D6", 0.1, chime)))


def effects() -> list[Effect]:
    return [
        effect("box.open", box_open, -10),
        effect("box.close", box_close, -13),
        effect("box.ready", box_ready, -16),
    ]
