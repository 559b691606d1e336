"""The Drowned Bishop."""
from ..components import (
    AH, CHURCH_BELL, EH, OO, bubbles, grit, ring, splash, thump, underwater, vocal, whoosh,
)
from ..effect import Effect, effect
from ..music.instruments import choir
from ..music.phrases import chord_of, organ_chord
from ..synth import (
    Rng, Signal, at, decaying, faded, glide, hz_of, mix, normalised, reverb, tremolo, vibrato,
)


def intoning(rng: Rng, seconds: float, *stops: float) -> Signal:
    """Returns a chant in fifths that sounds as if it is under water."""
    pitch = vibrato(glide(seconds, *stops), 5, 0.015)
    voices = mix(*(vocal(rng, pitch * step, [AH, AH, EH, OO], 0.25) for step in (1, 1.5)))
    clear = normalised(faded(voices, 0.12 * seconds, 0.3 * seconds))
    return normalised(mix(underwater(rng, clear), 0.5 * clear))


def sunken_bell(note: str, seconds: float) -> Signal:
    return tremolo(ring(CHURCH_BELL, hz_of(note), seconds), 5, 0.5)


def drowned_bishop_wake(rng: Rng) -> Signal:
    amen = intoning(rng, 1.4, 131, 131, 131, 98, 98, 98)
    surfacing = mix(0.7 * sunken_bell("G3", 2), 0.6 * splash(rng, 0.9))
    return reverb(mix(surfacing, at(0.35, amen)), 1.3, 0.4)


def drowned_bishop_warn(rng: Rng) -> Signal:
    undertow = whoosh(rng, 0.55, 0.85, 350, 900, 2800)
    return mix(intoning(rng, 0.55, 98, 117, 185), 0.6 * undertow)


def drowned_bishop_attack(rng: Rng) -> Signal:
    crozier = mix(thump(0.18, 170, 60), 0.7 * sunken_bell("G4", 0.6))
    return reverb(mix(0.8 * crozier, splash(rng, 0.45)), 0.6, 0.25)


def drowned_bishop_hurt(rng: Rng) -> Signal:
    barnacles = decaying(grit(rng, 0.07, 900, 1500, 5500))
    blow = mix(0.8 * thump(0.09, 190, 85), 0.6 * barnacles, 0.5 * splash(rng, 0.16))
    return mix(blow, at(0.015, 0.8 * intoning(rng, 0.16, 165, 110)))


def drowned_bishop_die(rng: Rng) -> Signal:
    """The bishop's chant sinks into a splash, and a choir ends on a major chord."""
    sinking = mix(intoning(rng, 1.3, 196, 175, 110, 52), 0.6 * organ_chord("G2 Db3 G3 Bb3", 1.2))
    under = mix(thump(0.35, 140, 45), splash(rng, 1.1), 0.4 * bubbles(rng, 16, 1.3, 150, 700))
    release = faded(chord_of("G4 B4 D5 G5", 1.1, choir), 0.4, 0.8)
    layers = mix(0.8 * sinking, 0.5 * sunken_bell("G3", 2), at(1.0, under), at(1.5, 0.4 * release))
    return reverb(layers, 1.2, 0.35)


def drowned_bishop_enter(rng: Rng) -> Signal:
    """The water boils, and he rises from it chanting over an organ."""
    boiling = faded(bubbles(rng, 26, 0.7, 150, 700)[::-1])
    chant = intoning(rng, 1.2, 98, 98, 117, 117, 147, 147)
    organ = faded(organ_chord("G2 D3 Bb3", 1.2), 0.2, 0.6)
    return reverb(mix(0.5 * boiling, at(0.65, mix(0.7 * splash(rng, 0.8), chant, 0.4 * organ))),
                  1.2, 0.4)


def effects() -> list[Effect]:
    return [
        effect("drowned_bishop.wake", drowned_bishop_wake, -7, voices=1),
        effect("drowned_bishop.warn", drowned_bishop_warn, -8, takes=2),
        effect("drowned_bishop.attack", drowned_bishop_attack, -8, takes=3),
        effect("drowned_bishop.hurt", drowned_bishop_hurt, -12, takes=4),
        effect("drowned_bishop.die", drowned_bishop_die, -5, voices=1),
        effect("drowned_bishop.enter", drowned_bishop_enter, -7, voices=1),
    ]
