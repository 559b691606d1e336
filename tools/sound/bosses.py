"""The three bosses. They are struck many times a second, so only their wounds are quiet."""
from .cues import chord_of, organ_chord
from .effect import Effect, effect
from .instruments import choir
from .materials import (
    AH, CHIME, CHURCH_BELL, EH, OO, UH, bubbles, clack, click, clink, grit, knock, latch, puff,
    ring, rumble, run_of, scatter, splash, throat, thump, whoosh,
)
from .mourners import drowned
from .synth import (
    Dice, Signal, at, driven, echoed, faded, fluttered, glide, high_pass, hz_of, mix, noise,
    normalised, resonated, saw, struck, swelled, vibrato,
)


def sneer(dice: Dice, seconds: float, *stops: float) -> Signal:
    """A thin voice, through the nose. It needs an envelope."""
    return high_pass(throat(dice, vibrato(glide(seconds, *stops), 7, 0.02), [EH, AH, EH], 0.5), 450)


def till(dice: Dice) -> Signal:
    return mix(0.7 * latch(dice, 620), at(0.07, ring(CHIME, hz_of("G#6"), 0.7)))


def pages(dice: Dice, count: int, seconds: float) -> Signal:
    return scatter(dice, count, seconds, lambda dice: whoosh(dice, 0.07, 0.3, 2200, 4800))


def tax_collector_wake(dice: Dice) -> Signal:
    """He opens the ledger, and likes what he finds."""
    laugh = run_of("A3 G#3 G3 F#3 D3", 0.17,
                   lambda hz: faded(sneer(dice, 0.15, hz * 1.1, hz * 0.9), 0.015, 0.08))
    ledger = mix(thump(0.2, 150, 55), 0.6 * pages(dice, 6, 0.3))
    return echoed(mix(0.8 * ledger, at(0.3, laugh), at(1.15, 0.6 * till(dice))), 0.9, 0.35)


def tax_collector_warn(dice: Dice) -> Signal:
    totting_up = run_of("C5 D5 E5 F#5 G#5 Bb5 C6", 0.06, lambda hz: latch(dice, hz))
    return mix(faded(sneer(dice, 0.48, 150, 185, 300), 0.08, 0.06), 0.6 * totting_up)


def tax_collector_attack(dice: Dice) -> Signal:
    stamp = driven(mix(knock(dice, 190, 0.14), thump(0.22, 160, 52), 0.5 * click(dice)), 2.5)
    return mix(stamp, at(0.03, 0.5 * pages(dice, 5, 0.25)), 0.4 * whoosh(dice, 0.3, 0.2, 3000, 900))


def tax_collector_hurt(dice: Dice) -> Signal:
    wince = faded(sneer(dice, 0.14, 280, 190), 0.008, 0.1)
    blow = mix(thump(0.08, 210, 95), 0.7 * puff(dice, 0.06, 400, 2500))
    return mix(0.8 * blow, at(0.015, 0.8 * wince), at(0.02, 0.25 * scatter(dice, 2, 0.06, clink)))


def tax_collector_die(dice: Dice) -> Signal:
    """The bag splits, and gives it all back."""
    cry = faded(fluttered(sneer(dice, 1.2, 330, 390, 240, 80), 9, 0.4), 0.02, 0.6)
    split = driven(mix(thump(0.4, 170, 42), puff(dice, 0.35, 200, 3000)), 3)
    refund = mix(split, 0.5 * scatter(dice, 45, 1.4, clink), 0.3 * pages(dice, 10, 1))
    return echoed(mix(0.8 * cry, at(0.9, refund), at(2.1, 0.4 * till(dice))), 0.9, 0.3)


def bellow(dice: Dice, seconds: float, *stops: float) -> Signal:
    """Three great throats at once. It needs an envelope."""
    pitch = glide(seconds, *stops)
    throats = [throat(dice, pitch * step, [OO, AH, AH, UH], 1) for step in (1, 1.48, 2.03)]
    return driven(fluttered(mix(*throats), 26, 0.5), 2)


