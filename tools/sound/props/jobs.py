"""Jobs, the coffin that one of them is about, and sealed tombs."""
from ..components import (
    CHIME, CHURCH_BELL, OO, STEEL, UH, clack, click, clink, knock, note_run, puff, ring,
    rubble, rumble, scatter, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..music import instruments
from ..music.phrases import chord_of, organ_chord
from ..synth import Rng, Signal, at, faded, glide, hz_of, mix, reverb, saturated, swelled, tremolo
from ..wiring.materials import grind, oak


def plucked(notes: str, seconds_apart: float) -> Signal:
    return note_run(notes, seconds_apart, lambda hz: instruments.harpsichord(hz, 0.15))


def job_take(rng: Rng) -> Signal:
    """The notice is torn from the board."""
    tear = tremolo(whoosh(rng, 0.2, 0.6, 1800, 4500), 90, 0.8)
    return reverb(mix(0.6 * tear, at(0.18, mix(0.6 * knock(rng, 210), plucked("D4 A4", 0.11)))),
                  0.4, 0.2)


def job_done(rng: Rng) -> Signal:
    stamp = mix(knock(rng, 190, 0.14), thump(0.16, 160, 60))
    finish = mix(ring(CHIME, hz_of("D6"), 0.8), 0.4 * scatter(rng, 12, 0.5, clink))
    return reverb(mix(0.6 * stamp, at(0.08, plucked("A4 D5 F#5 A5", 0.08)), at(0.4, 0.7 * finish)),
                  0.6, 0.25)


def job_alarm(rng: Rng) -> Signal:
    """A hand bell is rung in a panic."""
    peal = note_run("A5 G#5 A5 G#5 A5 G#5 A5", 0.11,
                    lambda hz: mix(ring(STEEL, hz, 0.4), 0.3 * click(rng)))
    chord = faded(organ_chord("D3 G#3 D4", 0.9), release=0.5)
    return reverb(mix(peal, 0.5 * chord, 0.6 * instruments.kick(rng)), 0.7, 0.3)


def job_stir(rng: Rng) -> Signal:
    """A sleeper grunts a question, over a sharp rising semitone."""
    grunt = swelled(vocal(rng, glide(0.3, 95, 100, 170), [OO, UH], 0.7), 0.6)
    return reverb(mix(0.7 * grunt, plucked("G#5 A5", 0.09)), 0.4, 0.25)


def coffin_bounce(rng: Rng) -> Signal:
    """The box is hollow, and its occupant rattles."""
    return mix(oak(rng, 0.85), at(0.04, 0.3 * scatter(rng, 4, 0.14, clack)))


def coffin_bat(rng: Rng) -> Signal:
    blow = saturated(mix(oak(rng, 1), 0.5 * click(rng), 0.4 * ring(STEEL, 330, 0.2)), 2.2)
    return mix(blow, at(0.05, 0.3 * scatter(rng, 6, 0.25, clack)), at(0.04, 0.3 * grind(rng, 0.4)))


def coffin_deliver(rng: Rng) -> Signal:
    """The coffin is set down to an organ's amen."""
    amen = mix(organ_chord("G3 Bb3 D4", 0.35),
               at(0.38, faded(organ_chord("D3 A3 D4 F#4", 0.9), release=0.6)))
    return reverb(mix(oak(rng, 0.75), at(0.12, 0.7 * amen)), 0.8, 0.3)


def tomb_rise(rng: Rng) -> Signal:
    settling = mix(thump(0.3, 120, 45), 0.5 * rubble(rng, 7, 0.4),
                   0.4 * ring(CHURCH_BELL, hz_of("A3"), 0.8))
    return mix(swelled(rumble(rng, 0.8), 0.6), 0.6 * grind(rng, 0.8), at(0.6, settling))


def tomb_open(rng: Rng) -> Signal:
    """The seal cracks and the stone bursts. The prize glitters, and the curse sighs after it."""
    cracks = mix(*(at(0.06 * crack, puff(rng, 0.04, 800, 4000)) for crack in range(3)))
    burst = saturated(mix(thump(0.25, 150, 50), rubble(rng, 8, 0.4)), 2)
    prize = note_run("D6 F6 A6", 0.07, lambda hz: ring(CHIME, hz, 0.5))
    curse = swelled(chord_of("D3 Eb4 G#4", 1.1, instruments.choir), 0.35)
    layers = mix(0.6 * cracks, at(0.18, burst), at(0.35, 0.5 * prize), at(0.45, 0.8 * curse))
    return reverb(layers, 0.9, 0.35)


def effects() -> list[Effect]:
    return [
        effect("job.take", job_take, -10, voices=1),
        effect("job.done", job_done, -7, voices=1),
        effect("job.alarm", job_alarm, -6, voices=1),
        effect("job.stir", job_stir, -9, voices=1),
        effect("coffin.bat", coffin_bat, -6, takes=3),
        effect("coffin.bounce", coffin_bounce, -11, takes=3),
        effect("coffin.deliver", coffin_deliver, -7, voices=1),
        effect("tomb.rise", tomb_rise, -9, voices=1),
        effect("tomb.open", tomb_open, -6, voices=1),
    ]
