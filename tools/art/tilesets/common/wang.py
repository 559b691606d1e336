"""The ground's corner Wang sets, which Tiled offers as terrain brushes, and their geometry.

A tile's `corners` are four terrain letters: top left, top right, bottom left, bottom right.
"""
import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ...drawing.pixels import PALETTE, Picture, Rgba, noise
from ...output.tileset import TILE, SheetTile, WangSet, corner_wang_id, write_tiles

DIRT, FLAGSTONES, GRASS, SHADE = "d", "s", ".", ","
NOTHING, GRAVEL, WATER, PLANKS = "-", "g", "w", "p"

# For each Wang set, its terrains in order: the name that Tiled shows, and the palette letter.
Brushes = dict[str, dict[str, tuple[str, str]]]

WANG_SETS: Brushes = {
    "paving": {DIRT: ("dirt", "e"), FLAGSTONES: ("flagstones", "3")},
    "turf": {DIRT: ("bare", "e"), GRASS: ("grass", "G"), SHADE: ("shaded grass", "g")},
    "gravel": {NOTHING: ("no gravel", "e"), GRAVEL: ("gravel", "b")},
    "water": {NOTHING: ("dry", "e"), WATER: ("water", "c")},
    "boardwalk": {NOTHING: ("no planks", "e"), PLANKS: ("planks", "t")},
}

# Each bulge gives one variant of a tile. Straight sides need large bulges. Corners need small ones,
# or diagonals look like stairs. Junctions of three terrains are rare, so they need few.
SIDE_BULGES = (-0.3, -0.2, -0.1, 0.1, 0.2, 0.3)
CORNER_BULGES = (-0.09, -0.03, 0.03, 0.09)
JUNCTION_BULGES = (-0.1, 0.1)


@dataclass(frozen=True)
class Tile:
    group: str  # a Wang set, or a kind of decal
    picture: Picture
    corners: str = ""  # decals have none
    surface: str = ""  # empty where the layer below decides
    probability: float = 1


def overlay_tile(wang_set: str, picture: Picture, corners: str, surface: str) -> Tile:
    """Returns an overlay's tile.

    A mostly empty one has no surface, so the layer below sets the footsteps.
    """
    return Tile(wang_set, picture, corners, surface if corners.count(NOTHING) <= 2 else "")


def wang_sets_of(brushes: Brushes, palette: Mapping[str, Rgba] = PALETTE) -> list[WangSet]:
    return [WangSet(group, tuple((name, palette[letter]) for name, letter in terrains.values()))
            for group, terrains in brushes.items()]


def sheet_tile(tile: Tile, brushes: Brushes) -> SheetTile:
    wang_id: tuple[int, ...] = ()
    if tile.group in brushes:
        terrains = list(brushes[tile.group])
        wang_id = corner_wang_id([terrains.index(corner) + 1 for corner in tile.corners])
    return SheetTile([tile.picture], {"surface": tile.surface} if tile.surface else {},
                     wang_set=tile.group, wang_id=wang_id)


def _share_of_tile(position: float) -> float:
    return min(max(position / TILE, 0), 1)


def coverage(corners: str, terrain: str, x: float, y: float) -> float:
    """Interpolates a terrain's share of a point. On a border, only that border's corners count."""
    across, down = _share_of_tile(x), _share_of_tile(y)
    weights = ((1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down)
    return sum(weight for corner, weight in zip(corners, weights) if corner == terrain)


def every_corner_case(wang_set: str) -> Iterator[str]:
    return map("".join, itertools.product(WANG_SETS[wang_set], repeat=4))


def bulges_for(corners: str) -> tuple[float, ...]:
    if len(set(corners)) == 3:
        return JUNCTION_BULGES
    is_straight = corners[0] != corners[3] and corners[1] != corners[2]
    return SIDE_BULGES if is_straight else CORNER_BULGES


def bend_weight_at(x: float, y: float) -> float:
    """Returns how much an edge may bend, from 1 in the tile's middle to 0 on its border."""
    return math.sin(math.pi * _share_of_tile(x)) * math.sin(math.pi * _share_of_tile(y))


def bend_at(x: float, y: float, bulge: float, seed: int) -> float:
    """Returns the offset to add to a terrain's coverage to make its edge irregular."""
    return bend_weight_at(x, y) * (bulge + 0.3 * (noise(x / 6, y / 6, seed) - 0.5))


def write_ground(folder: Path, name: str, tiles: list[Tile], brushes: Brushes) -> None:
    weighted = [replace(sheet_tile(tile, brushes), probability=tile.probability)
                if tile.surface or tile.probability != 1 else sheet_tile(tile, brushes)
                for tile in tiles]
    write_tiles(folder, name, weighted, wang_sets_of(brushes))


def bent_coverage(corners: str, terrain: str, bulge: float, seed: int, x: int, y: int) -> float:
    """Returns a terrain's coverage at a pixel's centre, with the bend of its edge added."""
    return coverage(corners, terrain, x + 0.5, y + 0.5) + bend_at(x + 0.5, y + 0.5, bulge, seed)


def overlay_corner_cases(terrain: str) -> Iterator[str]:
    return map("".join, itertools.product(NOTHING + terrain, repeat=4))


def overlay_variants(terrain: str, full_variants: int) -> Iterator[tuple[str, float]]:
    """Yields the corners and the bulge of each tile of an overlay that has irregular edges."""
    for corners in overlay_corner_cases(terrain):
        if terrain not in corners:
            yield corners, 0
        else:
            bulges = bulges_for(corners) if NOTHING in corners else (0,) * full_variants
            yield from ((corners, bulge) for bulge in bulges)
