"""The shovel as a player holds it, and the motion smear of its swing."""
import math
from functools import partial

from ..drawing.canvas import at, looping, painted
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture
from ..drawing.rotation import aimed, all_directions, along_and_across
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("weapons/shovel")

SMEAR_RADIUS = 34
SMEAR_DEGREES = 130
SMEAR_WIDEST_AT = 0.85
# Each entry is one stage: its start and end along the arc (0 to 1), and its greatest width in px.
SMEAR_STAGES = ((0.0, 0.85, 15), (0.0, 1.0, 10), (0.3, 1.0, 3.5))


def _smear(stage: int, ramp: str, weight: float, degrees: float) -> Picture:
    start, end, greatest_width = SMEAR_STAGES[stage]

    def letter_at(x: float, y: float) -> str | None:
        along, across = along_and_across(x, y, degrees)
        on_arc = math.degrees(math.atan2(across, along)) / SMEAR_DEGREES + 0.5
        progress = (on_arc - start) / (end - start)
        if not 0 < progress < 1:
            return None
        # The smear widens steadily from the tail, then rounds off at the leading end.
        nose = max(0.0, (progress - SMEAR_WIDEST_AT) / (1 - SMEAR_WIDEST_AT))
        taper = min(1.0, progress / SMEAR_WIDEST_AT) * math.sqrt(1 - nose ** 2)
        width = 1 + (greatest_width - 1) * taper * weight
        depth = SMEAR_RADIUS - math.hypot(x, y)
        if not 0 < depth < width:
            return None
        return ramp[0 if depth < max(width * 0.72, 2) else 1]

    return painted(letter_at)


def held_sprite() -> Sprite:
    return aimed("shovel.held", at(GRIDS["shovel"], 3, -4))


def smear_sprites(prefix: str = "", ramp: str = "w5", weight: float = 1.0) -> list[Sprite]:
    """`ramp` is the letters of the outer and inner edge, and `weight` is a factor on the width."""
    return [looping(f"{prefix}smear{stage}",
                    all_directions(16, partial(_smear, stage, ramp, weight)))
            for stage in range(len(SMEAR_STAGES))]
