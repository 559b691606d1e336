"""A sealed tomb. The game draws its curse on the door, and its prize above the roof."""
from ..drawing.canvas import above, looping, numbered, once, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris, standing
from ..drawing.pixels import Picture, swap
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/tomb")

DOOR_TOP = -21
# The door's border brightens and fades. Each entry replaces the letters "vV".
PULSE = ("vV", "vV", "Vi", "vV", "2v")


def _tomb(*doorway: Picture) -> Picture:
    return stack(standing(GRIDS["house"]), *(top_at(part, DOOR_TOP) for part in doorway),
                 outlined(top_at(GRIDS["earth"], -4), edge="d"))


def _opening() -> list[Picture]:
    """A crack spreads down the door, which bursts in light that then dies away."""
    door, crack = GRIDS["door"], GRIDS["crack"]
    cracks = [stack(_tomb(door), above(top_at(crack, DOOR_TOP), DOOR_TOP + rows))
              for rows in (6, 12, crack.height)]
    glows = [_tomb(swap(door, "2vV1", ramp)) for ramp in ("wwww", "yYYw", "OyyY", "oOOy", "kdoO",
                                                          "kkdo", "kkkd")]
    return cracks + glows


def sprites() -> list[Sprite]:
    return [
        looping("tomb.sealed", [_tomb(swap(GRIDS["door"], "vV", ramp)) for ramp in PULSE], 200),
        once("tomb.opening", _opening(), 60),
        still("tomb.open", _tomb()),
        debris("tomb", GRIDS),
        looping("curse_wisp", numbered(GRIDS, "wisp", 3), 70),
    ]
