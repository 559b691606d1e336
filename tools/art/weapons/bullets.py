"""Muzzle flashes, and the projectiles of the pistol, the shotgun and the nailgun."""
from functools import partial

from ..drawing.canvas import at, centred, looping
from ..drawing.grids import load_grids
from ..drawing.rotation import aimed, all_directions, rotated
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("weapons/bullets")


def sprites() -> list[Sprite]:
    bullet = at(GRIDS["bullet"], 1 - GRIDS["bullet"].width, -2)
    return [
        *(looping(name, all_directions(16, partial(rotated, at(GRIDS[name], -1, -7))))
          for name in ("muzzle0", "muzzle1")),
        looping("bullet", all_directions(32, partial(rotated, bullet))),
        looping("pellet", all_directions(16, partial(rotated, centred(GRIDS["pellet"])))),
        aimed("nail", centred(GRIDS["nail"]), directions=16),
    ]
