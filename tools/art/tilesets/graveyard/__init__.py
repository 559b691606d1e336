"""The graveyard's ground and scenery tilesets."""
from pathlib import Path

from ...output.tileset import write_scenery
from ..common.wang import WANG_SETS, write_ground
from . import ground, scenery


def write_tilesets(folder: Path) -> None:
    write_ground(folder, "ground", ground.all_tiles(), WANG_SETS)
    write_scenery(folder, "scenery", scenery.all_props())
