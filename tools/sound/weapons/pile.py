"""The pile of gold on the shovel: growing, reaching each tier, being launched and being spilt."""
from ..components import (
    CHIME, CHURCH_BELL, COIN, STEEL, click, clink, note_run, puff, ring, rumble, scatter, thump,
    whoosh,
)
from ..effect import Effect, effect, finished
from ..music import instruments
from ..music.phrases import chord_of
from ..synth import (
    Rng, Signal, at, decaying, faded, glide, hz_of, low_pass, mix, noise, resonated, reverb,
    rng_for, saturated, sine, square, swelled, tremolo, vibrato,
)

# One take for each note. The game picks the take by the size of the pile.
POUR_SCALE = "D4 F4 G4 A4 C5 D5 F5 G5 A5 C6 D6 F6 G6 A6 C7 D7"


def pour(rng: Rng, hz: float, fullness: float) -> Signal:
    """A few coins land on the heap, which rings at `hz`. `fullness` is from 0 to 1.

    The coins are spread over the gap until the next take, so that a run of takes is one stream.
    """
    def coin(rng: Rng) -> Signal:
        return ring(COIN, rng.uniform(1900, 3300) * (1 + 0.5 * fullness), rng.uniform(0.06, 0.11))

    coins = scatter(rng, 3 + round(3 * fullness), 0.11, coin)
    weight = (0.1 + 0.4 * fullness) * puff(rng, 0.12, 120, 600)
    return mix(coins, 0.55 * faded(ring(CHIME, hz, 0.2), attack=0.006), weight)


def pile_pour() -> Effect:
    rng = rng_for("pile.pour")
    notes = POUR_SCALE.split()
    takes = []
    for index, note in enumerate(notes):
        fullness = index / (len(notes) - 1)
        takes.append(finished(pour(rng, hz_of(note), fullness), -19 + 4 * fullness))
    return Effect("pile.pour", takes, voices=3)


def stab(notes: str, seconds: float) -> Signal:
    """Returns a brass chord. Nothing else in a fight is brass, so it is heard over the coins."""
    return faded(chord_of(notes, seconds, instruments.brass), release=0.7 * seconds)


def pile_fan(rng: Rng) -> Signal:
    """Each tier's cue has one more bell than the last, and a higher chord."""
    bell = ring(CHIME, hz_of("D6"), 0.5)
    return reverb(mix(0.3 * click(rng), stab("D4 A4", 0.22), 0.7 * bell), 0.3, 0.15)


def pile_shock(rng: Rng) -> Signal:
    bells = note_run("D6 F6", 0.07, lambda hz: ring(CHIME, hz, 0.6))
    chord = mix(stab("F4 A4 C5", 0.34), 0.5 * instruments.tom(rng))
    return reverb(mix(0.3 * click(rng), chord, 0.7 * bells), 0.4, 0.2)


def pile_wave(rng: Rng) -> Signal:
    bells = note_run("D6 F6 A6", 0.07, lambda hz: ring(CHIME, hz, 0.8))
    chord = mix(stab("A3 A4 D5 E5", 0.55), 0.5 * instruments.timpani(hz_of("A2"), 0))
    shimmer = puff(rng, 0.8, 5000, 11000)
    return reverb(mix(0.3 * click(rng), chord, 0.7 * bells, 0.2 * shimmer), 0.6, 0.25)


def clang(rng: Rng, note: str, seconds: float, boom: Signal) -> Signal:
    """Returns the blade striking the pile, as in a plain volley."""
    crack = mix(click(rng, 0.03, above_hz=1300), puff(rng, 0.09, 500, 3500))
    blade = mix(ring(STEEL, hz_of(note), seconds), 0.7 * ring(STEEL, hz_of(note) / 2, seconds / 2))
    return saturated(mix(crack, boom, 1.5 * blade), 2.8)


