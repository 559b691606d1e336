"""The chapel's tiles, which may be animated or solid, and its brushes of one terrain."""
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ...drawing.pixels import Picture, Rgba
from ...output.tileset import TILE, SheetTile, WangSet, corner_wang_id, write_tiles
from ..common.wang import bent_coverage, bulges_for

FILLED, EMPTY = "#", "-"
FULL = FILLED * 4


@dataclass(frozen=True)
class Brush:
    """A Wang set of one terrain, painted over nothing."""

    name: str
    colour: Rgba
    kind: str = "corner"


@dataclass(frozen=True)
class Tile:
    """A chapel tile. Any further frames use the ids that follow its own."""

    name: str
    frames: list[Picture]
    brush: Brush | None = None
    wang_id: tuple[int, ...] = ()  # clockwise from the top edge; 1 where the terrain is
    surface: str = ""
    is_solid: bool = False
    probability: float = 1


def corner_cases() -> list[str]:
    """Returns each way to fill some, but not all, of a tile's corners, in reading order."""
    return ["".join(case) for case in itertools.product(EMPTY + FILLED, repeat=4)][1:-1]


def edge_variants() -> Iterator[tuple[str, float]]:
    return ((corners, bulge) for corners in corner_cases() for bulge in bulges_for(corners))


def px_inside(corners: str, bulge: float, seed: int, x: int, y: int) -> float:
    """Returns roughly how far a pixel is inside an irregular edge. It is negative outside."""
    return (bent_coverage(corners, FILLED, bulge, seed, x, y) - 0.5) * TILE


def brush_tile(brush: Brush, corners: str, frames: list[Picture], surface: str,
               probability: float = 1) -> Tile:
    """Returns a brush's tile.

    A mostly empty one has no surface, so the layer below sets the footsteps.
    """
    wang_id = corner_wang_id([int(corner == FILLED) for corner in corners])
    footstep_surface = surface if corners.count(FILLED) >= 2 else ""
    return Tile(brush.name, frames, brush, wang_id, footstep_surface, probability=probability)


def _sheet_tile(tile: Tile) -> SheetTile:
    return SheetTile(tile.frames, {"surface": tile.surface} if tile.surface else {},
                     boxes=[(0, 0, TILE, TILE)] if tile.is_solid else [],
                     probability=None if tile.probability == 1 else tile.probability,
                     wang_set=tile.brush.name if tile.brush else "", wang_id=tile.wang_id)


def write_tileset(folder: Path, name: str, tiles: list[Tile]) -> None:
    brushes = dict.fromkeys(tile.brush for tile in tiles if tile.brush)
    wang_sets = [WangSet(brush.name, ((brush.name, brush.colour),), brush.kind)
                 for brush in brushes]
    write_tiles(folder, name, list(map(_sheet_tile, tiles)), wang_sets)
