"""The spike trap."""
from ..drawing.canvas import centred, looping, once, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, swap
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("hazards/spikes")

# Each entry is the middle of a hole's lower lip, from the plate's centre. The far row is first.
SPIKE_HOLES = ((-4, -2), (4, -2), (0, 2), (-4, 6), (4, 6))
SPIKE_FRAMES = 3  # the spikes overshoot and then settle
WARNING_FRAME_MS = 90


def _in_each_hole(part: Picture) -> list[Picture]:
    return [top_at(part, y - part.height, x) for x, y in SPIKE_HOLES]


def sprites() -> list[Sprite]:
    plate = centred(GRIDS["spikes.plate"])
    warnings = [stack(swap(plate, "eEo", letters), *_in_each_hole(GRIDS[f"spike.tip{index}"]))
                for index, letters in enumerate(("233", "mmm"))]
    thrusts = []
    for index in range(SPIKE_FRAMES):
        standing = _in_each_hole(GRIDS[f"spike{index}"])
        thrusts.append(stack(plate, *(outlined(each, edge="1") for each in standing)))
    return [
        still("spikes.idle", plate),
        looping("spikes.warn", warnings, WARNING_FRAME_MS),
        once("spikes.active", thrusts, 50),
    ]
