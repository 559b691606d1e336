"""Treasure, and what it is kept in."""
from . import instruments, powerups
from .effect import Effect, effect, finished
from .materials import (
    BONE, CHIME, COIN, STEEL, WOOD, bubble, chime, clack, click, clink, creak, grit, knock, latch,
    puff, ring, run_of, scatter, thump, whoosh,
)
from .synth import Dice, Signal, at, driven, echoed, fluttered, hz_of, mix, sine, struck, swelled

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


def take_shield(dice: Dice) -> Signal:
    charge = fluttered(swelled(sine(0.2, hz_of("A4"), hz_of("A5")), 0.7), 42, 0.6)
    glass = run_of("A5 E6 A6", 0.03, chime)
    return echoed(mix(0.4 * latch(dice, 900), 0.6 * charge, at(0.13, glass)), 0.4, 0.2)


def take_fuel(dice: Dice) -> Signal:
    can = mix(ring(STEEL, hz_of("D4"), 0.16), 0.5 * knock(dice, 260))
    slosh = mix(run_of("A3 D4 F4 A4", 0.055, bubble), 0.4 * whoosh(dice, 0.25, 0.4, 600, 1800))
    return mix(0.7 * can, at(0.04, slosh))


def take_plate(dice: Dice) -> Signal:
    silver = mix(ring(STEEL, hz_of("A5"), 0.7), at(0.05, 0.7 * ring(COIN, hz_of("D6"), 0.6)))
    return mix(0.25 * click(dice), silver)


def take_bone(dice: Dice) -> Signal:
    notes = run_of("A4 D5", 0.06, lambda hz: ring(BONE, hz, 0.15))
    return mix(0.6 * scatter(dice, 2, 0.05, clack), at(0.01, notes))


def take_keepsake(dice: Dice) -> Signal:
    """The music's hook, on a music box."""
    phrase = run_of("D6 F6 A6 G#6 A6 D7", 0.14, lambda hz: instruments.music_box(hz, 0.2))
    harmony = run_of("D5 A5", 0.7, lambda hz: instruments.music_box(hz, 0.4))
    return echoed(mix(0.15 * latch(dice, 1600), phrase, 0.4 * harmony), 0.6, 0.25)


def loot_drop(dice: Dice) -> Signal:
    sack = mix(puff(dice, 0.1, 150, 1000), 0.6 * thump(0.08, 190, 100))
    return mix(sack, at(0.02, 0.25 * scatter(dice, 3, 0.08, clink)))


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


def box_open(dice: Dice) -> Signal:
    """Steel and brisk, where a chest is wood and grand."""
    catches = mix(latch(dice, 820), at(0.06, latch(dice, 960)))
    lid = mix(0.5 * creak(dice, 0.22, 880, 120, 260), at(0.18, 0.6 * ring(STEEL, 262, 0.2)))
    offer = run_of("D5 G5 A5 D6", 0.05, chime)
    return echoed(mix(0.8 * catches, at(0.08, lid), at(0.22, 0.8 * offer)), 0.4, 0.2)


def box_close(dice: Dice) -> Signal:
    lid = driven(mix(ring(STEEL, 220, 0.22), 0.8 * thump(0.12, 180, 80), knock(dice, 240)), 1.5)
    catch = latch(dice, 720)
    return mix(0.4 * creak(dice, 0.14, 880, 240, 110), at(0.11, lid), at(0.2, 0.5 * catch))


def box_ready(dice: Dice) -> Signal:
    return mix(0.4 * latch(dice, 1100), at(0.04, run_of("G5 D6", 0.1, chime)))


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
        effect("take.shield", take_shield, -12),
        effect("take.fuel", take_fuel, -12),
        effect("take.plate", take_plate, -12, takes=2, voices=3, tuned=True),
        effect("take.bone", take_bone, -13, takes=3, voices=3, tuned=True),
        effect("take.keepsake", take_keepsake, -12, voices=1),
        effect("loot.drop", loot_drop, -16, takes=2),
        effect("worth.up", worth_up, -14),
        effect("loot.bounce", loot_bounce, -20, takes=4, voices=4),
        effect("chest.rattle", chest_rattle, -10),
        effect("chest.open", chest_open, -6),
        effect("box.open", box_open, -10),
        effect("box.close", box_close, -13),
        effect("box.ready", box_ready, -16),
        effect("urn.break", urn_break, -8, takes=3, voices=3),
        *powerups.effects(),
    ]
