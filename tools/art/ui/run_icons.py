"""The icons of jobs, objectives and curses, and the marks that go on them and on relics."""
from ..drawing.canvas import centred, outlined, still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("ui/run_icons")


def sprites() -> list[Sprite]:
    # A prize of gold is drawn where an item would be, so it has an item's anchor.
    return [still(name, standing(grid) if name == "prize.gold" else outlined(centred(grid)))
            for name, grid in GRIDS.items()]