def shovel_fan(rng: Rng) -> Signal:
    """The coins leave one after another, like a harp's glissando, in a long hiss of air."""
    air = mix(whoosh(rng, 0.55, 0.2, 700, 3500, 9000), 0.7 * whoosh(rng, 0.4, 0.2, 300, 1300))
    strum = note_run("D5 F5 A5 C6 D6 F6 A6 C7 D7 F7", 0.028, lambda hz: ring(COIN, hz, 0.5))
    coins = mix(0.5 * air, at(0.04, 0.9 * strum), at(0.1, 0.7 * scatter(rng, 50, 0.75, clink)))
    hit = clang(rng, "A4", 1.0, 0.9 * thump(0.3, 200, 52))
    return reverb(saturated(mix(hit, coins), 1.5), 0.55, 0.22)


def shovel_shock(rng: Rng) -> Signal:
    """A gong is struck, and a throbbing ring of air falls away from it."""
    gong = mix(ring(CHURCH_BELL, hz_of("D4"), 2.3), 0.6 * ring(STEEL, hz_of("D3"), 1.6))
    air = tremolo(whoosh(rng, 0.9, 0.08, 6000, 1100, 350, 160), 19, 0.75)
    dive = decaying(sine(0.6, 1400, 200, 70, 45), attack=0.003)
    hit = clang(rng, "D4", 0.7, 1.3 * thump(0.55, 170, 44))
    coins = at(0.1, 0.7 * scatter(rng, 60, 0.95, clink))
    return reverb(saturated(mix(hit, 1.2 * gong, 1.4 * air, 0.6 * dive, coins), 3), 0.8, 0.28)


def shovel_wave(rng: Rng) -> Signal:
    """Thunder and a full chord are followed by a breaker of coins that rolls away."""
    hit = clang(rng, "D4", 0.9, 1.8 * thump(0.9, 150, 37))
    drums = mix(*(
        at(start, level * instruments.timpani(hz_of(note), 0.3))
        for start, level, note in [(0, 1, "D2"), (0.19, 0.6, "A2"), (0.36, 0.7, "D2")]
    ))
    chord = mix(stab("D3 A3 D4 F#4 A4 D5", 1.5),
                0.5 * faded(chord_of("D5 F#5 A5", 1.4, instruments.choir), 0.1, 1.0))
    breaker = swelled(resonated(noise(rng, 2.2), 0.9, 300, 2600, 1200, 500, 250), 0.2)
    ground = decaying(rumble(rng, 2.6), attack=0.03)
    coins = mix(scatter(rng, 170, 1.9, clink), 0.8 * instruments.cymbal(rng))
    layers = mix(1.3 * hit, 0.7 * drums, at(0.03, 0.9 * chord), 0.7 * breaker, 0.8 * ground,
                 at(0.08, 0.6 * coins))
    return reverb(saturated(layers, 2.4), 1.2, 0.3)


def pile_spill(rng: Rng) -> Signal:
    """The heap slides off to a sour, sinking note, and the last coin spins to rest."""
    def dull_coin(rng: Rng) -> Signal:
        return ring(COIN, rng.uniform(1200, 3200), rng.uniform(0.06, 0.14))

    crash = mix(puff(rng, 0.18, 300, 4000), ring(STEEL, hz_of("G#3"), 0.4), thump(0.14, 170, 70))
    sinking = square(vibrato(glide(0.6, hz_of("G#4"), hz_of("G4"), hz_of("C#4")), 11, 0.025))
    groan = faded(low_pass(sinking, 1300), attack=0.03, release=0.35)
    spin = mix(*(at(0.4 * (1 - 0.82**turn), 0.9**turn * ring(COIN, 2900, 0.05))
                 for turn in range(12)))
    return mix(0.8 * saturated(crash, 2), scatter(rng, 44, 0.7, dull_coin), at(0.08, 0.3 * groan),
               at(0.7, 0.25 * spin))


def effects() -> list[Effect]:
    return [
        pile_pour(),
        effect("pile.fan", pile_fan, -11),
        effect("pile.shock", pile_shock, -9.5),
        effect("pile.wave", pile_wave, -8),
        effect("pile.spill", pile_spill, -6, takes=2, tuned=True),
        effect("shovel.fan", shovel_fan, -4.5, takes=3, tuned=True),
        effect("shovel.shock", shovel_shock, -3.5, takes=2, tuned=True),
        effect("shovel.wave", shovel_wave, -3, takes=2, tuned=True),
    ]
