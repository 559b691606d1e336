"""The necromancer, who carries a bell on a staff."""
from ..components import (
    AH, CHURCH_BELL, EH, OO, STEEL, knock, note_run, puff, ring, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, glide, hz_of, mix, normalised, reverb, tremolo, vibrato


def staff_bell(hz: float) -> Signal:
    return ring(CHURCH_BELL, hz, 0.55)


def incantation(rng: Rng, seconds: float, *stops: float) -> Signal:
    """Returns two voices a tritone apart. The caller must apply an envelope."""
    pitch = vibrato(glide(seconds, *stops), 6, 0.02)
    upper, lower = (vocal(rng, pitch * step, [OO, AH, EH, OO, AH], 0.4) for step in (1, 2**-0.5))
    return normalised(mix(upper, 0.7 * lower))


def necromancer_wake(rng: Rng) -> Signal:
    mutter = faded(tremolo(incantation(rng, 0.6, 150, 170, 140), 8, 0.7), 0.08, 0.3)
    return reverb(mix(0.7 * staff_bell(hz_of("G#5")), at(0.1, mutter)), 0.6, 0.35)


def necromancer_warn(rng: Rng) -> Signal:
    chant = faded(incantation(rng, 0.55, 147, 175, 262), 0.1, 0.08)
    return mix(0.8 * chant, 0.7 * note_run("D5 F5 G#5 B5", 0.12, staff_bell))


def necromancer_attack(rng: Rng) -> Signal:
    staff = mix(knock(rng, 230), 0.7 * thump(0.14, 170, 65))
    spell = tremolo(whoosh(rng, 0.45, 0.15, 3200, 1100, 350), 22, 0.6)
    return reverb(mix(0.8 * staff, 0.8 * staff_bell(hz_of("D5")), 0.7 * spell), 0.6, 0.35)


def necromancer_hurt(rng: Rng) -> Signal:
    gasp = faded(incantation(rng, 0.16, 290, 200), 0.008, 0.11)
    return mix(puff(rng, 0.07, 300, 2000), at(0.01, 0.8 * gasp), 0.25 * ring(STEEL, 1660, 0.14))


def necromancer_die(rng: Rng) -> Signal:
    cry = faded(incantation(rng, 0.6, 330, 250, 90), 0.01, 0.45)
    robe = whoosh(rng, 0.5, 0.3, 1800, 350)
    dropped = note_run("G#5 G5 F#5", 0.11, staff_bell)
    return reverb(mix(0.7 * thump(0.1, 220, 90), cry, 0.4 * robe, at(0.4, 0.5 * dropped)), 0.6, 0.3)


def effects() -> list[Effect]:
    return [
        effect("necromancer.wake", necromancer_wake, -15, takes=2),
        effect("necromancer.warn", necromancer_warn, -10, takes=2),
        effect("necromancer.attack", necromancer_attack, -10, takes=2),
        effect("necromancer.hurt", necromancer_hurt, -11, takes=3, voices=3),
        effect("necromancer.die", necromancer_die, -9, takes=2, voices=3),
    ]
