"""The ghost. Its anchor is the tip of its hem; the game lifts it off the ground."""
from dataclasses import dataclass

from ..drawing.canvas import (
    FACINGS, above, at, centred, looping, moved, once, outlined, stack, still, top_at,
)
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, swap
from ..output.sprite_sheet import Sprite
from .animation import WARNING_EDGES, WARNING_FRAME_MS

GRIDS = load_grids("enemies/ghost")

SHEET_TOP = -22
FACE_TOP = -17
HEM_TOP = -7
# The ghost holds its conjured skull at these positions.
SKULL_PLACES = {"side": (10, -20), "down": (0, -4), "up": (0, -23)}
# Each entry is one frame of rising from the ground: the depth in px, and the letters that replace
# "cCiw".
SEEPING = ((17, "2ccC"), (13, "2cCi"), (9, "ccCi"), (5, "cCCi"), (2, "cCiw"))


@dataclass(frozen=True)
class Pose:
    hem: int = 0
    face: str = "scowl"
    arms: str = "limp"  # limp or raised
    sink: int = 0  # px by which everything above the hem drops
    lean: int = 0  # px by which the face leads
    edge: str = "k"


def _face(facing: str, pose: Pose) -> Picture:
    if facing == "up":
        return top_at(GRIDS["folds"], FACE_TOP + 4 + pose.hem)
    if pose.face == "doze":
        return top_at(GRIDS["doze"], FACE_TOP + 2)
    face = GRIDS[f"{pose.face}.{facing}"]
    if facing == "side":
        return top_at(face, FACE_TOP, 2 + min(pose.lean, 0))
    return top_at(face, FACE_TOP + max(-1, min(pose.lean, 1)))


def _figure(facing: str, pose: Pose) -> Picture:
    arm_top = -17 if pose.arms == "raised" else -11 - pose.hem
    left = at(GRIDS[f"arm.{pose.arms}"], -11 if pose.arms == "raised" else -10, arm_top)
    upper = stack(left, flip(left), top_at(GRIDS["sheet"], SHEET_TOP), _face(facing, pose))
    if facing == "side":
        hem = top_at(GRIDS[f"hem{pose.hem}.side"], HEM_TOP, -1)
        return outlined(hem, moved(upper, int(pose.lean / 2), pose.sink), edge=pose.edge)
    hem = top_at(GRIDS[f"hem{pose.hem}.front"], HEM_TOP)
    return outlined(hem, moved(upper, 0, pose.sink), edge=pose.edge)


def _conjuring(facing: str, index: int) -> Picture:
    figure = _figure(facing, Pose(index, "howl", "raised", edge=WARNING_EDGES[index]))
    skull = outlined(centred(GRIDS[f"skull{index}"], *SKULL_PLACES[facing]))
    return stack(figure, skull)


def _facing_sprites(facing: str) -> list[Sprite]:
    def frames(*poses: Pose) -> list[Picture]:
        return [_figure(facing, pose) for pose in poses]

    drift = frames(Pose(0, lean=2), Pose(1, lean=2), Pose(0, sink=1, lean=2), Pose(1, sink=1))
    hurl = frames(Pose(0, "howl", sink=2, lean=4), Pose(1, sink=1, lean=2))
    flinch = _figure(facing, Pose(1, "wince", "raised", lean=-2))
    return [
        looping(f"ghost.idle.{facing}", frames(Pose(0), Pose(1)), 220),
        looping(f"ghost.move.{facing}", drift, 140),
        looping(f"ghost.warn.{facing}", [_conjuring(facing, 0), _conjuring(facing, 1)],
                WARNING_FRAME_MS),
        once(f"ghost.attack.{facing}", hurl, 120),
        still(f"ghost.hurt.{facing}", flinch),
    ]


def _seeping(depth: int, letters: str) -> Picture:
    figure = _figure("down", Pose(depth % 2, arms="raised"))
    showing = above(moved(swap(figure, "cCiw", letters), 0, depth), -2)
    return stack(showing, top_at(GRIDS["mist"], -4))


def sprites() -> list[Sprite]:
    dozing = [_figure("down", Pose(nod, "doze", sink=2 + nod)) for nod in (0, 1)]
    rise = [*(_seeping(*stage) for stage in SEEPING), _figure("down", Pose())]
    return [
        *(sprite for facing in FACINGS for sprite in _facing_sprites(facing)),
        looping("ghost.sleep", dozing, 700),
        once("ghost.rise", rise, 130),
        debris("ghost", GRIDS),
    ]
