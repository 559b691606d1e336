"""The floor and scenery tilesets of the gravedigger's lodge."""
from pathlib import Path

from ...output.tileset import write_scenery
from ..common.wang import write_ground
from . import floors, scenery


def write_tilesets(folder: Path) -> None:
    write_ground(folder, "lodge_floor", floors.all_tiles(), {})
    write_scenery(folder, "lodge", scenery.all_props())
