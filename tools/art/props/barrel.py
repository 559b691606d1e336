"""The powder barrel, standing and rolling."""
import math

from ..drawing.canvas import looping, still
from ..drawing.grids import load_grids
from ..drawing.objects import debris, standing
from ..drawing.pixels import Picture, cells, get, put
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/barrel")

# How far the front edge is below the centre of the footprint, in px.
BARREL_FRONT = 4

ROLL_FRAMES = 4
STAVE_ROWS = 4
BARREL_END_CENTRE = (7, 12)
DARKER_WOOD = {"t": "e", "E": "d", "e": "d"}


def _darken(barrel: Picture, x: int, y: int) -> None:
    letter = get(barrel, x, y)
    if letter in DARKER_WOOD:
        put(barrel, x, y, DARKER_WOOD[letter])


def _rolling_down(turn: int) -> Picture:
    """Draws the barrel lying across the screen, with the joints between its staves moving down."""
    barrel = GRIDS["barrel.across"].copy()
    for x, y in cells(*barrel.size):
        if y % STAVE_ROWS == turn:
            _darken(barrel, x, y)
    return barrel


def _rolling_side(turn: int) -> Picture:
    """Draws the barrel with its end towards the camera. The cross on that end turns clockwise."""
    barrel = GRIDS["barrel.end"].copy()
    angle = math.pi / 2 * turn / ROLL_FRAMES
    for x, y in cells(*barrel.size):
        right, down = x + 0.5 - BARREL_END_CENTRE[0], y + 0.5 - BARREL_END_CENTRE[1]
        along = right * math.cos(angle) + down * math.sin(angle)
        across = down * math.cos(angle) - right * math.sin(angle)
        if math.hypot(right / 6, down / 4) < 1 and min(abs(along), abs(across)) < 0.75:
            _darken(barrel, x, y)
    return barrel


def sprites() -> list[Sprite]:
    rolls = {"side": _rolling_side, "down": _rolling_down}
    return [
        still("barrel", standing(GRIDS["barrel"], BARREL_FRONT)),
        *(looping(f"barrel.rolling.{heading}",
                  [standing(draw(turn), BARREL_FRONT) for turn in range(ROLL_FRAMES)], 70)
          for heading, draw in rolls.items()),
    ]


def debris_sprite() -> Sprite:
    return debris("barrel", GRIDS)
