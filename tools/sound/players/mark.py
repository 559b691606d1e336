"""A player pointing a spot out to the others."""
from ..components import CHIME, click, note_run, ring
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix


def player_mark(rng: Rng) -> Signal:
    """Two quick pings on one note and a fainter echo, which no pickup or menu sounds like."""
    pings = note_run("A6 A6", 0.08, lambda hz: ring(CHIME, hz, 0.16))
    return mix(pings, at(0.2, 0.25 * pings), 0.15 * click(rng))


def effects() -> list[Effect]:
    return [effect("player.mark", player_mark, -14)]
