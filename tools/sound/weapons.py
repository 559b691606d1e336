"""What she finds to fight with: guns, grenades, the shield and the jetpack."""
import numpy as np

from .effect import Effect, effect
from .materials import (
    CHIME, STEEL, click, flame, grit, knock, latch, puff, ring, scatter, thump, whoosh,
)
from .synth import (
    Dice, Signal, at, band_pass, dice_for, driven, echoed, faded, fluttered, frames, gain_of,
    high_pass, hz_of, low_pass, mix, noise, normalised, resonated, sine, struck, wrapped,
)


def shotgun_fire(dice: Dice) -> Signal:
    crack = click(dice, 0.035, above_hz=1200)
    roar = puff(dice, 0.26, 200, 3000)
    tail = struck(low_pass(noise(dice, 0.6), 1300))
    blast = driven(mix(crack, 0.8 * thump(0.24, 150, 48), 1.2 * roar, 0.6 * tail), 2.8)
    return echoed(blast, 0.45, 0.15)


def nailgun_fire(dice: Dice) -> Signal:
    """Over in a tenth of a second, so that the shots of a burst stay apart."""
    air = puff(dice, 0.08, 2500, 7500)
    nail = ring(STEEL, dice.uniform(1250, 1400), 0.06)
    return driven(mix(0.6 * click(dice), 0.7 * thump(0.05, 380, 170), 0.6 * air, 0.6 * nail), 2)


def take_weapon(dice: Dice) -> Signal:
    grip = mix(puff(dice, 0.06, 200, 1400), 0.6 * knock(dice, 240))
    slide = whoosh(dice, 0.1, 0.6, 1100, 3000)
    home = mix(latch(dice, 980), 0.7 * thump(0.08, 220, 110), 0.4 * ring(STEEL, hz_of("D5"), 0.28))
    return mix(0.5 * grip, at(0.07, 0.7 * latch(dice, 560)), at(0.09, 0.4 * slide), at(0.19, home))


def weapon_swap(dice: Dice) -> Signal:
    holster = whoosh(dice, 0.11, 0.4, 600, 2000)
    return mix(0.7 * holster, at(0.07, mix(latch(dice, 700), 0.5 * knock(dice, 280, 0.06))))


def weapon_clatter(dice: Dice) -> Signal:
    stock = mix(knock(dice, 260), 0.6 * thump(0.07, 190, 100))
    tumble = scatter(dice, 4, 0.24, lambda dice: latch(dice, dice.uniform(480, 900)))
    return mix(0.7 * stock, tumble)


def throw(dice: Dice) -> Signal:
    return mix(whoosh(dice, 0.22, 0.3, 450, 1500, 2100), 0.3 * whoosh(dice, 0.12, 0.3, 200, 450))


def grenade_bounce(dice: Dice) -> Signal:
    shell = ring(STEEL, dice.uniform(520, 580), 0.12)
    return mix(shell, 0.7 * thump(0.06, 240, 130), 0.3 * click(dice))


def explosion(dice: Dice) -> Signal:
    """A crack, a boom and a long roll, with earth raining down through it."""
    crack = mix(click(dice, 0.04, above_hz=900), puff(dice, 0.3, 300, 4000))
    fireball = struck(resonated(noise(dice, 1.5), 0.8, 1600, 350, 160), attack=0.004)
    roll = struck(fluttered(low_pass(noise(dice, 1.8), 240), 13, 0.4), attack=0.03)
    blast = driven(mix(crack, 0.9 * thump(0.55, 130, 40), 1.6 * fireball, roll), 4)
    clods = scatter(dice, 14, 0.9, lambda dice: puff(dice, 0.06, 300, 2400))
    soil = struck(grit(dice, 1.2, 350, 900, 5000), attack=0.15)
    return echoed(mix(blast, at(0.3, 0.16 * clods), at(0.15, 0.16 * soil)), 0.8, 0.25)


def shield_hit(dice: Dice) -> Signal:
    """Glassy and without a cry, so that it is never taken for a wound."""
    glass = mix(ring(CHIME, hz_of("A5"), 0.35), 0.7 * ring(STEEL, hz_of("E6"), 0.22))
    ripple = struck(sine(0.2, 1500, 450))
    blow = mix(0.5 * click(dice), 0.6 * thump(0.09, 260, 120))
    return driven(mix(blow, fluttered(mix(glass, 0.5 * ripple), 42, 0.6)), 1.5)


def jetpack_burn() -> Effect:
    """The end fades out over the start as that fades in, so the loop has no seam."""
    name = "jetpack.burn"
    dice = dice_for(name)
    loop_seconds, overlap_seconds = 1.0, 0.25
    seconds = loop_seconds + overlap_seconds
    nozzle = band_pass(noise(dice, seconds), 1400, 4500)
    burn = high_pass(driven(mix(flame(dice, seconds), 0.25 * nozzle), 1.5), 60)
    # Unrelated noises add by power, so only the square root of a fade keeps the level even.
    crossfade = np.sqrt(faded(np.ones(len(burn)), overlap_seconds, overlap_seconds))
    loop = wrapped(burn * crossfade, frames(loop_seconds))
    return Effect(name, [normalised(loop) * gain_of(-14)], voices=1, loops=True)


def effects() -> list[Effect]:
    return [
        effect("shotgun.fire", shotgun_fire, -5, takes=3, voices=3),
        effect("nailgun.fire", nailgun_fire, -11, takes=4, voices=4),
        effect("take.weapon", take_weapon, -11),
        effect("weapon.swap", weapon_swap, -15, takes=2),
        effect("weapon.clatter", weapon_clatter, -15, takes=3),
        effect("throw", throw, -13, takes=3),
        effect("grenade.bounce", grenade_bounce, -15, takes=3, voices=3),
        effect("explosion", explosion, -3, takes=3, voices=3),
        effect("shield.hit", shield_hit, -9, takes=2, tuned=True),
        jetpack_burn(),
    ]
