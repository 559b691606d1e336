"""A player being revived."""
from ..components import CHIME, note_run, ring, thump, whoosh
from ..effect import Effect, effect
from ..music import instruments
from ..music.phrases import chord_of
from ..synth import Rng, Signal, at, faded, mix, reverb


def player_revive(rng: Rng) -> Signal:
    """A heart starts to beat, and the player draws breath."""
    heart = mix(thump(0.12, 110, 60), at(0.16, 0.8 * thump(0.12, 130, 65)))
    voices = faded(chord_of("D4 A4 D5 F#5", 0.7, instruments.choir), 0.25, 0.5)
    rising = note_run("D5 F#5 A5 D6 F#6", 0.07, lambda hz: ring(CHIME, hz, 0.5))
    breath = whoosh(rng, 0.45, 0.75, 600, 2800)
    return reverb(mix(0.8 * heart, 0.35 * breath, at(0.25, mix(0.7 * voices, rising))), 0.7, 0.3)


def effects() -> list[Effect]:
    return [effect("player.revive", player_revive, -8)]
