"""The signature that each boss's grave good plays when it strikes."""
from ..components import (
    STEEL, WOOD, clack, click, grit, knock, latch, puff, ring, scatter, splash, squeak, squelch,
    thump,
)
from ..effect import Effect, effect
from ..music.instruments import choir
from ..synth import Rng, Signal, at, decaying, faded, hz_of, mix, reverb, saturated
from .goods import GLASS


def wax_seal(rng: Rng) -> Signal:
    """A stamp comes down on the pad, and then on the paper."""
    stamp = saturated(mix(knock(rng, 190, 0.12), thump(0.18, 170, 55), 0.4 * squelch(rng)), 2.5)
    return mix(0.5 * knock(rng, 260, 0.05), at(0.08, stamp))


def magpie_egg(rng: Rng) -> Signal:
    """The shell cracks, and something inside cheeps."""
    shell = mix(decaying(grit(rng, 0.1, 500, 1800, 7000)), 0.7 * knock(rng, 820, 0.05))
    cheeps = mix(squeak(0.07, 2600, 3500), at(0.1, squeak(0.09, 2800, 3900, 3000)))
    return mix(saturated(shell, 2), 0.5 * thump(0.08, 240, 110), at(0.12, 0.45 * cheeps))


def wishbone(rng: Rng) -> Signal:
    snap = saturated(mix(click(rng, 0.02, 1500), ring(WOOD, 1250, 0.06), thump(0.06, 300, 140)), 3)
    return mix(snap, at(0.05, 0.4 * scatter(rng, 3, 0.12, clack)))


def gauntlet(rng: Rng) -> Signal:
    knuckles = scatter(rng, 4, 0.05, lambda rng: latch(rng, rng.uniform(420, 700)))
    return saturated(mix(thump(0.22, 190, 50), 0.7 * knuckles, 0.5 * ring(STEEL, 220, 0.22)), 2.8)


def mitre(rng: Rng) -> Signal:
    slap = saturated(mix(puff(rng, 0.05, 700, 4500), 0.7 * thump(0.09, 220, 90)), 2.5)
    return mix(slap, at(0.015, 0.6 * splash(rng, 0.35)))


def halo(rng: Rng) -> Signal:
    glass = mix(ring(GLASS, hz_of("A6"), 0.6), 0.6 * ring(GLASS, 1.006 * hz_of("D6"), 0.7))
    voice = faded(choir(hz_of("D5"), 0.3), 0.05, 0.25)
    return reverb(mix(0.3 * click(rng), glass, 0.35 * voice), 0.5, 0.25)


def effects() -> list[Effect]:
    return [
        effect("good.wax_seal", wax_seal, -7, takes=2),
        effect("good.magpie_egg", magpie_egg, -8, takes=2),
        effect("good.wishbone", wishbone, -8, takes=2),
        effect("good.gauntlet", gauntlet, -7, takes=2),
        effect("good.mitre", mitre, -8, takes=2),
        effect("good.halo", halo, -10),
    ]
