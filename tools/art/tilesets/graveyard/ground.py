"""The ground's tiles: two corner Wang sets, paving below and turf above, and decals for both."""
import itertools
from collections.abc import Iterator
from random import Random

from ...drawing.grids import load_grids
from ...drawing.pixels import CLEAR, Picture, blit, cells, flip, get, new, put, rect, swap
from ...output.tileset import TILE
from ..common import overlays
from ..common.wang import (
    DIRT, FLAGSTONES, GRASS, SHADE, Tile, bend_at, bend_weight_at, bulges_for, coverage,
    every_corner_case,
)

# Turf is drawn with a margin, so that its blades and lip run on across the tile's border.
TURF_MARGIN = 8
# Turf grows where the bare ground's coverage is below BARE_LIMIT, and is lit where the grass's
# share is above LIT_LIMIT.
BARE_LIMIT, LIT_LIMIT = 0.38, 0.54

COURSE_HEIGHT = 8
# The joints are staggered, avoid the tile's border, and leave no sliver of stone between any two
# tiles.
UPPER_JOINTS = ([6], [8], [10], [5, 14], [5, 14])
LOWER_JOINTS = ([3], [5], [7], [3, 12], [3, 12])


def _stamps(*names: str) -> list[Picture]:
    grids = load_grids("tilesets/graveyard/ground")
    return [grids[name] for name in names] + [flip(grids[name]) for name in names]


def _stamps_for(fill: str) -> list[Picture]:
    """Returns the details that suit a fill, given by its palette letter."""
    if fill == "e":
        return _stamps("pebble0", "pebble0", "pebble1", "pebble2", "pebble2", "pebble2")
    if fill == "3":
        return _stamps("crack0", "crack1", "moss")
    tufts = _stamps("tuft0", "tuft1", "tuft2", "tuft3")
    return tufts if fill == "G" else [swap(tuft, "hGg", "Ggf") for tuft in tufts]


def _scatter(picture: Picture, stamp: Picture, under: str | None, rng: Random) -> None:
    """Puts the whole stamp on an untouched patch of the colour `under`, if there is one."""
    spots = [
        (x, y) for x, y in cells(TILE + 1 - stamp.width, TILE + 1 - stamp.height)
        if all(get(picture, x + i, y + j) == under for i, j in cells(*stamp.size))
    ]
    if spots:
        # Favour the sides, or the stamps line up in columns down the middle of the tiles.
        weights = [1 + abs(2 * x + stamp.width - TILE) for x, _ in spots]
        blit(picture, stamp, *rng.choices(spots, weights)[0])


def _add_detail(picture: Picture, fill: str, rng: Random) -> None:
    _scatter(picture, rng.choice(_stamps_for(fill)), fill, rng)


def _flagstone(width: int, height: int, rng: Random) -> Picture:
    stone = new(width, height, "3")
    rect(stone, 0, height - 1, width, 1, "2")
    if rng.random() < 0.45:  # highlighting every stone would make characters hard to see
        rect(stone, 1, 0, rng.randint(3, 7), 1, "4")
        rect(stone, 0, 1, 1, rng.randint(1, 3), "4")
    put(stone, width - 1, height - 2, "2")
    for corner in itertools.product((0, width - 1), (0, height - 1)):
        stone.putpixel(corner, CLEAR)
    return stone


def _paving(corners: str, has_gaps: bool, rng: Random) -> Picture:
    """Draws two rows of stones.

    A stone crosses the tile's side exactly when the adjacent corner is paved.
    """
    picture = new(TILE, TILE, "e")
    courses = ((0, corners[:2], UPPER_JOINTS), (COURSE_HEIGHT, corners[2:], LOWER_JOINTS))
    for top, sides, joints in courses:
        for left, right in itertools.pairwise([-TILE, *rng.choice(joints), 2 * TILE]):
            if left < 0 or right > TILE:
                is_laid = sides[0 if left < 0 else 1] == FLAGSTONES
                sunk = 0
            else:
                paved = coverage(corners, FLAGSTONES, (left + right) / 2, top + COURSE_HEIGHT / 2)
                is_missing = has_gaps and rng.random() < 0.6
                is_laid = paved > rng.uniform(0, 0.45) and not is_missing
                sunk = rng.randrange(2)
            if is_laid:
                stone = _flagstone(right - left - 1, COURSE_HEIGHT - sunk, rng)
                blit(picture, stone, left + 1, top + sunk)
    return picture


def _paving_tiles(rng: Random) -> Iterator[Tile]:
    for corners in every_corner_case("paving"):
        surface = "stone" if corners.count(FLAGSTONES) >= 2 else "dirt"
        for variant in range(24 if corners == FLAGSTONES * 4 else 8):
            has_pebble, is_worn, has_gaps = variant % 2 == 1, variant % 4 == 2, variant % 8 == 7
            picture = _paving(corners, has_gaps, rng)
            if has_pebble:
                _add_detail(picture, "e", rng)
            if is_worn:
                _add_detail(picture, "3", rng)
            probability = 0.7 if is_worn or has_gaps else 1
            if corners == DIRT * 4 and not has_pebble:
                probability = 6
            yield Tile("paving", picture, corners, surface, probability)


