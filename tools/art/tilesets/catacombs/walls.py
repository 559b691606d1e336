"""The catacombs' three kinds of wall, each a corner Wang set of floor, top and face.

Each corner's terrain fills the square round it. In Tiled, paint the top and then two rows of face
below it, which gives a cornice, a band of niches and a plinth. The top and the face are both solid.
"""
import itertools
from collections.abc import Callable, Iterator
from random import Random

from ...drawing.pixels import Picture, blit, cells, get, new, noise, put, rect, swap
from ...output.tileset import TILE
from ..common.wang import NOTHING, Brushes, Tile
from .colours import SHADOW
from .floors import corner_at, inset_at
from .stonework import SMALL_PROPS, STAMPS, any_skull, recess

TOP, FACE = "T", "F"
HALF = TILE // 2
FACE_HEIGHT = 2 * TILE
# Solid top and solid face are painted in long runs, so they have more variants than other tiles.
VARIANTS, COMMON_VARIANTS = 2, 12
SHADOW_BELOW, SHADOW_BESIDE = 6, 5  # px
# The coping's width in px lets two copings meet on the thinnest wall without a gap.
COPING = HALF - 1

# Each key is a valid pair of corners down one side of a tile. Its value is the row of the face at
# the tile's upper edge.
SIDES = {NOTHING * 2: 0, NOTHING + TOP: 0, TOP * 2: 0,
         TOP + FACE: -HALF, FACE * 2: HALF, FACE + NOTHING: HALF + TILE}

Painter = Callable[[int, Random], Picture]


def _courses(rng: Random) -> Picture:
    """Draws plain ashlar. Every variant has its joints in the same places at the tile's sides."""
    face = new(TILE, FACE_HEIGHT, "d")
    for course, y in enumerate(range(3, 24, 5)):
        joints = (-4, rng.randint(3, 5), 12, 20) if course % 2 else (0, rng.randint(7, 9), TILE)
        for left, right in itertools.pairwise(joints):
            is_whole = left >= 0 and right <= TILE
            is_dark = is_whole and rng.random() < 0.25
            rect(face, left, y, right - left, 5, "e")
            if not is_dark:
                rect(face, left, y, right - left - 1, 4, "E")
            put(face, right - 1, y + 4, "d")
    return face


def _add_cornice_and_plinth(face: Picture, rng: Random) -> None:
    for y, letter in enumerate("Eed"):
        rect(face, 0, y, TILE, 1, letter)
    for x in range(1, TILE, 4):
        rect(face, x, 1, 2, 2, "E")
    for y, letter in enumerate("tEd3322", FACE_HEIGHT - HALF):
        rect(face, 0, y, TILE, 1, letter)
    rect(face, rng.randint(1, 8), FACE_HEIGHT - 5, rng.randint(3, 6), 1, "4")
    rect(face, rng.randint(9, 14), FACE_HEIGHT - 5, 1, 4, "1")


def _masonry(variant: int, rng: Random) -> Picture:
    """Draws a masonry face.

    The first two variants are plain, for wall ends and behind hanging props.
    """
    face = _courses(rng)
    if variant in (2, 3, 4, 5, 6, 7):
        blit(face, recess(12, 14), 2, 10)
    if variant in (2, 3):
        blit(face, any_skull(rng), 4, 18)
    elif variant == 4:
        blit(face, STAMPS["skull_big"], 3, 15)
    elif variant == 5:
        blit(face, STAMPS["jar"], 5, 17)
    elif variant == 6:
        blit(face, swap(recess(10, 12), "1d", "eo"), 3, 12)
        for x, y in ((4, 19), (8, 17), (8, 19)):
            blit(face, SMALL_PROPS["taper0"], x, y)
    elif variant == 7:
        blit(face, STAMPS["crossbones"], 2, 19)
        blit(face, any_skull(rng), 4, 14)
    elif variant in (8, 9, 10):  # two burial shelves
        for y in (9, 17):
            rect(face, 1, y, 14, 7, "1")
            skull_x, bone_x = rng.sample((1, HALF), 2)
            blit(face, any_skull(rng), skull_x, y + 1)
            blit(face, STAMPS["bone_flat"], bone_x, y + 4)
        rect(face, 1, 16, 14, 1, "t")
    elif variant == 11:  # a sealed grave
        rect(face, 2, 10, 12, 12, "d")
        rect(face, 3, 11, 10, 10, "4")
        rect(face, 3, 11, 10, 1, "5")
        rect(face, 7, 13, 2, 7, "2")
        rect(face, 5, 15, 6, 1, "2")
    _add_cornice_and_plinth(face, rng)
    return face


def _ossuary(variant: int, rng: Random) -> Picture:
    """Draws long bones stacked end on, between rows of skulls."""
    face = new(TILE, FACE_HEIGHT, "d")
    knuckle = swap(STAMPS["knuckle"], "Bbs", "bse")
    for row, y in enumerate(range(3, 24, 3)):
        for x in range(-(row % 2) * 2, TILE, 4):
            blit(face, knuckle, x, y)
    rows = (9, 16) if variant % 4 == 3 else (12,)
    for y in rows:
        rect(face, 0, y - 1, TILE, 8, "1")
        for x in (0, HALF):
            blit(face, any_skull(rng), x, y)
    if variant % 6 == 2:
        rect(face, 1, 9, 13, 15, "1")
        blit(face, STAMPS["crossbones"], 2, 18)
        blit(face, STAMPS["skull_big"], 3, 10)
    _add_cornice_and_plinth(face, rng)
    return face


