"""The spike trap."""
from ..components import STEEL, click, latch, note_run, ring, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix, saturated


def spikes_warn(rng: Rng) -> Signal:
    """A ratchet winds up under the floor."""
    return note_run("G4 A4 B4 C#5 D#5 F5", 0.06, lambda hz: latch(rng, hz))


def spikes_strike(rng: Rng) -> Signal:
    slide = whoosh(rng, 0.06, 0.6, 2500, 7000)
    points = mix(ring(STEEL, 1180, 0.35), at(0.012, 0.7 * ring(STEEL, 1490, 0.28)))
    stop = mix(click(rng), 0.8 * thump(0.1, 220, 85), 0.6 * latch(rng, 450), points)
    return saturated(mix(0.7 * slide, at(0.03, stop)), 1.8)


def effects() -> list[Effect]:
    return [
        effect("spikes.warn", spikes_warn, -14),
        effect("spikes.strike", spikes_strike, -10, takes=2),
    ]
