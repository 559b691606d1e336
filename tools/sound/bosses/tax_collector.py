"""The Tax Collector."""
from ..components import (
    AH, CHIME, EH, click, clink, knock, latch, note_run, puff, ring, scatter, thump, vocal, whoosh,
)
from ..effect import Effect, effect
from ..synth import (
    Rng, Signal, at, faded, glide, high_pass, hz_of, mix, reverb, saturated, tremolo, vibrato,
)


def sneer(rng: Rng, seconds: float, *stops: float) -> Signal:
    """Returns a thin, nasal voice. The caller must apply an envelope."""
    return high_pass(vocal(rng, vibrato(glide(seconds, *stops), 7, 0.02), [EH, AH, EH], 0.5), 450)


def cash_register(rng: Rng) -> Signal:
    return mix(0.7 * latch(rng, 620), at(0.07, ring(CHIME, hz_of("G#6"), 0.7)))


def pages(rng: Rng, count: int, seconds: float) -> Signal:
    return scatter(rng, count, seconds, lambda rng: whoosh(rng, 0.07, 0.3, 2200, 4800))


def tax_collector_wake(rng: Rng) -> Signal:
    """The Tax Collector opens his ledger and laughs, and a cash register rings."""
    laugh = note_run("A3 G#3 G3 F#3 D3", 0.17,
                     lambda hz: faded(sneer(rng, 0.15, hz * 1.1, hz * 0.9), 0.015, 0.08))
    ledger = mix(thump(0.2, 150, 55), 0.6 * pages(rng, 6, 0.3))
    return reverb(mix(0.8 * ledger, at(0.3, laugh), at(1.15, 0.6 * cash_register(rng))), 0.9, 0.35)


def tax_collector_warn(rng: Rng) -> Signal:
    counting = note_run("C5 D5 E5 F#5 G#5 Bb5 C6", 0.06, lambda hz: latch(rng, hz))
    return mix(faded(sneer(rng, 0.48, 150, 185, 300), 0.08, 0.06), 0.6 * counting)


def tax_collector_attack(rng: Rng) -> Signal:
    stamp = saturated(mix(knock(rng, 190, 0.14), thump(0.22, 160, 52), 0.5 * click(rng)), 2.5)
    return mix(stamp, at(0.03, 0.5 * pages(rng, 5, 0.25)), 0.4 * whoosh(rng, 0.3, 0.2, 3000, 900))


def tax_collector_hurt(rng: Rng) -> Signal:
    wince = faded(sneer(rng, 0.14, 280, 190), 0.008, 0.1)
    blow = mix(thump(0.08, 210, 95), 0.7 * puff(rng, 0.06, 400, 2500))
    return mix(0.8 * blow, at(0.015, 0.8 * wince), at(0.02, 0.25 * scatter(rng, 2, 0.06, clink)))


def tax_collector_die(rng: Rng) -> Signal:
    """The Tax Collector cries out, and his bag splits and spills its coins."""
    cry = faded(tremolo(sneer(rng, 1.2, 330, 390, 240, 80), 9, 0.4), 0.02, 0.6)
    split = saturated(mix(thump(0.4, 170, 42), puff(rng, 0.35, 200, 3000)), 3)
    spill = mix(split, 0.5 * scatter(rng, 45, 1.4, clink), 0.3 * pages(rng, 10, 1))
    return reverb(mix(0.8 * cry, at(0.9, spill), at(2.1, 0.4 * cash_register(rng))), 0.9, 0.3)


def tax_collector_enter(rng: Rng) -> Signal:
    """He knocks three times, clears his throat, and names the sum."""
    knocks = mix(*(at(0.17 * blow, knock(rng, 170, 0.14)) for blow in range(3)))
    ahem = mix(faded(sneer(rng, 0.09, 150, 130), 0.01, 0.05),
               at(0.13, faded(sneer(rng, 0.6, 190, 270, 250, 140), 0.02, 0.3)))
    return reverb(mix(0.8 * knocks, at(0.6, ahem), at(1.3, 0.6 * cash_register(rng))), 0.9, 0.35)


def effects() -> list[Effect]:
    return [
        effect("tax_collector.wake", tax_collector_wake, -7, voices=1),
        effect("tax_collector.warn", tax_collector_warn, -8, takes=2),
        effect("tax_collector.attack", tax_collector_attack, -8, takes=3),
        effect("tax_collector.hurt", tax_collector_hurt, -12, takes=4),
        effect("tax_collector.die", tax_collector_die, -5, voices=1),
        effect("tax_collector.enter", tax_collector_enter, -7, voices=1),
    ]
