"""The Effigy, a stone knight with a bright shield."""
from ..components import COIN, STEEL, click, grit, knock, puff, ring, rubble, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, hz_of, low_pass, mix, resonated, reverb, saturated
from ..wiring.materials import grind
from .common import bellow, slam


def shield(rng: Rng, seconds: float) -> Signal:
    face = mix(ring(STEEL, hz_of("A3"), seconds), 0.5 * ring(STEEL, hz_of("E5"), 0.6 * seconds))
    return saturated(mix(0.5 * click(rng), face), 1.5)


def effigy_enter(rng: Rng) -> Signal:
    """It groans behind a visor, and beats its shield twice with its sword."""
    groan = faded(low_pass(bellow(rng, 0.9, 40, 55, 55, 49), 700), 0.2, 0.4)
    challenge = mix(0.7 * shield(rng, 0.5), at(0.28, mix(shield(rng, 1.3), 0.7 * slam(rng))))
    return reverb(mix(0.6 * grind(rng, 0.7), at(0.1, 0.7 * groan), at(0.9, challenge)), 1.1, 0.35)


def effigy_wake(rng: Rng) -> Signal:
    lid = mix(slam(rng), 0.5 * rubble(rng, 6, 0.35))
    return reverb(mix(0.8 * grind(rng, 0.9), at(0.75, lid)), 0.9, 0.3)


def effigy_warn(rng: Rng) -> Signal:
    stone = grit(rng, 0.55, 1400, 200, 4000)
    scrape = mix(resonated(stone, 9, 260, 420, 1100), 0.7 * resonated(stone, 14, 800, 1300, 3200))
    return faded(saturated(scrape, 2.5), 0.2, 0.05)


def effigy_attack(rng: Rng) -> Signal:
    blow = mix(slam(rng), 0.6 * knock(rng, 150, 0.12), at(0.03, 0.4 * rubble(rng, 5, 0.25)))
    return mix(0.7 * whoosh(rng, 0.18, 0.6, 150, 600, 250), at(0.1, blow))


def effigy_hurt(rng: Rng) -> Signal:
    chip = mix(knock(rng, rng.uniform(520, 700), 0.05), 0.7 * puff(rng, 0.06, 1200, 5000))
    return saturated(mix(chip, 0.6 * thump(0.08, 180, 90)), 1.6)


def effigy_die(rng: Rng) -> Signal:
    """It crumbles, and its shield rocks on the floor faster and faster."""
    rocking = mix(*(at(0.9 * (1 - 0.72**turn), 0.8**turn * shield(rng, 0.4)) for turn in range(8)))
    collapse = mix(slam(rng), rubble(rng, 26, 1.2))
    return reverb(mix(0.7 * grind(rng, 1.0), 0.5 * rubble(rng, 6, 0.7), at(0.88, collapse),
                      at(1.3, 0.5 * rocking)), 1.0, 0.3)


def shield_ring(rng: Rng) -> Signal:
    return mix(0.4 * click(rng), ring(STEEL, hz_of("A5"), 0.22), 0.6 * ring(COIN, 3100, 0.12))


def effects() -> list[Effect]:
    return [
        effect("effigy.enter", effigy_enter, -6, voices=1),
        effect("effigy.wake", effigy_wake, -7, voices=1),
        effect("effigy.warn", effigy_warn, -9, takes=2),
        effect("effigy.attack", effigy_attack, -7, takes=3),
        effect("effigy.hurt", effigy_hurt, -12, takes=3),
        effect("effigy.die", effigy_die, -5, voices=1),
        effect("shield.ring", shield_ring, -15, takes=2, voices=3),
    ]
