"""The fire vent."""
from ..drawing.canvas import centred, looping, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import swap
from ..effects.fire import COLUMN_FRAMES, column
from ..output.sprite_sheet import Sprite
from .spikes import WARNING_FRAME_MS

GRIDS = load_grids("hazards/vent")


def sprites() -> list[Sprite]:
    grate = centred(GRIDS["vent.grate"])
    warnings = [stack(swap(grate, "k4", glow), top_at(GRIDS[f"vent.wisps{index}"], -12))
                for index, glow in enumerate(("m2", "mw"))]
    return [
        still("vent.idle", grate),
        looping("vent.warn", warnings, WARNING_FRAME_MS),
        looping("vent.active", [column(frame) for frame in range(COLUMN_FRAMES)], 70),
    ]
