"""The catacombs' floor, wall and scenery tilesets."""
from pathlib import Path

from . import floors, scenery, walls
from .writer import write_area_scenery, write_area_tiles


def write_tilesets(folder: Path) -> None:
    write_area_tiles(folder, "catacombs_floors", floors.all_tiles(), floors.BRUSHES)
    write_area_tiles(folder, "catacombs_walls", walls.all_tiles(), walls.BRUSHES, are_walls=True)
    write_area_scenery(folder, "catacombs_scenery", scenery.all_props())
