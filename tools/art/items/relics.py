"""The relics' icons: one for each grid in grids/items/relics.txt."""
from ..drawing.canvas import still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("items/relics")


def sprites() -> list[Sprite]:
    return [still(f"relic.{name}", standing(grid)) for name, grid in GRIDS.items()]
