"""Directional sprites: the hero's tools, the shovel's arc, and everything that is fired."""
import math
from functools import partial

from ..drawing.canvas import at, centred, inked, looping, painted, stack
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture
from ..drawing.rotation import compass, turned, turned_and_inked
from ..output.sprite_sheet import Sprite

SMEAR_RADIUS = 34
SMEAR_DEGREES = 130
SMEAR_WIDEST_AT = 0.85
# For each stage: where along the arc it starts and ends (0 to 1), and its greatest width in px.
SMEAR_STAGES = ((0.0, 0.85, 15), (0.0, 1.0, 10), (0.3, 1.0, 3.5))

HEX_RADIUS = 5.6
# The hex's flames: how far each is to the side of the flight line, its half width, and its length.
HEX_FLAMES = ((0.0, 3.6, 15), (-3.6, 2.4, 11), (3.6, 2.4, 9.5))


def _along_and_across(x: float, y: float, degrees: float) -> tuple[float, float]:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cosine + y * sine, y * cosine - x * sine


def _smear(stage: int, degrees: float) -> Picture:
    start, end, greatest_width = SMEAR_STAGES[stage]

    def letter_at(x: float, y: float) -> str | None:
        along, across = _along_and_across(x, y, degrees)
        on_arc = math.degrees(math.atan2(across, along)) / SMEAR_DEGREES + 0.5
        progress = (on_arc - start) / (end - start)
        if not 0 < progress < 1:
            return None
        # It widens steadily from the tail, then rounds off at the leading end.
        nose = max(0.0, (progress - SMEAR_WIDEST_AT) / (1 - SMEAR_WIDEST_AT))
        taper = min(1.0, progress / SMEAR_WIDEST_AT) * math.sqrt(1 - nose ** 2)
        width = 1 + (greatest_width - 1) * taper
        depth = SMEAR_RADIUS - math.hypot(x, y)
        if not 0 < depth < width:
            return None
        return "w" if depth < max(width * 0.72, 2) else "5"

    return painted(letter_at)


def _hex_bolt(degrees: float) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        along, across = _along_and_across(x, y, degrees)
        in_flame = any(along < 0 and abs(across - side) < half_width * (1 + along / length) * 1.3
                       for side, half_width, length in HEX_FLAMES)
        return "m" if math.hypot(x, y) < HEX_RADIUS or in_flame and abs(across) < 5 else None

    return stack(inked(painted(letter_at)), centred(load_grids("gear")["hex_skull"]))


def sprites() -> list[Sprite]:
    grids = load_grids("gear")
    pointing_east = {
        "shovel.held": at(grids["shovel"], 3, -4),
        "lodestone.held": at(grids["lodestone"], 2, -5),
        "spear.flying": centred(grids["spear"]),
    }
    made = [looping(name, compass(32, partial(turned_and_inked, east)))
            for name, east in pointing_east.items()]
    for stage in range(len(SMEAR_STAGES)):
        made.append(looping(f"smear{stage}", compass(16, partial(_smear, stage))))
    for name in ("muzzle0", "muzzle1"):
        made.append(looping(name, compass(16, partial(turned, at(grids[name], -1, -7)))))
    bullet = at(grids["bullet"], 1 - grids["bullet"].width, -2)
    made.append(looping("bullet", compass(32, partial(turned, bullet))))
    made.append(looping("pellet", compass(16, partial(turned, centred(grids["pellet"])))))
    made.append(looping("nail", compass(16, partial(turned_and_inked, centred(grids["nail"])))))
    made.append(looping("hex_bolt", compass(16, _hex_bolt)))
    return made
