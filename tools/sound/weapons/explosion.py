"""The explosion."""
from ..components import click, grit, puff, scatter, thump
from ..effect import Effect, effect
from ..synth import (
    Rng, Signal, at, decaying, low_pass, mix, noise, resonated, reverb, saturated, tremolo,
)


def explosion(rng: Rng) -> Signal:
    """A crack, a boom and a long rumble play while earth rains down."""
    crack = mix(click(rng, 0.04, above_hz=900), puff(rng, 0.3, 300, 4000))
    fireball = decaying(resonated(noise(rng, 1.5), 0.8, 1600, 350, 160), attack=0.004)
    roll = decaying(tremolo(low_pass(noise(rng, 1.8), 240), 13, 0.4), attack=0.03)
    blast = saturated(mix(crack, 0.9 * thump(0.55, 130, 40), 1.6 * fireball, roll), 4)
    clods = scatter(rng, 14, 0.9, lambda rng: puff(rng, 0.06, 300, 2400))
    soil = decaying(grit(rng, 1.2, 350, 900, 5000), attack=0.15)
    return reverb(mix(blast, at(0.3, 0.16 * clods), at(0.15, 0.16 * soil)), 0.8, 0.25)


def effects() -> list[Effect]:
    return [effect("explosion", explosion, -3, takes=3, voices=3)]
