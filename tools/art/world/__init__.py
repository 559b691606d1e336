"""The world's pictures: the graveyard's and the lodge's tilesets, and the exit gate."""
from dataclasses import replace
from pathlib import Path

from ..sheet import write_sheet
from ..tilesets import write_scenery, write_tiles
from . import catalogue, gate, ground, lodge
from .wang import WANG_SETS, Brushes, Tile, sheet_tile, wang_sets_of


def _write_ground(folder: Path, name: str, tiles: list[Tile], brushes: Brushes) -> None:
    weighted = [replace(sheet_tile(tile, brushes), probability=tile.probability)
                if tile.surface or tile.probability != 1 else sheet_tile(tile, brushes)
                for tile in tiles]
    write_tiles(folder, name, weighted, wang_sets_of(brushes))


def write_all(root: Path) -> None:
    folder = root / "levels" / "tilesets"
    _write_ground(folder, "ground", ground.all_tiles(), WANG_SETS)
    write_scenery(folder, "scenery", catalogue.all_props())
    _write_ground(folder, "lodge_floor", lodge.floor_tiles(), {})
    write_scenery(folder, "lodge", lodge.all_props())
    write_sheet(root / "assets" / "sprites", "gate", gate.exit_gate_sprites())