def _flat_turf(corners: str, bulge: float, seed: int) -> Picture:
    """Draws grass and shade, with the margin.

    Edges bend inside the tile and are fixed at its border.
    """
    size = TILE + 2 * TURF_MARGIN
    chamfer = {1: -0.08, 3: 0.08}.get(corners.count(DIRT), 0)  # straightens diagonals
    picture = new(size, size)
    for column, row in cells(size, size):
        x, y = column - TURF_MARGIN + 0.5, row - TURF_MARGIN + 0.5
        bend = bend_at(x, y, bulge, seed)
        bare = coverage(corners, DIRT, x, y)
        if bare + bend + bend_weight_at(x, y) * chamfer < BARE_LIMIT:
            is_lit = coverage(corners, GRASS, x, y) > (1 - bare) * (LIT_LIMIT + bend)
            put(picture, column, row, "G" if is_lit else "g")
    return picture


def _with_blades(turf: Picture, rng: Random) -> Picture:
    fringed = turf.copy()
    for x, y in itertools.product(range(1, turf.width - 1), repeat=2):
        here = get(turf, x, y)
        around = {get(turf, x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        is_edge = None in around or (here == "G" and "g" in around)
        is_on_beat = (x + y // 4 * 2) % 4 == 0  # repeats with the tile, so neighbours agree
        if here and is_edge and is_on_beat:
            fringe = load_grids("tilesets/graveyard/ground")[f"fringe{rng.randrange(3)}"]
            blit(fringed, swap(fringe, "G", here), x - 3, y - 3)
    return fringed


def _with_lip(turf: Picture) -> Picture:
    """Adds a dark line under the turf, which makes it look thick."""
    lipped = turf.copy()
    for x, y in cells(*turf.size):
        if get(turf, x, y):
            continue
        if get(turf, x, y - 1):
            put(lipped, x, y, "f")
        elif get(turf, x, y - 2) or get(turf, x - 1, y - 1):
            put(lipped, x, y, "d")
    return lipped


def _turf_edge(corners: str, bulge: float, rng: Random) -> Picture:
    turf = _with_lip(_with_blades(_flat_turf(corners, bulge, rng.randrange(9999)), rng))
    return turf.crop((TURF_MARGIN, TURF_MARGIN, TURF_MARGIN + TILE, TURF_MARGIN + TILE))


def _turf_tiles(rng: Random) -> Iterator[Tile]:
    for corners in every_corner_case("turf"):
        surface = "grass" if corners.count(DIRT) <= 2 else ""
        fill = "G" if corners.count(GRASS) >= corners.count(SHADE) else "g"
        if corners == DIRT * 4:
            yield Tile("turf", new(TILE, TILE), corners)
        elif len(set(corners)) == 1:
            yield Tile("turf", new(TILE, TILE, fill), corners, surface, probability=20)
            for _ in range(5):
                picture = new(TILE, TILE, fill)
                _add_detail(picture, fill, rng)
                yield Tile("turf", picture, corners, surface)
        else:
            for variant, bulge in enumerate(bulges_for(corners)):
                picture = _turf_edge(corners, bulge, rng)
                if variant % 2 == 1:
                    _add_detail(picture, fill, rng)
                yield Tile("turf", picture, corners, surface)


def _decals(group: str, stamps: list[Picture], count: int, max_stamps: int) -> Iterator[Tile]:
    """Yields `count` decals, with from one to `max_stamps` stamps each."""
    rng = Random(group)
    for variant in range(count):
        picture = new(TILE, TILE)
        for extra in range(1 + variant * max_stamps // count):
            stamp = rng.choice(stamps) if extra else stamps[variant % len(stamps)]
            _scatter(picture, stamp, None, rng)
        yield Tile(group, picture)


def all_tiles() -> list[Tile]:
    """Maps store a tile's index in this list, so add new tiles only at the end.

    Each group has its own random number generator, so a new group does not change the others.
    """
    old_bones = [swap(stamp, "Bb1", "Eed") for stamp in _stamps("bone", "skull_small")]
    return [
        *_paving_tiles(Random("paving")),
        *_turf_tiles(Random("turf")),
        *_decals("tufts", _stamps_for("G"), count=24, max_stamps=3),
        *_decals("shaded tufts", _stamps_for("g"), count=24, max_stamps=3),
        *_decals("pebbles", _stamps_for("e"), count=24, max_stamps=3),
        *_decals("white flowers", _stamps("flower0"), count=6, max_stamps=2),
        *_decals("violet flowers", _stamps("flower1"), count=6, max_stamps=2),
        *_decals("weeds", _stamps("fern", "tall_grass", "clover"), count=12, max_stamps=2),
        *_decals("mushrooms", _stamps("shrooms"), count=4, max_stamps=1),
        *_decals("fallen leaves", _stamps("leaf0", "leaf1"), count=12, max_stamps=4),
        *_decals("bones", old_bones, count=6, max_stamps=2),
        *_decals("rubble", _stamps("rubble"), count=4, max_stamps=2),
        *_decals("twigs", _stamps("twig"), count=4, max_stamps=1),
        *overlays.gravel_tiles(Random("gravel")),
        *overlays.water_tiles(Random("water")),
        *overlays.boardwalk_tiles(Random("boardwalk")),
        *_decals("lily pads", _stamps("lily0", "lily1"), count=6, max_stamps=2),
    ]
