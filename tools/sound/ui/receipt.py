"""The receipt at the gate."""
from ..components import CHIME, COIN, click, clink, grit, knock, latch, ring, scatter, thump
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, hz_of, mix, reverb, swelled


def receipt_line(rng: Rng) -> Signal:
    """An adding machine prints a line, and feeds the paper."""
    hammers = [at(0.028 * beat, rng.uniform(0.6, 1) * latch(rng, rng.uniform(1100, 1500)))
               for beat in range(4)]
    return mix(*hammers, at(0.13, 0.7 * knock(rng, 380, 0.06)))


def receipt_total(rng: Rng) -> Signal:
    """The till's lever is pulled, its bell rings, and its drawer slides out full of coins."""
    lever = mix(latch(rng, 620), 0.7 * thump(0.1, 200, 90))
    bell = mix(ring(COIN, hz_of("D7"), 1.1), 0.8 * ring(CHIME, hz_of("D6"), 1.2), 0.3 * click(rng))
    runners = swelled(grit(rng, 0.22, 900, 500, 3000), 0.6)
    stop = mix(knock(rng, 190, 0.14), 0.8 * scatter(rng, 12, 0.3, clink))
    return reverb(mix(0.7 * lever, at(0.09, bell), at(0.12, 0.3 * runners), at(0.32, 0.6 * stop)),
                  0.4, 0.15)


def effects() -> list[Effect]:
    return [
        effect("receipt.line", receipt_line, -16, takes=3),
        effect("receipt.total", receipt_total, -10, voices=1),
    ]