def long_bones(dice: Dice, count: int, seconds: float) -> Signal:
    return scatter(dice, count, seconds, lambda dice: knock(dice, dice.uniform(260, 700), 0.09))


def slam(dice: Dice) -> Signal:
    quake = struck(rumble(dice, 0.6), attack=0.005)
    return driven(mix(thump(0.35, 130, 42), 0.8 * quake, 0.6 * puff(dice, 0.12, 250, 2500)), 2.5)


def bone_golem_wake(dice: Dice) -> Signal:
    """A heap of bones falls upwards, and stands."""
    assembling = faded(mix(long_bones(dice, 14, 0.7), scatter(dice, 20, 0.7, clack))[::-1])
    roar = faded(bellow(dice, 1.0, 46, 64, 44), 0.1, 0.5)
    return echoed(mix(0.5 * assembling, at(0.7, mix(0.8 * slam(dice), roar))), 1.0, 0.3)


def bone_golem_warn(dice: Dice) -> Signal:
    spine = run_of("C4 D4 E4 F#4 G#4 Bb4 C5 D5 E5", 0.055, lambda hz: knock(dice, hz, 0.08))
    return mix(faded(bellow(dice, 0.55, 44, 54, 88), 0.15, 0.06), 0.8 * spine)


def bone_golem_attack(dice: Dice) -> Signal:
    debris = mix(long_bones(dice, 6, 0.3), 0.7 * scatter(dice, 10, 0.4, clack))
    return mix(slam(dice), at(0.02, 0.6 * debris))


def bone_golem_hurt(dice: Dice) -> Signal:
    crack = mix(long_bones(dice, 3, 0.1), 0.6 * struck(grit(dice, 0.1, 700, 900, 4500)))
    return driven(mix(crack, 0.7 * thump(0.11, 160, 70)), 1.6)


def bone_golem_die(dice: Dice) -> Signal:
    groan = faded(bellow(dice, 1.2, 84, 62, 32), 0.02, 0.7)
    avalanche = mix(long_bones(dice, 28, 1.5), 0.8 * scatter(dice, 50, 1.8, clack))
    falls = mix(0.7 * slam(dice), at(0.8, slam(dice)))
    return echoed(mix(0.8 * groan, 0.8 * falls, at(0.6, 0.7 * avalanche)), 1.0, 0.3)


def intoning(dice: Dice, seconds: float, *stops: float) -> Signal:
    """Plainchant in fifths, sung under water."""
    pitch = vibrato(glide(seconds, *stops), 5, 0.015)
    voices = mix(*(throat(dice, pitch * step, [AH, AH, EH, OO], 0.25) for step in (1, 1.5)))
    clear = normalised(faded(voices, 0.12 * seconds, 0.3 * seconds))
    return normalised(mix(drowned(dice, clear), 0.5 * clear))


def sunken_bell(note: str, seconds: float) -> Signal:
    return fluttered(ring(CHURCH_BELL, hz_of(note), seconds), 5, 0.5)


def drowned_bishop_wake(dice: Dice) -> Signal:
    amen = intoning(dice, 1.4, 131, 131, 131, 98, 98, 98)
    surfacing = mix(0.7 * sunken_bell("G3", 2), 0.6 * splash(dice, 0.9))
    return echoed(mix(surfacing, at(0.35, amen)), 1.3, 0.4)


def drowned_bishop_warn(dice: Dice) -> Signal:
    undertow = whoosh(dice, 0.55, 0.85, 350, 900, 2800)
    return mix(intoning(dice, 0.55, 98, 117, 185), 0.6 * undertow)


def drowned_bishop_attack(dice: Dice) -> Signal:
    crozier = mix(thump(0.18, 170, 60), 0.7 * sunken_bell("G4", 0.6))
    return echoed(mix(0.8 * crozier, splash(dice, 0.45)), 0.6, 0.25)


def drowned_bishop_hurt(dice: Dice) -> Signal:
    barnacles = struck(grit(dice, 0.07, 900, 1500, 5500))
    blow = mix(0.8 * thump(0.09, 190, 85), 0.6 * barnacles, 0.5 * splash(dice, 0.16))
    return mix(blow, at(0.015, 0.8 * intoning(dice, 0.16, 165, 110)))


