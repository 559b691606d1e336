"""Sounds that any boss can use: its entrance, phases, vacuum, tide and geyser of coins."""
from ..components import (
    AH, CHURCH_BELL, COIN, OO, STEEL, UH, bubbles, clink, grit, note_run, puff, ring, rumble,
    scatter, splash, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..music.instruments import timpani
from ..synth import (
    Rng, Signal, at, decaying, faded, glide, hz_of, mix, noise, normalised, resonated, reverb,
    saturated, saw, swelled, tremolo,
)


def bellow(rng: Rng, seconds: float, *stops: float) -> Signal:
    """Returns three deep voices at once. The caller must apply an envelope."""
    pitch = glide(seconds, *stops)
    throats = [vocal(rng, pitch * step, [OO, AH, AH, UH], 1) for step in (1, 1.48, 2.03)]
    return saturated(tremolo(mix(*throats), 26, 0.5), 2)


def slam(rng: Rng) -> Signal:
    quake = decaying(rumble(rng, 0.6), attack=0.005)
    return saturated(mix(thump(0.35, 130, 42), 0.8 * quake, 0.6 * puff(rng, 0.12, 250, 2500)), 2.5)


def boss_phase(rng: Rng) -> Signal:
    """This roar suits any boss."""
    roar = mix(bellow(rng, 1.3, 58, 92, 86, 55), 0.5 * bellow(rng, 1.3, 150, 245, 225, 130))
    breath = resonated(noise(rng, 1.3), 1.5, 700, 1900, 1500, 600)
    return reverb(mix(0.7 * slam(rng), faded(mix(roar, 0.4 * breath), 0.07, 0.6)), 1.0, 0.3)


def boss_vacuum(rng: Rng) -> Signal:
    seconds = 2.0
    wind = tremolo(resonated(noise(rng, seconds), 3, 260, 700, 1300, 2300), 6, 0.45)
    whine = resonated(saw(glide(seconds, 55, 110, 165, 210)), 4, 300, 1400)
    rattling = grit(rng, seconds, 60, 1800, 6000)
    suction = faded(mix(wind, 0.3 * whine, 0.3 * rattling), 0.5, 0.08)
    return mix(saturated(suction, 1.5), at(seconds - 0.08, 0.8 * thump(0.14, 240, 70)))


def boss_tide(rng: Rng) -> Signal:
    """A wave builds, breaks, and drags back over the floor."""
    gathering = swelled(resonated(noise(rng, 2.0), 0.9, 160, 500, 1500, 800, 450), 0.45)
    weight = swelled(rumble(rng, 2.0), 0.4)
    foam = swelled(grit(rng, 1.9, 4000, 1500, 7000), 0.2)
    breaking = mix(0.7 * splash(rng, 1.1), 0.45 * foam, 0.2 * bubbles(rng, 26, 1.7, 250, 1100))
    return saturated(mix(gathering, 0.6 * weight, at(0.7, breaking)), 1.6)


def boss_enter(rng: Rng) -> Signal:
    """A gong and a drum roll leave room for the boss's own cry."""
    gong = mix(ring(STEEL, hz_of("D2"), 2.2), 0.7 * ring(CHURCH_BELL, hz_of("D3"), 1.8),
               0.6 * ring(STEEL, hz_of("D4"), 1.6))  # for small speakers
    roll = mix(*(at(0.07 * beat, (0.15 + 0.03 * beat) * timpani(hz_of("A2"), 0))
                 for beat in range(14)))
    return reverb(mix(gong, 0.7 * thump(0.4, 120, 40), at(0.3, 0.6 * normalised(roll)),
                      at(1.3, timpani(hz_of("D2"), 0.3))), 1.0, 0.3)


def boss_geyser(rng: Rng) -> Signal:
    """A burst throws up a column of coins, which rain down for as long as it pours."""
    column = whoosh(rng, 0.8, 0.2, 400, 3000, 7000)
    climb = note_run("D5 F#5 A5 D6 F#6 A6 D7", 0.06, lambda hz: ring(COIN, hz, 0.5))
    rain = mix(scatter(rng, 110, 2.2, clink), at(0.6, 0.7 * scatter(rng, 60, 1.6, clink)))
    return reverb(mix(0.9 * slam(rng), 0.5 * column, at(0.08, 0.5 * climb), at(0.15, 0.8 * rain)),
                  0.7, 0.25)


def effects() -> list[Effect]:
    return [
        effect("boss.phase", boss_phase, -5, takes=2, voices=1),
        effect("boss.vacuum", boss_vacuum, -9, voices=1),
        effect("boss.tide", boss_tide, -7, takes=2),
        effect("boss.enter", boss_enter, -8, voices=1),
        effect("boss.geyser", boss_geyser, -6, voices=1),
    ]
