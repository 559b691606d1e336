"""The spinning coin and goblet, in each of their three values."""
from ..drawing.canvas import looping
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture, blit, masked, swap
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("items/coins")

COIN_FRAMES = 4
STONE_SPACING = 4  # px round the goblet's bowl, and so the number of frames in its loop
STONE_TOP = 4


def _goblet(turn: int, metal: str, stone: str) -> Picture:
    """Spins the goblet on its stem by sliding its stones round the bowl.

    `metal` replaces the letters oOyY and `stone` the letters rRS.
    """
    cup = swap(GRIDS["goblet"], "oOyY", metal)
    set_with_stones = cup.copy()
    for x in range(turn - STONE_SPACING, cup.width, STONE_SPACING):
        blit(set_with_stones, swap(GRIDS["goblet.stone"], "rRS", stone), x, STONE_TOP)
    return standing(masked(set_with_stones, cup))


def sprites() -> list[Sprite]:
    # As with coins, red stones mark a rich goblet and blue stones the richest.
    goblets = {
        "goblet": ("oOyY", "GGZ"),
        "goblet.rich": ("oOyY", "rRR"),
        "goblet.richest": ("OyYw", "ccC"),
    }
    return [
        *(looping(coin, [standing(GRIDS[f"{coin}{turn}"]) for turn in range(COIN_FRAMES)], 80)
          for coin in ("coin", "coin.rich", "coin.richest")),
        *(looping(name, [_goblet(turn, metal, stone) for turn in range(STONE_SPACING)], 90)
          for name, (metal, stone) in goblets.items()),
    ]
