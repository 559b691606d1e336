"""The gravedigger and her tools."""
import numpy as np

from . import weapons
from .effect import Effect, effect
from .materials import (
    AH, CHIME, COIN, OO, STEEL, UH, bubble, chime, click, clink, grit, knock, latch, puff, ring,
    run_of, scatter, throat, thump, whoosh,
)
from .synth import (
    Dice, Signal, at, driven, echoed, faded, fluttered, gain_of, glide, hz_of, low_pass, mix,
    noise, normalised, resonated, sine, square, struck, swelled, times, vibrato,
)


def pistol_fire(dice: Dice) -> Signal:
    crack = click(dice, 0.02, above_hz=1800)
    bark = puff(dice, 0.11, 400, 2200)
    tail = struck(low_pass(noise(dice, 0.3), 2500))
    return driven(mix(crack, 0.9 * thump(0.14, 180, 58), bark, 0.45 * tail), 2.2)


def gun_empty(dice: Dice) -> Signal:
    return mix(0.5 * latch(dice, 1500), at(0.04, latch(dice, 1050)))


def reload_start(dice: Dice) -> Signal:
    slide = whoosh(dice, 0.13, 0.3, 2800, 1200)
    return mix(latch(dice, 900), at(0.03, 0.45 * slide), at(0.15, 0.4 * latch(dice, 620)))


def reload_done(dice: Dice) -> Signal:
    slide = whoosh(dice, 0.08, 0.7, 1300, 3200)
    home = mix(latch(dice, 1200), 0.6 * thump(0.06, 260, 140))
    return mix(0.7 * latch(dice, 760), at(0.015, 0.4 * slide), at(0.09, home))


def shot_wall(dice: Dice) -> Signal:
    chips = struck(grit(dice, 0.16, 300, 1500, 6000))
    return driven(mix(click(dice), puff(dice, 0.07, 500, 2200), at(0.015, 0.5 * chips)), 2.5)


def shovel_gather(dice: Dice) -> Signal:
    """Steel dragged over stony ground, rising as the wind-up does."""
    stones = grit(dice, 0.4, 1100, 500, 6000)
    blade = mix(resonated(stones, 18, 900, 1500), resonated(stones, 18, 2100, 3400))
    return faded(driven(mix(0.6 * stones, blade), 1.5), attack=0.06, release=0.2)


def shovel_ready(dice: Dice) -> Signal:
    glint = whoosh(dice, 0.09, 0.5, 4000, 9000)
    return mix(0.2 * glint, run_of("A6 D7", 0.045, chime), 0.4 * ring(STEEL, hz_of("D6"), 0.3))


def shovel_swing(dice: Dice) -> Signal:
    air = whoosh(dice, 0.22, 0.25, 500, 1900, 700, 300)
    return mix(air, 0.6 * whoosh(dice, 0.2, 0.3, 160, 380, 140))


def shovel_hit(dice: Dice) -> Signal:
    blade = ring(STEEL, dice.uniform(320, 350), 0.4)
    blow = mix(click(dice), 0.8 * thump(0.15, 190, 70), puff(dice, 0.08, 300, 1800))
    return driven(mix(blow, 1.5 * blade), 2.4)


def shovel_volley(dice: Dice) -> Signal:
    """A crack and a boom, the blade ringing in the music's key, then coins flying off it."""
    crack = mix(click(dice, 0.025, above_hz=1500), puff(dice, 0.07, 600, 3500))
    blade = mix(ring(STEEL, hz_of("D5"), 1.1), 0.6 * ring(STEEL, hz_of("D4"), 0.5))
    clang = driven(mix(crack, 0.75 * thump(0.26, 210, 55), 1.6 * blade), 2.6)
    flight = whoosh(dice, 0.35, 0.15, 1500, 5000, 8000)
    spray = scatter(dice, 36, 0.6, clink)
    sparkle = run_of("D6 A6 D7 F7 A7", 0.05, lambda hz: ring(COIN, hz, 0.3))
    coins = mix(0.15 * flight, at(0.06, 0.9 * spray), at(0.1, 0.45 * sparkle))
    return echoed(driven(mix(clang, coins), 1.3), 0.45, 0.2)


def volley_hit(dice: Dice) -> Signal:
    smack = mix(0.7 * thump(0.09, 280, 110), puff(dice, 0.06, 600, 3000))
    return driven(mix(smack, ring(COIN, dice.uniform(1900, 2500), 0.2)), 2)


