"""The urn, whole and broken."""
from ..drawing.canvas import centred, outlined, still
from ..drawing.grids import load_grids
from ..drawing.objects import debris, standing
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/urn")

# How far the front edge is below the centre of the footprint, in px.
URN_FRONT = 2


def sprites() -> list[Sprite]:
    return [
        still("urn", standing(GRIDS["urn"], URN_FRONT)),
        still("urn.broken", outlined(centred(GRIDS["urn.broken"]), edge="d")),
        debris("urn", GRIDS),
    ]