def drowned_bishop_die(dice: Dice) -> Signal:
    """He goes down for the last time, and the choir is let go."""
    sinking = mix(intoning(dice, 1.3, 196, 175, 110, 52), 0.6 * organ_chord("G2 Db3 G3 Bb3", 1.2))
    under = mix(thump(0.35, 140, 45), splash(dice, 1.1), 0.4 * bubbles(dice, 16, 1.3, 150, 700))
    release = faded(chord_of("G4 B4 D5 G5", 1.1, choir), 0.4, 0.8)
    layers = mix(0.8 * sinking, 0.5 * sunken_bell("G3", 2), at(1.0, under), at(1.5, 0.4 * release))
    return echoed(layers, 1.2, 0.35)


def boss_phase(dice: Dice) -> Signal:
    """A roar that suits any of them."""
    roar = mix(bellow(dice, 1.3, 58, 92, 86, 55), 0.5 * bellow(dice, 1.3, 150, 245, 225, 130))
    breath = resonated(noise(dice, 1.3), 1.5, 700, 1900, 1500, 600)
    return echoed(mix(0.7 * slam(dice), faded(mix(roar, 0.4 * breath), 0.07, 0.6)), 1.0, 0.3)


def boss_vacuum(dice: Dice) -> Signal:
    seconds = 2.0
    wind = fluttered(resonated(noise(dice, seconds), 3, 260, 700, 1300, 2300), 6, 0.45)
    whine = resonated(saw(glide(seconds, 55, 110, 165, 210)), 4, 300, 1400)
    rattling = grit(dice, seconds, 60, 1800, 6000)
    suction = faded(mix(wind, 0.3 * whine, 0.3 * rattling), 0.5, 0.08)
    return mix(driven(suction, 1.5), at(seconds - 0.08, 0.8 * thump(0.14, 240, 70)))


def boss_tide(dice: Dice) -> Signal:
    """A wave gathers, breaks, and drags back over the floor."""
    gathering = swelled(resonated(noise(dice, 2.0), 0.9, 160, 500, 1500, 800, 450), 0.45)
    weight = swelled(rumble(dice, 2.0), 0.4)
    foam = swelled(grit(dice, 1.9, 4000, 1500, 7000), 0.2)
    breaking = mix(0.7 * splash(dice, 1.1), 0.45 * foam, 0.2 * bubbles(dice, 26, 1.7, 250, 1100))
    return driven(mix(gathering, 0.6 * weight, at(0.7, breaking)), 1.6)


def effects() -> list[Effect]:
    return [
        effect("tax_collector.wake", tax_collector_wake, -7, voices=1),
        effect("tax_collector.warn", tax_collector_warn, -8, takes=2),
        effect("tax_collector.attack", tax_collector_attack, -8, takes=3),
        effect("tax_collector.hurt", tax_collector_hurt, -12, takes=4),
        effect("tax_collector.die", tax_collector_die, -5, voices=1),
        effect("bone_golem.wake", bone_golem_wake, -6, voices=1),
        effect("bone_golem.warn", bone_golem_warn, -8, takes=2),
        effect("bone_golem.attack", bone_golem_attack, -7, takes=3),
        effect("bone_golem.hurt", bone_golem_hurt, -11, takes=4),
        effect("bone_golem.die", bone_golem_die, -5, voices=1),
        effect("drowned_bishop.wake", drowned_bishop_wake, -7, voices=1),
        effect("drowned_bishop.warn", drowned_bishop_warn, -8, takes=2),
        effect("drowned_bishop.attack", drowned_bishop_attack, -8, takes=3),
        effect("drowned_bishop.hurt", drowned_bishop_hurt, -12, takes=4),
        effect("drowned_bishop.die", drowned_bishop_die, -5, voices=1),
        effect("boss.phase", boss_phase, -5, takes=2, voices=1),
        effect("boss.vacuum", boss_vacuum, -9, voices=1),
        effect("boss.tide", boss_tide, -7, takes=2),
    ]
