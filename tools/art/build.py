"""Runs every generator."""
from pathlib import Path

from . import catacombs, chapel, creatures, sprites, world


def write_all(root: Path) -> None:
    for package in (sprites, creatures, world, catacombs, chapel):
        package.write_all(root)
