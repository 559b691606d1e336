"""Fences and low walls, in pieces one tile long that run along x or along y."""
from random import Random

from ...drawing.pixels import CLEAR, Picture, blit, cells, new, put, rect
from ...output.tileset import TILE
from ..common.materials import STAMPS, draw_ivy, draw_slab, draw_stripes, masonry, soft_outline

FENCE_HEIGHT = 25
PLINTH_HEIGHT = 10  # the stone under the railing
WALL_FACE = 8
WALL_THICKNESS = 6
# This translucent colour matches, on grass, the shadows that the game casts.
SIDE_SHADOW = (12, 8, 56, 96)


def fence(seed: int, has_ivy: bool = False, is_broken: bool = False) -> Picture:
    rng = Random(seed)
    picture = new(TILE, FENCE_HEIGHT)
    plinth_top = FENCE_HEIGHT - PLINTH_HEIGHT
    blit(picture, masonry(TILE, 7, rng, course=4, brick=8), 0, plinth_top + 2)
    rect(picture, 0, plinth_top, TILE, 2, "4")
    rect(picture, rng.randrange(12), plinth_top, 5, 1, "5")
    rect(picture, 0, plinth_top + 2, TILE, 1, "2")
    rect(picture, 0, FENCE_HEIGHT - 1, TILE, 1, "1")
    blit(picture, STAMPS["railing"], 0, 0)
    if is_broken:
        picture.paste(CLEAR, (5, 0, 14, 10))
    if has_ivy:
        draw_ivy(picture, rng.randint(4, 8), rng.randint(3, 9), 15, rng)
    return picture


def wall(seed: int, has_ivy: bool = False) -> Picture:
    rng = Random(seed)
    picture = new(TILE, WALL_THICKNESS + WALL_FACE + 2, "1")
    blit(picture, masonry(TILE, WALL_FACE, rng, course=4, brick=8), 0, WALL_THICKNESS + 1)
    rect(picture, 0, 1, TILE, WALL_THICKNESS, "4")
    rect(picture, 0, 1, TILE, 1, "5")
    rect(picture, rng.randrange(10), 2, 6, 1, "5")
    rect(picture, 0, WALL_THICKNESS, TILE, 1, "3")
    rect(picture, 0, WALL_THICKNESS + 1, TILE, 1, "2")
    rect(picture, rng.randint(3, 12), 1, 1, WALL_THICKNESS, "3")
    if has_ivy:
        draw_ivy(picture, rng.randint(4, 8), 1, 12, rng)
    return picture


def _side_stonework(seed: int, has_ivy: bool) -> Picture:
    """Draws a wall piece from above. The next piece to the south hides this one's end."""
    rng = Random(seed)
    picture = new(10, TILE + WALL_FACE)
    draw_stripes(picture, 0, 0, picture.height, "1544444321")
    rect(picture, 2, rng.randrange(8), 1, 6, "5")
    for y in (rng.randint(2, 5), rng.randint(10, 13)):
        rect(picture, 1, y, 7, 1, "3")
    blit(picture, masonry(8, WALL_FACE, rng, course=4, brick=8), 1, TILE)
    rect(picture, 0, picture.height - 1, 10, 1, "1")
    if has_ivy:
        draw_ivy(picture, 3, 1, 9, rng)
    return picture


def _with_side_shadow(piece: Picture, shadow: Picture) -> Picture:
    """Adds a shadow to a piece, because the game's sheared shadows would form a sawtooth here."""
    picture = new(piece.width + 2 * shadow.width, piece.height)
    picture.paste(SIDE_SHADOW, (shadow.width + piece.width, piece.height - TILE), shadow)
    blit(picture, piece, shadow.width, 0)
    return picture


def side_wall(seed: int, has_ivy: bool = False) -> Picture:
    return _with_side_shadow(_side_stonework(seed, has_ivy), new(4, TILE, "k"))


def side_fence(seed: int, has_ivy: bool = False) -> Picture:
    """Draws a railing edge-on. It is one dark line, so its spearheads and shadow identify it."""
    rise = 8
    plinth = _side_stonework(seed, has_ivy)
    piece = new(plinth.width, plinth.height + rise)
    blit(piece, plinth, 0, rise)
    draw_stripes(piece, 4, 2, TILE + rise - 2, "21")
    for y in (0, TILE // 2):
        blit(piece, soft_outline(STAMPS["finial"]), 2, y)

    shadow = new(12, TILE)
    for x, y in cells(*shadow.size):
        is_plinth, is_rail, is_bar = x < 3, x == 8, (y - x // 2) % 4 == 0
        if is_plinth or is_rail or is_bar:
            put(shadow, x, y, "k")
    return _with_side_shadow(piece, shadow)


def wall_post() -> Picture:
    """Draws a post for the end or the corner of a low wall."""
    picture = new(12, 20)
    blit(picture, masonry(10, 10, Random(1), course=4, brick=8), 1, 8)
    draw_slab(picture, 0, 0, 12, top=6, front=3)
    rect(picture, 3, 2, 6, 2, "4")
    rect(picture, 1, 9, 10, 1, "2")
    draw_slab(picture, 0, 17, 12, top=1, front=2)
    return soft_outline(picture)
