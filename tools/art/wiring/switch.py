"""Switches: the lever, and the bell or gong that only a bank shot can ring.

Red means off and green means on. The lever also changes sides and the target lights up, so colour
is never the only cue.
"""
import math

from ..drawing.canvas import centred, looping, moved, once, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture, new, rect, swap
from ..drawing.rotation import rotated
from ..drawing.shapes import limb, line
from ..output.sprite_sheet import Sprite
from ..tilesets.common.materials import draw_beam, draw_slab, draw_stripes
from .areas import in_every_area

GRIDS = load_grids("wiring/switch")

LEVER_PX = 14
LEVER_DEGREES = 38
SWING_DEGREES = (26, 12, -22, -10, 14, 6, -7, 0)
FRAME_WIDTH, FRAME_HEIGHT = 26, 30
# For each area: what hangs in the target's frame, and the frame's ramp from light to dark.
TARGETS = {"graveyard": ("bell", "tEe"), "catacombs": ("gong", "Bbe"), "chapel": ("chime", "543")}


def _lit(picture: Picture, is_on: bool) -> Picture:
    return swap(picture, "Vv", "Zz" if is_on else "Rr")


def _lever(area: str, degrees: float) -> Picture:
    angle = math.radians(degrees)
    tip = (LEVER_PX * math.sin(angle), -5 - LEVER_PX * math.cos(angle))
    handle = outlined(limb([(0, -5), tip], 2.6, "w54"), centred(GRIDS["knob"], *tip))
    return _lit(stack(handle, outlined(top_at(GRIDS[f"base.{area}"], -7))), degrees > 0)


def _frame(ramp: str) -> Picture:
    frame = new(FRAME_WIDTH, FRAME_HEIGHT)
    for x in (1, FRAME_WIDTH - 4):
        draw_stripes(frame, x, 0, FRAME_HEIGHT, ramp)
        draw_slab(frame, x - 1, FRAME_HEIGHT - 4, 5, 1, 3)
    draw_beam(frame, 0, 2, FRAME_WIDTH, ramp)
    rect(frame, FRAME_WIDTH // 2 - 1, 5, 2, 2, "4")
    return outlined(top_at(frame, 3 - FRAME_HEIGHT))


def _target(area: str, is_on: bool, degrees: float = 0) -> Picture:
    name, ramp = TARGETS[area]
    hanging = moved(outlined(rotated(top_at(GRIDS[name], 0), degrees)), 0, 9 - FRAME_HEIGHT)
    return stack(_frame(ramp), hanging,
                 outlined(top_at(_lit(GRIDS["lamp"], is_on), 2 - FRAME_HEIGHT)))


def _humming(area: str, reach: int) -> Picture:
    """Draws a target that is on, with arcs of sound on both sides."""
    arcs = (line([(side * reach - (side < 0), -19), (side * (reach + 1) - (side < 0), -17),
                  (side * (reach + 1) - (side < 0), -13), (side * reach - (side < 0), -11)], "Y")
            for side in (-1, 1))
    return stack(_target(area, True), *arcs)


def _sprites_of(look: str, area: str) -> list[Sprite]:
    return [
        still(f"{look}.off", _lever(area, -LEVER_DEGREES)),
        once(f"{look}.turning", [_lever(area, degrees) for degrees in (-22, 0, 22)], 50),
        still(f"{look}.on", _lever(area, LEVER_DEGREES)),
        still(f"{look}.target.off", _target(area, False)),
        once(f"{look}.target.turning",
             [_target(area, True, degrees) for degrees in SWING_DEGREES], 70),
        looping(f"{look}.target.on", [_humming(area, reach) for reach in (14, 15, 16)], 200),
    ]


def sprites() -> list[Sprite]:
    return [*in_every_area("switch", _sprites_of), still("bank_shot", standing(GRIDS["bank_shot"]))]
