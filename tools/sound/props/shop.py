"""Buying, selling, unlocking, rerolling, paying the debt, the trader, and refilling a chest."""
from ..components import (
    AH, CHIME, OO, UH, chime, clink, creak, knock, latch, note_run, ring, scatter, thump, vocal,
    whoosh,
)
from ..effect import Effect, effect
from ..music.instruments import handbell
from ..music.phrases import chord_of, organ_chord
from ..synth import Rng, Signal, at, faded, glide, mix, reverb, saturated, swelled


def shop_buy(rng: Rng) -> Signal:
    counter = mix(scatter(rng, 6, 0.16, clink), 0.7 * knock(rng, 230))
    return mix(0.8 * counter, at(0.16, note_run("A5 F6", 0.08, lambda hz: ring(CHIME, hz, 0.5))))


def shop_sell(rng: Rng) -> Signal:
    """The good is put on the counter, and the trader counts out a stream of coins."""
    counter = mix(knock(rng, 170, 0.14), 0.6 * thump(0.1, 170, 85))
    counted = mix(*(at(0.07 * coin, clink(rng)) for coin in range(3)),
                  at(0.21, scatter(rng, 18, 0.4, clink)))
    done = note_run("F5 A5 D6", 0.07, lambda hz: ring(CHIME, hz, 0.6))
    return mix(0.7 * counter, at(0.12, 0.7 * counted), at(0.4, done))


def trader_greet(rng: Rng) -> Signal:
    """The trader sees something of value, and says "oho"."""
    first = swelled(vocal(rng, glide(0.17, 125, 118), [UH, OO], 0.45), 0.35)
    second = swelled(vocal(rng, glide(0.46, 150, 205, 170, 120), [AH, UH, OO], 0.45), 0.25)
    return mix(0.7 * first, at(0.17, second), at(0.3, 0.12 * scatter(rng, 4, 0.2, clink)))


def shop_unlock(rng: Rng) -> Signal:
    key = note_run("E5 G5 B5", 0.06, lambda hz: latch(rng, hz))
    shackle = mix(latch(rng, 430), 0.7 * thump(0.1, 190, 85))
    prize = note_run("F5 A5 C6 F6", 0.08, lambda hz: ring(CHIME, hz, 0.7))
    return reverb(mix(0.4 * key, at(0.22, 0.7 * shackle), at(0.32, prize)), 0.6, 0.25)


def chest_refill(rng: Rng) -> Signal:
    """Coins pour back in, and the lid drops on them."""
    pouring = faded(scatter(rng, 12, 0.3, clink)[::-1])
    lid = mix(knock(rng, 185, 0.13), 0.6 * latch(rng, 640), 0.5 * note_run("A5 D6", 0.07, chime))
    return mix(0.5 * pouring, 0.4 * creak(rng, 0.36, 480, 170, 70), at(0.38, lid))


def shop_reroll(rng: Rng) -> Signal:
    """Dice rattle in a cup, and are thrown on the counter."""
    cup = mix(*(at(0.045 * shake, 0.6 * knock(rng, rng.uniform(800, 1300), 0.04))
                for shake in range(5)))
    dice = scatter(rng, 6, 0.22, lambda rng: knock(rng, rng.uniform(480, 760), 0.06))
    return mix(cup, at(0.26, dice), at(0.42, 0.5 * note_run("D6 A6", 0.06, chime)))


def debt_pay(rng: Rng) -> Signal:
    """Coins slide away, and the bill is stamped."""
    stamp = mix(knock(rng, 190, 0.14), thump(0.18, 160, 55))
    receipt = note_run("A5 D5", 0.12, lambda hz: ring(CHIME, hz, 0.6))
    return mix(0.6 * scatter(rng, 24, 0.45, clink), at(0.5, 0.8 * stamp), at(0.62, 0.7 * receipt))


def debt_settled(rng: Rng) -> Signal:
    """The bill is stamped for the last time, and bells ring a cadence in a major key."""
    stamp = saturated(mix(knock(rng, 170, 0.16), thump(0.25, 150, 48)), 2)
    peal = note_run("G5 F#5 E5 A5", 0.24, lambda hz: handbell(hz, 0.1))
    close = mix(chord_of("D5 F#5 A5 D6", 0.5, handbell),
                0.6 * faded(organ_chord("D3 A3 F#4", 1.3), 0.05, 0.9))
    layers = mix(0.3 * whoosh(rng, 0.3, 0.8, 600, 2400), at(0.3, stamp), at(0.55, 0.6 * peal),
                 at(1.55, 0.7 * close))
    return reverb(layers, 0.9, 0.3)


def effects() -> list[Effect]:
    return [
        effect("shop.buy", shop_buy, -11, takes=2, tuned=True),
        effect("shop.sell", shop_sell, -10, takes=2, tuned=True),
        effect("trader.greet", trader_greet, -12, takes=3, voices=1),
        effect("shop.unlock", shop_unlock, -10, voices=1),
        effect("chest.refill", chest_refill, -13, takes=2, tuned=True),
        effect("shop.reroll", shop_reroll, -11, takes=2, tuned=True),
        effect("debt.pay", debt_pay, -9, voices=1),
        effect("debt.settled", debt_settled, -6, voices=1),
    ]
