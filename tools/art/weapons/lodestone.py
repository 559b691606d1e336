"""The lodestone as a player holds it."""
from ..drawing.canvas import at
from ..drawing.grids import load_grids
from ..drawing.rotation import aimed
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("weapons/lodestone")


def sprites() -> list[Sprite]:
    return [aimed("lodestone.held", at(GRIDS["lodestone"], 2, -5))]
