"""The zombie: it shambles with its arms out, rears up, and lunges."""
from dataclasses import dataclass

from ..drawing.canvas import (
    FACINGS, at, blank, looping, moved, once, outlined, stack, still, top_at,
)
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip
from ..output.sprite_sheet import Sprite
from .animation import WARNING_EDGES, WARNING_FRAME_MS
from .digging import climb

GRIDS = load_grids("enemies/zombie")

LEGS_TOP = -2
BODY_TOP = -10
HEAD_TOP = -21


@dataclass(frozen=True)
class Pose:
    legs: str = "stand"
    head: str = "head"
    arms: str = "out"  # out, raised, thrust or limp
    sink: int = 0  # px by which everything above the legs drops
    lean: int = 0  # px by which the head leads
    sway: int = 0  # px by which one arm is higher than the other
    edge: str = "k"


def _arms(facing: str, pose: Pose) -> tuple[Picture, Picture]:
    """Returns the arm layers that go behind the body and in front of it."""
    raised, lowered = GRIDS["arm.raised"], GRIDS["arm.lowered"]
    if pose.arms == "raised":
        left = at(raised, -12, -17)
        if pose.head == "glare":
            left = stack(left, at(GRIDS["claws"], -12, -17))
        return stack(left, flip(left)), blank()
    if pose.arms == "limp":
        left = at(lowered, -9, -9)
        return stack(left, flip(left)), blank()

    reach = 3 if pose.arms == "thrust" else 0
    if facing == "side":
        level = GRIDS["arm.level"]
        return at(level, 1 + reach // 3, -10 - pose.sway), at(level, -3 + reach * 3 // 2, -7)
    if facing == "down":
        left = at(lowered, -8 + reach * 2 // 3, -9 + reach)
        return blank(), outlined(moved(left, 0, -pose.sway), flip(moved(left, 0, pose.sway)))
    left = at(GRIDS["arm.away"], -9, -12)
    if pose.arms == "thrust":
        left = stack(moved(left, 0, -3), at(raised, -10, -23))
    return stack(moved(left, 0, -pose.sway), flip(moved(left, 0, pose.sway))), blank()


def _figure(facing: str, pose: Pose) -> Picture:
    legs = GRIDS[f"{pose.legs}.{'side' if facing == 'side' else 'front'}"]
    expression = "head" if (facing, pose.head) == ("up", "shut") else pose.head
    nod = max(-1, min(pose.lean, 2))
    head_x, head_y = {
        "side": (1 + pose.lean, 0),
        "down": (pose.sway, nod),
        "up": (pose.sway, -max(nod, 0) // 2),
    }[facing]
    behind, in_front = _arms(facing, pose)
    upper = stack(behind, top_at(GRIDS[f"body.{facing}"], BODY_TOP),
                  top_at(GRIDS[f"{expression}.{facing}"], HEAD_TOP + head_y, head_x))
    lower = top_at(flip(legs) if facing == "up" else legs, LEGS_TOP)
    trunk = stack(lower, moved(upper, 0, pose.sink))
    arms = moved(in_front, 0, pose.sink)
    # Arms that point at the camera have their own outline, to separate them from the coat.
    if facing == "down":
        return stack(outlined(trunk, edge=pose.edge), arms)
    return outlined(trunk, arms, edge=pose.edge)


def _facing_sprites(facing: str) -> list[Sprite]:
    def frames(*poses: Pose) -> list[Picture]:
        return [_figure(facing, pose) for pose in poses]

    walk = frames(Pose("step0", sway=1), Pose("step1", sink=1, lean=1),
                  Pose("step2", sway=-1), Pose("step3", sink=1))
    rear = frames(*(Pose("step0", "glare", "raised", sink=-lift, lean=-1, edge=edge)
                    for lift, edge in enumerate(WARNING_EDGES)))
    lunge = frames(Pose("step0", "glare", "thrust", sink=1, lean=3),
                   Pose("step2", "head", "thrust", sink=1, lean=2))
    return [
        looping(f"zombie.idle.{facing}", frames(Pose(), Pose(sink=1)), 500),
        looping(f"zombie.move.{facing}", walk, 180),
        looping(f"zombie.warn.{facing}", rear, WARNING_FRAME_MS),
        once(f"zombie.attack.{facing}", lunge, 120),
        still(f"zombie.hurt.{facing}", _figure(facing, Pose("step2", "shut", "limp", lean=-3))),
    ]


def _slumped(nod: int) -> Picture:
    arm = at(GRIDS["arm.lowered"], -9, -6)
    return outlined(arm, flip(arm), top_at(GRIDS["body.down"], -7),
                    top_at(GRIDS["stand.front"], LEGS_TOP),
                    top_at(GRIDS["shut.down"], -17 + nod, 1))


def sprites() -> list[Sprite]:
    hand = outlined(top_at(GRIDS["arm.raised"], -11))
    clawing = _figure("down", Pose(arms="raised"))
    rise = climb([(hand, 4), (hand, 0), (clawing, 11), (clawing, 7), (clawing, 3)])
    return [
        *(sprite for facing in FACINGS for sprite in _facing_sprites(facing)),
        looping("zombie.sleep", [_slumped(0), _slumped(1)], 700),
        once("zombie.rise", [*rise, _figure("down", Pose(sink=1))], 130),
        debris("zombie", GRIDS),
    ]
