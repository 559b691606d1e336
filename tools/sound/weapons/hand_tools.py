"""The mallet, the planchette and the cane, which other characters have in place of the shovel."""
from ..components import (
    CHIME, WOOD, click, clink, knock, note_run, puff, ring, scatter, thump, whoosh,
)
from ..effect import Effect, effect
from ..music.instruments import guitar
from ..synth import (
    Rng, Signal, at, decaying, faded, glide, harmonics, hz_of, mix, reverb, saturated, swelled,
    tremolo,
)


def mallet_swing(rng: Rng) -> Signal:
    return mix(whoosh(rng, 0.24, 0.3, 130, 420, 120), 0.4 * whoosh(rng, 0.2, 0.3, 400, 900, 300))


def mallet_volley(rng: Rng) -> Signal:
    """Wood meets wood with a dry, hollow knock, and the ball rumbles off."""
    tock = mix(ring(WOOD, hz_of("D5"), 0.13), 0.6 * ring(WOOD, hz_of("A5"), 0.06), 0.5 * click(rng))
    rolling = tremolo(puff(rng, 0.4, 110, 500), 22, 0.7)
    blow = saturated(mix(1.5 * tock, 0.7 * thump(0.14, 240, 70)), 2.5)
    coins = scatter(rng, 5, 0.2, clink)
    return reverb(mix(blow, at(0.04, 0.25 * rolling), 0.15 * coins), 0.35, 0.18)


def ball_burst(rng: Rng) -> Signal:
    shell = mix(knock(rng, 330, 0.1), at(0.018, knock(rng, 520, 0.08)), click(rng, 0.03, 1200))
    crack = saturated(mix(shell, 0.8 * thump(0.16, 190, 65)), 2.5)
    return mix(crack, at(0.03, 0.7 * scatter(rng, 30, 0.55, clink)))


def rubbed_glass(note: str, seconds: float) -> Signal:
    hz = hz_of(note)
    return mix(*(harmonics(glide(seconds, hz * step), [1, 0.1, 0.2]) for step in (1, 1.009)))


def planchette_swing(rng: Rng) -> Signal:
    return mix(whoosh(rng, 0.24, 0.4, 1200, 3600), 0.4 * swelled(rubbed_glass("A5", 0.24), 0.5))


def planchette_volley(rng: Rng) -> Signal:
    """A glass swells into one bright chime. The swell is brief, so that the swing feels prompt."""
    swell = faded(decaying(rubbed_glass("A5", 0.1))[::-1])
    strike = mix(ring(CHIME, hz_of("D6"), 0.8), 0.5 * decaying(rubbed_glass("D5", 0.7)),
                 0.6 * thump(0.2, 190, 60), 0.4 * scatter(rng, 16, 0.4, clink))
    return reverb(mix(0.7 * swell, 0.4 * whoosh(rng, 0.3, 0.3, 1500, 7000), at(0.08, strike)),
                  0.6, 0.3)


def cane_swing(rng: Rng) -> Signal:
    return whoosh(rng, 0.14, 0.4, 1500, 5200, 2200)


def cane_volley(rng: Rng) -> Signal:
    """The cane cracks, and the threads on the coins are plucked."""
    threads = note_run("D4 A4 D5", 0.03, lambda hz: guitar(hz, 0.3))
    crack = saturated(mix(click(rng, 0.02, 1800), 0.7 * thump(0.12, 230, 80)), 2)
    return reverb(mix(0.6 * cane_swing(rng), at(0.03, mix(0.8 * crack, threads)),
                      at(0.07, 0.45 * scatter(rng, 16, 0.4, clink))), 0.4, 0.2)


def wallet_spill(rng: Rng) -> Signal:
    leather = mix(thump(0.1, 190, 90), 0.8 * puff(rng, 0.07, 250, 1400))
    falling = note_run("A7 F7 E7 C#7 A6", 0.055, lambda hz: ring(CHIME, hz, 0.14))
    return mix(0.8 * leather, at(0.03, 0.5 * falling), at(0.05, 0.6 * scatter(rng, 9, 0.35, clink)))


def effects() -> list[Effect]:
    return [
        effect("mallet.swing", mallet_swing, -11, takes=2),
        effect("mallet.volley", mallet_volley, -4, takes=3, tuned=True),
        effect("ball.burst", ball_burst, -7, takes=3),
        effect("planchette.swing", planchette_swing, -13, takes=2, tuned=True),
        effect("planchette.volley", planchette_volley, -5, takes=2, tuned=True),
        effect("cane.swing", cane_swing, -12, takes=2),
        effect("cane.volley", cane_volley, -5, takes=2, tuned=True),
        effect("wallet.spill", wallet_spill, -9, takes=3, tuned=True),
    ]
