"""The grave hound: it drops its head, paws the ground, and charges."""
from dataclasses import dataclass

from ..drawing.canvas import at, blank, centred, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, swap
from ..drawing.shapes import Point, between, stroke
from ..output.sprite_sheet import Sprite
from .animation import Action, action_sprites, climbing_out, sleeping, with_eyes
from .digging import EARTH

GRIDS = load_grids("enemies/hound")

HEIGHT = 22
HIP, SHOULDER = (-9, -9), (2, -8)


@dataclass(frozen=True)
class Pose:
    hind: tuple[int, int] = (0, 0)  # px by which the paws reach forward, and are lifted
    fore: tuple[int, int] = (0, 0)
    sink: int = 0  # px by which the body drops
    stoop: int = 0  # px by which the head drops further
    jaw: str = "shut"  # shut or open
    eyes: str = "open"
    tail: int = 0
    kicks_earth: bool = False


def _leg(joint: Point, reach: int, lift: int, knee: int, sink: int) -> Picture:
    top, paw = (joint[0], joint[1] + sink), (joint[0] + reach, -1 - lift)
    bones = stroke([top, between(top, paw, bend=(knee, 0)), paw], 2, "B")
    return stack(bones, at(GRIDS["paw"], paw[0] - 1, paw[1]))


def _head(facing: str, pose: Pose) -> Picture:
    """Draws the head with the tips of its ears on the anchor."""
    skull = top_at(with_eyes(GRIDS[f"head.{facing}"], pose.eyes, "Oy"), 0)
    if facing == "up":
        return skull
    jaw = GRIDS[f"jaw.{pose.jaw}.{facing}"]
    if pose.eyes == "glaring":
        jaw = swap(jaw, "R", "m")
    return stack(skull, top_at(jaw, 10 if facing == "side" else 12))


def _body(facing: str, pose: Pose) -> Picture:
    body = GRIDS[f"body.{facing}"]
    return swap(body, "oO", "mm") if pose.eyes == "glaring" else body


def _from_side(pose: Pose) -> Picture:
    near = stack(_leg(HIP, *pose.hind, -2, pose.sink), _leg(SHOULDER, *pose.fore, 0, pose.sink))
    far = stack(_leg(HIP, pose.hind[0] // 2, pose.hind[1] // 2, -2, pose.sink),
                _leg(SHOULDER, pose.fore[0] // 2, pose.fore[1] // 2, 0, pose.sink))
    trunk = stack(at(GRIDS[f"tail{pose.tail}"], -15, -17), at(_body("side", pose), -12, -14))
    head = stack(outlined(at(GRIDS["collar.side"], -1, -15)),
                 outlined(moved(_head("side", pose), 8, -21)))
    return stack(outlined(moved(swap(far, "Bw", "bb"), 3, 0)),
                 outlined(moved(trunk, 0, pose.sink), near), moved(head, 0, pose.sink + pose.stoop))


def _end_on(facing: str, pose: Pose) -> Picture:
    def pair(spread: int, lift: int) -> Picture:
        return stack(flip(_leg((spread, -7), 0, lift, 1, pose.sink)),
                     _leg((spread, -7), 0, lift // 2, 1, pose.sink))

    nearer, farther = (pose.fore, pose.hind) if facing == "down" else (pose.hind, pose.fore)
    far_legs = outlined(moved(swap(pair(6, farther[1]), "Bw", "bb"), 0, -3))
    tail = GRIDS[f"tail{pose.tail}"]
    body, drop = _body(facing, pose), pose.sink + pose.stoop
    if facing == "down":
        return stack(far_legs,
                     outlined(top_at(tail, pose.sink - 23, -1), top_at(body, pose.sink - 18)),
                     outlined(pair(4, nearer[1])),
                     outlined(top_at(GRIDS["collar.down"], drop - 11)),
                     outlined(moved(_head(facing, pose), 0, drop - 20)))
    skull_top = pose.sink + min(pose.stoop, 1) - 23  # the collar would hide a lower skull
    return stack(far_legs, outlined(moved(_head(facing, pose), 0, skull_top)),
                 outlined(top_at(GRIDS["collar.up"], pose.sink - 16)),
                 outlined(top_at(body, pose.sink - 12), pair(4, nearer[1])),
                 outlined(top_at(tail, pose.sink - 10, -7)))


def _figure(facing: str, pose: Pose) -> Picture:
    figure = _from_side(pose) if facing == "side" else _end_on(facing, pose)
    clod = centred(EARTH["clod"], -14 if facing == "side" else -11, -5)
    return stack(figure, outlined(clod, edge="d") if pose.kicks_earth else blank())


def _lying(breath: int) -> Picture:
    trunk = outlined(at(GRIDS["tail0"], -15, -8), at(GRIDS["body.side"], -12, -8 + breath))
    paws = outlined(at(GRIDS["paw"], -9, -1), at(GRIDS["paw"], 1, -1))
    return stack(trunk, paws, outlined(at(GRIDS["collar.side"], -1, -8)),
                 outlined(moved(_head("side", Pose(eyes="shut")), 8, -11)))


ACTIONS = {
    "idle": Action((Pose(), Pose(sink=1, jaw="open", tail=1)), 260),
    "move": Action((Pose((-4, 2), (5, 3), sink=-1), Pose((-1, 4), (1, 0), stoop=1, tail=1),
                    Pose((3, 1), (-3, 2), sink=1, jaw="open", tail=1),
                    Pose((0, 0), (2, 4), jaw="open")), 90),
    "warn": Action((Pose((-2, 0), (5, 3), 1, 3, "open", "glaring", 1),
                    Pose((-2, 0), (-3, 0), 1, 4, "open", "glaring", kicks_earth=True))),
    "attack": Action((Pose((-6, 4), (8, 3), -1, 3, "open", "glaring"),
                      Pose((4, 1), (-3, 1), 1, 2, "open", "glaring", 1, kicks_earth=True)), 70),
    "hurt": Action((Pose((2, 0), (4, 2), 2, -3, "open", "shut", 1),)),
}


def sprites() -> list[Sprite]:
    return [
        *action_sprites("hound", _figure, ACTIONS),
        sleeping("hound", [_lying(0), _lying(1)]),
        climbing_out("hound", _figure("down", Pose(jaw="open")), _figure("down", Pose(sink=1)),
                     HEIGHT),
        debris("hound", GRIDS),
    ]
