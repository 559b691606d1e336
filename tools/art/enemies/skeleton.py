"""The skeleton, a caped caster that charges a hex bolt on its wand and throws it."""
from dataclasses import dataclass

from ..drawing.canvas import (
    FACINGS, at, centred, looping, moved, once, outlined, stack, still, top_at,
)
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, swap
from ..drawing.rotation import rotated
from ..output.sprite_sheet import Sprite
from .animation import WARNING_EDGES, WARNING_FRAME_MS
from .digging import climb

GRIDS = load_grids("enemies/skeleton")

LEGS_TOP = -3
BODY_TOP = -10
JAW_TOP = -12
HEAD_TOP = -23

# Each entry is the wand's centre and clockwise tilt while the skeleton casts in that facing.
CAST_WAND = {"side": (6, -8, 90), "down": (5, -5, 180), "up": (8, -19, 0)}


@dataclass(frozen=True)
class Pose:
    legs: str = "stand"
    wand: str = "carried"  # carried, raised or cast
    sink: int = 0  # px by which everything above the legs drops
    lean: int = 0  # px by which the skull leads
    gape: int = 0  # px by which the skull lifts off the jaw
    eyes: str = "O"
    orb: int | None = None  # the frame of the charge on the wand
    edge: str = "k"


def _wand(facing: str, pose: Pose) -> Picture:
    wand = GRIDS["wand"]
    if pose.eyes == "m":
        wand = swap(wand, "vVi", "mmw")
    if pose.wand == "cast":
        x, y, degrees = CAST_WAND[facing]
        pointed = moved(rotated(centred(wand), degrees), x, y)
        return stack(at(GRIDS["arm"], 5, -13), pointed) if facing == "up" else pointed
    if pose.wand == "carried":
        return stack(at(GRIDS["arm"].rotate(90, expand=True), 4, -8), at(wand, 7, -16))
    raised = stack(at(GRIDS["arm"], 6, -13), at(wand, 7, -23))
    if pose.orb is None:
        return raised
    return stack(raised, at(GRIDS[f"orb{pose.orb}"], 5, -26))


def _figure(facing: str, pose: Pose) -> Picture:
    legs = GRIDS[f"{pose.legs}.{'side' if facing == 'side' else 'front'}"]
    skull = swap(GRIDS[f"head.{facing}"], "O", pose.eyes)
    if pose.eyes == "m" and facing != "up":
        skull = _with_burning_sockets(skull)
    head = stack(top_at(GRIDS[f"jaw.{facing}"], JAW_TOP), top_at(skull, HEAD_TOP - pose.gape))
    nod = max(-1, min(pose.lean, 1))
    head_x, head_y = {"side": (pose.lean, 0), "down": (0, nod), "up": (0, -nod)}[facing]
    free_arm = at(GRIDS["arm"], -8, -8 if pose.wand == "carried" else -13)

    upper = stack(free_arm, top_at(GRIDS[f"body.{facing}"], BODY_TOP),
                  moved(head, head_x, head_y), _wand(facing, pose))
    figure = outlined(top_at(legs, LEGS_TOP), moved(upper, 0, pose.sink), edge=pose.edge)
    # When the skeleton faces the camera, its wand hand is on the left of the screen.
    return flip(figure) if facing == "down" else figure


def _with_burning_sockets(skull: Picture) -> Picture:
    sockets = (0, 5, skull.width, 8)
    burning = skull.copy()
    burning.paste(swap(skull.crop(sockets), "km", "mw"), sockets)
    return burning


def _facing_sprites(facing: str) -> list[Sprite]:
    def frames(*poses: Pose) -> list[Picture]:
        return [_figure(facing, pose) for pose in poses]

    walk = frames(Pose("step0"), Pose("step1", sink=1, gape=1),
                  Pose("step2"), Pose("step3", sink=1, gape=1))
    conjure = frames(*(Pose(wand="raised", lean=-1, gape=stage, eyes="m", orb=stage, edge=edge)
                       for stage, edge in enumerate(WARNING_EDGES)))
    hurl = frames(Pose("step0", "cast", lean=2, gape=2, eyes="m"),
                  Pose("stand", "cast", sink=1, lean=1))
    flinch = _figure(facing, Pose("step2", lean=-2, gape=3, eyes="k"))
    return [
        looping(f"skeleton.idle.{facing}", frames(Pose(), Pose(sink=1)), 400),
        looping(f"skeleton.move.{facing}", walk, 130),
        looping(f"skeleton.warn.{facing}", conjure, WARNING_FRAME_MS),
        once(f"skeleton.attack.{facing}", hurl, 120),
        still(f"skeleton.hurt.{facing}", flinch),
    ]


def _heap(nod: int) -> Picture:
    bones = outlined(centred(GRIDS["skeleton.part1"], -7, -2),
                     centred(GRIDS["skeleton.part3"], 7, -1),
                     top_at(GRIDS["body.down"], -6))
    skull = swap(GRIDS["head.down"], "O", "k")
    return stack(bones, outlined(top_at(skull, -15 + nod)))


def sprites() -> list[Sprite]:
    wand = outlined(top_at(GRIDS["wand"], -13))
    reaching = _figure("down", Pose(wand="raised", gape=1))
    rise = climb([(wand, 5), (wand, 1), (reaching, 12), (reaching, 8), (reaching, 3)])
    return [
        *(sprite for facing in FACINGS for sprite in _facing_sprites(facing)),
        looping("skeleton.sleep", [_heap(0), _heap(1)], 700),
        once("skeleton.rise", [*rise, _figure("down", Pose(sink=1))], 130),
        debris("skeleton", GRIDS),
    ]
