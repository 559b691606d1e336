"""Spikes, fire vents, the swinging blade, the pit and spilt oil."""
import math

from ..drawing.canvas import at, centred, hung, inked, looping, once, painted, stack, still
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, new, outline, swap
from ..effects.fire import COLUMN_FRAMES, column
from ..output.sprite_sheet import Sprite
from . import pit

GRIDS = load_grids("hazards")

# The middle of each hole's lower lip, from the plate's centre, the far row first.
SPIKE_HOLES = ((-4, -2), (4, -2), (0, 2), (-4, 6), (4, 6))
SPIKE_FRAMES = 3  # they overshoot, then settle
WARNING_FRAME_MS = 90

BLADE_TOP = -7
SHAFT_LENGTH = 20
POST_HEIGHT = 50

# The pools that merge into a slick: centre and radii, in px.
OIL_POOLS = ((-5, 0, 16, 9), (8, -6, 14, 7), (8, 6, 13, 7), (-18, -4, 8, 4), (23, 0, 3, 2),
             (-13, 13, 4, 2.2), (-11, -13, 3, 2))


def _in_each_hole(part: Picture) -> list[Picture]:
    return [hung(part, y - part.height, x) for x, y in SPIKE_HOLES]


def _spikes() -> list[Sprite]:
    plate = centred(GRIDS["spikes.plate"])
    warnings = [stack(swap(plate, "eEo", letters), *_in_each_hole(GRIDS[f"spike.tip{index}"]))
                for index, letters in enumerate(("233", "mmm"))]
    thrusts = []
    for index in range(SPIKE_FRAMES):
        standing = _in_each_hole(GRIDS[f"spike{index}"])
        thrusts.append(stack(plate, *(inked(each, edge="1") for each in standing)))
    return [
        still("spikes.idle", plate),
        looping("spikes.warn", warnings, WARNING_FRAME_MS),
        once("spikes.active", thrusts, 50),
    ]


def _vents() -> list[Sprite]:
    grate = centred(GRIDS["vent.grate"])
    warnings = [stack(swap(grate, "k4", glow), hung(GRIDS[f"vent.wisps{index}"], -12))
                for index, glow in enumerate(("m2", "mw"))]
    return [
        still("vent.idle", grate),
        looping("vent.warn", warnings, WARNING_FRAME_MS),
        looping("vent.active", [column(frame) for frame in range(COLUMN_FRAMES)], 70),
    ]


def _repeated(part: Picture, height: int) -> Picture:
    strip = new(part.width, height)
    for top in range(0, height, part.height):
        blit(strip, part, 0, top)
    return strip


def _gallows() -> list[Sprite]:
    shaft = hung(_repeated(GRIDS["blade.shaft"], SHAFT_LENGTH), BLADE_TOP - SHAFT_LENGTH)
    timber, foot = _repeated(GRIDS["blade.post.timber"], POST_HEIGHT), GRIDS["blade.post.foot"]
    timber.paste(GRIDS["blade.post.cap"])
    blit(timber, foot, 0, POST_HEIGHT - foot.height)
    post = outline(timber, "1")
    return [
        still("blade", inked(shaft, hung(GRIDS["blade"], BLADE_TOP))),
        Sprite("blade.post", [post], (post.width // 2, post.height)),
        Sprite("blade.beam", [GRIDS["blade.beam"]], (0, 0)),
    ]


def _is_oil(x: float, y: float) -> bool:
    return any(math.hypot((x - left) / width, (y - top) / height) < 1
               for left, top, width, height in OIL_POOLS)


def _oil_letter(x: float, y: float) -> str | None:
    """A lit top edge reads as liquid, where a dark one reads as a hole."""
    if not _is_oil(x, y):
        return None
    if not _is_oil(x, y + 1):
        return "k"
    if not _is_oil(x, y - 1):
        return "4"
    return "1" if _is_oil(x - 1, y - 3) else "2"


def sprites() -> list[Sprite]:
    return [
        *_spikes(),
        *_vents(),
        *_gallows(),
        pit.sprite(),
        still("oil.slick", stack(painted(_oil_letter), at(GRIDS["oil.glints"], -20, -9))),
    ]
