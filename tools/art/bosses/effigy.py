"""The Effigy, a stone knight with a mirror for a shield and a back that has split open.

Unlike the other bosses it has three true facings, because players must see where its back is.
"""
from dataclasses import dataclass

from PIL import Image

from ..drawing.canvas import SIZE, blank, centred, looping, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, masked, silhouette, swap
from ..drawing.rotation import all_directions, along_and_across, rotated
from ..drawing.shapes import Point, X, Y, ball, between, bevelled, filled, limb, line, oval, polygon
from ..enemies.animation import Action, action_sprites, rising, sleeping
from ..enemies.projectiles import DIRECTIONS
from ..output.sprite_sheet import Sprite
from .common import FLOOR, earth, entrance, on_floor
from .scenes import (
    Fragment, cracked, death_sprite, entrance_sprite, fallen, scattered, scene, shards, turned,
)

GRIDS = load_grids("bosses/effigy")

STONE, DARK_STONE, ROUND_STONE = "543", "432", "w543"
HIP_Y = 14
STRIKE_DEGREES = 45  # past this, the sword comes out in front of the shield
# The right half of the shield's outline, from its top edge to its point.
SHIELD_EDGE = ((0, -21), (7, -19), (15, -20), (15, -2), (13, 7), (8, 15), (0, 22))
# The shield's centre and its share of the full width, in each facing.
SHIELD_PLACES = {"down": ((7, 9), 1.0), "side": ((20, 6), 0.55), "up": ((-11, -3), 1.0)}
SWORD_HANDS = {"down": (-23, 7), "side": (16, -5), "up": (24, 7)}
WOUND = ((-2, -10), (2, -7), (7, -9), (7, -4), (11, -1), (7, 2), (8, 8), (3, 7), (0, 12), (-3, 7),
         (-8, 8), (-7, 3), (-11, -1), (-7, -4), (-7, -8))
# Each entry is a corner of the flame round a batted coin, along and across the flight line.
COIN_FLAME = ((9, 0), (4, 4), (2, 8), (-2, 5), (-10, 7), (-7, 2.5), (-15, 0), (-7, -2.5), (-10, -7),
              (-2, -5), (2, -8), (4, -4))


@dataclass(frozen=True)
class Pose:
    step: int = 0  # which foot is forward: -1, 0 or 1
    sink: int = 0  # px by which everything above the legs drops
    lean: int = 0  # px by which the helm leads
    sword: int = 0  # degrees by which the sword swings forward from upright
    lift: int = 0  # px by which the sword hand rises
    thrust: int = 0  # px by which the shield is pushed forward
    shine: int = 0  # px by which the reflections slide across the shield
    flashes: bool = False
    beat: int = 0  # the frame of the light in its back
    eyes: str = "open"
    kneels: bool = False  # it also drops the shield


def _shield_shape(width: float, inset: float = 0) -> Picture:
    half = [(x * width * (1 - inset / 15 / width), y * (1 - inset / 20)) for x, y in SHIELD_EDGE]
    right = polygon([(round(x), round(y)) for x, y in half], "k")
    return stack(right, flip(right))


def _shield(width: float, pose: Pose) -> Picture:
    """Draws the shield's face, centred on the anchor. It reflects the sky and the horizon."""
    slant = X / width + Y * 0.8 - pose.shine
    horizon = Y + (X / width) ** 2 / 30
    glass = stack(filled(Y < SIZE, "i"), filled(horizon > -6, "C"), filled(horizon > 6, "c"),
                  filled(horizon > 12, "C"),
                  filled((abs(slant + 8) < 3) | (abs(slant + 1) < 1) | (abs(slant - 13) < 1), "w"))
    if pose.flashes:
        glass = swap(glass, "iCc", "wwi")
    face = masked(glass, _shield_shape(width, 3))
    rim = bevelled(_shield_shape(width), "w54")
    gleam = centred(GRIDS["gleam"], -9 * width, -16) if pose.flashes else blank()
    return stack(outlined(rim), outlined(face, edge="m" if pose.flashes else "3"), gleam)


