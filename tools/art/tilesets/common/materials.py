"""The building materials of the scenery: masonry, planks, shingles and ivy."""
from random import Random

from ...drawing.grids import load_grids
from ...drawing.pixels import Picture, blit, new, outline, rect, swap

STAMPS = load_grids("tilesets/common")

# Palette ramps for swap(): each is one step darker than the one before.
LEAF_LIT, LEAF_SHADED, LEAF_DARK, LEAF_BLACK = "hGg", "Ggf", "gf1", "f11"
STONE_LIT, STONE_SHADED = "5432", "4321"


def soft_outline(picture: Picture) -> Picture:
    """Adds scenery's outline, which is lighter than a character's so that characters stand out."""
    return outline(picture, "1")


def masonry(width: int, height: int, rng: Random, course: int = 6, brick: int = 12) -> Picture:
    wall = new(width, height, "2")
    for row, y in enumerate(range(0, height, course)):
        for x in range(-(row % 2) * brick // 2, width, brick):
            rect(wall, x, y, brick - 1, course - 1, "3")
            if rng.random() < 0.6:
                rect(wall, x, y, rng.randint(3, brick - 2), 1, "4")
            if rng.random() < 0.4:
                rect(wall, x + brick - 3, y + course - 2, 2, 1, "2")
    return wall


def planks(width: int, height: int, rng: Random) -> Picture:
    """Draws upright boards."""
    board = 6
    wall = new(width, height, "d")
    for x in range(0, width, board):
        rect(wall, x, 0, board - 1, height, rng.choice("eeE"))
        rect(wall, x, rng.randrange(height // 2), 1, height // 2, "E")
        rect(wall, x + rng.randint(2, 3), rng.randrange(height), 1, rng.randint(2, 5), "d")
    return wall


def hipped_roof(width: int, height: int, rng: Random, colours: str = "Vv") -> Picture:
    """Draws the slope that faces the camera, lit from the left.

    `colours` are the two shingle letters.
    """
    lit_shingle = swap(STAMPS["shingle"], "Vv", colours)
    dull_shingle = swap(lit_shingle, colours[0], colours[1])
    shingles = new(width, height)
    for row, y in enumerate(range(0, height, lit_shingle.height)):
        for x in range(-(row % 2) * 3, width, lit_shingle.width):
            light_ends = width * 0.37 - row * 2 + rng.randint(-14, 14)
            is_lit = x < light_ends or rng.random() < 0.08
            blit(shingles, lit_shingle if is_lit else dull_shingle, x, y)

    roof = new(width, height)
    for y in range(height):
        inset = (height - 1 - y) * 3 // 8
        blit(roof, shingles.crop((inset, y, width - inset, y + 1)), inset, y)
        rect(roof, inset, y, 2, 1, "5")
        rect(roof, inset + 2, y, 1, 1, "3")
        rect(roof, width - 3 - inset, y, 3, 1, "3")
    return roof


def draw_slab(picture: Picture, x: int, y: int, width: int, top: int, front: int) -> None:
    """Draws a block of dressed stone; `top` and `front` are the heights of its two faces."""
    rect(picture, x, y, width, top, "5")
    rect(picture, x, y + top, width, front, "4")
    rect(picture, x, y + top + front - 1, width, 1, "3")
    rect(picture, x + width - 1, y + top, 1, front, "3")


def draw_stripes(picture: Picture, x: int, y: int, height: int, letters: str) -> None:
    """Draws one upright line for each letter: a column's flutes, or a post's lit and shaded sides.
    """
    for offset, letter in enumerate(letters):
        rect(picture, x + offset, y, 1, height, letter)


def draw_beam(picture: Picture, x: int, y: int, length: int, letters: str) -> None:
    """Draws one level line for each letter, from the top down."""
    for offset, letter in enumerate(letters):
        rect(picture, x, y + offset, length, 1, letter)


def draw_ivy(picture: Picture, x: int, y: int, length: int, rng: Random) -> None:
    shaded = swap(STAMPS["ivy"], LEAF_LIT, LEAF_SHADED)
    for drop in range(0, length, 3):
        blit(picture, STAMPS["ivy"], x + rng.randint(-2, 2), y + drop)
        blit(picture, shaded, x + rng.randint(-3, 3), y + drop + 1)
