"""The catacombs' pictures: floor, wall and scenery tilesets, two hazards and the exit."""
from pathlib import Path

from ..sheet import write_sheet
from . import catalogue, floors, sprites, walls
from .tilesets import write_dyed_scenery, write_dyed_tiles


def write_all(root: Path) -> None:
    folder = root / "levels" / "tilesets"
    write_dyed_tiles(folder, "catacombs_floors", floors.all_tiles(), floors.BRUSHES)
    write_dyed_tiles(folder, "catacombs_walls", walls.all_tiles(), walls.BRUSHES, are_walls=True)
    write_dyed_scenery(folder, "catacombs_scenery", catalogue.all_props())
    write_sheet(root / "assets" / "sprites", "catacombs", sprites.all_sprites())
