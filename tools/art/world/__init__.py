"""The world's pictures: the ground and scenery tilesets, and the exit gate."""
from pathlib import Path

from ..sheet import write_sheet
from . import catalogue, gate, ground, tilesets


def write_all(root: Path) -> None:
    folder = root / "levels" / "tilesets"
    tilesets.write_ground(folder, ground.all_tiles())
    tilesets.write_scenery(folder, catalogue.all_props())
    write_sheet(root / "assets" / "sprites", "gate", gate.exit_gate_sprites())
