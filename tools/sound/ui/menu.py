"""The menus."""
from ..components import BONE, CHIME, click, knock, ring, run_of
from ..effect import Effect, effect
from ..synth import Dice, Signal, glide, hz_of, low_pass, mix, square, struck


def menu_move(dice: Dice) -> Signal:
    return mix(ring(BONE, hz_of("A5"), 0.07), 0.2 * click(dice))


def menu_accept(dice: Dice) -> Signal:
    return mix(run_of("D5 A5 D6", 0.045, lambda hz: ring(CHIME, hz, 0.22)), 0.2 * click(dice))


def menu_back(dice: Dice) -> Signal:
    return mix(run_of("A5 D5", 0.06, lambda hz: ring(BONE, hz, 0.13)), 0.2 * click(dice))


def menu_refuse(dice: Dice) -> Signal:
    buzzes = run_of("Eb3 D3", 0.11, lambda hz: struck(square(glide(0.2, hz)), attack=0.004))
    return mix(low_pass(buzzes, 1500), 0.4 * knock(dice, 200))


def effects() -> list[Effect]:
    return [
        effect("menu.move", menu_move, -20, takes=3, tuned=True),
        effect("menu.accept", menu_accept, -18),
        effect("menu.back", menu_back, -20),
        effect("menu.refuse", menu_refuse, -18),
    ]
