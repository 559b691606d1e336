"""The ghoul, a masked and hunched robber. It has three sizes, by how much loot it has eaten."""
import math
from dataclasses import dataclass, replace

from ..drawing.canvas import (
    FACINGS, at, blank, centred, looping, moved, once, outlined, painted, stack, still, top_at,
)
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, masked, swap
from ..output.sprite_sheet import Sprite
from .animation import WARNING_EDGES, WARNING_FRAME_MS
from .digging import climb

GRIDS = load_grids("enemies/ghoul")

LEGS_TOP = -2
BELLY_BOTTOM = -1
HEAD_ROWS = 9
EYE_ROW = 5
# Each material gets darker at these distances from the highlight, in radii of the belly.
PAUNCH_STEPS = (0.28, 0.72, 0.95)
JERKIN_STEPS = (0.5, 0.7, 1.1)


@dataclass(frozen=True)
class Build:
    half_width: int
    height: int
    coins: tuple[tuple[int, int], ...] = ()  # offsets from the belly's centre


BUILDS = {
    "ghoul": Build(7, 11),
    "ghoul.fed": Build(9, 14, ((3, 0), (1, 3))),
    "ghoul.gorged": Build(12, 17, ((5, -2), (-6, 2), (6, 3), (0, 0), (-2, 4), (2, 4))),
}


@dataclass(frozen=True)
class Pose:
    legs: int = 0
    eyes: str = "open"  # open, glaring or shut
    jaw: str = "shut"  # shut, open or full
    arms: str = "hanging"  # hanging, raised or reaching
    sink: int = 0  # px by which the head and arms drop
    lean: int = 0  # px by which the head leads
    sway: int = 0  # px by which one arm is higher than the other
    glint: int = 0  # which of the coins shines
    holds_coin: bool = False
    edge: str = "k"


