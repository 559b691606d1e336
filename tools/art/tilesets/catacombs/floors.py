"""The catacombs' floor: a repeating pattern of slabs, overlays such as dust, and decals."""
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from ...drawing.pixels import Picture, blit, cells, flip, get, new, put, rect, swap
from ...output.tileset import TILE
from ..common import overlays
from ..common.wang import (
    GRAVEL, NOTHING, PLANKS, WATER, Brushes, Tile, bent_coverage, coverage, overlay_corner_cases,
    overlay_tile, overlay_variants,
)
from .stonework import STAMPS
from .writer import COLUMNS

DUST, BONES, CARPET = "u", "b", "c"
BRUSHES: Brushes = {
    name: {NOTHING: ("none", "3"), terrain: (name, letter)}
    for name, terrain, letter in (("dust", DUST, "G"), ("gravel", GRAVEL, "4"),
                                  ("bones", BONES, "B"), ("carpet", CARPET, "R"),
                                  ("water", WATER, "c"), ("boardwalk", PLANKS, "t"))
}

# Each letter is one slab. The plan wraps round, and is shifted so that no joint is on the tile
# grid.
SLAB_PLAN = ("aaabbccd",
             "aaabbeed",
             "fgghheef",
             "fiihhjjf",
             "kiilljjk",
             "kmmllnnk",
             "ommppnno",
             "oqqppcco")
PLAN_CELL, PLAN_SHIFT = 8, 3
PALE_SLABS, LIT_SLABS = "bfjm", "aehkn"
PATTERN_TILES = len(SLAB_PLAN) * PLAN_CELL // TILE

FULL_VARIANTS = 10
DRIFT_LIMIT = 0.45  # the coverage above which an overlay hides the floor
OLD_BONES = ("bone_flat", "bone_rising", "bone_rising", "ribs", "jaw", "dome", "dome")
WHOLE_BONES = ("femur", "femur_rising", "cranium")
PEBBLES = ("pebble0", "pebble1", "pebble2", "ripple0", "ripple1")
CRACKS = ("crack0", "crack1", "crack2")


def _any_of(names: tuple[str, ...], rng: Random) -> Picture:
    picture = STAMPS[rng.choice(names)]
    return flip(picture) if rng.random() < 0.5 else picture


def _scatter(picture: Picture, detail: Picture, under: set[str | None], rng: Random) -> None:
    """Puts the whole detail on a patch that has only the colours `under`, if there is one."""
    spots = [(x, y) for x, y in cells(TILE + 1 - detail.width, TILE + 1 - detail.height)
             if all(get(picture, x + i, y + j) in under for i, j in cells(*detail.size))]
    if spots:
        blit(picture, detail, *rng.choice(spots))


