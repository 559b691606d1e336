"""The Bone Golem.

Its armoured form is covered in bones, and its bare form is a thin spirit with a bright heart.
"""
import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..drawing.canvas import above, at, blank, centred, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, swap
from ..drawing.rotation import rotated
from ..drawing.shapes import Point, ball, between, bevelled, limb, line, oval, stroke
from ..enemies.animation import Action, with_eyes
from ..output.sprite_sheet import Sprite
from .common import FLOOR, boss_sprites, earth, entrance
from .scenes import Fragment, death_sprite, entrance_sprite, fallen, scattered, scene, staged

GRIDS = load_grids("bosses/bone_golem")

BONE, OLD_BONE, SPIRIT = "wBb", "BbE", "iCc"
SHOULDER = (19, -10)
HIP = (8, 18)
HEART = (2, 7)
# Each entry is a rib's y where it leaves the chest's opening, and how far out it reaches.
RIBS = ((11, 13), (6, 16), (1, 18), (-4, 18))
WISP_RIBS = (-1, 4, 9)
# The golem attracts bones from these angles, clockwise from east. No path crosses its face.
ATTRACTED_BONE_DEGREES = (25, 55, 125, 155, 225, 315)


@dataclass(frozen=True)
class Pose:
    fists: tuple[tuple[int, int], ...] = ((-25, 20), (25, 19))
    lifts: tuple[int, int] = (0, 0)  # px by which each foot is off the ground
    sink: int = 0  # px by which the trunk drops
    lean: int = 0  # px by which the trunk leads
    stoop: int = 0  # px by which the skull drops further
    gape: int = 0
    eyes: str = "open"
    beat: int = 0  # the frame of the heartbeat
    pull: int | None = None  # how far the attracted bones have travelled, from 0 to 3


def _long_bone(start: Point, end: Point, ramp: str = BONE) -> Picture:
    """Draws a shaft with two knobs at each end."""
    length = math.dist(start, end)
    across = ((start[1] - end[1]) / length * 1.5, (end[0] - start[0]) / length * 1.5)
    knobs = [oval((x + side * across[0], y + side * across[1]), (2.1, 2.1), "B")
             for x, y in (start, end) for side in (-1, 1)]
    return outlined(bevelled(stack(stroke([start, end], 3.4, "B"), *knobs), ramp))


def _bundle(start: Point, end: Point) -> Picture:
    """Draws one segment of a limb as three bones side by side."""
    def beside(point: Point, right: int, down: int) -> Point:
        return point[0] + right, point[1] + down

    return stack(_long_bone(beside(start, 3, 0), beside(end, 4, -1), OLD_BONE),
                 _long_bone(beside(start, -3, 0), beside(end, -4, -1), OLD_BONE),
                 _long_bone(start, end))


def _arm_joints(side: int, pose: Pose) -> tuple[Point, Point, Point]:
    shoulder = (side * SHOULDER[0] + pose.lean, SHOULDER[1] + pose.sink)
    fist = pose.fists[side > 0]
    return shoulder, between(shoulder, fist, 0.42, (side * 4, 0)), fist


def _leg_joints(side: int, pose: Pose) -> tuple[Point, Point]:
    ankle = (side * (HIP[0] + 2), FLOOR - 4 - pose.lifts[side > 0])
    return (side * HIP[0], HIP[1] + pose.sink), ankle


def _heart(pose: Pose) -> Picture:
    heart = GRIDS[f"heart{pose.beat}"]
    return centred(swap(heart, "cC", "vm") if pose.eyes == "glaring" else heart, *HEART)


def _ribcage(pose: Pose) -> Picture:
    layers = [outlined(ball((0, -1), (19, 18), "eedd")), oval(HEART, (11, 12), "1"), _heart(pose)]
    for down, reach in RIBS:
        for side in (-1, 1):
            rib = [(HEART[0] + side * 7, down + 2), (side * (reach - 4), down + 3),
                   (side * reach, down - 1)]
            layers.append(outlined(limb(rib, 3.4, OLD_BONE)))
    hump = [outlined(centred(GRIDS["pauldron"], x, y)) for x, y in ((-9, -18), (9, -17))]
    return stack(*(swap(skull, "wBb", OLD_BONE) for skull in hump), *layers)


def _skull(pose: Pose) -> Picture:
    horn = at(GRIDS["horn"], -19, -29)
    throat = oval((0, -5 + pose.gape / 2), (8, 4 + pose.gape / 2),
                  "m" if pose.eyes == "glaring" else "1")
    return stack(outlined(horn, flip(horn)), outlined(throat),
                 outlined(top_at(GRIDS["jaw"], pose.gape - 9)),
                 outlined(top_at(with_eyes(GRIDS["skull"], pose.eyes, "Ci"), -23)))


