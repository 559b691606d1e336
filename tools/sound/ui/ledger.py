"""The ledger."""
from ..components import puff, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix


def ledger_page(rng: Rng) -> Signal:
    """A heavy page swishes over, and flaps down."""
    return mix(whoosh(rng, 0.15, 0.6, 1200, 3600), at(0.13, 0.6 * puff(rng, 0.04, 300, 1800)))


def effects() -> list[Effect]:
    return [effect("ledger.page", ledger_page, -20, takes=2)]
