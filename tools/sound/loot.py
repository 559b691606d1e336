"""Treasure, and what it is kept in."""
from .effect import Effect, effect, finished
from .materials import (
    CHIME, COIN, WOOD, bubble, chime, click, clink, creak, grit, knock, latch, puff, ring, run_of,
    scatter, thump, whoosh,
)
from .synth import Dice, Signal, at, driven, echoed, hz_of, mix, struck

COIN_SCALE = "A5 C6 D6 F6 G6 A6 C7 D7"  # pentatonic, so any two coins agree with the music


def coin_note(hz: float) -> Signal:
    fourth_below = hz * 3 / 4
    grace = mix(0.7 * ring(CHIME, fourth_below, 0.09), 0.3 * ring(COIN, hz * 2, 0.05))
    return mix(grace, at(0.045, ring(CHIME, hz, 0.26)))


def take_coin() -> Effect:
    takes = [finished(coin_note(hz_of(note)), -13) for note in COIN_SCALE.split()]
    return Effect("take.coin", takes, voices=4)


def take_ammo(dice: Dice) -> Signal:
    rounds = scatter(dice, 4, 0.07, lambda dice: ring(COIN, dice.uniform(1400, 2000), 0.05))
    pouch = mix(latch(dice, 880), 0.7 * thump(0.07, 300, 170))
    return mix(0.7 * rounds, at(0.075, pouch))


def take_potion(dice: Dice) -> Signal:
    glass = mix(ring(COIN, hz_of("A6"), 0.2), 0.3 * click(dice))
    return mix(0.6 * glass, at(0.03, run_of("A4 D5 F5", 0.055, bubble)))


def take_item(dice: Dice) -> Signal:
    return mix(0.4 * puff(dice, 0.07, 500, 2500), at(0.01, run_of("D5 A5 D6", 0.055, chime)))


def worth_up(dice: Dice) -> Signal:
    rise = run_of("D6 F6 A6 D7", 0.035, lambda hz: ring(CHIME, hz, 0.22))
    return mix(rise, at(0.1, 0.3 * scatter(dice, 4, 0.12, clink)))


def loot_bounce(dice: Dice) -> Signal:
    return mix(clink(dice), 0.25 * click(dice, 0.008))


def chest_rattle(dice: Dice) -> Signal:
    knocks = [at(0.06 * beat, (0.6 + 0.13 * beat) * knock(dice, 170 + 22 * beat))
              for beat in range(4)]
    hasp = mix(at(0.03, latch(dice, 700)), at(0.15, latch(dice, 780)))
    return mix(*knocks, 0.3 * hasp, at(0.02, 0.25 * scatter(dice, 7, 0.2, clink)))


def chest_open(dice: Dice) -> Signal:
    lid = driven(mix(latch(dice, 600), thump(0.2, 170, 65), knock(dice, 190, 0.2)), 1.8)
    hinge = creak(dice, 0.28, 520, 70, 170)
    fountain = mix(0.2 * whoosh(dice, 0.5, 0.3, 900, 7000), 0.5 * scatter(dice, 26, 0.8, clink))
    fanfare = run_of("D5 F#5 A5 D6 F#6 A6", 0.06, lambda hz: ring(CHIME, hz, 0.9))
    layers = mix(lid, at(0.02, 0.4 * hinge), at(0.08, 1.4 * fountain), at(0.1, fanfare))
    return echoed(layers, 0.6, 0.25)


def urn_break(dice: Dice) -> Signal:
    hollow = mix(ring(WOOD, 390, 0.12), 0.7 * thump(0.09, 240, 120))
    shards = scatter(dice, 13, 0.32, lambda dice: ring(WOOD, dice.uniform(1500, 3800), 0.06))
    dust = struck(grit(dice, 0.35, 700, 1200, 7000))
    crack = mix(click(dice), puff(dice, 0.08, 900, 5000))
    return driven(mix(crack, hollow, at(0.025, 0.9 * shards), 0.5 * dust), 1.5)


def effects() -> list[Effect]:
    return [
        take_coin(),
        effect("take.ammo", take_ammo, -12, takes=3),
        effect("take.potion", take_potion, -12),
        effect("take.item", take_item, -12),
        effect("worth.up", worth_up, -14),
        effect("loot.bounce", loot_bounce, -20, takes=4, voices=4),
        effect("chest.rattle", chest_rattle, -10),
        effect("chest.open", chest_open, -6),
        effect("urn.break", urn_break, -8, takes=3, voices=3),
    ]
