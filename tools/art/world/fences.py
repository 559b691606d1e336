"""Fences and low walls, in pieces one tile long that run along x or along y."""
from random import Random

from ..pixels import CLEAR, Picture, blit, new, put, rect
from .ground import TILE
from .materials import draw_ivy, draw_slab, draw_stripes, masonry, outlined, stamp

FENCE_HEIGHT = 25
PLINTH_HEIGHT = 10  # the stone under the railing
WALL_FACE = 8
WALL_THICKNESS = 6


def fence(seed: int, has_ivy: bool = False, is_broken: bool = False) -> Picture:
    rng = Random(seed)
    picture = new(TILE, FENCE_HEIGHT)
    plinth_top = FENCE_HEIGHT - PLINTH_HEIGHT
    blit(picture, masonry(TILE, 7, rng, course=4, brick=8), 0, plinth_top + 2)
    rect(picture, 0, plinth_top, TILE, 2, "4")
    rect(picture, rng.randrange(12), plinth_top, 5, 1, "5")
    rect(picture, 0, plinth_top + 2, TILE, 1, "2")
    rect(picture, 0, FENCE_HEIGHT - 1, TILE, 1, "1")
    blit(picture, stamp("railing"), 0, 0)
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


def side_wall(seed: int, has_ivy: bool = False) -> Picture:
    """Seen from above. The next piece to the south hides this one's end."""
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


def side_fence(seed: int, has_ivy: bool = False) -> Picture:
    """Edge on, a railing is one dark line: the spear heads and their shadows tell what it is."""
    rise = FENCE_HEIGHT - PLINTH_HEIGHT - 4
    plinth = side_wall(seed, has_ivy)
    picture = new(plinth.width, plinth.height + rise)
    blit(picture, plinth, 0, rise)
    for y in range(rise + 1, rise + TILE, 4):
        put(picture, 6, y, "2")
        put(picture, 7, y + 1, "2")
    draw_stripes(picture, 4, 2, TILE + rise - 2, "k1")
    for y in (0, TILE // 2):
        blit(picture, outlined(stamp("finial")), 2, y)
    return picture


def wall_post() -> Picture:
    """Ends a low wall, or turns its corner."""
    picture = new(12, 20)
    blit(picture, masonry(10, 10, Random(1), course=4, brick=8), 1, 8)
    draw_slab(picture, 0, 0, 12, top=6, front=3)
    rect(picture, 3, 2, 6, 2, "4")
    rect(picture, 1, 9, 10, 1, "2")
    draw_slab(picture, 0, 17, 12, top=1, front=2)
    return outlined(picture)
