"""Ammunition, the potion, the gem and the icons of the hotbar."""
from ..drawing.canvas import still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("items/icons")

ICONS = ("ammo", "potion", "gem", "shovel", "lodestone", "dodge")


def sprites() -> list[Sprite]:
    return [still(name, standing(GRIDS[name])) for name in ICONS]
