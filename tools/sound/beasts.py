"""The dead that go on all fours, or on none: the hound, the worm and the hand."""
from .effect import Effect, effect
from .materials import (
    AH, EH, OO, UH, bubbles, clack, click, grit, knock, puff, rubble, rumble, run_of, scatter,
    squelch, throat, thump, whoosh,
)
from .synth import (
    Dice, Signal, at, driven, echoed, faded, fluttered, glide, mix, noise, resonated, struck,
    swelled, vibrato,
)


def bark(dice: Dice, hz: float) -> Signal:
    voice = throat(dice, glide(0.14, hz * 0.8, hz * 1.1, hz * 0.6), [UH, AH, OO], 1)
    return driven(mix(faded(voice, 0.006, 0.09), 0.4 * puff(dice, 0.07, 400, 2200)), 2)


def hound_wake(dice: Dice) -> Signal:
    pitch = vibrato(glide(0.9, 270, 440, 460, 430, 330), 6, 0.012)
    howl = faded(throat(dice, pitch, [UH, AH, OO, OO], 0.15), 0.1, 0.45)
    return echoed(mix(howl, 0.4 * scatter(dice, 5, 0.2, clack)), 0.6, 0.3)


def hound_warn(dice: Dice) -> Signal:
    """It paws the ground three times, and its growl climbs."""
    growl = fluttered(throat(dice, glide(0.55, 95, 120, 215), [OO, UH, EH], 1), 34, 0.75)
    pawing = mix(*(
        at(0.17 * scrape, swelled(grit(dice, 0.14, 2200, 700, 4000), 0.3)) for scrape in range(3)
    ))
    return mix(faded(growl, 0.08, 0.06), 0.6 * pawing)


def hound_attack(dice: Dice) -> Signal:
    dash = whoosh(dice, 0.4, 0.3, 500, 1900, 600)
    return mix(bark(dice, 300), at(0.15, 0.8 * bark(dice, 330)), 0.5 * dash)


def hound_hurt(dice: Dice) -> Signal:
    yelp = faded(throat(dice, glide(0.14, 560, 820, 520), [EH, UH], 0.3), 0.008, 0.09)
    return mix(scatter(dice, 3, 0.07, clack), 0.5 * thump(0.06, 280, 140), at(0.015, 0.7 * yelp))


def hound_die(dice: Dice) -> Signal:
    pitch = vibrato(glide(0.45, 760, 620, 280), 12, 0.03)
    whine = faded(throat(dice, pitch, [EH, UH, OO], 0.3), 0.01, 0.35)
    snap = mix(click(dice), thump(0.1, 240, 90))
    return mix(0.7 * snap, 0.6 * whine, at(0.06, scatter(dice, 12, 0.45, clack)))


def gullet(dice: Dice, seconds: float, *stops: float) -> Signal:
    """Breath through something wet, with no voice in it. It needs an envelope."""
    return driven(fluttered(resonated(noise(dice, seconds), 9, *stops), 27, 0.8), 2)


def worm_wake(dice: Dice) -> Signal:
    soil = swelled(grit(dice, 0.7, 700, 250, 1800), 0.5)
    stirring = swelled(gullet(dice, 0.6, 260, 480, 300), 0.5)
    return mix(swelled(rumble(dice, 0.75), 0.4), 0.7 * soil, at(0.1, 0.6 * stirring))


def worm_warn(dice: Dice) -> Signal:
    """Coming up from below, so the soil over it grows thinner and brighter."""
    digging = resonated(grit(dice, 0.6, 1500, 150, 5000), 2, 280, 700, 2200)
    return driven(faded(mix(fluttered(digging, 19, 0.6), 0.7 * rumble(dice, 0.6)), 0.25, 0.05), 2)


def worm_attack(dice: Dice) -> Signal:
    screech = faded(gullet(dice, 0.36, 900, 1900, 1300), 0.02, 0.22)
    return mix(0.8 * thump(0.16, 150, 60), 0.7 * rubble(dice, 5, 0.25), at(0.03, 0.8 * screech))


def worm_hurt(dice: Dice) -> Signal:
    return mix(squelch(dice), at(0.01, 0.7 * faded(gullet(dice, 0.15, 1700, 1000), 0.008, 0.1)))


def worm_die(dice: Dice) -> Signal:
    deflating = faded(gullet(dice, 0.55, 1800, 900, 260), 0.01, 0.35)
    ooze = bubbles(dice, 8, 0.35, 150, 420)
    return mix(squelch(dice), 0.7 * deflating, at(0.2, 0.5 * ooze), at(0.42, 0.7 * squelch(dice)))


def nail(dice: Dice, hz: float) -> Signal:
    return knock(dice, hz, 0.025)


def hand_wake(dice: Dice) -> Signal:
    """It drums its fingers."""
    fingers = run_of("E6 D6 C6 Bb5", 0.035, lambda hz: nail(dice, hz))
    return mix(fingers, at(0.18, 0.8 * fingers))


def hand_warn(dice: Dice) -> Signal:
    return run_of("A5 C6 D#6 F#6 A6", 0.04, lambda hz: nail(dice, hz))


def hand_attack(dice: Dice) -> Signal:
    scratch = swelled(grit(dice, 0.12, 3500, 2200, 6500), 0.3)
    return mix(scratch, 0.6 * whoosh(dice, 0.1, 0.3, 3400, 1500), at(0.05, 0.6 * nail(dice, 900)))


def hand_hurt(dice: Dice) -> Signal:
    return mix(puff(dice, 0.045, 700, 3200), 0.6 * thump(0.04, 420, 230))


def hand_die(dice: Dice) -> Signal:
    """Short, since they die by the dozen."""
    knuckles = struck(grit(dice, 0.09, 700, 1200, 5000))
    splat = mix(0.7 * thump(0.06, 380, 150), 0.7 * puff(dice, 0.06, 500, 2800))
    return mix(splat, knuckles, at(0.03, 0.4 * bubbles(dice, 2, 0.06, 500, 900)))


def effects() -> list[Effect]:
    return [
        effect("hound.wake", hound_wake, -17, takes=2),
        effect("hound.warn", hound_warn, -10, takes=2),
        effect("hound.attack", hound_attack, -11, takes=3),
        effect("hound.hurt", hound_hurt, -11, takes=3, voices=3),
        effect("hound.die", hound_die, -9, takes=3, voices=3),
        effect("worm.wake", worm_wake, -15, takes=2),
        effect("worm.warn", worm_warn, -10, takes=2),
        effect("worm.attack", worm_attack, -10, takes=3),
        effect("worm.hurt", worm_hurt, -11, takes=3, voices=3),
        effect("worm.die", worm_die, -9, takes=2, voices=3),
        effect("hand.wake", hand_wake, -19, takes=3),
        effect("hand.warn", hand_warn, -15, takes=3),
        effect("hand.attack", hand_attack, -15, takes=3),
        effect("hand.hurt", hand_hurt, -15, takes=3, voices=3),
        effect("hand.die", hand_die, -13, takes=4, voices=3),
    ]
