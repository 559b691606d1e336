"""The signpost."""
from ..drawing.canvas import outlined, still, top_at
from ..drawing.grids import load_grids
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/signpost")


def sprites() -> list[Sprite]:
    sign = GRIDS["signpost"]
    return [still("signpost", outlined(top_at(sign, 1 - sign.height), edge="1"))]
