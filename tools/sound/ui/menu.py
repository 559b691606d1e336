"""The menus."""
from ..components import BONE, CHIME, click, knock, note_run, ring
from ..effect import Effect, effect
from ..synth import Rng, Signal, decaying, glide, hz_of, low_pass, mix, square


def menu_move(rng: Rng) -> Signal:
    return mix(ring(BONE, hz_of("A5"), 0.07), 0.2 * click(rng))


def menu_accept(rng: Rng) -> Signal:
    return mix(note_run("D5 A5 D6", 0.045, lambda hz: ring(CHIME, hz, 0.22)), 0.2 * click(rng))


def menu_back(rng: Rng) -> Signal:
    return mix(note_run("A5 D5", 0.06, lambda hz: ring(BONE, hz, 0.13)), 0.2 * click(rng))


def menu_refuse(rng: Rng) -> Signal:
    buzzes = note_run("Eb3 D3", 0.11, lambda hz: decaying(square(glide(0.2, hz)), attack=0.004))
    return mix(low_pass(buzzes, 1500), 0.4 * knock(rng, 200))


def effects() -> list[Effect]:
    return [
        effect("menu.move", menu_move, -20, takes=3, tuned=True),
        effect("menu.accept", menu_accept, -18),
        effect("menu.back", menu_back, -20),
        effect("menu.refuse", menu_refuse, -18),
    ]
