"""The pit, which is drawn as an open grave.

It is a nine-slice sprite: the game keeps the corner thirds and tiles the middle ones. Noticeable
details are therefore in the corners, and the far wall ends within the top third.
"""
import math

from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, cells, new, noise, put
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("hazards/pit")

# Two thirds span a pit of two tiles and its rim, so nothing repeats in a pit of that size.
THIRD = 19
SIZE = 3 * THIRD
RIM = 3  # px of loose earth that the game draws outside the pit
CORNER_RADIUS = 9
CRUMBLE = 3.6  # px between the innermost and outermost points of the ragged edge
CRUMBLE_SEED, SPOIL_SEED, STRATA_SEED = 5, 2, 9

# Each entry is a band of the far wall: its letter, and the px below the lip at which it ends.
WALL_STEPS = (("d", 1), ("E", 4), ("e", 8), ("d", 12), ("1", 15))
SIDE_WALL = 2  # px

# Each entry is a stamp and its top left corner.
STAMPS = (("root.long", 8, 4), ("root.short", 39, 4), ("skull", 43, 8), ("stone", 15, 9),
          ("root.side", 49, 39), ("clod.big", 0, 1), ("clod.small", 6, 0), ("clod.small", 52, 2),
          ("clod.big", 50, 51), ("clod.small", 45, 53), ("clod.small", 1, 51),
          ("clod.big", 9, 52))


def _edge_noise(x: int, y: int, seed: int) -> float:
    """Returns noise centred on zero.

    It fades where the slices meet, so that they join in any order.
    """
    from_seam = min(abs(along + 0.5 - seam) for along in (x, y) for seam in (THIRD, 2 * THIRD))
    return (noise(x / 3.5, y / 3.5, seed) - 0.5) * min(from_seam / 3, 1)


def _past_edge(x: int, y: int) -> float:
    """Returns a pixel's signed distance from the hole, a rounded square. It is negative inside."""
    straight = SIZE / 2 - RIM - CORNER_RADIUS
    across, down = (max(abs(along + 0.5 - SIZE / 2) - straight, 0) for along in (x, y))
    return math.hypot(across, down) - CORNER_RADIUS + CRUMBLE * _edge_noise(x, y, CRUMBLE_SEED)


def _is_hole(x: int, y: int) -> bool:
    return min(x, y) > 0 and max(x, y) < SIZE - 1 and _past_edge(x, y) < 0


def _hole_letter(x: int, y: int) -> str:
    below_lip = sum(_is_hole(x, above) for above in range(y))
    if y < THIRD:
        sag = 4 * _edge_noise(x, below_lip // 2, STRATA_SEED) if below_lip > 1 else 0
        shaded = not _is_hole(x - SIDE_WALL, y)
        for letter, end in WALL_STEPS:
            if below_lip + sag < end:
                return "d" if shaded and letter != "1" else letter
    if not _is_hole(x - 1, y) or not _is_hole(x + SIDE_WALL, y):
        return "d"
    beside_wall = not _is_hole(x - SIDE_WALL - 1, y) or not _is_hole(x + 2 * SIDE_WALL, y)
    return "1" if beside_wall else "k"


def _is_spoil(x: int, y: int) -> bool:
    width = RIM - 0.5 + 3 * _edge_noise(x, y, SPOIL_SEED)
    return y < SIZE and _past_edge(x, y) < width


def _spoil_letter(x: int, y: int) -> str:
    if _is_hole(x, y - 1) or _is_hole(x - 1, y):
        return "t"
    if not _is_spoil(x, y + 1):
        return "d"
    return "t" if _edge_noise(x + y % 2, y, STRATA_SEED) > 0 or _is_hole(x, y + 1) else "E"


def _open_grave() -> Picture:
    picture = new(SIZE, SIZE)
    for x, y in cells(SIZE, SIZE):
        if _is_hole(x, y):
            put(picture, x, y, _hole_letter(x, y))
        elif _is_spoil(x, y):
            put(picture, x, y, _spoil_letter(x, y))
    for name, left, top in STAMPS:
        blit(picture, GRIDS[f"pit.{name}"], left, top)
    return picture


def sprites() -> list[Sprite]:
    return [Sprite("pit", [_open_grave()], (0, 0))]