def _rock(variant: int, rng: Random) -> Picture:
    """Draws rough layers of stone, which are distorted inside the tile and fixed at its sides."""
    face = new(TILE, FACE_HEIGHT)
    seed = rng.randrange(9999)
    beds = "tEEEEeedtEEEEEeeedEEEeeeedeeeddd"
    for x, y in cells(TILE, FACE_HEIGHT):
        bend_weight = min(x, TILE - 1 - x, 3) * (y > 1)
        sag = round(bend_weight * 2.2 * (noise(x // 3, y / 9, seed) - 0.5))
        put(face, x, y, beds[min(max(y + sag, 0), FACE_HEIGHT - 1)])
    for top in (1, 9, 18, 25):
        x = rng.randint(1, TILE - 3)
        rect(face, x, top, 1, 3, "d")
        rect(face, x + 1, top + 3, 1, 3, "d")
    if variant % 6 == 3:
        blit(face, swap(any_skull(rng), "B1", "bd"), rng.randint(1, 8), rng.randint(10, 16))
    elif variant % 6 == 5:
        blit(face, STAMPS["stone"], rng.randint(1, 8), rng.randint(10, 17))
    return face


PAINTERS: dict[str, Painter] = {"masonry": _masonry, "ossuary": _ossuary, "rock": _rock}
BRUSHES: Brushes = {
    name: {NOTHING: ("floor", "3"), TOP: ("top", "2"), FACE: ("face", "E")} for name in PAINTERS}


def _core(variant: int, rng: Random) -> Picture:
    """Draws the packed rubble inside a wall. One variant has a skull in it."""
    core = new(TILE, TILE, "2")
    lump = swap(STAMPS["stone"], "5432", "zzz1")
    for x, y in ((0, 0), (HALF, 2), (2, HALF), (HALF + 1, HALF + 1)):
        if rng.random() < 0.4:
            blit(core, lump, x + rng.randrange(2), y + rng.randrange(3))
    if variant == COMMON_VARIANTS - 1:
        blit(core, swap(any_skull(rng), "Bbsd", "3zz1"), 4, 5)
    return core


def _top_letter(corners: str, x: int, y: int, is_rough: bool, seed: int) -> str | None:
    """Returns the letter of the coping round a wall's top, or None where the core shows."""
    inset = inset_at(corners, x, y)
    meets_face = corner_at(corners, x, y + 1) == FACE
    if inset == 0:
        return "S" if meets_face else "1"
    width = COPING
    if is_rough:
        bend_weight = min(x, y, TILE - 1 - x, TILE - 1 - y, 2)
        width -= round(bend_weight * 2 * noise(x / 3, y / 3, seed))
    if inset >= width:
        return "e" if inset == width else None
    runs_across = inset_at(corners, x - 1, y) == inset_at(corners, x + 1, y) == inset
    along = x if runs_across else y
    if is_rough:
        return "t" if noise(x / 3, y / 2, seed + 1) * width > inset else "E"
    if along == 2 + seed % 3:
        return "e"
    return "E" if inset == width - 1 else "t"


def _wall(corners: str, style: str, variant: int, rng: Random) -> Picture:
    is_whole_face = corners == FACE * 4
    face = PAINTERS[style](variant if is_whole_face else 0, rng)
    core, seed = _core(variant if corners == TOP * 4 else 0, rng), rng.randrange(9999)
    picture = new(TILE, TILE)
    for x, y in cells(TILE, TILE):
        here = corner_at(corners, x, y)
        if here == TOP:
            letter = _top_letter(corners, x, y, style == "rock", seed) or get(core, x, y)
            put(picture, x, y, letter or "2")
        elif here == FACE:
            face_y = y + SIDES[corners[x >= HALF::2]]
            around = {corner_at(corners, x + dx, y + dy) for dx, dy in ((-1, 0), (1, 0), (0, 1))}
            letter = "1" if NOTHING in around else get(face, x, face_y)
            put(picture, x, y, letter or "1")
        elif any(corner_at(corners, x - dx, y - dy) != NOTHING
                 for dx, dy in ((0, SHADOW_BELOW), (SHADOW_BESIDE, 0), (2, 3))):
            picture.putpixel((x, y), SHADOW)
    return picture


def _tiles_of(style: str) -> Iterator[Tile]:
    rng = Random(style)
    for left, right in itertools.product(SIDES, repeat=2):
        corners = left[0] + right[0] + left[1] + right[1]
        count = COMMON_VARIANTS if corners in (FACE * 4, TOP * 4) else VARIANTS
        for variant in range(1 if corners == NOTHING * 4 else count):
            yield Tile(style, _wall(corners, style, variant, rng), corners)


def all_tiles() -> list[Tile]:
    """Maps store a tile's index in this list, so add new tiles only at the end."""
    return [tile for style in PAINTERS for tile in _tiles_of(style)]
