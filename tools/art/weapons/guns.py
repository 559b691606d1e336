"""Each gun as an icon, held and lying on the ground, and the looks that recolour it."""
import math
from dataclasses import replace
from functools import partial

from ..drawing.canvas import at, centred, looping, outlined, still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture, swap
from ..drawing.rotation import all_directions, rotated_and_outlined
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("weapons/guns")

GUNS = ("pistol", "shotgun", "nailgun", "skipper", "wisp_lantern", "crossbow", "censer", "mortar")
# Each entry is a held gun's top left corner from the pivot, which puts its bore on the aim line.
HELD_CORNERS = {"pistol": (4, -2), "shotgun": (0, -2), "nailgun": (0, -5), "skipper": (4, -2),
                "crossbow": (0, -6), "censer": (0, -4), "mortar": (0, -4)}
# These guns stay upright however they are aimed. Each value is the px from the pivot.
HANGING_REACHES = {"wisp_lantern": 12}
LYING_FRAMES = 16

# These letters are metal, wood and brass, each from dark to light.
GRID_LETTERS = "2345w" "eEt" "oOyY"
LOOKS = {
    "gilded": "ooOyw" "rrR" "bBww",
    "rusted": "drosb" "234" "deEt",
}


def _held(gun: str, degrees: float) -> Picture:
    grid = GRIDS[f"{gun}.held"]
    if gun not in HANGING_REACHES:
        return rotated_and_outlined(at(grid, *HELD_CORNERS[gun]), degrees)
    reach, angle = HANGING_REACHES[gun], math.radians(degrees)
    return outlined(centred(grid, math.cos(angle) * reach, math.sin(angle) * reach))


def _forms(gun: str) -> list[Sprite]:
    # A lying gun rotates through a full turn, while a held one is mirrored to stay upright.
    tumble = [rotated_and_outlined(centred(GRIDS[gun]), index * 360 / LYING_FRAMES)
              for index in range(LYING_FRAMES)]
    return [
        still(gun, standing(GRIDS[gun])),
        looping(f"{gun}.held", all_directions(32, partial(_held, gun))),
        looping(f"{gun}.lying", tumble),
    ]


def sprites() -> list[Sprite]:
    return [sprite for gun in GUNS for sprite in _forms(gun)]


def in_every_look(plain: list[Sprite]) -> list[Sprite]:
    return [replace(sprite, id=f"{sprite.id}.{look}",
                    frames=[swap(frame, GRID_LETTERS, letters) for frame in sprite.frames])
            for look, letters in LOOKS.items() for sprite in plain]
