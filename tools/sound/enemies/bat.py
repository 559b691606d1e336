"""The bat."""
from ..components import note_run, puff, squeak, thump, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, mix


def wingbeats(rng: Rng, count: int) -> Signal:
    return mix(*(at(0.075 * beat, whoosh(rng, 0.07, 0.3, 900, 350)) for beat in range(count)))


def bat_wake(rng: Rng) -> Signal:
    chirps = mix(squeak(0.07, 2400, 3300), at(0.1, squeak(0.08, 2600, 3500, 2900)))
    return mix(chirps, 0.7 * wingbeats(rng, 4))


def bat_warn(rng: Rng) -> Signal:
    chirps = note_run("G6 A#6 C#7 E7", 0.075, lambda hz: squeak(0.09, hz, hz * 1.3))
    return mix(chirps, 0.4 * wingbeats(rng, 4))


def bat_attack(rng: Rng) -> Signal:
    return mix(0.7 * squeak(0.18, 3300, 2800, 1700), whoosh(rng, 0.24, 0.3, 2600, 600))


def bat_hurt(rng: Rng) -> Signal:
    return mix(puff(rng, 0.05, 400, 2500), 0.8 * squeak(0.11, 2600, 3400, 2200))


def bat_die(rng: Rng) -> Signal:
    pop = mix(thump(0.07, 380, 150), puff(rng, 0.08, 600, 3500))
    return mix(0.7 * pop, squeak(0.3, 3400, 2500, 900), at(0.08, 0.4 * wingbeats(rng, 3)))


def effects() -> list[Effect]:
    return [
        effect("bat.wake", bat_wake, -17, takes=3),
        effect("bat.warn", bat_warn, -13, takes=3),
        effect("bat.attack", bat_attack, -14, takes=3),
        effect("bat.hurt", bat_hurt, -14, takes=3, voices=3),
        effect("bat.die", bat_die, -13, takes=3, voices=3),
    ]
