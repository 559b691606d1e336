"""Solid breakables, in pieces of one tile that the game repeats over the box.

Each frame is a different piece. They are paler than scenery, as they are there to be hit.
"""
from random import Random

from ..drawing.canvas import at, blank, centred, looping, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import CLEAR, Picture, flip, masked, new, rect
from ..drawing.rotation import rotated
from ..drawing.shapes import Point, between, limb, line, polygon
from ..output.sprite_sheet import Sprite
from ..output.tileset import TILE
from ..tilesets.common.materials import draw_stripes
from .areas import in_every_area

GRIDS = load_grids("wiring/barricade")

PIECES = 3
# For each piece, the height of both ends of each board.
BOARDS = (((6, 5), (11, 19)), ((4, 7), (17, 14), (12, 10)), ((7, 4), (19, 11)))
PEW_DEGREES = (-24, 180, 28)
WALL_TOP, WALL_FACE = 12, 15
CRACKS: tuple[list[Point], ...] = ([(1, -26), (-2, -21), (1, -16), (-2, -11), (1, -7), (0, -3)],
                                   [(-5, -24), (-2, -19), (3, -15), (2, -10), (5, -6)],
                                   [(4, -25), (2, -20), (-3, -15), (-1, -9), (-4, -4)])
HOLE = ((-4, -2), (0, -2), (0, -5), (4, -5), (4, 2), (-2, 2))


def _board(start: Point, end: Point) -> Picture:
    nails = (centred(new(1, 1, "2"), *between(start, end, share)) for share in (0.2, 0.8))
    return outlined(limb([start, end], 4, "StE"), *nails, edge="d")


def _boards(piece: int, is_damaged: bool) -> Picture:
    stakes = []
    for index, x in enumerate((-7, -2, 3)):
        height = 22 + (piece + index * 2) % 3 * 2 - (9 if is_damaged and index != piece else 0)
        stake = new(4, height)
        draw_stripes(stake, 0, 2, height, "tEEe")
        draw_stripes(stake, 1, 0, 3, "St")
        stakes.append(outlined(at(stake, x, -height - 1), edge="d"))
    boards = [((-7.0, -float(left)), (7.0, -float(right))) for left, right in BOARDS[piece]]
    if is_damaged:
        start, end = boards[1]
        boards[1:] = [(start, between(start, end, 0.4, (0, 4)))]
    return outlined(*stakes, *(_board(*ends) for ends in boards))


def _brickwork(piece: int, is_damaged: bool) -> Picture:
    rng = Random(piece)
    wall = new(TILE, WALL_TOP + WALL_FACE, "e")
    for row, y in enumerate(range(0, WALL_TOP, 6)):
        for x in range(-(row % 2) * 4, TILE, 8):
            rect(wall, x, y, 8, 6, "b")
            rect(wall, x, y, 7, 5, "B")
    for row, y in enumerate(range(WALL_TOP + 1, wall.height, 5)):
        for x in range(-(row % 2) * 4, TILE, 8):
            rect(wall, x, y, 7, 4, rng.choice("bbE"))
            rect(wall, x, y, rng.randint(2, 5), 1, "B")
    if is_damaged:
        wall.paste(CLEAR, (piece * 4, 0, piece * 4 + 8, 5))
    shape = top_at(wall, -wall.height - 1)
    hole = moved(polygon(HOLE, "k"), piece - 1, piece * 2 - 11)
    cracks = stack(line(CRACKS[piece], "d"),
                   stack(line(CRACKS[piece - 1], "k"), hole) if is_damaged else blank())
    return outlined(shape, masked(cracks, shape))


def _pews(piece: int, is_damaged: bool) -> Picture:
    pew = GRIDS["pew.broken" if is_damaged else "pew"]
    tilt = PEW_DEGREES[piece] * (1.5 if is_damaged else 1)
    upper = moved(outlined(rotated(centred(flip(pew)), tilt)), 0, -14 if is_damaged else -17)
    layers = [upper, outlined(top_at(pew, -13))]
    if piece != 1 and not is_damaged:
        layers.append(outlined(centred(GRIDS["hassock"], 2 - piece * 2, -3)))
    return stack(*layers)


def _sprites_of(look: str, area: str) -> list[Sprite]:
    draw = {"graveyard": _boards, "catacombs": _brickwork, "chapel": _pews}[area]
    parts = [grid for name, grid in GRIDS.items() if name.startswith(f"{area}.part")]
    return [
        looping(look, [draw(piece, False) for piece in range(PIECES)]),
        looping(f"{look}.damaged", [draw(piece, True) for piece in range(PIECES)]),
        looping(f"{look}.parts", [outlined(centred(part)) for part in parts]),
    ]


def sprites() -> list[Sprite]:
    return in_every_area("barricade", _sprites_of)
