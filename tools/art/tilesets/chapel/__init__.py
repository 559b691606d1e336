"""The drowned chapel's floor, water, wall and scenery tilesets."""
from pathlib import Path

from ...output.tileset import write_scenery
from . import floors, scenery, walls, water
from .tiles import write_tileset


def write_tilesets(folder: Path) -> None:
    write_tileset(folder, "chapel_floor", floors.all_tiles())
    write_tileset(folder, "chapel_water", water.all_tiles())
    write_tileset(folder, "chapel_walls", walls.all_tiles())
    write_scenery(folder, "chapel", scenery.all_props())