def _armoured_arm(side: int, pose: Pose) -> Picture:
    shoulder, elbow, fist = _arm_joints(side, pose)
    spikes = stack(at(GRIDS["spike"], -9, -10), at(GRIDS["spike"], -3, -12))
    pauldron = outlined(spikes if side < 0 else flip(spikes), centred(GRIDS["pauldron"]))
    upper = _bundle(shoulder, elbow)
    knuckles = GRIDS["fist"].rotate(180) if fist[1] < shoulder[1] else GRIDS["fist"]
    lower = stack(_bundle(elbow, fist), outlined(centred(knuckles, *fist)))
    return stack(upper, moved(pauldron, round(shoulder[0]) + side, round(shoulder[1])), lower)


def _attracted_bones(pose: Pose) -> Picture:
    if pose.pull is None:
        return blank()
    bones = []
    for index, degrees in enumerate(ATTRACTED_BONE_DEGREES):
        angle = math.radians(degrees)
        distance = (36 if degrees > 180 else 31) - (pose.pull + index) % 4 * 4
        x, y = math.cos(angle) * distance, HEART[1] + math.sin(angle) * distance * 0.95
        bone = rotated(centred(GRIDS["bone"]), 45 * (pose.pull + index))
        thread = line([(x, y), between((x, y), HEART, 0.4)], "C")
        bones += [thread, outlined(moved(bone, round(x), round(y)))]
    return stack(*bones)


def _armoured(pose: Pose) -> Picture:
    legs = []
    for side in (-1, 1):
        hip, ankle = _leg_joints(side, pose)
        legs += [_bundle(hip, ankle), outlined(centred(GRIDS["foot"], ankle[0] + 1, ankle[1] + 2))]
    return stack(*legs, outlined(top_at(GRIDS["pelvis"], 16 + pose.sink, 1)),
                 moved(_ribcage(pose), pose.lean, pose.sink),
                 _armoured_arm(1, pose), _armoured_arm(-1, pose),
                 moved(_skull(pose), 3 + pose.lean * 2, pose.sink + pose.stoop),
                 _attracted_bones(pose))


def _wisp_rib(side: int, down: int, pose: Pose) -> Picture:
    """Draws one rib of the bare form, which curls open round the heart."""
    curl = [(1, down), (1 + side * 7, down), (1 + side * (10 + pose.beat), down + 4)]
    return moved(limb(curl, 2, "CCc"), pose.lean, pose.sink)


def _bare(pose: Pose) -> Picture:
    """Draws the bare form: the armoured form's joints, moved towards the heart and joined by
    strands of spirit.
    """
    def shrunk(point: Point) -> Point:
        return point[0] * 0.66, point[1] * 0.8 + 3

    neck, waist = (HEART[0] + pose.lean, pose.sink - 9), (1, HIP[1] - 1 + pose.sink)
    strands, knots = [limb([neck, waist], 3, SPIRIT)], []
    for side in (-1, 1):
        shoulder, elbow, fist = (shrunk(joint) for joint in _arm_joints(side, pose))
        ankle = (side * 6, FLOOR - pose.lifts[side > 0])
        knee = between(waist, ankle, bend=(side * 4, 0))
        strands += [limb([neck, shoulder, elbow, fist], 3, SPIRIT),
                    limb([waist, knee, ankle, (ankle[0] + 4, ankle[1])], 3, SPIRIT),
                    centred(GRIDS["bare.hand"], round(fist[0]), round(fist[1]) + 2)]
        knots += [ball(joint, (2.4, 2.4), "wiCc") for joint in (shoulder, elbow, knee)]
        strands += [_wisp_rib(side, down, pose) for down in WISP_RIBS]
    skull = with_eyes(GRIDS["bare.skull"], pose.eyes, "Y")
    heart = swap(_heart(pose), "cCi", "rRS")
    return stack(outlined(*strands, *knots), outlined(moved(heart, pose.lean - 1, pose.sink)),
                 outlined(top_at(skull, pose.sink + pose.stoop - 23, HEART[0] + pose.lean * 2)),
                 _attracted_bones(pose))


ACTIONS = {
    "idle": Action((Pose(), Pose(((-25, 20), (25, 19)), sink=1, beat=1),
                    Pose(((-25, 21), (25, 20)), sink=1, stoop=1, gape=1),
                    Pose(((-25, 21), (25, 20)), gape=1)), 240),
    "move": Action((Pose(((-25, 15), (24, 22)), (0, 4), -1, -1),
                    Pose(((-25, 19), (25, 22)), sink=2, stoop=1, gape=1, beat=1),
                    Pose(((-24, 22), (25, 14)), (4, 0), -1, 1),
                    Pose(((-25, 22), (25, 18)), sink=2, stoop=1, gape=1, beat=1)), 200),
    "warn": Action([Pose(((-22, -27 + shake), (23, -26 - shake)), stoop=-1, gape=4 + shake,
                         eyes="glaring", beat=shake) for shake in (0, 1)]),
    "attack": Action((Pose(((-14, 29), (19, 29)), sink=6, lean=1, stoop=5, gape=4, eyes="glaring",
                           beat=1),
                      Pose(((-15, 29), (20, 29)), sink=4, lean=1, stoop=4, gape=2)),
                     130, loops=False),
    "cast": Action([Pose(((-26, 6 - pull % 2), (26, 5 + pull % 2)), sink=-1, stoop=-2, gape=4,
                         beat=pull % 2, pull=pull) for pull in range(4)]),
    "hurt": Action((Pose(((-26, 14), (23, 12)), (0, 2), 1, -2, -1, 5, "shut"),)),
}


