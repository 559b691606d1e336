"""The gravedigger: dodging, being hurt, dying and healing."""
from ..components import (
    AH, CHIME, OO, STEEL, UH, bubble, clink, knock, note_run, puff, ring, scatter, thump, vocal,
    whoosh,
)
from ..effect import Effect, effect
from ..synth import (
    Rng, Signal, at, decaying, faded, glide, mix, noise, resonated, reverb, saturated, square,
    swelled, tremolo, vibrato,
)


def dodge(rng: Rng) -> Signal:
    coat = tremolo(whoosh(rng, 0.24, 0.25, 700, 2600, 1100), 34, 0.5)
    return mix(0.5 * puff(rng, 0.06, 200, 1200), coat, at(0.18, 0.3 * puff(rng, 0.08, 150, 900)))


def player_hurt(rng: Rng) -> Signal:
    cry = faded(vocal(rng, glide(0.22, 300, 330, 210), [AH, UH, OO], 0.35), 0.01, 0.14)
    sting = decaying(square(glide(0.18, 700, 200)))
    blow = mix(thump(0.18, 200, 60), puff(rng, 0.09, 500, 4000))
    return saturated(mix(blow, 0.5 * sting, at(0.02, 0.7 * cry)), 1.6)


def player_die(rng: Rng) -> Signal:
    """The hero cries out and falls, and then the purse and the shovel hit the ground."""
    pitch = vibrato(glide(0.75, 340, 350, 240, 130), 7, 0.03)
    cry = faded(vocal(rng, pitch, [AH, AH, UH, OO], 0.3), 0.01, 0.5)
    blow = mix(thump(0.4, 170, 45), puff(rng, 0.15, 400, 3500))
    fall = mix(thump(0.2, 130, 55), 0.5 * knock(rng, 170), 0.4 * scatter(rng, 9, 0.45, clink))
    shovel = mix(ring(STEEL, 330, 0.3), at(0.16, 0.5 * ring(STEEL, 335, 0.4)))
    return reverb(mix(blow, 0.8 * cry, at(0.55, 0.8 * fall), at(0.7, 0.4 * shovel)), 0.7, 0.25)


def heal(rng: Rng) -> Signal:
    gulps = mix(bubble(260), at(0.09, bubble(330)))
    glow = note_run("F5 A5 C6 F6", 0.07, lambda hz: ring(CHIME, hz, 0.55))
    breath = swelled(resonated(noise(rng, 0.5), 6, 3000, 7000), 0.4)
    return reverb(mix(0.7 * gulps, at(0.12, glow), at(0.1, 0.08 * breath)), 0.4, 0.25)


def effects() -> list[Effect]:
    return [
        effect("dodge", dodge, -13, takes=3),
        effect("player.hurt", player_hurt, -6, takes=3),
        effect("player.die", player_die, -5),
        effect("heal", heal, -12),
    ]
