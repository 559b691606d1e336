"""The severed hand: it scuttles on its fingertips, stands on its stump, and pounces."""
from dataclasses import dataclass

from ..drawing.canvas import above, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, swap
from ..output.sprite_sheet import Sprite
from .animation import Action, action_sprites, rising, sleeping
from .digging import EARTH

GRIDS = load_grids("enemies/hand")

UPRIGHT_TOP = -10
# Each entry is one frame of rising from the ground: the grid's name and its depth in px.
BREAKING_OUT = (("clutching", 5), ("splayed", 4), ("clutching", 1), ("splayed", 0),
                ("splayed", -2))


@dataclass(frozen=True)
class Pose:
    fingers: int = 0
    hop: int = 0  # px above the ground
    sink: int = 0  # px by which the back of the hand drops
    shape: str | None = None  # a grid of the whole hand, for poses off its fingertips
    hexed: bool = False


def _figure(facing: str, pose: Pose) -> Picture:
    def nails(picture: Picture) -> Picture:
        return swap(picture, "B", "m") if pose.hexed else picture

    if pose.shape:
        hand = top_at(nails(GRIDS[pose.shape]), UPRIGHT_TOP)
        return outlined(moved(flip(hand) if facing == "up" else hand, 0, -pose.hop))
    fingers_top, back_top = (pose.sink - 9, -7) if facing == "up" else (-3, pose.sink - 9)
    fingers = top_at(nails(GRIDS[f"fingers{pose.fingers}.{facing}"]), fingers_top)
    back = top_at(GRIDS[f"back.{facing}"], back_top)
    return outlined(moved(stack(fingers, back), 0, -pose.hop))


ACTIONS = {
    "idle": Action((Pose(), Pose(1), Pose(), Pose(sink=1)), 200),
    "move": Action((Pose(1), Pose(0, hop=1), Pose(2), Pose(0, sink=1)), 60),
    "warn": Action((Pose(shape="splayed", hexed=True), Pose(shape="splayed", hop=1, hexed=True))),
    "attack": Action((Pose(1, hop=3, hexed=True), Pose(2, sink=1)), 100, loops=False),
    "hurt": Action((Pose(shape="clutching", hop=1),)),
}


def _breaking_out(shape: str, depth: int) -> Picture:
    mound = EARTH["mound"]
    small_mound = mound.crop((2, 0, mound.width - 2, mound.height - 1))
    return stack(above(_figure("down", Pose(shape=shape, hop=-depth)), 0),
                 outlined(top_at(small_mound, -3), edge="d"))


def sprites() -> list[Sprite]:
    fist = _figure("side", Pose(shape="fist"))
    return [
        *action_sprites("hand", _figure, ACTIONS),
        sleeping("hand", [fist, moved(fist, 1, 0)]),
        rising("hand", [*(_breaking_out(*stage) for stage in BREAKING_OUT),
                        _figure("down", Pose(sink=1))]),
        debris("hand", GRIDS),
    ]
