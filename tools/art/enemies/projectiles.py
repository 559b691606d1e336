"""The projectiles of the bosses and the bloater.

Like the hex bolt, each is white inside magenta.
"""
import math

from ..drawing.canvas import centred, looping, outlined, stack
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture
from ..drawing.rotation import all_directions, rotated
from ..drawing.shapes import Point, oval, polygon
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("enemies/projectiles")

DIRECTIONS = 16
WRIT_FRAME_MS = 45
# Each entry is a corner of the flame behind a shard, along and across the flight line.
SHARD_FLAME = ((6, 0), (-2, 4), (-11, 4), (-8, 1.5), (-14, 0), (-8, -1.5), (-11, -4), (-2, -4))
# Each entry is a drop of brine: its offset along and across the flight line, and its radius.
BRINE_DROPS = ((0, 0, 5.8), (-4.5, 0, 3.8), (-8, 0.5, 2.2), (-12.5, -1.5, 1.5), (-8.5, 5, 1.2))


def _heading(along: float, across: float, degrees: float) -> Point:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return along * cosine - across * sine, along * sine + across * cosine


def _writ(degrees: float) -> Picture:
    paper = rotated(centred(GRIDS["writ"]), degrees)
    return outlined(outlined(outlined(paper, edge="m"), edge="m"))


def _bone_shard(degrees: float) -> Picture:
    trail = polygon([_heading(along, across, degrees) for along, across in SHARD_FLAME], "m")
    return outlined(trail, outlined(rotated(centred(GRIDS["shard"]), degrees), edge="m"))


def _brine(degrees: float) -> Picture:
    drops = [oval(_heading(along, across, degrees), (radius, radius), "m")
             for along, across, radius in BRINE_DROPS]
    return stack(outlined(*drops), centred(GRIDS["brine"]))


def sprites() -> list[Sprite]:
    """The writ's frames cover one full rotation, so they work as directions or as a spin."""
    spin = [_writ(360 * index / DIRECTIONS) for index in range(DIRECTIONS)]
    return [looping("writ", spin, WRIT_FRAME_MS),
            looping("bone_shard", all_directions(DIRECTIONS, _bone_shard)),
            looping("brine", all_directions(DIRECTIONS, _brine))]