def volley_bank(dice: Dice) -> Signal:
    whine = fluttered(struck(sine(0.3, 3800, 2200, 1500), attack=0.01), 55, 0.5)
    return mix(0.6 * click(dice), 0.8 * clink(dice), 0.7 * whine)


def lodestone_hum() -> Effect:
    """Every partial fits a whole number of cycles into the second, so the loop has no seam."""
    time = times(1)
    partials = [  # (Hz, level), near D and A; neighbours beat, and the magnet throbs
        (73, 0.7), (147, 1), (151, 0.5), (220, 0.6), (294, 0.45), (298, 0.3), (440, 0.25),
        (446, 0.15), (587, 0.12), (880, 0.06), (888, 0.06), (1760, 0.02), (1772, 0.02),
    ]
    hum = mix(*(level * np.sin(2 * np.pi * hz * time) for hz, level in partials))
    return Effect("lodestone.hum", [normalised(hum) * gain_of(-16)], voices=1, loops=True)


def lodestone_empty(dice: Dice) -> Signal:
    winding_down = low_pass(square(glide(0.4, 294, 180, 60)), 1400)
    sparks = struck(grit(dice, 0.25, 120, 2000, 7000))
    return mix(faded(fluttered(winding_down, 22, 0.7), release=0.3), 0.4 * sparks)


def dodge(dice: Dice) -> Signal:
    coat = fluttered(whoosh(dice, 0.24, 0.25, 700, 2600, 1100), 34, 0.5)
    return mix(0.5 * puff(dice, 0.06, 200, 1200), coat, at(0.18, 0.3 * puff(dice, 0.08, 150, 900)))


def player_hurt(dice: Dice) -> Signal:
    cry = faded(throat(dice, glide(0.22, 300, 330, 210), [AH, UH, OO], 0.35), 0.01, 0.14)
    sting = struck(square(glide(0.18, 700, 200)))
    blow = mix(thump(0.18, 200, 60), puff(dice, 0.09, 500, 4000))
    return driven(mix(blow, 0.5 * sting, at(0.02, 0.7 * cry)), 1.6)


def player_die(dice: Dice) -> Signal:
    """A cry, a fall, and the shovel and the purse hitting the ground after her."""
    pitch = vibrato(glide(0.75, 340, 350, 240, 130), 7, 0.03)
    cry = faded(throat(dice, pitch, [AH, AH, UH, OO], 0.3), 0.01, 0.5)
    blow = mix(thump(0.4, 170, 45), puff(dice, 0.15, 400, 3500))
    fall = mix(thump(0.2, 130, 55), 0.5 * knock(dice, 170), 0.4 * scatter(dice, 9, 0.45, clink))
    shovel = mix(ring(STEEL, 330, 0.3), at(0.16, 0.5 * ring(STEEL, 335, 0.4)))
    return echoed(mix(blow, 0.8 * cry, at(0.55, 0.8 * fall), at(0.7, 0.4 * shovel)), 0.7, 0.25)


def heal(dice: Dice) -> Signal:
    gulps = mix(bubble(260), at(0.09, bubble(330)))
    glow = run_of("F5 A5 C6 F6", 0.07, lambda hz: ring(CHIME, hz, 0.55))
    breath = swelled(resonated(noise(dice, 0.5), 6, 3000, 7000), 0.4)
    return echoed(mix(0.7 * gulps, at(0.12, glow), at(0.1, 0.08 * breath)), 0.4, 0.25)


def effects() -> list[Effect]:
    return [
        effect("pistol.fire", pistol_fire, -6, takes=4, voices=4),
        effect("gun.empty", gun_empty, -12),
        effect("reload.start", reload_start, -14),
        effect("reload.done", reload_done, -12),
        effect("shot.wall", shot_wall, -15, takes=3, voices=3),
        effect("shovel.gather", shovel_gather, -17, takes=3),
        effect("shovel.ready", shovel_ready, -13),
        effect("shovel.swing", shovel_swing, -11, takes=3),
        effect("shovel.hit", shovel_hit, -7, takes=3, voices=3),
        effect("shovel.volley", shovel_volley, -4, takes=3, tuned=True),
        effect("volley.hit", volley_hit, -10, takes=4, voices=4),
        effect("volley.bank", volley_bank, -15, takes=3, voices=3),
        lodestone_hum(),
        effect("lodestone.empty", lodestone_empty, -15),
        effect("dodge", dodge, -13, takes=3),
        effect("player.hurt", player_hurt, -6, takes=3),
        effect("player.die", player_die, -5),
        effect("heal", heal, -12),
        *weapons.effects(),
    ]
