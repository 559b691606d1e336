"""The power-up crate, the supply locker and the powder barrel. Anchors are mid-footprint."""
import math

from PIL import Image

from ..drawing.canvas import at, hung, inked, looping, once, stack, still
from ..drawing.grids import load_grids
from ..drawing.objects import GLINT_FRAME_MS, debris, glinting, standing
from ..drawing.pixels import Picture, blit, cells, flip, get, put, swap
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props")

# How far each prop's front edge is below the centre of its footprint, in px.
CRATE_FRONT = 5
LOCKER_FRONT = 4
BARREL_FRONT = 4

CRATE_GLINT_COLUMNS = (7, 14, 21, 28)
BOLT_CORNER = (5, 7)
BLINK_FRAMES = slice(5, 7)

LAMP_TOP = -20
DOORS_TOP = -12
DOOR_HINGE = -7

ROLL_FRAMES = 4
STAVE_ROWS = 4
BARREL_END_CENTRE = (7, 12)
DARKER_WOOD = {"t": "e", "E": "d", "e": "d"}


def _crate(bolt: Picture) -> Picture:
    crate = GRIDS["crate"].copy()
    blit(crate, bolt, *BOLT_CORNER)
    return crate


def _crates() -> list[Sprite]:
    bolt = GRIDS["crate.bolt"]
    real = glinting(_crate(bolt), CRATE_GLINT_COLUMNS)
    fake = glinting(_crate(flip(bolt)), CRATE_GLINT_COLUMNS)
    fake[BLINK_FRAMES] = [_crate(swap(flip(bolt), "wYy", "sRR"))] * len(fake[BLINK_FRAMES])
    return [looping(name, [standing(frame, CRATE_FRONT) for frame in frames], GLINT_FRAME_MS)
            for name, frames in (("crate", real), ("crate.fake", fake))]


def _locker(door_width: int, lit: bool = True) -> Picture:
    """A door is as wide as it looks from the front: negative once it has swung past its hinge."""
    door = GRIDS["item_box.door"]
    seen = door.resize((abs(door_width), door.height), Image.NEAREST)
    if door_width > 0:
        left = at(seen, DOOR_HINGE, DOORS_TOP)
    else:
        left = inked(at(flip(seen), DOOR_HINGE + door_width - 1, DOORS_TOP + 1))
    lamp = GRIDS["item_box.lamp"] if lit else swap(GRIDS["item_box.lamp"], "wZz", "321")
    return stack(standing(GRIDS["item_box"], LOCKER_FRONT), inked(hung(lamp, LAMP_TOP)),
                 left, flip(left))


def _lockers() -> list[Sprite]:
    shut, wide_open = GRIDS["item_box.door"].width, -5
    return [
        still("item_box.closed", _locker(shut)),
        once("item_box.opening", [_locker(width) for width in (5, 2, -3)], 80),
        still("item_box.open", _locker(wide_open)),
        still("item_box.cooldown", _locker(shut, lit=False)),
    ]


def _darken(barrel: Picture, x: int, y: int) -> None:
    letter = get(barrel, x, y)
    if letter in DARKER_WOOD:
        put(barrel, x, y, DARKER_WOOD[letter])


def _rolling_down(turn: int) -> Picture:
    """It lies across the screen, and the joints between its staves run down it."""
    barrel = GRIDS["barrel.across"].copy()
    for x, y in cells(*barrel.size):
        if y % STAVE_ROWS == turn:
            _darken(barrel, x, y)
    return barrel


def _rolling_side(turn: int) -> Picture:
    """Its head faces the camera, and the cross on it turns clockwise."""
    barrel = GRIDS["barrel.end"].copy()
    angle = math.pi / 2 * turn / ROLL_FRAMES
    for x, y in cells(*barrel.size):
        right, down = x + 0.5 - BARREL_END_CENTRE[0], y + 0.5 - BARREL_END_CENTRE[1]
        along = right * math.cos(angle) + down * math.sin(angle)
        across = down * math.cos(angle) - right * math.sin(angle)
        if math.hypot(right / 6, down / 4) < 1 and min(abs(along), abs(across)) < 0.75:
            _darken(barrel, x, y)
    return barrel


def _barrels() -> list[Sprite]:
    rolls = {"side": _rolling_side, "down": _rolling_down}
    return [
        still("barrel", standing(GRIDS["barrel"], BARREL_FRONT)),
        *(looping(f"barrel.rolling.{heading}",
                  [standing(draw(turn), BARREL_FRONT) for turn in range(ROLL_FRAMES)], 70)
          for heading, draw in rolls.items()),
    ]


def sprites() -> list[Sprite]:
    broken = [debris(kind, GRIDS) for kind in ("crate", "barrel")]
    return _crates() + _lockers() + _barrels() + broken
