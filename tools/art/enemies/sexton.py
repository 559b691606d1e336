"""The sexton, a gaunt churchyard keeper with a lantern, a ring of keys and a long spade.

He is too tall to stand on the middle of a canvas, so he stands on the same floor as a boss.
"""
from dataclasses import dataclass

from ..bosses.common import FLOOR, on_floor
from ..drawing.canvas import above, at, blank, centred, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, masked, new, swap
from ..drawing.rotation import rotated
from ..drawing.shapes import X, Y, between, bevelled, filled, limb, line, polygon
from ..output.sprite_sheet import Sprite
from .animation import CLIMB_DEPTHS, Action, action_sprites, rising, sleeping
from .digging import climb

GRIDS = load_grids("enemies/sexton")

COAT = "421"
SHOULDER_Y = 8
HEIGHT = 48
HAFT_PX = 30


@dataclass(frozen=True)
class Pose:
    step: int = 0  # which foot is forward: -1, 0 or 1
    sink: int = 0  # px by which everything above the legs drops
    lean: int = 0  # px by which the head leads
    swing: int = 0  # px by which the lantern and the hem swing
    spade: int = 0  # degrees by which the spade swings forward from upright
    lift: int = 0  # px by which the hand on the spade rises
    eyes: str = "open"
    kneels: bool = False


def _legs(facing: str, pose: Pose) -> Picture:
    legs = []
    for side in (-1, 1):
        stride = side * pose.step
        hip = (side * 2, 22 + pose.sink)
        ankle = ((side + stride * 5, FLOOR - 3) if facing == "side"
                 else (side * 3, FLOOR - 3 - 2 * (stride > 0)))
        knee = between(hip, ankle)
        if pose.kneels:
            knee, ankle = (((-4, FLOOR - 1), (-10, FLOOR - 3)) if side < 0
                           else ((7, FLOOR - 9), (7, FLOOR - 3)))
        legs.append(outlined(limb([hip, knee, ankle], 2.6, "543"),
                             at(GRIDS["boot"], ankle[0] - 2, ankle[1])))
    return stack(*legs)


def _coat(facing: str, pose: Pose) -> Picture:
    top, hem = SHOULDER_Y + pose.sink, min(28 + pose.sink, FLOOR - 3)
    half = 5 if facing == "side" else 7
    lag = pose.swing - (3 if facing == "side" else 0)
    front = 3 if pose.kneels else 7 + lag
    shape = polygon([(-half, top - 1), (half - 1, top - 1), (3, top + 10), (front, hem + 2),
                     (lag - 8, hem + 2), (-4, top + 10)], "k")
    cloth = masked(shape, filled(Y < hem + abs((X - lag) % 4 - 2), "k"))
    cape = polygon([(-3, top - 3), (2, top - 3), (half + 1, top), (half + 1, top + 4),
                    (-half - 2, top + 4), (-half - 2, top)], "k")
    layers = [outlined(bevelled(cloth, COAT), line([(0, top + 11), (lag, hem)], "k")),
              outlined(bevelled(cape, "432"))]
    if facing == "down":
        layers.append(top_at(GRIDS["bands"], top))
    return stack(*layers, centred(GRIDS["keys"], 1 if facing == "up" else -1, top + 13))


def _head(facing: str, pose: Pose) -> Picture:
    right, down = (2 + pose.lean, 0) if facing == "side" else (0, max(pose.lean, -1))
    colours = {"open": "yY", "glaring": "mw", "shut": "bb"}[pose.eyes]
    face = top_at(swap(GRIDS[f"head.{facing}"], "yY", colours), -4)
    return moved(outlined(face, top_at(GRIDS["hat"], -12, -1 if facing == "side" else 0)),
                 right, down + pose.sink)


def _arm(side: int, hand: tuple[int, int], pose: Pose) -> Picture:
    shoulder = (side * 5, SHOULDER_Y + 2 + pose.sink)
    sleeve = limb([shoulder, between(shoulder, hand, bend=(0, 2)), hand], 3, COAT)
    return outlined(sleeve, centred(GRIDS["hand"], *hand))


def _lantern_arm(side: int, pose: Pose) -> Picture:
    x, y = side * 11, min(15 + pose.sink, FLOOR - 11)
    lantern = outlined(top_at(GRIDS["lantern"], y + 1, x + pose.swing))
    return stack(lantern, _arm(side, (x, y), pose))


def _spade_arm(facing: str, side: int, pose: Pose) -> Picture:
    blade = swap(GRIDS["spade"], "543", "wmm") if pose.eyes == "glaring" else GRIDS["spade"]
    upright = stack(at(new(1, HAFT_PX, "t"), -1, -14), at(new(1, HAFT_PX, "e"), 0, -14),
                    at(new(6, 2, "E"), -3, HAFT_PX - 16), top_at(blade, -24))
    hand = (side * 13, 18 + min(pose.sink, 1) - pose.lift)
    degrees = {"side": pose.spade, "down": -pose.spade, "up": -pose.spade // 3}[facing]
    return stack(outlined(moved(rotated(upright, degrees), *hand)), _arm(side, hand, pose))


def _figure(facing: str, pose: Pose) -> Picture:
    side = -1 if facing == "up" else 1
    spade, lantern = _spade_arm(facing, side, pose), _lantern_arm(-side, pose)
    behind, in_front = (spade, blank()) if facing == "up" else (blank(), spade)
    return stack(behind, _legs(facing, pose), lantern, _coat(facing, pose), _head(facing, pose),
                 in_front)


ACTIONS = {
    "idle": Action((Pose(), Pose(swing=1), Pose(sink=1), Pose(sink=1, swing=-1)), 320),
    "move": Action((Pose(1, 1, 1, -1, 4), Pose(0, 0, 1, 0, 0, 1), Pose(-1, 1, 1, 1, -3),
                    Pose(0, 0, 0, 0, 0, 1)), 170),
    "warn": Action([Pose(0, -1, -1, 1, -22 - 4 * shake, 19 + shake, "glaring")
                    for shake in (0, 1)]),
    "attack": Action((Pose(1, 3, 3, -2, 80, 2, "glaring"), Pose(1, 4, 2, -1, 115, 0)),
                     120, loops=False),
    "hurt": Action((Pose(-1, 1, -2, 2, -12, 2, "shut"),)),
    "stunned": Action([Pose(0, 8, 2 + breath, eyes="shut", kneels=True) for breath in (0, 1)], 360),
}


def sprites() -> list[Sprite]:
    standing = _figure("down", Pose())
    grounds = climb([(blank(), 0)] * len(CLIMB_DEPTHS))
    rise = [stack(above(moved(standing, 0, round(HEIGHT * share)), FLOOR - 1),
                  moved(ground, 0, FLOOR)) for share, ground in zip(CLIMB_DEPTHS, grounds)]
    rise.append(standing)
    dozing = [_figure("down", Pose(sink=1, lean=nod, eyes="shut")) for nod in (1, 2)]
    return [*on_floor([*action_sprites("sexton", _figure, ACTIONS), rising("sexton", rise),
                       sleeping("sexton", dozing)]), debris("sexton", GRIDS)]
