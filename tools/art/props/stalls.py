"""The market's stalls."""
from ..drawing.canvas import at, looping, outlined, stack, still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/stalls")

CANDLE_FRAMES = 4
CANDLE_LEFTS = (-13, 9)
CANDLE_TOP = -19
DICE_LEFTS = (-10, 1)
DICE_TOP = -20
# How high a die is in each frame of its hop. It shows another face on the way.
HOP = (0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 4, 2)


def _relic_stall(frame: int) -> Picture:
    """Draws the relic stall.

    Each flame is a frame ahead of the last, so they flicker out of step.
    """
    candles = [at(GRIDS["candle"], left, CANDLE_TOP) for left in CANDLE_LEFTS]
    flames = []
    for index, left in enumerate(CANDLE_LEFTS):
        flame = GRIDS[f"candle.flame{(frame + index) % CANDLE_FRAMES}"]
        flames.append(at(flame, left, CANDLE_TOP - flame.height - 1))
    return stack(standing(GRIDS["stall.relic"]), outlined(*candles), *flames)


def _reroll_stall(frame: int) -> Picture:
    """Draws a gaming table, on which two dice take turns to hop."""
    dice = []
    for index, left in enumerate(DICE_LEFTS):
        lift = HOP[(frame + 3 * index) % len(HOP)]
        face = GRIDS["die1" if lift else f"die{2 * index}"]
        dice.append(outlined(at(face, left, DICE_TOP - lift)))
    return stack(standing(GRIDS["stall.reroll"]), *dice)


def sprites() -> list[Sprite]:
    return [
        still("stall", standing(GRIDS["stall"])),
        looping("stall.relic", [_relic_stall(frame) for frame in range(CANDLE_FRAMES)], 130),
        still("stall.unlock", standing(GRIDS["stall.unlock"])),
        looping("stall.reroll", [_reroll_stall(frame) for frame in range(len(HOP))], 90),
    ]
