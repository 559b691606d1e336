"""Pressure plates and offering dishes. They are nine-slice sprites, so they fit a box of any size.

A dish is dark inside and has no bright gold, so that the coins on it stand out.
"""
import math

from ..drawing.canvas import centred, still
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, cells, new, put, rect, swap
from ..output.sprite_sheet import Sprite
from .areas import in_every_area

GRIDS = load_grids("wiring/plate")

SIZE = 24  # three slices of 8 px
RISE = 3  # px that a plate stands above the floor until it is pressed
DISH_RADIUS = 8
# From light to dark. Each contrasts with its area's floor.
SLABS = {"graveyard": "5432", "catacombs": "StEe", "chapel": "w543"}
LININGS = {"graveyard": "rd", "catacombs": "rd", "chapel": "v1"}


def _plate(area: str, is_down: bool) -> Picture:
    light, face, shade, dark = tuple(SLABS[area])
    plate = new(SIZE, SIZE)
    rect(plate, 1, 0, SIZE - 2, SIZE, "k")
    rect(plate, 0, 1, SIZE, SIZE - 2, "k")
    if is_down:
        rect(plate, 1, 1, SIZE - 2, SIZE - 2, "z")
        rect(plate, 2, 2, SIZE - 4, SIZE - 4, "1")
        rect(plate, 3, 4, SIZE - 5, SIZE - 6, shade)
        rect(plate, 3, 4, SIZE - 5, 1, dark)
        return plate
    top = SIZE - 2 - RISE
    rect(plate, 1, 1, SIZE - 2, SIZE - 2, dark)
    rect(plate, 1, 1, SIZE - 2, top + 1, shade)
    rect(plate, 1, 1, SIZE - 3, top, light)
    rect(plate, 2, 2, SIZE - 4, top - 1, face)
    for x, y in ((2, 2), (SIZE - 4, 2), (2, top - 1), (SIZE - 4, top - 1)):
        put(plate, x + (x < 3), y + (y < 3), dark)
    return plate


def _dish(area: str, is_down: bool) -> Picture:
    lining, shadow = tuple(LININGS[area])
    lit_rim, rim, foot = tuple("Zzg" if is_down else "SOo")
    dish = new(SIZE, SIZE)
    for x, y in cells(SIZE, SIZE):
        right, down = (along + 0.5 - min(max(along + 0.5, DISH_RADIUS), SIZE - DISH_RADIUS)
                       for along in (x, y))
        depth = DISH_RADIUS - math.hypot(right, down)
        is_far_side = right + down < 0
        rings = ("k", lit_rim if is_far_side else foot, rim if down > 0 else foot,
                 shadow if is_far_side else lining)
        if depth >= 0:
            put(dish, x, y, rings[int(depth)] if depth < len(rings) else lining)
    return dish


def _sprites_of(look: str, area: str) -> list[Sprite]:
    def mark(name: str, paint: str, y: int) -> Picture:
        return centred(swap(GRIDS[name], "Vv", paint), 0, y)

    middle = (SIZE // 2, SIZE // 2)
    return [
        Sprite(f"{look}.up", [_plate(area, False)], middle),
        Sprite(f"{look}.down", [_plate(area, True)], middle),
        still(f"{look}.up.mark", mark("arrow", "Rr", -2)),
        still(f"{look}.down.mark", mark("arrow", "Zz", 0)),
        Sprite(f"{look}.gold.up", [_dish(area, False)], middle),
        Sprite(f"{look}.gold.down", [_dish(area, True)], middle),
        still(f"{look}.gold.up.mark", mark("balance", "St", -1)),
        still(f"{look}.gold.down.mark", mark("balance", "Zz", -1)),
    ]


def sprites() -> list[Sprite]:
    return in_every_area("plate", _sprites_of)
