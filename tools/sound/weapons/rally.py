"""The rally of killing volleys, and the bounty that kills earn."""
from ..components import COIN, clink, knock, latch, note_run, ring, scatter
from ..effect import Effect, effect, finished
from ..music import instruments
from ..synth import Rng, Signal, at, faded, hz_of, low_pass, mix, reverb

# One take for each step. It is low, and on strings and pipes, to stay clear of the coins.
RALLY_SCALE = "D4 E4 F4 G4 A4 Bb4 C#5 D5"


def rally_note(hz: float) -> Signal:
    """A quick note leads up to the step's own."""
    lead_in = faded(instruments.organ(hz * 3 / 4, 0.05), release=0.03)
    held = mix(instruments.harpsichord(2 * hz, 0.15),
               0.9 * faded(instruments.organ(hz, 0.36), release=0.25))
    return reverb(mix(0.6 * lead_in, at(0.07, held)), 0.4, 0.2)


def rally_step() -> Effect:
    takes = [finished(rally_note(hz_of(note)), -10 + 0.3 * index)
             for index, note in enumerate(RALLY_SCALE.split())]
    return Effect("rally.step", takes, voices=2)


def rally_end(rng: Rng) -> Signal:
    falling = note_run("A4 F4 D4", 0.09, lambda hz: instruments.harpsichord(hz, 0))
    return mix(low_pass(falling, 1600), at(0.18, 0.4 * knock(rng, 147)))


def bounty(rng: Rng) -> Signal:
    """This sound imitates a till, and is short because a volley earns many."""
    bell = mix(ring(COIN, hz_of("A6"), 0.34), 0.6 * ring(COIN, hz_of("D7"), 0.28))
    return mix(0.5 * latch(rng, 1100), at(0.045, bell), at(0.06, 0.3 * scatter(rng, 3, 0.1, clink)))


def effects() -> list[Effect]:
    return [
        rally_step(),
        effect("rally.end", rally_end, -14, voices=1),
        effect("bounty.earn", bounty, -13, takes=3, tuned=True),
    ]
