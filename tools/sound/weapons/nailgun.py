"""The nailgun."""
from ..components import STEEL, click, puff, ring, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, mix, saturated


def nailgun_fire(rng: Rng) -> Signal:
    """The sound lasts under a tenth of a second, so that the shots of a burst stay distinct."""
    air = puff(rng, 0.08, 2500, 7500)
    nail = ring(STEEL, rng.uniform(1250, 1400), 0.06)
    return saturated(mix(0.6 * click(rng), 0.7 * thump(0.05, 380, 170), 0.6 * air, 0.6 * nail), 2)


def effects() -> list[Effect]:
    return [effect("nailgun.fire", nailgun_fire, -11, takes=4, voices=4)]
