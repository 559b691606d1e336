"""The icons of jobs, objectives and curses, and the marks that go on them and on relics."""
from ..drawing.canvas import centred, outlined, still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("ui/run_icons")

# These objectives share the picture of their plainest job.
SHARED = {"objective.coffin": "job.alderman", "objective.key": "job.locksmith"}


def sprites() -> list[Sprite]:
    grids = GRIDS | {name: GRIDS[source] for name, source in SHARED.items()}
    # A prize of gold is drawn where an item would be, so it has an item's anchor.
    return [still(name, standing(grid) if name == "prize.gold" else outlined(centred(grid)))
            for name, grid in grids.items()]
