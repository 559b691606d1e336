"""What the bosses share. Each has one three-quarter drawing, which serves for every facing.

A boss fills the whole stage, so it stands on a line near the stage's foot, not on its middle.
"""
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from ..drawing.canvas import CENTRE, above, centred, moved, outlined, stack, top_at
from ..drawing.pixels import Picture
from ..enemies.animation import Action, PoseT, action_sprites, rising, sleeping
from ..enemies.digging import CLOD_FLIGHTS, EARTH
from ..output.sprite_sheet import Sprite

FLOOR = 35  # px from the middle of the stage down to the anchor
# For each frame of an entrance, the px of the figure that are still under the floor.
ENTRANCE_DEPTHS = (54, 42, 29, 16, 6)
HOLE_ABOVE_PX = 3  # from the anchor up to the near lip of the hole
# The heaps of earth that a boss comes up through: px to the right of the anchor, and down.
HEAPS = ((-21, -5), (21, -5), (-10, -4), (11, -4), (0, -3))


def earth(frame: int) -> Picture:
    """The ground as it breaks open, in one frame of an entrance."""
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
    made = [*action_sprites(look, lambda _facing, pose: drawn(pose), actions),
            sleeping(look, sleep), rising(look, rise)]
    return [replace(sprite, anchor=(CENTRE, CENTRE + FLOOR)) for sprite in made]
