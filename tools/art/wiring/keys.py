"""Keys and quest items. The game draws the same sprite on the ground and in the bag."""
from ..drawing.canvas import looping
from ..drawing.grids import load_grids
from ..drawing.objects import GLINT_FRAME_MS, glinting, standing
from ..drawing.pixels import swap
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("wiring/keys")

GLINT_COLUMNS = (3, 8, 13, 18)


def sprites() -> list[Sprite]:
    pictures = GRIDS | {"iron_key": swap(GRIDS["iron_key"], "w543", "iCcc")}
    return [looping(name, [standing(frame) for frame in glinting(picture, GLINT_COLUMNS)],
                    GLINT_FRAME_MS) for name, picture in pictures.items()]
