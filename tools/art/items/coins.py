"""The spinning coin, in each of its three values."""
from ..drawing.canvas import looping
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("items/coins")

COIN_FRAMES = 4


def sprites() -> list[Sprite]:
    return [looping(coin, [standing(GRIDS[f"{coin}{turn}"]) for turn in range(COIN_FRAMES)], 80)
            for coin in ("coin", "coin.rich", "coin.richest")]
