"""The turning points of a night, and the menus."""
from . import instruments
from .effect import Effect, effect
from .materials import (
    BONE, CHIME, CHURCH_BELL, STEEL, click, clink, creak, knock, latch, puff, ring, run_of,
    scatter, thump,
)
from .synth import Dice, Signal, at, echoed, faded, glide, hz_of, low_pass, mix, square, struck


def organ_chord(notes: str, seconds: float) -> Signal:
    chord = run_of(notes, 0, lambda hz: instruments.organ(hz, seconds))
    return faded(chord, release=seconds * 0.7)


def gate_open(dice: Dice) -> Signal:
    bolt = mix(latch(dice, 420), at(0.11, mix(ring(STEEL, 196, 0.5), thump(0.2, 140, 60))))
    hinge = creak(dice, 1.0, 740, 110, 260, 330, 190)
    stop = mix(ring(STEEL, hz_of("D3"), 0.8), thump(0.3, 120, 50))
    welcome = run_of("D5 A5 D6", 0.1, lambda hz: ring(CHIME, hz, 0.8))
    layers = mix(0.7 * bolt, at(0.15, hinge), at(1.0, 0.7 * stop), at(1.0, 0.6 * welcome))
    return echoed(layers, 0.7, 0.3)


def dawn_bell(dice: Dice) -> Signal:
    clapper = puff(dice, 0.04, 600, 4000)
    return echoed(mix(ring(CHURCH_BELL, hz_of("D4"), 3.2), 0.3 * clapper), 0.8, 0.3)


def night_won(dice: Dice) -> Signal:
    """The music's hook, for once in the major."""
    hook = run_of("D5 F#5 A5 G#5 A5", 0.13, lambda hz: instruments.harpsichord(hz, 0.1))
    finish = mix(
        0.7 * instruments.harpsichord(hz_of("D6"), 1), organ_chord("D3 A3 D4 F#4 A4 D5", 1.5),
        0.6 * instruments.kick(dice), 0.5 * instruments.cymbal(dice),
        0.4 * scatter(dice, 20, 1.0, clink),
    )
    lead_in = organ_chord("A3 C#4 E4", 0.4)
    return echoed(mix(hook, at(0.26, 0.5 * lead_in), at(0.72, 0.8 * finish)), 0.7, 0.3)


def night_lost(dice: Dice) -> Signal:
    sinking = run_of("A4 G#4 G4 C#4", 0.27, lambda hz: instruments.organ(hz, 0.24))
    grave = mix(
        organ_chord("D2 D3 A3 D4 F4", 1.6), 0.6 * ring(CHURCH_BELL, hz_of("D3"), 2),
        0.6 * instruments.kick(dice),
    )
    return echoed(mix(0.5 * sinking, at(1.1, 0.8 * grave)), 0.8, 0.35)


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
        effect("gate.open", gate_open, -7, voices=1),
        effect("dawn.bell", dawn_bell, -6, voices=3),
        effect("night.won", night_won, -6, voices=1),
        effect("night.lost", night_lost, -7, voices=1),
        effect("menu.move", menu_move, -20, takes=3, tuned=True),
        effect("menu.accept", menu_accept, -18),
        effect("menu.back", menu_back, -20),
        effect("menu.refuse", menu_refuse, -18),
    ]
