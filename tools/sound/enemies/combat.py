"""Sounds that enemies share: a bolt bursting, a blocked hit, a stun and armour breaking."""
from ..components import (
    STEEL, clack, click, grit, knock, latch, note_run, puff, ring, scatter, squeak, thump,
)
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, decaying, glide, harmonics, mix, saturated, vibrato


def bolt_burst(rng: Rng) -> Signal:
    spirit = decaying(harmonics(vibrato(glide(0.22, 620, 190), 35, 0.1), [1, 0.4, 0.2]))
    fizz = decaying(grit(rng, 0.25, 900, 2000, 8000))
    return mix(puff(rng, 0.1, 300, 2500), 0.7 * spirit, 0.5 * fizz)


def guard_clang(rng: Rng) -> Signal:
    """A blocked hit is purely metallic, so that it is not mistaken for one that does damage."""
    iron = mix(ring(STEEL, 610, 0.32), 0.6 * ring(STEEL, 1630, 0.16))
    glance = decaying(harmonics(glide(0.14, 3400, 2300), [1]), attack=0.004)
    return saturated(mix(0.7 * click(rng), iron, 0.6 * knock(rng, 210), 0.2 * glance), 3.5)


def enemy_stunned(rng: Rng) -> Signal:
    """A knock on the head is followed by cartoon chirps."""
    bonk = mix(knock(rng, 330, 0.14), 0.8 * thump(0.12, 240, 90))
    reeling = decaying(harmonics(vibrato(glide(0.6, 620, 440), 9, 0.09), [1, 0.2]), attack=0.02)
    stars = note_run("A6 F6 A6 F6 D6", 0.09, lambda hz: squeak(0.08, hz, hz * 1.15))
    return mix(bonk, at(0.03, 0.5 * reeling), at(0.12, 0.22 * stars))


def armour_break(rng: Rng) -> Signal:
    crack = mix(click(rng, 0.03, above_hz=1200), thump(0.14, 220, 70), ring(STEEL, 370, 0.3))
    plates = scatter(rng, 6, 0.4, lambda rng: latch(rng, rng.uniform(420, 1100)))
    splinters = scatter(rng, 10, 0.45, clack)
    return mix(saturated(crack, 2.5), at(0.06, 0.5 * plates), at(0.03, 0.6 * splinters))


def effects() -> list[Effect]:
    return [
        effect("bolt.burst", bolt_burst, -13, takes=3, voices=3),
        effect("guard.clang", guard_clang, -10, takes=3, voices=3),
        effect("enemy.stunned", enemy_stunned, -11, takes=2),
        effect("armour.break", armour_break, -8, takes=2),
    ]
