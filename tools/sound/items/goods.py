"""The grave goods: the signature that each plays when it strikes, and the bursts that they make."""
from ..components import (
    AH, CHIME, CHURCH_BELL, COIN, EH, OO, STEEL, UH, WOOD, Modes, bubble, clack, click, flame,
    grit, knock, latch, note_run, puff, ring, rubble, rumble, scatter, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..music import instruments
from ..music.phrases import chord_of
from ..synth import (
    Rng, Signal, at, band_pass, decaying, faded, glide, harmonics, hz_of, mix, noise, reverb,
    saturated, sine, swelled, tremolo, vibrato,
)

GLASS: Modes = [(1, 1, 1), (2.32, 0.5, 0.6), (4.25, 0.3, 0.35), (6.63, 0.15, 0.2)]


def crown(rng: Rng) -> Signal:
    """A whirling ring of gold is announced by a very short fanfare."""
    whirl = tremolo(mix(ring(STEEL, hz_of("A5"), 0.55), 0.6 * whoosh(rng, 0.5, 0.2, 2200, 900)),
                    15, 0.8)
    call = mix(chord_of("A4 E5", 0.05, instruments.brass),
               at(0.09, faded(chord_of("D5 A5", 0.24, instruments.brass), release=0.18)))
    return mix(0.4 * click(rng), 0.7 * whirl, 0.8 * call)


def ash_urn(rng: Rng) -> Signal:
    """The lid pops off a hollow pot. The ash has its own sound."""
    pot = mix(ring(WOOD, 290, 0.25), 0.8 * decaying(sine(0.12, 240, 620)))
    shards = scatter(rng, 7, 0.22, lambda rng: ring(WOOD, rng.uniform(1100, 2400), 0.06))
    return saturated(mix(0.6 * click(rng), pot, at(0.04, 0.6 * shards)), 1.6)


def pearl(rng: Rng) -> Signal:
    return mix(ring(GLASS, rng.uniform(1500, 2300), 0.04), 0.4 * bubble(rng.uniform(900, 1300)))


def pearls(rng: Rng) -> Signal:
    """The string snaps, and each pearl bounces faster and faster."""
    snap = mix(click(rng), decaying(harmonics(glide(0.16, 520, 880), [1, 0.6, 0.4, 0.2])))
    bounces = [
        at(start + 0.5 * (1 - 0.7**bounce), 0.78**bounce * pearl(rng))
        for start in (0.03, 0.075, 0.13) for bounce in range(7)
    ]
    return mix(0.7 * snap, *bounces)


def hand_bell(rng: Rng) -> Signal:
    """The clapper strikes each side of the bell."""
    bell = mix(ring(CHURCH_BELL, hz_of("A5"), 0.9), 0.3 * click(rng))
    return mix(bell, at(0.11, 0.7 * bell))


def dentures(rng: Rng) -> Signal:
    """The teeth chatter, and then bite."""
    chatter = [at(0.05 * beat, 0.7 * knock(rng, 1250 - 280 * (beat % 2), 0.035))
               for beat in range(4)]
    bite = mix(clack(rng), thump(0.09, 260, 110), decaying(grit(rng, 0.16, 1500, 700, 4500)))
    return mix(*chatter, at(0.22, saturated(bite, 2.5)))


def idol(rng: Rng) -> Signal:
    """A heavy stone rolls into skittles."""
    stone = mix(thump(0.4, 120, 48), 0.8 * knock(rng, 147, 0.25), decaying(rumble(rng, 0.7)))
    skittles = scatter(rng, 9, 0.35, lambda rng: knock(rng, rng.uniform(480, 900), 0.1))
    return mix(saturated(stone, 2.2), at(0.03, 0.8 * skittles), 0.25 * rubble(rng, 4, 0.3))


def candelabrum(rng: Rng) -> Signal:
    """Three brass arms ring, and the flames flare."""
    arms = note_run("D5 F5 A5", 0.035, lambda hz: ring(STEEL, hz, 0.25))
    flare = mix(swelled(flame(rng, 0.6), 0.2), 0.6 * whoosh(rng, 0.45, 0.25, 350, 1900, 700))
    return mix(0.6 * arms, saturated(flare, 1.8), 0.4 * decaying(grit(rng, 0.6, 70, 1500, 6000)))


def mirror(rng: Rng) -> Signal:
    """One note of glass splits into two, which slide apart."""
    hz = hz_of("A6")
    halves = mix(*(decaying(sine(0.7, hz, hz * step, hz * step), attack=0.02)
                   for step in (4 / 3, 2 / 3)))
    splinters = scatter(rng, 9, 0.25, lambda rng: ring(GLASS, rng.uniform(3200, 6000), 0.12))
    return reverb(mix(0.5 * click(rng), ring(GLASS, hz, 0.25), 0.5 * halves, 0.5 * splinters),
                  0.5, 0.3)


def pocket_watch(rng: Rng) -> Signal:
    """The ticking slows and sinks."""
    ticks = [
        at(0.06 * beat + 0.022 * beat**2,
           0.9**beat * latch(rng, (1900 - 500 * (beat % 2)) * 0.88**beat))
        for beat in range(5)
    ]
    spring = decaying(harmonics(glide(0.8, hz_of("D5"), hz_of("D3")), [1, 0.3]), attack=0.03)
    return mix(*ticks, 0.5 * spring)


def sabre(rng: Rng) -> Signal:
    cut = mix(whoosh(rng, 0.1, 0.3, 9000, 2200), 0.6 * puff(rng, 0.06, 500, 2500))
    edge = mix(*(level * decaying(sine(0.5, 0.94 * hz, hz, hz, hz), attack=0.015)
                 for hz, level in [(2349, 1), (2372, 0.6), (3520, 0.7), (5270, 0.5), (7900, 0.3)]))
    return saturated(mix(1.4 * cut, at(0.025, 0.35 * edge)), 1.6)


def music_box(rng: Rng) -> Signal:
    """The key is wound, and a figure circles in on one note."""
    key = mix(*(at(0.025 * turn, latch(rng, 1700)) for turn in range(3)))
    tune = note_run("A6 D6 G#6 E6 F6", 0.085, lambda hz: instruments.music_box(hz, 0))
    return mix(0.3 * key, at(0.05, tune))


def rosary(rng: Rng) -> Signal:
    """Wooden beads rattle, and a monk hums."""
    beads = scatter(rng, 7, 0.16, lambda rng: ring(WOOD, rng.uniform(1300, 1900), 0.03))
    monk = mix(*(vocal(rng, glide(0.4, hz_of(note)), [AH, OO], 0.1) for note in ("D3", "A3")))
    return mix(beads, 0.35 * swelled(monk, 0.25))


def chalice(rng: Rng) -> Signal:
    """The cup sings as wine slops out of it."""
    cup = tremolo(ring(CHIME, hz_of("F5"), 0.9), 6, 0.4)
    wine = note_run("F4 A4 C5 F5", 0.06, bubble)
    blessing = faded(chord_of("A4 C5 F5", 0.5, instruments.choir), 0.15, 0.5)
    return mix(0.2 * click(rng), 0.8 * cup, at(0.03, 0.7 * wine), 0.45 * blessing)


def glass_eye(rng: Rng) -> Signal:
    """A marble springs off something. It is short, because it ricochets many times."""
    spring = decaying(sine(0.15, 700, 1500, 2100), attack=0.004)
    return mix(0.4 * click(rng, 0.006), ring(GLASS, 2640, 0.1), 0.7 * spring)


def snuff_box(rng: Rng) -> Signal:
    """The lid flies open, and somebody sneezes. The explosion has its own sound."""
    gasp = swelled(vocal(rng, glide(0.16, 260, 390), [UH, AH], 0.5), 0.7)
    hiss = decaying(band_pass(noise(rng, 0.2), 2400, 7000), attack=0.006)
    voice = decaying(vocal(rng, glide(0.4, 480, 300, 200), [EH, OO, OO], 0.6), attack=0.02)
    return mix(0.5 * latch(rng, 1400), 0.5 * gasp, at(0.19, hiss), at(0.25, voice))


def death_mask(rng: Rng) -> Signal:
    """Plaster knocks, and two voices shriek a tritone apart."""
    pitch = vibrato(glide(0.7, 420, 830, 780, 520), 9, 0.04)
    shriek = mix(*(vocal(rng, pitch * step, [OO, AH, EH, UH], 0.5) for step in (1, 1.414)))
    return reverb(mix(0.6 * knock(rng, 340), swelled(shriek, 0.25)), 0.5, 0.35)


def take_good(rng: Rng) -> Signal:
    """A harpsichord flourishes, which no other pickup does."""
    flourish = note_run("D5 F5 A5 C#6 D6", 0.05, lambda hz: instruments.harpsichord(hz, 0.2))
    gleam = mix(ring(COIN, hz_of("D7"), 0.7), 0.6 * ring(CHIME, hz_of("A6"), 0.8))
    return reverb(mix(0.4 * knock(rng, 220), flourish, at(0.2, 0.4 * gleam)), 0.5, 0.25)


def burst_ash(rng: Rng) -> Signal:
    cloud = mix(puff(rng, 0.4, 120, 900), 0.7 * whoosh(rng, 0.8, 0.12, 2600, 900, 500))
    sifting = swelled(grit(rng, 1.0, 2500, 2500, 8000), 0.25)
    return mix(0.5 * thump(0.16, 130, 60), saturated(cloud, 1.6), 0.25 * sifting)


def burst_chime(rng: Rng) -> Signal:
    """The air throbs an octave below the hand bell."""
    hum = mix(ring(CHIME, hz_of("A4"), 0.9), 0.6 * ring(CHIME, hz_of("E5"), 0.7))
    air = whoosh(rng, 0.35, 0.1, 3000, 700)
    return mix(tremolo(faded(hum, attack=0.01), 13, 0.7), 0.3 * air)


def effects() -> list[Effect]:
    return [
        effect("good.crown", crown, -8),
        effect("good.ash_urn", ash_urn, -8, takes=2),
        effect("good.pearls", pearls, -8, takes=2),
        effect("good.hand_bell", hand_bell, -8),
        effect("good.dentures", dentures, -7, takes=3),
        effect("good.idol", idol, -6, takes=3),
        effect("good.candelabrum", candelabrum, -8, takes=2, tuned=True),
        effect("good.mirror", mirror, -8),
        effect("good.pocket_watch", pocket_watch, -8, voices=1),
        effect("good.sabre", sabre, -8, takes=3),
        effect("good.music_box", music_box, -9, voices=1),
        effect("good.rosary", rosary, -9, takes=3, tuned=True),
        effect("good.chalice", chalice, -9, voices=1),
        effect("good.glass_eye", glass_eye, -9, takes=4, voices=3),
        effect("good.snuff_box", snuff_box, -6, takes=2, voices=1),
        effect("good.death_mask", death_mask, -8, takes=2, voices=1),
        effect("take.good", take_good, -10),
        effect("pearl.bounce", pearl, -18, takes=4, voices=3),
        effect("burst.ash", burst_ash, -9, takes=2),
        effect("burst.chime", burst_chime, -13),
    ]
