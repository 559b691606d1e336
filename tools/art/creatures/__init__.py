"""The later enemies, every elite and the bosses: three sheets in assets/sprites."""
from pathlib import Path

from ..sheet import write_sheet
from . import (
    bloater, bone_golem, drowned_bishop, elites, hand, hound, necromancer, shots, tax_collector,
    warden, worm,
)


def write_all(root: Path) -> None:
    sheets = {
        "creatures": (hound, warden, necromancer, worm, hand, bloater, shots),
        "elites": (elites,),
        "bosses": (tax_collector, bone_golem, drowned_bishop),
    }
    for name, makers in sheets.items():
        write_sheet(root / "assets" / "sprites", name,
                    [sprite for maker in makers for sprite in maker.sprites()])
