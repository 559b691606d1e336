"""The cries of the croquet player, the medium and the miser."""
from ..components import AH, COIN, EH, OO, UH, grit, knock, puff, ring, thump, vocal
from ..effect import Effect, effect
from ..synth import (
    Rng, Signal, at, decaying, faded, glide, high_pass, mix, noise, resonated, reverb, saturated,
    square, swelled, tremolo, vibrato,
)


def struck(rng: Rng, cry: Signal) -> Signal:
    """Adds the blow and the sting of the gravedigger's cry, so that any hit is known as one."""
    blow = mix(thump(0.18, 200, 60), puff(rng, 0.09, 500, 4000))
    sting = decaying(square(glide(0.18, 700, 200)))
    return saturated(mix(blow, 0.4 * sting, at(0.02, cry)), 1.6)


def felled(rng: Rng, cry: Signal, dropped: Signal) -> Signal:
    blow = mix(thump(0.4, 170, 45), puff(rng, 0.15, 400, 3500))
    fall = mix(thump(0.2, 130, 55), at(0.15, 0.6 * dropped))
    return reverb(mix(blow, 0.8 * cry, at(0.55, 0.8 * fall)), 0.7, 0.25)


def croquet_hurt(rng: Rng) -> Signal:
    return struck(rng, faded(vocal(rng, glide(0.15, 480, 620, 540), [UH, OO], 0.15), 0.008, 0.05))


def croquet_die(rng: Rng) -> Signal:
    """A sigh falls, and a wooden ball bounces away."""
    sigh = faded(vocal(rng, glide(0.8, 560, 590, 400, 250), [OO, UH, AH, AH], 0.3), 0.02, 0.55)
    ball = mix(*(at(0.6 * (1 - 0.65**hop), 0.7**hop * knock(rng, 620, 0.07)) for hop in range(6)))
    return felled(rng, sigh, ball)


def medium_hurt(rng: Rng) -> Signal:
    breath = resonated(noise(rng, 0.2), 4, 900, 1500)
    gasp = faded(mix(vocal(rng, glide(0.2, 330, 440), [AH, AH], 0.4), 0.6 * breath), 0.02, 0.1)
    return struck(rng, mix(0.7 * gasp, at(0.14, 0.2 * gasp)))


def medium_die(rng: Rng) -> Signal:
    """Her wail rises as it fades, and the planchette drops."""
    pitch = vibrato(glide(1.4, 370, 330, 440, 880), 6, 0.05)
    wail = faded(vocal(rng, pitch, [AH, UH, OO, OO], 0.15), 0.03, 1.1)
    return felled(rng, reverb(wail, 0.8, 0.5), knock(rng, 430))


def miser_hurt(rng: Rng) -> Signal:
    cracked = tremolo(vocal(rng, glide(0.2, 210, 290, 170), [EH, EH], 0.9), 38, 0.6)
    return struck(rng, faded(high_pass(cracked, 500), 0.008, 0.1))


def miser_die(rng: Rng) -> Signal:
    """He wheezes, and one coin spins to rest."""
    wheeze = swelled(resonated(noise(rng, 0.45), 12, 1500, 2300), 0.5)
    throat = tremolo(vocal(rng, glide(0.5, 190, 150, 70), [EH, UH], 1), 21, 0.9)
    rattle = faded(mix(throat, 0.3 * grit(rng, 0.5, 90, 500, 2500)), 0.02, 0.3)
    coin = mix(*(at(0.9 * (1 - 0.84**turn), 0.93**turn * ring(COIN, 2900, 0.09))
                 for turn in range(18)))
    return felled(rng, mix(0.7 * wheeze, at(0.3, rattle)), coin)


def effects() -> list[Effect]:
    return [
        effect("croquet.hurt", croquet_hurt, -6, takes=3),
        effect("croquet.die", croquet_die, -5),
        effect("medium.hurt", medium_hurt, -6, takes=3),
        effect("medium.die", medium_die, -5),
        effect("miser.hurt", miser_hurt, -6, takes=3),
        effect("miser.die", miser_die, -5),
    ]
