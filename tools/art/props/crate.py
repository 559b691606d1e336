"""The power-up crate and its fake."""
from ..drawing.canvas import looping
from ..drawing.grids import load_grids
from ..drawing.objects import GLINT_FRAME_MS, debris, glinting, standing
from ..drawing.pixels import Picture, blit, flip, swap
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/crate")

# How far the front edge is below the centre of the footprint, in px.
CRATE_FRONT = 5

CRATE_GLINT_COLUMNS = (7, 14, 21, 28)
BOLT_CORNER = (5, 7)
BLINK_FRAMES = slice(5, 7)


def _crate(bolt: Picture) -> Picture:
    crate = GRIDS["crate"].copy()
    blit(crate, bolt, *BOLT_CORNER)
    return crate


def sprites() -> list[Sprite]:
    bolt = GRIDS["crate.bolt"]
    real = glinting(_crate(bolt), CRATE_GLINT_COLUMNS)
    fake = glinting(_crate(flip(bolt)), CRATE_GLINT_COLUMNS)
    fake[BLINK_FRAMES] = [_crate(swap(flip(bolt), "wYy", "sRR"))] * len(fake[BLINK_FRAMES])
    return [looping(name, [standing(frame, CRATE_FRONT) for frame in frames], GLINT_FRAME_MS)
            for name, frames in (("crate", real), ("crate.fake", fake))]


def debris_sprite() -> Sprite:
    return debris("crate", GRIDS)
