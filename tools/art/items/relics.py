"""The icons of the relics and of their families: one for each grid."""
from ..drawing.canvas import still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("items/relics")
FAMILY_GRIDS = load_grids("items/relic_families")


def sprites() -> list[Sprite]:
    return [*(still(f"relic.{name}", standing(grid)) for name, grid in GRIDS.items()),
            *(still(f"family.{name}", standing(grid)) for name, grid in FAMILY_GRIDS.items())]
