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


def sprites() -> list[Sprite]:
    return [
        still("stall", standing(GRIDS["stall"])),
        looping("stall.relic", [_relic_stall(frame) for frame in range(CANDLE_FRAMES)], 130),
        still("stall.unlock", standing(GRIDS["stall.unlock"])),
    ]
