"""The oil slick."""
import math

from ..drawing.canvas import at, painted, stack, still
from ..drawing.grids import load_grids
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("hazards/oil")

# Each entry is the centre and radii, in px, of one of the pools that form the slick.
OIL_POOLS = ((-5, 0, 16, 9), (8, -6, 14, 7), (8, 6, 13, 7), (-18, -4, 8, 4), (23, 0, 3, 2),
             (-13, 13, 4, 2.2), (-11, -13, 3, 2))


def _is_oil(x: float, y: float) -> bool:
    return any(math.hypot((x - left) / width, (y - top) / height) < 1
               for left, top, width, height in OIL_POOLS)


def _oil_letter(x: float, y: float) -> str | None:
    """Colours the slick. Its top edge is lit, because a dark one would look like a hole."""
    if not _is_oil(x, y):
        return None
    if not _is_oil(x, y + 1):
        return "k"
    if not _is_oil(x, y - 1):
        return "4"
    return "1" if _is_oil(x - 1, y - 3) else "2"


def sprites() -> list[Sprite]:
    return [still("oil.slick", stack(painted(_oil_letter), at(GRIDS["oil.glints"], -20, -9)))]