def _slab_at(x: int, y: int) -> str:
    row = SLAB_PLAN[(y + PLAN_SHIFT) // PLAN_CELL % len(SLAB_PLAN)]
    return row[(x + PLAN_SHIFT) // PLAN_CELL % len(row)]


def _slab_letter(x: int, y: int) -> str:
    slab = _slab_at(x, y)

    def ends(dx: int, dy: int) -> bool:
        return _slab_at(x + dx, y + dy) != slab

    is_worn_corner = (ends(-1, 0) or ends(2, 0)) and (ends(0, -1) or ends(0, 2))
    if ends(1, 0) and ends(0, 1):
        return "2"
    if ends(1, 0) or ends(0, 1) or is_worn_corner:
        return "z"
    catches_light = slab in LIT_SLABS and (ends(0, -1) or ends(-1, 0))
    return "Z" if slab in PALE_SLABS or catches_light else "3"


def _slab_tiles(rng: Random) -> Iterator[Tile]:
    """Yields blocks of 4 x 4 tiles side by side, for use as stamps. All but the first are worn."""
    for column, row in cells(COLUMNS, PATTERN_TILES):
        picture = new(TILE, TILE)
        for x, y in cells(TILE, TILE):
            put(picture, x, y, _slab_letter(column * TILE + x, row * TILE + y))
        block = column // PATTERN_TILES
        if block % 2 == 1:
            _scatter(picture, _any_of(CRACKS, rng), {"3", "Z"}, rng)
        elif block > 0:
            for _ in range(2):
                _scatter(picture, new(rng.randint(1, 3), 1, "z"), {"3", "Z"}, rng)
        yield Tile("slabs", picture, surface="stone")


def _drift(corners: str, terrain: str, bulge: float, letters: str, rng: Random) -> Picture:
    """Draws an overlay.

    `letters` colour its lit edge, its fill, its shaded edge and stray grains.
    """
    lit, fill, shaded, grain = list(letters)
    depth = partial(bent_coverage, corners, terrain, bulge, rng.randrange(9999))
    picture = new(TILE, TILE)
    for x, y in cells(TILE, TILE):
        if depth(x, y) > DRIFT_LIMIT:
            is_lit, is_shaded = (depth(x, y + step) <= DRIFT_LIMIT for step in (-1, 1))
            put(picture, x, y, lit if is_lit else shaded if is_shaded else fill)
        elif depth(x, y) > DRIFT_LIMIT - 0.13 and (x + y) % 2 == 0:
            put(picture, x, y, grain)
    return picture


def _dust_tiles(rng: Random) -> Iterator[Tile]:
    for number, (corners, bulge) in enumerate(overlay_variants(DUST, FULL_VARIANTS)):
        picture = _drift(corners, DUST, bulge, "hGgG", rng)
        for _ in range(number % 3):
            _scatter(picture, _any_of(PEBBLES, rng), {"G"}, rng)
        yield overlay_tile("dust", picture, corners, "dirt")


def _gravel_tiles(rng: Random) -> Iterator[Tile]:
    stones_a_tile = 11
    for corners, bulge in overlay_variants(GRAVEL, FULL_VARIANTS):
        picture = _drift(corners, GRAVEL, bulge, "gggg", rng)
        for _ in range(stones_a_tile):
            width = rng.randint(1, 3)
            x, y = rng.randint(0, TILE - width), rng.randrange(TILE - 1)
            if coverage(corners, GRAVEL, x, y) > rng.uniform(0.1, DRIFT_LIMIT):
                rect(picture, x, y, width, 1, rng.choice("hhGZZ4"))
                rect(picture, x, y + 1, width, 1, "f")
        yield overlay_tile("gravel", picture, corners, "gravel")


def _dusty(picture: Picture) -> Picture:
    """Gives bones the colours of the dust, so that none is taken for one that can be picked up."""
    return swap(picture, "Bbs", "hhG")


def _bone_tiles(rng: Random) -> Iterator[Tile]:
    for corners, bulge in overlay_variants(BONES, FULL_VARIANTS):
        picture = _drift(corners, BONES, bulge, "Ggfg", rng)
        for corner, (column, row) in zip(corners, cells(2, 2)):
            if corner == BONES:  # a bone across each corner hides the tile grid
                blit(picture, swap(STAMPS["femur_rising"], "Bbs", "GGg"),
                     column * TILE - 4, row * TILE - 3)
        buried = [swap(_any_of(WHOLE_BONES, rng), "Bbs", "GGg") for _ in range(3)]
        for bone in [*buried, _any_of(WHOLE_BONES, rng), _any_of(OLD_BONES, rng)]:
            x, y = rng.randint(0, TILE - bone.width), rng.randint(0, TILE - bone.height)
            if coverage(corners, BONES, x + bone.width / 2, y + bone.height / 2) > 0.3:
                blit(picture, bone, x, y)
        yield overlay_tile("bones", _dusty(picture), corners, "bones")


def corner_at(corners: str, x: int, y: int) -> str:
    """Returns the terrain at a pixel when each corner owns a square, in the tile or just outside
    it.
    """
    return corners[(x >= TILE // 2) + 2 * (y >= TILE // 2)]


def inset_at(corners: str, x: int, y: int) -> int:
    """Returns the px from a pixel to another terrain's square, up to half a tile."""
    here = corner_at(corners, x, y)
    for inset in range(TILE // 2):
        steps = (-inset - 1, inset + 1)
        if any(corner_at(corners, x + dx, y + dy) != here for dx in steps for dy in steps):
            return inset
    return TILE // 2


def _carpet_tiles() -> Iterator[Tile]:
    border = "dREdR"
    for corners in overlay_corner_cases(CARPET):
        picture = new(TILE, TILE)
        for x, y in cells(TILE, TILE):
            if corner_at(corners, x, y) == CARPET:
                inset = inset_at(corners, x, y)
                is_woven = abs(x - TILE // 2) + abs(y - TILE // 2) in (0, 4)
                field = "R" if is_woven else "r"
                put(picture, x, y, border[inset] if inset < len(border) else field)
        yield overlay_tile("carpet", picture, corners, "dirt")


def _decals(group: str, names: tuple[str, ...], count: int) -> Iterator[Tile]:
    rng = Random(group)
    for variant in range(count):
        picture = new(TILE, TILE)
        for _ in range(1 + variant % 2):
            _scatter(picture, _any_of(names, rng), {None}, rng)
        yield Tile(group, _dusty(picture))


def _rail_tiles() -> Iterator[Tile]:
    """Draws a mine track from east to west: two whole lengths, then a broken one."""
    for sleepers, length in (((2, 10), TILE), ((1, 10), TILE), ((2, 11), 7)):
        picture = new(TILE, TILE)
        for x in sleepers:
            rect(picture, x, 1, 4, 15, "d")
            rect(picture, x, 1, 3, 14, "e")
        for y in (3, 11):
            rect(picture, 0, y, length, 1, "4")
            rect(picture, 0, y + 1, length, 1, "2")
        yield Tile("rails", picture)


def all_tiles() -> list[Tile]:
    """Maps store a tile's index in this list, so add new tiles only at the end."""
    return [
        *_slab_tiles(Random("slabs")),
        *_dust_tiles(Random("dust")),
        *_gravel_tiles(Random("gravel")),
        *_bone_tiles(Random("bones")),
        *_carpet_tiles(),
        *overlays.water_tiles(Random("water")),
        *(replace(tile, picture=swap(tile.picture, "tEe", "Eed"))  # darker than the walls
          for tile in overlays.boardwalk_tiles(Random("boardwalk"))),
        *_decals("stray bones", (*OLD_BONES, "splinter", "shard"), count=16),
        *_decals("chips", ("chip0", "chip1", "chip2", "pebble2"), count=12),
        *_decals("potsherds", ("potsherd0", "potsherd1"), count=4),
        *_rail_tiles(),
    ]
