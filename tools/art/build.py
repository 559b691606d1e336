"""Runs every generator."""
from pathlib import Path

from .output.sprite_sheet import write_sheet
from .sheets import all_sheets
from .tilesets import catacombs, chapel, graveyard, lodge
from .ui.app_icon import write_icons
from .ui.fonts import write_fonts


def write_all(root: Path) -> None:
    for name, sprites in all_sheets().items():
        write_sheet(root / "assets" / "sprites", name, sprites)
    write_fonts(root / "assets" / "fonts")
    write_icons(root / "assets" / "icon")
    for area in (graveyard, lodge, catacombs, chapel):
        area.write_tilesets(root / "levels" / "tilesets")
