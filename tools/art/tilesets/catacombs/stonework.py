"""Stamps and stonework that the catacombs' walls and monuments share."""
from random import Random

from ...drawing.grids import load_grids
from ...drawing.pixels import Picture, blit, cells, new, put, rect

SMALL_PROPS = load_grids("tilesets/catacombs/props")

STAMPS = load_grids("tilesets/catacombs/stamps")
SKULLS = ("skull", "skull", "skull_turned", "skull_cracked")


def any_skull(rng: Random) -> Picture:
    return STAMPS[rng.choice(SKULLS)]


def draw_block(picture: Picture, x: int, y: int, width: int, top: int, front: int) -> None:
    """Draws dressed ochre stone; `top` and `front` are the heights of its two faces."""
    rect(picture, x, y, width, top, "t")
    rect(picture, x, y + top - 1, width - 1, 1, "S")
    rect(picture, x, y + top, width, front, "E")
    rect(picture, x, y + top + front - 1, width, 1, "e")
    rect(picture, x + width - 1, y + top, 1, front, "e")


def round_headed(width: int, height: int, letter: str) -> Picture:
    """Draws the shape of a doorway or a niche."""
    picture = new(width, height)
    radius = width / 2
    for x, y in cells(width, height):
        if y >= radius or (x + 0.5 - radius) ** 2 + (y + 0.5 - radius) ** 2 <= radius ** 2:
            put(picture, x, y, letter)
    return picture


def recess(width: int, height: int) -> Picture:
    """Draws a round-headed hollow. Light from the upper left reaches only its right side."""
    picture = round_headed(width, height, "d")
    blit(picture, round_headed(width - 1, height - 1, "1"), 0, 0)
    return picture
