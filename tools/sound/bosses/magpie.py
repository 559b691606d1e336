"""The Magpie King."""
from ..components import AH, CHIME, EH, clink, note_run, puff, ring, scatter, thump, vocal, whoosh
from ..effect import Effect, effect
from ..synth import Rng, Signal, at, faded, glide, high_pass, mix, reverb, saturated, tremolo


def caw(rng: Rng, seconds: float, *stops: float) -> Signal:
    throat = tremolo(vocal(rng, glide(seconds, *stops), [EH, AH, AH], 1), 68, 0.7)
    return faded(saturated(high_pass(throat, 500), 3), 0.008, 0.4 * seconds)


def chatter(rng: Rng, count: int) -> Signal:
    return mix(*(at(0.085 * index, caw(rng, 0.06, 560 - 8 * index, 440)) for index in range(count)))


def trinkets(rng: Rng, count: int, seconds: float) -> Signal:
    def trinket(rng: Rng) -> Signal:
        return mix(clink(rng), 0.6 * ring(CHIME, rng.uniform(1700, 3000), 0.2))

    return scatter(rng, count, seconds, trinket)


def wing_beat(rng: Rng) -> Signal:
    feathers = tremolo(whoosh(rng, 0.26, 0.3, 900, 2400, 800), 45, 0.6)
    return mix(whoosh(rng, 0.3, 0.3, 110, 300, 100), 0.45 * feathers)


def magpie_enter(rng: Rng) -> Signal:
    """Three wing beats come nearer, and it screams."""
    beats = mix(*(at(0.24 * beat, (0.4 + 0.2 * beat) * wing_beat(rng)) for beat in range(3)))
    scream = mix(caw(rng, 0.8, 380, 620, 560, 340), 0.6 * caw(rng, 0.8, 190, 310, 280, 170))
    return reverb(mix(beats, at(0.7, scream), at(0.75, 0.4 * trinkets(rng, 12, 0.6))), 0.9, 0.35)


def magpie_wake(rng: Rng) -> Signal:
    return reverb(mix(chatter(rng, 8), 0.35 * trinkets(rng, 8, 0.7)), 0.6, 0.25)


def magpie_warn(rng: Rng) -> Signal:
    return mix(caw(rng, 0.45, 300, 380, 640), 0.2 * trinkets(rng, 3, 0.2))


def magpie_attack(rng: Rng) -> Signal:
    dive = whoosh(rng, 0.45, 0.3, 3200, 1300, 400)
    return saturated(mix(wing_beat(rng), 0.7 * dive, at(0.06, 0.5 * thump(0.16, 120, 55))), 1.6)


def magpie_hurt(rng: Rng) -> Signal:
    return mix(0.7 * puff(rng, 0.07, 300, 2200), at(0.01, caw(rng, 0.11, 640, 470)))


def magpie_die(rng: Rng) -> Signal:
    """It falls with a shriek, its jewellery scatters, and its crown rolls away."""
    fall = mix(thump(0.35, 150, 45), puff(rng, 0.3, 200, 2500), 0.7 * trinkets(rng, 30, 1.1))
    crown = note_run("A6 F6 D6", 0.16, lambda hz: ring(CHIME, hz, 0.5))
    layers = mix(caw(rng, 0.95, 700, 760, 420, 170), at(0.88, fall), at(1.6, 0.3 * crown))
    return reverb(layers, 0.9, 0.3)


def quill_break(rng: Rng) -> Signal:
    return tremolo(whoosh(rng, 0.1, 0.15, 4200, 2000), 80, 0.6)


def effects() -> list[Effect]:
    return [
        effect("magpie.enter", magpie_enter, -7, voices=1),
        effect("magpie.wake", magpie_wake, -9, voices=1),
        effect("magpie.warn", magpie_warn, -10, takes=2),
        effect("magpie.attack", magpie_attack, -8, takes=3),
        effect("magpie.hurt", magpie_hurt, -14, takes=3),
        effect("magpie.die", magpie_die, -5, voices=1),
        effect("quill.break", quill_break, -20, takes=2, voices=3),
    ]