def _belly(build: Build, facing: str, glint: int) -> Picture:
    """Draws a ball in a sackcloth jerkin, with the paunch bursting out on the side that it faces.
    """
    half_height = build.height / 2
    middle = BELLY_BOTTOM - half_height
    paunch_shift = 0.35 if facing == "side" else 0.0

    def letter_at(x: float, y: float) -> str | None:
        right, down = x / build.half_width, (y - middle) / half_height
        if math.hypot(right, down) > 1:
            return None
        off_centre = right - paunch_shift
        if facing != "up" and math.hypot(off_centre / 0.8, (down - 0.15) / 0.85) < 1:
            from_light = math.hypot(off_centre + 0.2, down + 0.1)
            return "i54c"[sum(from_light > step for step in PAUNCH_STEPS)]
        from_light = math.hypot(right + 0.25, down + 0.35)
        jerkin = "rrrd" if down > 0.6 else "tEEe"
        return jerkin[sum(from_light > step for step in JERKIN_STEPS)]

    if facing == "up":
        details = [centred(GRIDS["patch"], 0, middle - 1)]
        coins = [(x, y) for x, y in build.coins if abs(x) > 2]  # keeps the coins off the patch
    else:
        shift = round(paunch_shift * build.half_width)
        details = [centred(GRIDS["navel"], shift, BELLY_BOTTOM - 3)]
        coins = [(x * 3 // 4 + shift if shift else x, y) for x, y in build.coins]
    details += [centred(GRIDS["coin"], x, round(middle) + y) for x, y in coins]
    if coins:
        x, y = coins[glint % len(coins)]
        details.append(centred(GRIDS["glint"], x - 1, round(middle) + y - 1))
    return stack(painted(letter_at), *details)


def _head(facing: str, pose: Pose) -> Picture:
    """Draws the head with its top on the anchor."""
    skull = GRIDS[f"head.{facing}"]
    if facing == "up":
        return top_at(swap(skull, "Rr", "mm") if pose.eyes == "glaring" else skull, 0)
    if pose.eyes == "glaring":
        skull = swap(skull, "yYk", "mmw")
    elif pose.eyes == "shut":
        skull = swap(skull, "yYk", "111")
    lids = top_at(GRIDS[f"lids.{facing}"], EYE_ROW + 1) if pose.eyes == "shut" else blank()
    jaw = top_at(GRIDS[f"jaw.{pose.jaw}"], HEAD_ROWS - 1, 1 if facing == "side" else 0)
    return stack(top_at(skull, 0), lids, jaw)


def _arms(build: Build, facing: str, pose: Pose) -> Picture:
    shoulder = BELLY_BOTTOM - build.height + 2
    claws = "m" if pose.eyes == "glaring" else "B"
    arm = swap(GRIDS[f"arm.{pose.arms}"], "B", claws)
    if facing == "side":
        if pose.arms == "raised":
            return at(arm, -build.half_width - 1, shoulder - 8)
        if pose.arms == "reaching":
            return at(arm, 2 + pose.lean, shoulder + 4)
        return at(arm, 1 - build.half_width + pose.sway, shoulder + 1)
    outermost = max(-build.half_width - 3, -13)
    if pose.arms == "raised" or (pose.arms, facing) == ("reaching", "up"):
        left = at(swap(GRIDS["arm.raised"], "B", claws), min(outermost, -12) - 1, shoulder - 5)
    elif pose.arms == "reaching":
        left = at(arm, outermost, shoulder + 4)
    else:
        left = at(arm, outermost, shoulder)
    return stack(moved(left, 0, -pose.sway), flip(moved(left, 0, pose.sway)))


def _figure(build: Build, facing: str, pose: Pose) -> Picture:
    belly_top = BELLY_BOTTOM - build.height
    legs = top_at(GRIDS[f"legs{pose.legs}.{'side' if facing == 'side' else 'front'}"], LEGS_TOP)
    hump_top = belly_top - (2 if facing == "up" else 4) + pose.sink
    hump = top_at(GRIDS["hump"], hump_top, -3 if facing == "side" else 0)
    body = stack(legs, hump, _belly(build, facing, pose.glint))

    nod = max(-1, min(pose.lean, 1))
    head_x, head_y = {"side": (4 + pose.lean, 1), "down": (0, nod), "up": (0, -nod)}[facing]
    head_top = belly_top - 8 + head_y + pose.sink
    head = moved(_head(facing, pose), head_x, head_top)
    arms = moved(_arms(build, facing, pose), 0, pose.sink)
    layers = [arms, head, body] if facing == "up" else [body, arms, head]
    if pose.holds_coin and facing != "up":
        layers.append(centred(GRIDS["coin"], head_x + (4 if facing == "side" else 0),
                              head_top + HEAD_ROWS + 2))
    # The parts are all one colour, so each has its own outline. The warning outline surrounds them
    # all.
    parted = stack(*(outlined(layer) for layer in layers))
    return stack(outlined(*layers, edge=pose.edge), masked(parted, stack(*layers)))


def _facing_sprites(name: str, build: Build, facing: str) -> list[Sprite]:
    def frames(*poses: Pose) -> list[Picture]:
        return [_figure(build, facing, replace(pose, glint=index))
                for index, pose in enumerate(poses)]

    waddle = frames(Pose(1, sway=1), Pose(sink=1, lean=1), Pose(2, sway=-1), Pose(sink=1))
    rear = frames(*(Pose(0, "glaring", "open", "raised", sink=-lift, edge=edge)
                    for lift, edge in enumerate(WARNING_EDGES)))
    swipe = frames(Pose(1, "glaring", "open", "reaching", sink=1, lean=2),
                   Pose(2, arms="reaching", sink=1, lean=1))
    gobble = frames(Pose(jaw="open", arms="reaching", sink=2, lean=1, holds_coin=True),
                    Pose(jaw="open", arms="reaching", holds_coin=True),
                    Pose(eyes="shut", jaw="full", sink=1), Pose(eyes="shut", jaw="full"))
    return [
        looping(f"{name}.idle.{facing}", frames(Pose(), Pose(sink=1)), 450),
        looping(f"{name}.move.{facing}", waddle, 130),
        looping(f"{name}.warn.{facing}", rear, WARNING_FRAME_MS),
        once(f"{name}.attack.{facing}", swipe, 120),
        still(f"{name}.hurt.{facing}", _figure(build, facing, Pose(2, "shut", "open", lean=-3))),
        looping(f"{name}.eat.{facing}", gobble, 120),
    ]


def _build_sprites(name: str, build: Build) -> list[Sprite]:
    dozing = [_figure(build, "down", Pose(eyes="shut", sink=2, lean=nod)) for nod in (0, 1)]
    hand = outlined(top_at(GRIDS["arm.raised"], -11))
    clawing = _figure(build, "down", Pose(arms="raised"))
    rise = climb([(hand, 4), (hand, 0), (clawing, build.height - 1),
                  (clawing, build.height * 2 // 3), (clawing, 3)])
    return [
        *(sprite for facing in FACINGS for sprite in _facing_sprites(name, build, facing)),
        looping(f"{name}.sleep", dozing, 700),
        once(f"{name}.rise", [*rise, _figure(build, "down", Pose(sink=1))], 130),
        replace(debris("ghoul", GRIDS), id=f"{name}.parts"),
    ]


def sprites() -> list[Sprite]:
    return [sprite for name, build in BUILDS.items() for sprite in _build_sprites(name, build)]