def _heap(pose: Pose) -> list[Fragment]:
    """Returns the armoured form as loose parts. The skull is the first to fall."""
    ribs = swap(_ribcage(pose), "cCiw", "1111")
    parts = [Fragment(ribs, (0, 17), 90, start=0.2, end=0.8),
             Fragment(outlined(top_at(GRIDS["pelvis"], 16, 1)), (-8, 31), start=0.4, end=0.9)]
    for side in (-1, 1):
        hip, ankle = _leg_joints(side, pose)
        shoulder, elbow, fist = _arm_joints(side, pose)
        parts += [
            Fragment(_bundle(hip, ankle), (side * 14, 29), side * 90, start=0.5),
            Fragment(outlined(centred(GRIDS["foot"], ankle[0] + 1, ankle[1] + 2)),
                     (side * 22, 34), start=0.6),
            Fragment(_bundle(shoulder, elbow), (side * 20, 22), side * 135, 6, 0.1, 0.7),
            Fragment(_bundle(elbow, fist), (side * 27, 28), side * 90, 8, 0.1, 0.65),
            Fragment(outlined(centred(GRIDS["pauldron"], *shoulder)), (side * 17, 27),
                     side * 45, 10, 0.05, 0.75),
            Fragment(outlined(centred(GRIDS["fist"], *fist)), (side * 33, 30), side * 90, 12,
                     end=0.6)]
    return [*parts, Fragment(moved(_skull(pose), 3, 0), (1, 21), 15, 16, end=0.9)]


def _entrance() -> Sprite:
    """The heart lights over a heap of bones, and pulls them into place."""
    heap = _heap(Pose(eyes="shut"))
    frames = []
    for frame, progress in enumerate((1, 1, 1, 0.85, 0.7, 0.58, 0.46, 0.34, 0.22, 0.1)):
        heart = outlined(_heart(Pose(beat=frame % 2)))
        height = (14, 0, -16, -20, -16, -11, -6, -3, 0, 0)[frame]
        frames.append(scene(fallen(heap, progress), staged(heart, 0, height) if frame else blank()))
    roar = (Pose(sink=3, stoop=2, eyes="shut"), Pose(((-27, 2), (27, 1)), gape=3, beat=1),
            Pose(((-23, -26), (24, -25)), stoop=-2, gape=6, beat=1),
            Pose(((-24, -24), (25, -26)), stoop=-1, gape=5), Pose(sink=1, gape=1))
    return entrance_sprite("bone_golem", frames + [_armoured(pose) for pose in roar])


def _death(look: str, figure: Callable[[Pose], Picture], parts: list[Fragment]) -> Sprite:
    def throe(frame: int) -> Picture:
        height = max(14 - 9 * frame, -20) + frame % 2 * 2
        return figure(Pose(((-26, height), (26, height - 2)), stoop=-(frame // 2),
                           gape=2 + frame // 2, beat=frame % 2))

    # The loose bones are dark, so that they are not taken for the bones that players pick up.
    pieces = [*scattered([swap(GRIDS["bone"], "wB", "Ee")], HEART, 8), *parts]
    return death_sprite(look, throe, HEART, lambda progress: fallen(pieces, progress))


def _form(look: str, figure: Callable[[Pose], Picture]) -> list[Sprite]:
    slumped = [Pose(((-23, 29), (24, 29)), sink=7, stoop=5 + nod, eyes="shut") for nod in (0, 1)]
    rise = [*entrance(figure(Pose(gape=3)), earth), figure(Pose(sink=2, gape=4, beat=1))]
    sleep = [above(figure(pose), FLOOR + 2) for pose in slumped]
    parts = replace(debris("bone_golem", GRIDS), id=f"{look}.parts")
    return [*boss_sprites(look, figure, ACTIONS, sleep=sleep, rise=rise), parts]


def sprites() -> list[Sprite]:
    heap = _heap(Pose(((-26, -16), (26, -18)), gape=2, eyes="shut"))
    skull = outlined(top_at(with_eyes(GRIDS["bare.skull"], "shut", "Y"), -26))
    husk = Fragment(swap(skull, "wiCc", "BBbE"), (0, 27), 380, 14)
    return [*_form("bone_golem", _armoured), *_form("bone_golem.bare", _bare), _entrance(),
            _death("bone_golem", _armoured, heap), _death("bone_golem.bare", _bare, [husk])]
