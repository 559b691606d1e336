"""Relics, and the buying of things."""
from .cues import chord_of
from .effect import Effect, effect
from .instruments import choir, handbell
from .materials import (
    CHIME, CHURCH_BELL, chime, clink, creak, knock, latch, ring, run_of, scatter, thump, whoosh,
)
from .synth import Dice, Signal, at, driven, echoed, faded, fluttered, hz_of, mix


def relic_take(dice: Dice) -> Signal:
    """Something old wakes up, and is glad of her."""
    bells = run_of("D5 A5 C6 E6 A6", 0.075, lambda hz: handbell(hz, 0))
    voices = faded(chord_of("D4 A4 E5", 0.8, choir), 0.2, 0.7)
    return echoed(mix(0.4 * thump(0.2, 150, 73), bells, 0.5 * voices), 0.8, 0.35)


def relic_shock(dice: Dice) -> Signal:
    wave = fluttered(whoosh(dice, 0.32, 0.1, 1800, 500, 220), 30, 0.5)
    bell = ring(CHURCH_BELL, hz_of("D4"), 0.45)
    return driven(mix(0.8 * thump(0.18, 170, 55), 0.7 * wave, 0.6 * bell), 1.6)


def relic_spark(dice: Dice) -> Signal:
    """Heard all night, so it is soft at its start and soon over."""
    fourth = dice.uniform(0.2, 0.7) * ring(CHIME, hz_of("D7"), 0.05)
    return faded(mix(ring(CHIME, hz_of("A6"), 0.08), fourth), attack=0.003)


def shop_buy(dice: Dice) -> Signal:
    counter = mix(scatter(dice, 6, 0.16, clink), 0.7 * knock(dice, 230))
    return mix(0.8 * counter, at(0.16, run_of("A5 F6", 0.08, lambda hz: ring(CHIME, hz, 0.5))))


def shop_unlock(dice: Dice) -> Signal:
    key = run_of("E5 G5 B5", 0.06, lambda hz: latch(dice, hz))
    shackle = mix(latch(dice, 430), 0.7 * thump(0.1, 190, 85))
    prize = run_of("F5 A5 C6 F6", 0.08, lambda hz: ring(CHIME, hz, 0.7))
    return echoed(mix(0.4 * key, at(0.22, 0.7 * shackle), at(0.32, prize)), 0.6, 0.25)


def chest_refill(dice: Dice) -> Signal:
    """Coins pour back in, and the lid drops on them."""
    pouring = faded(scatter(dice, 12, 0.3, clink)[::-1])
    lid = mix(knock(dice, 185, 0.13), 0.6 * latch(dice, 640), 0.5 * run_of("A5 D6", 0.07, chime))
    return mix(0.5 * pouring, 0.4 * creak(dice, 0.36, 480, 170, 70), at(0.38, lid))


def effects() -> list[Effect]:
    return [
        effect("relic.take", relic_take, -9, voices=1),
        effect("relic.shock", relic_shock, -12, takes=3, voices=3, tuned=True),
        effect("relic.spark", relic_spark, -22, takes=3, tuned=True),
        effect("shop.buy", shop_buy, -11, takes=2, tuned=True),
        effect("shop.unlock", shop_unlock, -10, voices=1),
        effect("chest.refill", chest_refill, -13, takes=2, tuned=True),
    ]
