"""The power-up crate."""
from ..components import CHIME, bubble, chime, knock, note_run, ring, whoosh
from ..effect import Effect, effect
from ..music import instruments
from ..synth import Rng, Signal, at, mix, reverb, saturated


def crate_take(rng: Rng) -> Signal:
    """This jingle is in F major, the relative major of the music's key."""
    climb = note_run("F5 A5 C6 F6 A6", 0.045, lambda hz: instruments.harpsichord(hz, 0))
    crown = note_run("F6 A6 C7 F7", 0.015, lambda hz: ring(CHIME, hz, 0.6))
    lift = whoosh(rng, 0.3, 0.7, 1500, 8000)
    return reverb(mix(0.4 * knock(rng, 300), climb, 0.15 * lift, at(0.23, crown)), 0.4, 0.2)


def crate_appear(rng: Rng) -> Signal:
    gathering = whoosh(rng, 0.14, 0.8, 700, 4000)
    landing = mix(knock(rng, 230), 0.5 * bubble(300), 0.6 * note_run("C6 F6", 0.05, chime))
    return saturated(mix(0.35 * gathering, at(0.11, landing)), 2.5)


def effects() -> list[Effect]:
    return [
        effect("crate.take", crate_take, -9),
        effect("crate.appear", crate_appear, -16),
    ]
