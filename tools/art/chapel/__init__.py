"""The drowned chapel's pictures: its ground, walls and scenery, its hazards and its door."""
from pathlib import Path

from ..sheet import write_sheet
from ..tilesets import write_scenery
from . import catalogue, door, floors, hazards, walls, water
from .tiles import write_tileset


def write_all(root: Path) -> None:
    folder = root / "levels" / "tilesets"
    write_tileset(folder, "chapel_floor", floors.all_tiles())
    write_tileset(folder, "chapel_water", water.all_tiles())
    write_tileset(folder, "chapel_walls", walls.all_tiles())
    write_scenery(folder, "chapel", catalogue.all_props())
    write_sheet(root / "assets" / "sprites", "chapel", [*hazards.sprites(), *door.sprites()])
