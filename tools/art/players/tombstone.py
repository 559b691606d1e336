"""The tombstone that marks a dead player."""
from ..drawing.canvas import outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("players/tombstone")


def _tombstone() -> Picture:
    return stack(standing(GRIDS["tombstone"]),
                 outlined(top_at(load_grids("players/hero")["hat.down"], -22)))


def sprites() -> list[Sprite]:
    return [still("tombstone", _tombstone())]
