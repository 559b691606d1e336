"""Jingles for dawn, an achievement, and the start or end of a night, a shift, a wave or a round."""
from ..components import CHURCH_BELL, STEEL, click, clink, note_run, puff, ring, scatter
from ..effect import Effect, effect
from ..music import instruments
from ..music.phrases import chord_of, organ_chord, phrase
from ..synth import Rng, Signal, at, faded, hz_of, mix, reverb


def dawn_bell(rng: Rng) -> Signal:
    clapper = puff(rng, 0.04, 600, 4000)
    return reverb(mix(ring(CHURCH_BELL, hz_of("D4"), 3.2), 0.3 * clapper), 0.8, 0.3)


def night_won(rng: Rng) -> Signal:
    """This jingle is the music's hook in a major key."""
    hook = note_run("D5 F#5 A5 G#5 A5", 0.13, lambda hz: instruments.harpsichord(hz, 0.1))
    finish = mix(
        0.7 * instruments.harpsichord(hz_of("D6"), 1), organ_chord("D3 A3 D4 F#4 A4 D5", 1.5),
        0.6 * instruments.kick(rng), 0.5 * instruments.cymbal(rng),
        0.4 * scatter(rng, 20, 1.0, clink),
    )
    lead_in = organ_chord("A3 C#4 E4", 0.4)
    return reverb(mix(hook, at(0.26, 0.5 * lead_in), at(0.72, 0.8 * finish)), 0.7, 0.3)


def night_lost(rng: Rng) -> Signal:
    sinking = note_run("A4 G#4 G4 C#4", 0.27, lambda hz: instruments.organ(hz, 0.24))
    grave = mix(
        organ_chord("D2 D3 A3 D4 F4", 1.6), 0.6 * ring(CHURCH_BELL, hz_of("D3"), 2),
        0.6 * instruments.kick(rng),
    )
    return reverb(mix(0.5 * sinking, at(1.1, 0.8 * grave)), 0.8, 0.35)


def shift_won(rng: Rng) -> Signal:
    """The hook plays in a major key, and climbs through B flat and C to a D chord with bells."""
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
    peal = note_run("D6 A5 F#5 D5 D6 A5 F#5 D5", 0.22, lambda hz: instruments.handbell(hz, 0.2))
    finish = mix(
        faded(held, release=1.6), 0.5 * peal, 0.6 * instruments.timpani(hz_of("D2"), 1),
        0.7 * instruments.cymbal(rng), 0.3 * scatter(rng, 36, 2.2, clink),
    )
    return reverb(mix(0.85 * climb, at(len(bars) * bar_seconds, finish)), 1.4, 0.35)


def wave_start(rng: Rng) -> Signal:
    """A distant horn sounds over two drum beats."""
    horn = mix(phrase("D3 A3 - -", 0.9, instruments.brass),
               0.6 * phrase("D2 D3 - -", 0.9, instruments.brass))
    drum = mix(instruments.frame_drum(rng), at(0.22, instruments.frame_drum(rng)))
    return reverb(mix(faded(horn, release=0.4), 0.6 * drum), 0.9, 0.4)


def round_start(rng: Rng) -> Signal:
    """This sound imitates the bell of a boxing ring."""
    stroke = mix(ring(STEEL, hz_of("A5"), 0.9), 0.4 * click(rng))
    return reverb(mix(0.8 * stroke, at(0.17, stroke), 0.5 * instruments.kick(rng)), 0.6, 0.25)


def round_won(rng: Rng) -> Signal:
    call = phrase("A4 A4 A4", 0.33, instruments.brass)
    answer = faded(chord_of("D4 F#4 A4 D5", 0.8, instruments.brass), release=0.5)
    finish = mix(answer, 0.5 * instruments.kick(rng), 0.5 * instruments.cymbal(rng))
    return reverb(mix(0.6 * call, at(0.33, finish)), 0.7, 0.3)


def achievement_earn(rng: Rng) -> Signal:
    """A music box plays the hook in a major key, high enough to be heard over a fight."""
    hook = note_run("D6 F#6 A6 G#6 A6 D7", 0.09, lambda hz: instruments.music_box(hz, 0.1))
    chord = faded(chord_of("D4 A4 F#5", 0.6, instruments.brass), 0.02, 0.45)
    finish = mix(0.5 * chord, 0.25 * scatter(rng, 8, 0.4, clink))
    return reverb(mix(hook, at(0.45, finish)), 0.6, 0.3)


def effects() -> list[Effect]:
    return [
        effect("dawn.bell", dawn_bell, -6, voices=3),
        effect("night.won", night_won, -6, voices=1),
        effect("night.lost", night_lost, -7, voices=1),
        effect("shift.won", shift_won, -5, voices=1),
        effect("wave.start", wave_start, -8, voices=1),
        effect("round.start", round_start, -8, voices=1),
        effect("round.won", round_won, -7, voices=1),
        effect("achievement.earn", achievement_earn, -8, voices=1),
    ]
