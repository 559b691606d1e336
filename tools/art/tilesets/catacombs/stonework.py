"""The catacombs' colours, and the stonework that walls and monuments share.

Everything is drawn in the graveyard's palette letters, so that its tools and stamps serve here
too, and is dyed as it is written out.
"""
from random import Random

from ...drawing.grids import load_grids
from ...drawing.pixels import PALETTE, Picture, blit, cells, new, put, recoloured, rect

SMALL_PROPS = load_grids("catacombs_props")

STAMPS = load_grids("catacombs_stamps")

DYES = {
    # Violet stone, and the two half steps that keep a floor of it quiet.
    "1": (40, 30, 56), "2": (70, 56, 90), "3": (102, 87, 120), "4": (140, 122, 154),
    "5": (188, 172, 194), "z": (85, 71, 105), "Z": (112, 96, 128),
    # Ochre stone and timber.
    "d": (70, 44, 56), "e": (118, 80, 66), "E": (160, 116, 78), "t": (196, 152, 98),
    "S": (220, 186, 130),
    # Dust. Nothing green grows here, so it takes the letters of the grass.
    "f": (78, 58, 68), "g": (101, 77, 78), "G": (119, 92, 84), "h": (140, 112, 92),
    # Old bone, duller than the kind that walks or can be picked up.
    "s": (128, 104, 98), "b": (166, 144, 124), "B": (208, 192, 160),
    # Faded cloth.
    "r": (108, 42, 60), "R": (148, 58, 66),
}
DYED_PALETTE = PALETTE | {letter: (*color, 255) for letter, color in DYES.items()}

SHADOW = (30, 18, 52, 104)
# Ramps for swap(), from highlight to joint.
OCHRE, VIOLET = "StEed", "54321"
SKULLS = ("skull", "skull", "skull_turned", "skull_cracked")


def dyed(picture: Picture) -> Picture:
    return recoloured(picture, "".join(DYED_PALETTE), DYED_PALETTE.values())


def any_skull(rng: Random) -> Picture:
    return STAMPS[rng.choice(SKULLS)]


def draw_block(picture: Picture, x: int, y: int, width: int, top: int, front: int) -> None:
    """Dressed ochre stone; `top` and `front` are the heights of its two faces."""
    rect(picture, x, y, width, top, "t")
    rect(picture, x, y + top - 1, width - 1, 1, "S")
    rect(picture, x, y + top, width, front, "E")
    rect(picture, x, y + top + front - 1, width, 1, "e")
    rect(picture, x + width - 1, y + top, 1, front, "e")


def round_headed(width: int, height: int, letter: str) -> Picture:
    """The shape of a doorway or a niche."""
    picture = new(width, height)
    radius = width / 2
    for x, y in cells(width, height):
        if y >= radius or (x + 0.5 - radius) ** 2 + (y + 0.5 - radius) ** 2 <= radius ** 2:
            put(picture, x, y, letter)
    return picture


def recess(width: int, height: int) -> Picture:
    """A round-headed hollow. Light from the upper left reaches only its right side."""
    picture = round_headed(width, height, "d")
    blit(picture, round_headed(width - 1, height - 1, "1"), 0, 0)
    return picture
