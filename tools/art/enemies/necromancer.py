"""The necromancer, who wears a crow's skull as a mask and wakes the dead with a bell on a staff."""
from dataclasses import dataclass

from ..drawing.canvas import at, blank, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, new, swap
from ..output.sprite_sheet import Sprite
from .animation import Action, action_sprites, climbing_out, sleeping, with_eyes

GRIDS = load_grids("enemies/necromancer")

HEIGHT = 30
HOOD_TOP = -25
ROBE_TOP = -12
HEM_TOP = -2
STAFF_LEFT, STAFF_TOP = 6, -29
SLEEVE_PLACES = {"low": (-9, -11), "high": (-11, -16)}
ROBE_SHIFT = -3  # makes room for the staff and keeps the figure centred


@dataclass(frozen=True)
class Pose:
    hem: int = 0
    bell: int = 0
    sink: int = 0  # px by which everything above the hem drops
    lean: int = 0  # px by which the hood leads
    lift: int = 0  # px by which the staff is raised
    sleeve: str = "low"  # low or high
    eyes: str = "open"


def _staff(pose: Pose) -> Picture:
    ringing = pose.eyes == "glaring"
    shaft = stack(at(new(1, -STAFF_TOP - 4, "t"), STAFF_LEFT, STAFF_TOP + 4),
                  at(new(1, -STAFF_TOP - 4, "e"), STAFF_LEFT + 1, STAFF_TOP + 4))
    bell = GRIDS[f"bell{pose.bell}"]
    staff = stack(outlined(shaft, at(GRIDS["crook"], STAFF_LEFT, STAFF_TOP)),
                  outlined(at(swap(bell, "yYOo5", "mwmmw") if ringing else bell,
                              STAFF_LEFT + 3, STAFF_TOP + 4)),
                  outlined(at(new(3, 2, "B"), STAFF_LEFT - 1, -11)),
                  at(GRIDS["peal"], STAFF_LEFT - 5, STAFF_TOP) if ringing else blank())
    return moved(staff, -1, -pose.lift)


def _figure(facing: str, pose: Pose) -> Picture:
    hood = top_at(with_eyes(GRIDS[f"hood.{facing}"], pose.eyes, "ZY"), HOOD_TOP)
    nod = (pose.lean + 2, 0) if facing == "side" else (0, max(-1, min(pose.lean, 1)))
    hem = GRIDS[f"hem{pose.hem}"]
    if facing != "down":
        hem = swap(hem, "1", "r")
    sleeve = at(GRIDS[f"sleeve.{pose.sleeve}"], *SLEEVE_PLACES[pose.sleeve])
    robe = stack(sleeve, top_at(GRIDS[f"robe.{facing}"], ROBE_TOP))
    wearer = stack(outlined(moved(robe, 0, pose.sink), top_at(hem, HEM_TOP, 1)),
                   outlined(moved(hood, nod[0], nod[1] + pose.sink)))
    figure = stack(_staff(pose), moved(wearer, ROBE_SHIFT, 0))
    # Seen from behind, the staff is on the other side.
    return flip(figure) if facing == "up" else figure


ACTIONS = {
    "idle": Action((Pose(), Pose(sink=1)), 480),
    "move": Action((Pose(1, 1, lift=2), Pose(0, 0, 1, 1, 1), Pose(2, 2), Pose(0, 0, 1)), 150),
    "warn": Action((Pose(1, 1, 0, -1, 4, "high", "glaring"),
                    Pose(2, 2, 0, -1, 3, "high", "glaring"))),
    "attack": Action((Pose(1, 1, 2, 2, -1, "high", "glaring"), Pose(0, 2, 1, 1)), 140, loops=False),
    "hurt": Action((Pose(2, 1, 0, -2, 2, "high", "shut"),)),
}


def sprites() -> list[Sprite]:
    dozing = [_figure("down", Pose(sink=2, lean=nod, eyes="shut")) for nod in (0, 1)]
    return [
        *action_sprites("necromancer", _figure, ACTIONS),
        sleeping("necromancer", dozing),
        climbing_out("necromancer", _figure("down", Pose(sleeve="high")),
                     _figure("down", Pose(sink=1)), HEIGHT),
        debris("necromancer", GRIDS),
    ]
