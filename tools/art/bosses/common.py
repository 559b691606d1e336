"""Code that the bosses share. Most have one three-quarter view, used for every facing.

A boss fills the whole canvas, so its anchor is near the bottom of the canvas and not at the centre.
"""
import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from ..drawing.canvas import CENTRE, above, centred, moved, outlined, stack, top_at
from ..drawing.pixels import Picture
from ..drawing.shapes import Point
from ..enemies.animation import Action, PoseT, action_sprites, rising, sleeping
from ..enemies.digging import CLOD_FLIGHTS, EARTH
from ..output.sprite_sheet import Sprite

FLOOR = 35  # px from the middle of the canvas down to the anchor
# Each entry is how many px of the figure are under the floor in one frame of its entrance.
ENTRANCE_DEPTHS = (54, 42, 29, 16, 6)
HOLE_ABOVE_PX = 3  # px from the anchor up to the near edge of the hole
# A boss rises through heaps of earth. Each entry is a heap's offset right and down from the anchor,
# in px.
HEAPS = ((-21, -5), (21, -5), (-10, -4), (11, -4), (0, -3))


def polar(start: Point, degrees: float, distance: float) -> Point:
    """Returns the point that is `distance` px from `start`, at an angle clockwise from east."""
    angle = math.radians(degrees)
    return start[0] + math.cos(angle) * distance, start[1] + math.sin(angle) * distance


def on_floor(sprites: list[Sprite]) -> list[Sprite]:
    """Moves each sprite's anchor from the middle of the canvas down to FLOOR."""
    return [replace(sprite, anchor=(CENTRE, CENTRE + FLOOR)) for sprite in sprites]


def earth(frame: int) -> Picture:
    """Draws the ground as it breaks open, in one frame of an entrance."""
    heaps = [top_at(EARTH["mound"], FLOOR + down, right) for right, down in HEAPS]
    clods = [centred(EARTH["clod"], x * 5 // 2, FLOOR + y * 3 // 2) for x, y in CLOD_FLIGHTS[frame]]
    return outlined(*heaps, *clods, edge="d")


def entrance(figure: Picture, ground: Callable[[int], Picture]) -> list[Picture]:
    return [stack(ground(frame), above(moved(figure, 0, depth), FLOOR - HOLE_ABOVE_PX))
            for frame, depth in enumerate(ENTRANCE_DEPTHS)]


def boss_sprites(look: str, figure: Callable[[PoseT], Picture],
                 actions: Mapping[str, Action[PoseT]], *, sleep: list[Picture],
                 rise: list[Picture]) -> list[Sprite]:
    drawn = cache(figure)
    return on_floor([*action_sprites(look, lambda _facing, pose: drawn(pose), actions),
                     sleeping(look, sleep), rising(look, rise)])
