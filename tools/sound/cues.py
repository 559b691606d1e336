"""The turning points of a night, and the menus."""
from . import instruments
from .effect import Effect, effect
from .materials import (
    BONE, CHIME, CHURCH_BELL, STEEL, click, clink, creak, knock, latch, puff, ring, run_of,
    scatter, thump, whoosh,
)
from .music import Instrument, Loop
from .synth import (
    RATE, Dice, Signal, at, echoed, faded, frames, glide, hz_of, low_pass, mix, normalised, square,
    struck,
)


def chord_of(notes: str, seconds: float, instrument: Instrument) -> Signal:
    return run_of(notes, 0, lambda hz: instrument(hz, seconds))


def phrase(text: str, seconds: float, instrument: Instrument) -> Signal:
    """A line, written as in the music, that lasts `seconds`."""
    bar = Loop(bars=1, beats_in_bar=1, beat_frames=frames(seconds), echo_seconds=0)
    notes = [at(start / RATE, note) for start, note in bar.line(0, text, instrument)]
    return normalised(mix(*notes))


def organ_chord(notes: str, seconds: float) -> Signal:
    return faded(chord_of(notes, seconds, instruments.organ), release=seconds * 0.7)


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


def shift_won(dice: Dice) -> Signal:
    """The hook in the major, climbing through B flat and C to a D that every bell joins."""
    bar_seconds = 1.2
    bars = [  # (tune, chord, drum)
        ("D4 - F#4 - A4 G#4 A4 -", "D3 A3 F#4", "D2 . A2 A2"),
        ("Bb4 - F4 Bb4 D5 - - -", "Bb2 F3 D4", "Bb2 . F2 F2"),
        ("C5 - G4 C5 E5 - D5 E5", "C3 G3 E4", "C3 . G2 G2 G2 G2 G2 G2"),
    ]
    climb = mix(*(
        at(index * bar_seconds, mix(
            phrase(tune, bar_seconds, instruments.brass),
            0.5 * chord_of(chord, bar_seconds, instruments.diapason),
            0.5 * phrase(drum, bar_seconds, instruments.timpani),
        ))
        for index, (tune, chord, drum) in enumerate(bars)
    ))
    held = mix(
        chord_of("D4 A4 D5 F#5", 2.6, instruments.brass),
        0.7 * chord_of("D2 D3 A3 F#4", 2.6, instruments.diapason),
        0.6 * chord_of("A4 D5 F#5 A5", 2.4, instruments.choir),
    )
    peal = run_of("D6 A5 F#5 D5 D6 A5 F#5 D5", 0.22, lambda hz: instruments.handbell(hz, 0.2))
    finish = mix(
        faded(held, release=1.6), 0.5 * peal, 0.6 * instruments.timpani(hz_of("D2"), 1),
        0.7 * instruments.cymbal(dice), 0.3 * scatter(dice, 36, 2.2, clink),
    )
    return echoed(mix(0.85 * climb, at(len(bars) * bar_seconds, finish)), 1.4, 0.35)


def wave_start(dice: Dice) -> Signal:
    """A horn from beyond the wall."""
    horn = mix(phrase("D3 A3 - -", 0.9, instruments.brass),
               0.6 * phrase("D2 D3 - -", 0.9, instruments.brass))
    drum = mix(instruments.frame_drum(dice), at(0.22, instruments.frame_drum(dice)))
    return echoed(mix(faded(horn, release=0.4), 0.6 * drum), 0.9, 0.4)


def round_start(dice: Dice) -> Signal:
    """The bell of a boxing ring."""
    stroke = mix(ring(STEEL, hz_of("A5"), 0.9), 0.4 * click(dice))
    return echoed(mix(0.8 * stroke, at(0.17, stroke), 0.5 * instruments.kick(dice)), 0.6, 0.25)


def round_won(dice: Dice) -> Signal:
    call = phrase("A4 A4 A4", 0.33, instruments.brass)
    answer = faded(chord_of("D4 F#4 A4 D5", 0.8, instruments.brass), release=0.5)
    finish = mix(answer, 0.5 * instruments.kick(dice), 0.5 * instruments.cymbal(dice))
    return echoed(mix(0.6 * call, at(0.33, finish)), 0.7, 0.3)


def player_revive(dice: Dice) -> Signal:
    """A heart starts, and she draws breath."""
    heart = mix(thump(0.12, 110, 60), at(0.16, 0.8 * thump(0.12, 130, 65)))
    voices = faded(chord_of("D4 A4 D5 F#5", 0.7, instruments.choir), 0.25, 0.5)
    rising = run_of("D5 F#5 A5 D6 F#6", 0.07, lambda hz: ring(CHIME, hz, 0.5))
    breath = whoosh(dice, 0.45, 0.75, 600, 2800)
    return echoed(mix(0.8 * heart, 0.35 * breath, at(0.25, mix(0.7 * voices, rising))), 0.7, 0.3)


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
        effect("shift.won", shift_won, -5, voices=1),
        effect("wave.start", wave_start, -8, voices=1),
        effect("round.start", round_start, -8, voices=1),
        effect("round.won", round_won, -7, voices=1),
        effect("player.revive", player_revive, -8),
        effect("menu.move", menu_move, -20, takes=3, tuned=True),
        effect("menu.accept", menu_accept, -18),
        effect("menu.back", menu_back, -20),
        effect("menu.refuse", menu_refuse, -18),
    ]
