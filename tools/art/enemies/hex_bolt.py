"""The hex bolt, a magic projectile that enemies fire."""
import math

from ..drawing.canvas import centred, looping, outlined, painted, stack
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture
from ..drawing.rotation import all_directions, along_and_across
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("enemies/hex_bolt")

HEX_RADIUS = 5.6
# Each entry is a flame: its offset from the flight line, its half width and its length.
HEX_FLAMES = ((0.0, 3.6, 15), (-3.6, 2.4, 11), (3.6, 2.4, 9.5))


def _hex_bolt(degrees: float) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        along, across = along_and_across(x, y, degrees)
        in_flame = any(along < 0 and abs(across - side) < half_width * (1 + along / length) * 1.3
                       for side, half_width, length in HEX_FLAMES)
        return "m" if math.hypot(x, y) < HEX_RADIUS or in_flame and abs(across) < 5 else None

    return stack(outlined(painted(letter_at)), centred(GRIDS["hex_skull"]))


def sprites() -> list[Sprite]:
    return [looping("hex_bolt", all_directions(16, _hex_bolt))]
