"""Writes the catacombs' tilesets, after recolouring them and making the walls solid."""
from dataclasses import replace
from pathlib import Path

from ...output.prop import Prop
from ...output.tileset import TILE, Box, SheetTile, write_scenery, write_tiles
from ..common.wang import NOTHING, Brushes, Tile, sheet_tile, wang_sets_of
from .colours import AREA_PALETTE, to_area_palette

COLUMNS = 20


def _solid_boxes(corners: str) -> list[Box]:
    """Returns the squares of a wall tile's corners, joined into as few boxes as will cover them."""
    half = TILE // 2
    spans = {(True, True): (0, TILE), (True, False): (0, half), (False, True): (half, half)}
    upper, lower = (spans.get((left != NOTHING, right != NOTHING))
                    for left, right in ((corners[0], corners[1]), (corners[2], corners[3])))
    if upper and upper == lower:
        return [(upper[0], 0, upper[1], TILE)]
    return [(span[0], y, span[1], half) for span, y in ((upper, 0), (lower, half)) if span]


def _sheet_tile(tile: Tile, brushes: Brushes, is_wall: bool) -> SheetTile:
    plain = replace(sheet_tile(tile, brushes), frames=[to_area_palette(tile.picture)])
    if tile.surface or not is_wall:
        return plain
    if NOTHING not in tile.corners:
        return replace(plain, properties={"solid": True})
    return replace(plain, boxes=_solid_boxes(tile.corners))


def write_area_tiles(folder: Path, name: str, tiles: list[Tile], brushes: Brushes,
                     are_walls: bool = False) -> None:
    write_tiles(folder, name, [_sheet_tile(tile, brushes, are_walls) for tile in tiles],
                wang_sets_of(brushes, AREA_PALETTE), COLUMNS)


def write_area_scenery(folder: Path, name: str, props: list[Prop]) -> None:
    write_scenery(folder, name,
                  [replace(prop, frames=list(map(to_area_palette, prop.frames))) for prop in props])
