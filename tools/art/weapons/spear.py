"""The spear in flight."""
from ..drawing.canvas import centred
from ..drawing.grids import load_grids
from ..drawing.rotation import aimed
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("weapons/spear")


def sprites() -> list[Sprite]:
    return [aimed("spear.flying", centred(GRIDS["spear"]))]
