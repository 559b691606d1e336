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
BOWL_SIZE = (30, 28)
BOWL_FRAMES = 6  # from empty to heaped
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


def _bowl(filled: float) -> Picture:
    """Draws the silver bowl that stands on a large dish. Its gold rises, then heaps up."""
    width, height = BOWL_SIZE

    def inside(x: float, y: float, middle: float, half_width: float, half_height: float) -> bool:
        return math.hypot(x / half_width, (y - middle) / half_height) < 1

    def letter_at(x: float, y: float, glint: int) -> str | None:
        is_heaped = filled == 1 and y < 12 and inside(x, y, 11.5, 9.5, 10)
        is_gold = filled > 0 and inside(x, y, 15 - 4 * filled, 4 + 8 * filled, 2 + 3.5 * filled)
        if is_heaped or (is_gold and inside(x, y, 11, 11.5, 5.5)):
            return "yOyoyOY"[glint] if x < 5 else "OoOoOOy"[glint]
        if inside(x, y, 11, 11.5, 5.5):
            return "1" if y < 9 else "2" if y < 13 else "3"
        if inside(x, y, 11, 13.5, 7.5):
            return "w" if x < 3 else "5"
        if y > 11 and inside(x, y, 11, 13.5, 12.5):
            return "5" if -9 < x < -5 else "4" if x < 5 else "3"
        return "3" if inside(x, y, 23.5, 7, 3) else None

    bowl = new(width, height)
    for x, y in cells(width, height):
        letter = letter_at(x + 0.5 - width / 2, y + 0.5, (x // 2 * 3 + y * 5) % 7)
        is_edge = any(letter_at(x + dx + 0.5 - width / 2, y + dy + 0.5, 0)
                      for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
        if letter or is_edge:
            put(bowl, x, y, letter or "k")
    return bowl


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
    bowls = [_bowl(frame / (BOWL_FRAMES - 1)) for frame in range(BOWL_FRAMES)]
    return [*in_every_area("plate", _sprites_of),
            Sprite("offering_bowl", bowls, (BOWL_SIZE[0] // 2, BOWL_SIZE[1] // 2 + 1))]
