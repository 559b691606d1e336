"""The item box, which is drawn as a supply locker."""
from PIL import Image

from ..drawing.canvas import at, once, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture, flip, swap
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/item_box")

# How far the front edge is below the centre of the footprint, in px.
BOX_FRONT = 4

LAMP_TOP = -20
DOORS_TOP = -12
DOOR_HINGE = -7


def _item_box(door_width: int, lit: bool = True) -> Picture:
    """Draws the box.

    `door_width` is a door's apparent width, which is negative once the door has swung past its
    hinge.
    """
    door = GRIDS["item_box.door"]
    seen = door.resize((abs(door_width), door.height), Image.NEAREST)
    if door_width > 0:
        left = at(seen, DOOR_HINGE, DOORS_TOP)
    else:
        left = outlined(at(flip(seen), DOOR_HINGE + door_width - 1, DOORS_TOP + 1))
    lamp = GRIDS["item_box.lamp"] if lit else swap(GRIDS["item_box.lamp"], "wZz", "321")
    return stack(standing(GRIDS["item_box"], BOX_FRONT), outlined(top_at(lamp, LAMP_TOP)),
                 left, flip(left))


def sprites() -> list[Sprite]:
    shut, wide_open = GRIDS["item_box.door"].width, -5
    return [
        still("item_box.closed", _item_box(shut)),
        once("item_box.opening", [_item_box(width) for width in (5, 2, -3)], 80),
        still("item_box.open", _item_box(wide_open)),
        still("item_box.cooldown", _item_box(shut, lit=False)),
    ]
