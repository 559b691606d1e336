"""Wang sets that are transparent round their terrain, so that each can lie on any other ground.

Gravel and water go in layers between the paving and the turf, and the boardwalk goes above the
turf.
"""
import itertools
from collections.abc import Iterator
from functools import partial
from random import Random

from ...drawing.grids import load_grids
from ...drawing.pixels import Picture, blit, cells, new, put, rect
from ...output.tileset import TILE
from .wang import (
    GRAVEL, NOTHING, PLANKS, WATER, Tile, bent_coverage, coverage, every_corner_case, overlay_tile,
    overlay_variants,
)

FULL_VARIANTS = 8

# Loose stones appear above the first coverage, and a solid bed of gravel above the second.
LOOSE_LIMIT, BED_LIMIT = 0.12, 0.5
STONE_SPACING = 4
# Each entry is a stone's top and underside. Most are near the bed's brightness, for low contrast.
STONE_TONES = (("4", "3"), ("4", "3"), ("4", "3"), ("3", "e"), ("3", "e"), ("t", "e"), ("b", "e"))

# Mud appears above the first coverage, and water above the second.
MUD_LIMIT, WATER_LIMIT = 0.34, 0.46
# This colour is halfway between the palette's blue and its darkest grass. The blue alone is too
# bright for night.
NIGHT_WATER = (44, 86, 131, 255)

# These are the x positions of the joints. Planks run north to south, for a walkway from east to
# west.
PLANK_JOINTS = (0, 5, 11, TILE)
BOARDWALK_VARIANTS = 4
# A plank may reach past the middle of its last tile by these px. Each plank of a tile gets a
# different one, so that no two end level.
PLANK_OVERHANGS = (-1, 0, 2, 4)
# One variant of each straight side has a mooring post, and one of the full tile a broken plank.
POST_VARIANT, BROKEN_VARIANT = 1, 0
POST_TOPS = {NOTHING * 2 + PLANKS * 2: 0, PLANKS * 2 + NOTHING * 2: 4}


def _gravel(corners: str, bulge: float, rng: Random) -> Picture:
    depth = partial(bent_coverage, corners, GRAVEL, bulge, rng.randrange(9999))
    picture = new(TILE, TILE)
    for x, y in cells(TILE, TILE):
        if depth(x, y) > BED_LIMIT:
            put(picture, x, y, "E")
    for column, row in cells(TILE // STONE_SPACING, TILE // STONE_SPACING):
        width = rng.choice((1, 2, 2, 3))
        x = column * STONE_SPACING + rng.randint(0, STONE_SPACING - width)
        y = row * STONE_SPACING + rng.randrange(STONE_SPACING - 1)
        if depth(x, y) > rng.uniform(LOOSE_LIMIT, BED_LIMIT):
            top, underside = rng.choice(STONE_TONES)
            rect(picture, x, y, width, 1, top)
            rect(picture, x, y + 1, width, 1, underside)
    return picture


def gravel_tiles(rng: Random) -> Iterator[Tile]:
    for corners, bulge in overlay_variants(GRAVEL, FULL_VARIANTS):
        yield overlay_tile("gravel", _gravel(corners, bulge, rng), corners, "gravel")


def _add_ripple(picture: Picture, letter: str, rng: Random) -> None:
    length = rng.randint(3, 6)
    x, y = rng.randint(0, TILE - length), rng.randrange(TILE)
    if all(picture.getpixel((x + along, y)) == NIGHT_WATER for along in range(length)):
        rect(picture, x, y, length, 1, letter)


def _water(corners: str, bulge: float, rng: Random) -> Picture:
    """Draws water that reflects the far bank, with a moonlit highlight on the near shore."""
    depth = partial(bent_coverage, corners, WATER, bulge, rng.randrange(9999))
    picture = new(TILE, TILE)
    for x, y in cells(TILE, TILE):
        if depth(x, y) <= WATER_LIMIT:
            if depth(x, y) > MUD_LIMIT:
                put(picture, x, y, "d")
        elif depth(x, y - 3) <= WATER_LIMIT:
            put(picture, x, y, "f")
        elif depth(x, y + 1) <= WATER_LIMIT:
            put(picture, x, y, "4")
        else:
            picture.putpixel((x, y), NIGHT_WATER)
    for letter in "cc" + rng.choice("cc4C"):
        _add_ripple(picture, letter, rng)
    return picture


def water_tiles(rng: Random) -> Iterator[Tile]:
    for corners, bulge in overlay_variants(WATER, FULL_VARIANTS):
        yield overlay_tile("water", _water(corners, bulge / 2, rng), corners, "water")


def _add_plank(picture: Picture, left: int, right: int, halves: list[bool], overhang: int,
               rng: Random) -> None:
    """Draws a plank that continues into the next tile, or ends near this tile's middle with a nail.
    """
    in_upper, in_lower = halves
    middle = TILE // 2
    top = 0 if in_upper else middle - overhang
    bottom = TILE if in_lower else middle + overhang
    width = right - left
    rect(picture, left, top, width, bottom - top, "E")
    rect(picture, left, top, 1, bottom - top, "t")
    rect(picture, right - 1, top, 1, bottom - top, "d")

    grain = rng.randint(2, 4)
    rect(picture, left + rng.randint(1, width - 2), rng.randint(top, bottom - grain), 1, grain,
         rng.choice("eet"))
    if not in_upper:
        rect(picture, left, top - 1, width, 1, "1")
        rect(picture, left, top, width - 1, 1, "t")
        put(picture, left + 2, middle + 3, "2")
    if not in_lower:
        put(picture, left + 2, middle - 3, "2")
        rect(picture, left, bottom, width, 2, "d")
        rect(picture, left, bottom, width - 1, 1, "e")
        rect(picture, left, bottom + 2, width, 2, "1")


def _boardwalk(corners: str, variant: int, rng: Random) -> Picture:
    picture = new(TILE, TILE)
    overhangs = rng.sample(PLANK_OVERHANGS, len(PLANK_OVERHANGS))
    for (left, right), overhang in zip(itertools.pairwise(PLANK_JOINTS), overhangs):
        middle = (left + right) / 2
        halves = [coverage(corners, PLANKS, middle, y) >= 0.5 for y in (0, TILE)]
        if any(halves):
            _add_plank(picture, left, right, halves, overhang, rng)
    if variant == POST_VARIANT and corners in POST_TOPS:
        blit(picture, load_grids("tilesets/graveyard/ground")["boardwalk.post"], PLANK_JOINTS[1],
             POST_TOPS[corners])
    if variant == BROKEN_VARIANT and corners == PLANKS * 4:
        blit(picture, load_grids("tilesets/graveyard/ground")["boardwalk.break"], PLANK_JOINTS[1],
             2)
    return picture


def boardwalk_tiles(rng: Random) -> Iterator[Tile]:
    for corners in every_corner_case("boardwalk"):
        for variant in range(BOARDWALK_VARIANTS if PLANKS in corners else 1):
            yield overlay_tile("boardwalk", _boardwalk(corners, variant, rng), corners, "wood")
