"""The lodge's floorboards. Maps store these tiles' ids, so add new tiles only at the end."""
from random import Random

from ...drawing.pixels import new, put, rect
from ...output.tileset import TILE
from ..common.materials import draw_stripes
from ..common.wang import Tile

FLOOR_VARIANTS = 24
BOARD_WIDTH = 8


def all_tiles() -> list[Tile]:
    """Returns boards that run east to west.

    Few of them end in any one tile, so that they look long.
    """
    rng = Random("floorboards")
    tiles = []
    for _ in range(FLOOR_VARIANTS):
        picture = new(TILE, TILE, "e")
        for top in range(0, TILE, BOARD_WIDTH):
            rect(picture, 0, top + BOARD_WIDTH - 1, TILE, 1, "d")
            rect(picture, rng.randrange(8), top + rng.choice((0, 0, 2, 4)), rng.randint(4, 9), 1,
                 "E")
            if rng.random() < 0.25:
                joint = rng.randint(3, 11)
                draw_stripes(picture, joint, top, BOARD_WIDTH - 1, "dE")
                for y in (top + 1, top + 5):
                    put(picture, joint - 2, y, "d")
        tiles.append(Tile("floorboards", picture, surface="wood"))
    return tiles
