"""The treasure chest."""
from ..components import CHIME, clink, creak, knock, latch, note_run, ring, scatter, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix, reverb, saturated


def chest_rattle(rng: Rng) -> Signal:
    knocks = [at(0.06 * beat, (0.6 + 0.13 * beat) * knock(rng, 170 + 22 * beat))
              for beat in range(4)]
    hasp = mix(at(0.03, latch(rng, 700)), at(0.15, latch(rng, 780)))
    return mix(*knocks, 0.3 * hasp, at(0.02, 0.25 * scatter(rng, 7, 0.2, clink)))


def chest_open(rng: Rng) -> Signal:
    lid = saturated(mix(latch(rng, 600), thump(0.2, 170, 65), knock(rng, 190, 0.2)), 1.8)
    hinge = creak(rng, 0.28, 520, 70, 170)
    fountain = mix(0.2 * whoosh(rng, 0.5, 0.3, 900, 7000), 0.5 * scatter(rng, 26, 0.8, clink))
    fanfare = note_run("D5 F#5 A5 D6 F#6 A6", 0.06, lambda hz: ring(CHIME, hz, 0.9))
    layers = mix(lid, at(0.02, 0.4 * hinge), at(0.08, 1.4 * fountain), at(0.1, fanfare))
    return reverb(layers, 0.6, 0.25)


def effects() -> list[Effect]:
    return [
        effect("chest.rattle", chest_rattle, -10),
        effect("chest.open", chest_open, -6),
    ]
