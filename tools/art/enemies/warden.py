"""The warden: an armoured pallbearer who hides behind a coffin lid, and bashes with it."""
from dataclasses import dataclass

from ..drawing.canvas import at, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, swap
from ..output.sprite_sheet import Sprite
from .animation import Action, action_sprites, climbing_out, sleeping, with_eyes

GRIDS = load_grids("enemies/warden")

HEIGHT = 31
HELM_TOP = -29
BODY_TOP = -16
BOOT_TOP = -3


@dataclass(frozen=True)
class Pose:
    step: int = 0  # which boot leads: -1, 0 or 1
    sink: int = 0  # px by which everything above the boots drops
    lean: int = 0  # px by which the helm leads
    thrust: int = 0  # px by which the lid is pushed out
    heave: int = 0  # px by which the lid is lifted
    eyes: str = "open"


def _boots(facing: str, step: int) -> Picture:
    boot = GRIDS["boot"]
    if facing == "side":
        return stack(at(swap(boot, "543", "432"), -3 - 2 * step, BOOT_TOP - (step < 0)),
                     at(boot, -8 + 2 * step, BOOT_TOP - (step > 0)))
    return stack(at(boot, -8, BOOT_TOP - 2 * (step > 0)), at(boot, 3, BOOT_TOP - 2 * (step < 0)))


def _lid(facing: str, pose: Pose) -> Picture:
    lid = GRIDS[f"lid.{facing}"]
    if pose.eyes == "glaring":
        lid = swap(lid, "BbR", "mmm")
    if facing == "side":
        return stack(outlined(at(GRIDS["fist"], -2 + pose.thrust, -12 - pose.heave)),
                     outlined(at(lid, pose.thrust, -24 - pose.heave)))
    if facing == "up":
        return outlined(top_at(lid, -26 - pose.heave - pose.thrust, 3))
    fist = at(GRIDS["fist"], -12, -11)
    held = stack(outlined(fist, flip(fist)), outlined(top_at(lid, -17)))
    return moved(held, pose.step, max(pose.thrust, 0) - pose.heave // 3)


def _figure(facing: str, pose: Pose) -> Picture:
    shift = -3 if facing == "side" else 0
    helm = top_at(with_eyes(GRIDS[f"helm.{facing}"], pose.eyes, "Ci"), HELM_TOP, shift)
    nod = (pose.lean, 0) if facing == "side" else (0, max(-1, pose.lean // 2))
    body = top_at(GRIDS[f"body.{facing}"], BODY_TOP + pose.sink, shift)
    tassets = top_at(GRIDS[f"body.{facing}"], BODY_TOP + 2, shift)
    bearer = stack(outlined(_boots(facing, pose.step), tassets, body),
                   outlined(moved(helm, nod[0], nod[1] + pose.sink)))
    lid = _lid(facing, pose)
    return stack(lid, bearer) if facing == "up" else stack(bearer, lid)


ACTIONS = {
    "idle": Action((Pose(), Pose(sink=1)), 520),
    "move": Action((Pose(1, heave=2), Pose(sink=1, lean=1), Pose(-1, heave=2), Pose(sink=1)), 190),
    "warn": Action((Pose(1, -1, -2, -1, 4, "glaring"), Pose(1, -1, -2, -2, 3, "glaring"))),
    "attack": Action((Pose(-1, 1, 3, 2, 1, "glaring"), Pose(-1, 1, 2, 1)), 120, loops=False),
    "hurt": Action((Pose(1, 0, -3, 1, eyes="shut"),)),
}


def sprites() -> list[Sprite]:
    dozing = [_figure("down", Pose(sink=1 + nod, eyes="shut")) for nod in (0, 1)]
    return [
        *action_sprites("warden", _figure, ACTIONS),
        sleeping("warden", dozing),
        climbing_out("warden", _figure("down", Pose()), _figure("down", Pose(sink=1)), HEIGHT),
        debris("warden", GRIDS),
    ]
