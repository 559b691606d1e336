"""Buying, unlocking, and refilling a chest."""
from ..components import CHIME, chime, clink, creak, knock, latch, ring, run_of, scatter, thump
from ..effect import Effect, effect
from ..synth import Dice, Signal, at, echoed, faded, mix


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
        effect("shop.buy", shop_buy, -11, takes=2, tuned=True),
        effect("shop.unlock", shop_unlock, -10, voices=1),
        effect("chest.refill", chest_refill, -13, takes=2, tuned=True),
    ]