def _held_shield(facing: str, pose: Pose) -> Picture:
    (x, y), width = SHIELD_PLACES[facing]
    if facing == "up":
        back = stack(bevelled(_shield_shape(width), "wiC"),
                     silhouette(_shield_shape(width, 2), "2"),
                     limb([(-10, -8), (10, -8)], 3, "433"), limb([(-9, 4), (9, 4)], 3, "433"))
        return moved(outlined(back), x, y - pose.thrust)
    right, down = (pose.thrust, 0) if facing == "side" else (-pose.thrust, pose.thrust // 2)
    return moved(_shield(width, pose), x + right, y + down)


def _dropped_shield() -> Picture:
    lying = _shield(1, Pose()).rotate(90)
    lying = lying.resize((SIZE * 4 // 5, SIZE // 2), Image.NEAREST)
    return outlined(centred(lying, 20, FLOOR - 5))


def _wound(pose: Pose) -> Picture:
    """Draws the hole in its back and the light inside, centred on the anchor."""
    hole = polygon(WOUND, "d")
    splits = [line([WOUND[index], between((0, 0), WOUND[index], 1.45, (index % 3 - 1, 0))], "O")
              for index in range(0, len(WOUND), 2)]
    return stack(*splits, outlined(hole, edge="y"),
                 masked(oval((0, 0), (6, 6 + pose.beat), "r"), hole),
                 centred(GRIDS[f"core{pose.beat}"]))


def _leg(facing: str, side: int, pose: Pose) -> Picture:
    stride = side * pose.step
    is_side = facing == "side"
    hip = (side * (2 if is_side else 7), HIP_Y + pose.sink)
    ankle = ((side * 3 + stride * 6, FLOOR - 5) if is_side
             else (side * 8, FLOOR - 5 - 4 * (stride > 0)))
    knee = between(hip, ankle, 0.6, (2 if is_side else side, 0))
    if pose.kneels:
        knee, ankle = (((-7, FLOOR - 3), (-16, FLOOR - 5)) if side < 0
                       else ((11, FLOOR - 13), (11, FLOOR - 5)))
    foot = top_at(GRIDS["foot.side" if is_side else "foot.front"], ankle[1], ankle[0] + 3 * is_side)
    return stack(outlined(limb([hip, knee, ankle], 8, DARK_STONE)), outlined(foot),
                 outlined(ball(knee, (4, 3), ROUND_STONE), edge="1"))


def _trunk(facing: str, pose: Pose) -> Picture:
    half = 10 if facing == "side" else 13
    skirt = polygon([(2 - half, 8), (half - 3, 8), (half + 1, 21), (-half - 2, 21)], "k")
    folds = [line([(x, 13), (x * 1.3, 21)], "3") for x in (-8, -3, 2, 7)]
    moss = [oval((-9, 21), (5, 3), "h"), oval((-6, 22), (6, 2), "G"), oval((9, 21), (3, 2), "G")]
    belt = limb([(2 - half, 11), (half - 2, 11)], 3, "322")
    body = stack(outlined(bevelled(skirt, STONE, 2), masked(stack(*folds, *moss), skirt)),
                 outlined(ball((0, -1), (half + 2, 13), "5543")), outlined(belt))
    if facing == "up":
        return stack(body, _wound(pose))
    if facing == "side":
        # The light spills out behind, so that the back reads from the side too.
        spill = [polygon([(-10, -3), (-10, 2), (-23 - 2 * pose.beat + abs(y) // 3, y)], "y")
                 for y in (-11, -1, 9)]
        return stack(*spill, body, masked(moved(_wound(pose), -9, -1), body))
    return stack(body, limb([(0, -8), (0, 7)], 4, "233"), limb([(-7, -2), (7, -2)], 4, "233"))


def _pauldron(centre: Point) -> Picture:
    x, y = centre
    return stack(outlined(ball((x, y + 4), (6, 4), "5432")),
                 outlined(ball(centre, (7.5, 5.5), ROUND_STONE),
                          oval((x - 2, y - 4), (3, 1.5), "h")))


def _sword(pose: Pose) -> Picture:
    """Draws the sword upright, with its grip on the anchor."""
    blade = top_at(GRIDS["sword"], -28)
    return swap(blade, "w5", "mw") if pose.eyes == "glaring" else blade


def _sword_arm(facing: str, pose: Pose) -> Picture:
    x, y = SWORD_HANDS[facing]
    outward = -1 if facing == "down" else 1
    shoulder = (2, -7) if facing == "side" else (outward * 16, -8)
    hand = (x, max(y - pose.lift, -11))
    degrees = pose.sword
    if facing == "side":
        degrees = max(degrees, -8)  # keeps the blade clear of the helm
        hand = (x - 6, y + 8 - pose.lift // 2) if degrees > STRIKE_DEGREES else hand
    if facing == "up":
        degrees = -(degrees if pose.kneels else degrees // 4)  # keeps the blade off its back
    arm = limb([shoulder, between(shoulder, hand, 0.6, (-2 * outward, 2)), hand], 7, STONE)
    return stack(outlined(arm), _pauldron(shoulder),
                 outlined(moved(rotated(_sword(pose), degrees), *hand)),
                 outlined(centred(GRIDS["fist"], *hand)))


def _helm(facing: str, pose: Pose) -> Picture:
    helm = GRIDS[f"helm.{facing}"]
    if facing != "up":
        helm = swap(helm, "OY", {"open": "OY", "glaring": "mw", "shut": "23"}[pose.eyes])
    right, down = (pose.lean + 2, 0) if facing == "side" else (0, max(pose.lean, -1))
    return moved(outlined(top_at(helm, -28), top_at(GRIDS["crest"], -31)), right, down)


def _upper(facing: str, pose: Pose) -> Picture:
    """Draws everything above the legs except the shield."""
    trunk, helm, arm = _trunk(facing, pose), _helm(facing, pose), _sword_arm(facing, pose)
    if facing == "side":
        near = outlined(limb([(3, -6), (5, 5), (14, 6)], 7, STONE))
        return stack(arm, trunk, helm, near, _pauldron((3, -7)))
    side = 1 if facing == "down" else -1
    other = stack(outlined(limb([(side * 16, -8), (side * 20, 2), (side * 18, 9)], 7, STONE)),
                  outlined(centred(GRIDS["fist"], side * 18, 11)), _pauldron((side * 16, -8)))
    return stack(trunk, other, helm, arm)


def _figure(facing: str, pose: Pose) -> Picture:
    body = stack(_leg(facing, 1, pose), _leg(facing, -1, pose),
                 moved(_upper(facing, pose), 0, pose.sink))
    shield = (_dropped_shield() if pose.kneels
              else moved(_held_shield(facing, pose), 0, pose.sink))
    if facing == "up":
        return stack(shield, body)
    if pose.sword > STRIKE_DEGREES and not pose.kneels:
        return stack(body, shield, moved(_sword_arm(facing, pose), 0, pose.sink))
    return stack(body, shield)


ACTIONS = {
    "idle": Action([Pose(sink=beat // 2, shine=shine, beat=beat % 2)
                    for beat, shine in enumerate((0, 1, 3, 1))], 260),
    "move": Action((Pose(1, -1, sword=-4, shine=-2), Pose(0, 2, 1, beat=1),
                    Pose(-1, -1, sword=4, shine=3), Pose(0, 2, 1, shine=1, beat=1)), 190),
    "warn": Action([Pose(0, 0, -1, -28 - 4 * shake, 16 + shake, -1, eyes="glaring", beat=shake)
                    for shake in (0, 1)]),
    "attack": Action((Pose(1, 3, 3, 62, 2, -2, 5, eyes="glaring", beat=1),
                      Pose(1, 4, 2, 125, -2, -2, 3)), 130, loops=False),
    "cast": Action([Pose(1, 2, 1, -10, 0, thrust, 9 * beat - 9, beat < 2, beat % 2)
                    for beat, thrust in enumerate((4, 3, 1))], 80),
    "hurt": Action((Pose(-1, 1, -3, -18, 4, 2, 6, beat=1, eyes="shut"),)),
    "stunned": Action([Pose(0, 9, 2 + beat, 180, 12, beat=beat, eyes="shut", kneels=True)
                       for beat in (0, 1)], 300),
}


def _tomb_lid() -> Picture:
    top = polygon([(-35, 19), (34, 19), (37, 27), (-38, 27)], "k")
    front = polygon([(-37, 28), (36, 28), (36, 35), (-37, 35)], "k")
    arches = [limb([(x, 31), (x, 33)], 4, "112") for x in range(-31, 36, 9)]
    return outlined(bevelled(front, "432"), *arches, bevelled(top, "543"), edge="1")


def _entrance() -> Sprite:
    """It lies under its shield, opens its eyes, sits up, and breaks the lid as it steps off."""
    lid = _tomb_lid()
    legs = turned(stack(_leg("side", 1, Pose()), _leg("side", -1, Pose())), -90, (10, 15),
                  (0, HIP_Y))
    shield = _shield(0.55, Pose())
    frames = []
    for index, degrees in enumerate((-90, -90, -90, -75, -55, -30, -8, 0)):
        pose = Pose(eyes="open" if index else "shut", beat=index % 2)
        upper = stack(_trunk("down", pose), _helm("side", pose),
                      outlined(limb([(0, -6), (2, 5), (11, 3)], 7, STONE)), _pauldron((0, -7)))
        slide = min(index * index, 20)
        frames.append(scene(lid, legs, turned(upper, degrees, (10 - index // 2, 15), (0, HIP_Y)),
                            turned(shield, -90, (8 + slide / 3, 9 + slide))))
    rubble = shards(lid)
    rise = (Pose(1, 8, 3, 100), Pose(1, 5, 2, 60, 4), Pose(0, 1, 0, 10, 12),
            Pose(0, -1, -1, 0, 16, shine=-14), Pose(0, 2, 1, 0, 6, 3, -5),
            Pose(0, 1, shine=8, beat=1), Pose())
    for index, pose in enumerate(rise):
        crumbling = fallen(rubble[index * len(rubble) // 5:], min(1, (index + 1) / 4))
        frames.append(scene(crumbling, _figure("side" if index < 2 else "down", pose)))
    return entrance_sprite("effigy", frames)


def _death() -> Sprite:
    """It sinks to one knee and bursts. Its sword is left standing in the rubble."""
    def throe(frame: int) -> Picture:
        if frame < 2:
            return _figure("down", Pose(0, 2 * frame, -1, -15, 8, -3 - 3 * frame, eyes="shut"))
        return _figure("down", Pose(0, 9, -1, 180, 12, kneels=True))

    heart, last = (0, 8), Pose(sink=9, eyes="shut", kneels=True)
    chest = stack(_trunk("down", last), _pauldron((-16, -8)), _pauldron((16, -8)))
    body = stack(_leg("down", 1, last), _leg("down", -1, last), moved(chest, 0, last.sink))
    pieces = [Fragment(outlined(moved(_sword(last), -20, 8)), (-19, 14), 530, 30, end=0.85),
              *shards(body),
              *scattered([GRIDS["effigy.part2"], GRIDS["effigy.part1"]], heart, 9),
              Fragment(moved(_helm("down", last), 0, 9), (0, 17), 385, 24)]
    shield = swap(cracked(_dropped_shield(), (16, FLOOR), 30), "YyOowiC", "1111543")
    return death_sprite("effigy", throe, heart,
                        lambda progress: scene(shield, fallen(pieces, progress)))


def _mirror_coin(degrees: float) -> Picture:
    flame = polygon([along_and_across(*corner, -degrees) for corner in COIN_FLAME], "m")
    return stack(outlined(flame), centred(GRIDS["mirror_coin"]))


def sprites() -> list[Sprite]:
    asleep = [_figure("down", Pose(sink=2, lean=nod, sword=180, lift=6, eyes="shut"))
              for nod in (1, 2)]
    standing = _figure("down", Pose())
    return [*on_floor([*action_sprites("effigy", _figure, ACTIONS), sleeping("effigy", asleep),
                       rising("effigy", [*entrance(standing, earth), standing])]),
            debris("effigy", GRIDS), _entrance(), _death(),
            looping("mirror_coin", all_directions(DIRECTIONS, _mirror_coin))]
