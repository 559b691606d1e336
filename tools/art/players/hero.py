"""The gravedigger. Each frame is a Pose, which selects the parts and their offsets."""
from dataclasses import dataclass, replace

from PIL import Image, ImageOps

from ..drawing.canvas import FACINGS, at, centred, looping, moved, once, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, flip, silhouette, swap
from ..drawing.rotation import rotated
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("players/hero")

Parts = dict[str, Picture]

# These are the tops of the parts in the upright pose, in px from the feet.
LEGS_TOP = -2
BODY_TOP = -10
FACE_TOP = -18
HAT_BOTTOM = -18

FORWARD = {"side": (1, 0), "down": (0, 1), "up": (0, -1)}
FLAME_LEFT = {"side": -4, "down": -2, "up": -2}

# Each entry is one frame of a fall: the scale, the tilt in degrees, and the chest's height in px.
FALL_STAGES = ((0.8, 20, 8), (0.6, 55, 4), (0.42, 100, 1), (0.25, 150, -1))


@dataclass(frozen=True)
class Outfit:
    """One player's hat, and colours as palette letters from dark to light."""

    coat: str
    scarf: str
    beard: str
    hat: str  # the name of its grids


# The hats differ in shape, and the coats and beards in brightness as well as hue.
OUTFITS = (
    Outfit(coat="2cCi", scarf="rR", beard="oO", hat="hat"),
    Outfit(coat="drRs", scarf="Oy", beard="de", hat="top_hat"),
    Outfit(coat="EbBw", scarf="gz", beard="Oy", hat="nightcap"),
    Outfit(coat="1vVi", scarf="Ci", beard="5w", hat="bicorne"),
)


@dataclass(frozen=True)
class Pose:
    legs: str = "stand"
    face: str = "face"
    sink: int = 0  # px by which everything above the legs drops
    lean: int = 0  # px by which the head leads in the facing's direction
    twist: int = 0  # px by which the head moves sideways, where a lean would not show
    hat_sink: int = 0
    arm_swing: int = 0  # px by which the free hand leads
    clip_lift: int | None = None  # px above the belt at which the free hand holds a clip
    shovel_slung: bool = True


@dataclass(frozen=True)
class Action:
    poses: tuple[Pose, ...]
    frame_ms: int
    loops: bool = True


# A foot lands on the first and third frames, where the game plays a footstep. The hat follows the
# head one frame late.
RUN = (
    Pose("stride0", sink=1, hat_sink=-1, arm_swing=-2),
    Pose("stride1", sink=0, hat_sink=0),
    Pose("stride2", sink=1, hat_sink=-1, arm_swing=2),
    Pose("stride3", sink=-1, hat_sink=1),
)
WOUND_UP = Pose("brace", "grit", lean=-2, twist=-2, shovel_slung=False)

ACTIONS = {
    "idle": Action((Pose(), Pose(sink=1)), 400),
    "run": Action(RUN, 90),
    "fire": Action((Pose("brace", "grit", lean=-2, hat_sink=-1), Pose("brace", lean=-1)), 60),
    "reload": Action((Pose(sink=1, lean=1, hat_sink=1, clip_lift=0),
                      Pose(lean=1, hat_sink=1, clip_lift=2),
                      Pose(lean=1, hat_sink=1, clip_lift=4),
                      Pose(sink=1, face="grit", arm_swing=3)), 130),
    "windup": Action((WOUND_UP, replace(WOUND_UP, sink=1)), 110),
    "windup_run": Action(tuple(replace(WOUND_UP, legs=step.legs, sink=step.sink) for step in RUN),
                         110),
    "swing": Action((replace(WOUND_UP, legs="stride0", lean=1, twist=0, hat_sink=-1),
                     replace(WOUND_UP, sink=1, lean=3, twist=3, hat_sink=-1, arm_swing=-3),
                     replace(WOUND_UP, face="face", sink=1, lean=1, twist=1)), 70, loops=False),
    "dig": Action((replace(WOUND_UP, sink=1, lean=-2, twist=-1, hat_sink=-2),
                   replace(WOUND_UP, face="face", legs="stride0", sink=-1, lean=0, twist=0),
                   replace(WOUND_UP, sink=2, lean=3, twist=1, hat_sink=-1, arm_swing=3),
                   replace(WOUND_UP, sink=3, lean=2, twist=0, hat_sink=1, arm_swing=3)), 90),
    "recall": Action((Pose("brace", "grit", sink=1, lean=-1, arm_swing=3),
                      Pose("brace", "grit", sink=1, lean=-2, hat_sink=-1, arm_swing=3)), 80),
    "fly": Action((Pose("dangle0", lean=1, arm_swing=-2),
                   Pose("dangle1", lean=1, hat_sink=-1, arm_swing=-2)), 120),
    "hurt": Action((Pose("stride0", "wince", sink=-1, lean=-2, hat_sink=-4, arm_swing=-2),
                    Pose("brace", "wince", sink=1, lean=-1, hat_sink=-2)), 90, loops=False),
}


def _dressed(outfit: Outfit) -> Parts:
    base = OUTFITS[0]
    parts = {}
    for name, part in GRIDS.items():
        if name.startswith(("face", "wince", "grit", "crown")):
            part = swap(part, base.beard, outfit.beard)
        elif name.startswith(("body", "curled", "scarf", "knot")):
            part = swap(part, base.coat + base.scarf, outfit.coat + outfit.scarf)
        parts[name] = part
    for view in (*FACINGS, "top"):
        parts[f"hat.{view}"] = GRIDS[f"{outfit.hat}.{view}"]
    # Every expression uses the same grid for the back of the head.
    parts["wince.up"] = parts["grit.up"] = parts["face.up"]
    return parts


def _hat_top(parts: Parts) -> int:
    return HAT_BOTTOM - parts["hat.side"].height


def _free_hand(parts: Parts, facing: str, pose: Pose) -> Picture:
    if pose.clip_lift is not None:
        left = {"side": 1, "down": -4, "up": 6}[facing]
        return outlined(at(parts["clip_in_hand"], left, -7 - pose.clip_lift))
    if facing == "side":
        return at(parts["hand"], -4 + pose.arm_swing, -6)
    return at(parts["hand"], -7 if facing == "down" else 5, -6 - pose.arm_swing // 2)


def _trunk(parts: Parts, facing: str, pose: Pose, flutter: int) -> tuple[Picture, Picture]:
    """Returns the body layers that go behind the head and in front of it."""
    shovel = [at(parts["slung_shovel"], -15, -19)] if pose.shovel_slung else []
    body = top_at(parts[f"body.{facing}"], BODY_TOP)
    hand = _free_hand(parts, facing, pose)
    if facing == "side":
        return stack(*shovel, at(parts[f"scarf{flutter}"], -13, -9), body), hand
    if facing == "down":
        return stack(*(flip(layer) for layer in shovel), body), hand
    on_back = [outlined(moved(layer, 4, 3)) for layer in shovel]
    return stack(hand, body), stack(at(parts[f"knot{flutter}"], 0, -11), *on_back)


def _figure(parts: Parts, facing: str, pose: Pose, flutter: int) -> Picture:
    forward_x, forward_y = FORWARD[facing]
    head_x = forward_x * pose.lean - forward_y * pose.twist
    # In the front and back views, a lean is foreshortened to one pixel.
    head_y = pose.sink + forward_y * max(-1, min(pose.lean, 1))
    hat_y = _hat_top(parts) + head_y + pose.hat_sink
    body_x = int(head_x / 2)

    behind, in_front = _trunk(parts, facing, pose, flutter)
    figure = outlined(
        top_at(parts[f"{pose.legs}.{facing}"], LEGS_TOP + min(pose.sink, 0)),
        moved(behind, body_x, pose.sink),
        at(parts["crown"], head_x - 6, FACE_TOP + head_y - 2),
        at(parts[f"{pose.face}.{facing}"], head_x - 6, FACE_TOP + head_y),
        top_at(parts[f"hat.{facing}"], hat_y, head_x))
    flame = at(parts[f"flame{flutter}"], head_x + FLAME_LEFT[facing], hat_y - 4)
    return stack(figure, moved(in_front, body_x, pose.sink), flame)


def _tucked(parts: Parts, facing: str) -> Picture:
    """Draws the hero curled into a ball round the anchor, with the hat pulled over the eyes."""
    candle_rows = 2
    hat = parts[f"hat.{facing}"]
    return outlined(
        top_at(parts["curled_body"], 3),
        at(parts[f"wince.{facing}"], -6, -4),
        top_at(hat.crop((0, candle_rows, hat.width, hat.height)), -hat.height))


def _dodge(parts: Parts, facing: str) -> list[Picture]:
    dive = _figure(parts, facing, Pose("stride0", "grit", sink=2, lean=3, hat_sink=1), 0)
    landing = _figure(parts, facing, Pose("brace", sink=2, lean=1, hat_sink=1), 1)
    if facing == "side":
        roll = [rotated(_tucked(parts, facing), degrees) for degrees in (45, 90, 180, 270)]
    else:
        opposite = "up" if facing == "down" else "down"
        crown = outlined(top_at(parts["body.up"], -9), centred(parts["hat.top"], 0, 2))
        soles = stack(outlined(centred(parts["hat.top"], 0, 2), top_at(parts["body.down"], -4)),
                      outlined(top_at(parts["soles"], -8)))
        headstand = ImageOps.flip(_tucked(parts, opposite))
        roll = [crown, headstand, soles] if facing == "down" else [soles, headstand, crown]
        roll.append(_tucked(parts, facing))
    heights = (9, 11, 9, 8)
    return [dive, *(moved(ball, 0, -height) for ball, height in zip(roll, heights)), landing]


def _death(parts: Parts) -> list[Picture]:
    """Returns frames in which the hero topples backwards while the hat flies the other way."""
    def falling(face: str, degrees: int, height: int) -> Picture:
        upright = stack(top_at(parts["stand.side"], LEGS_TOP), top_at(parts["body.side"], BODY_TOP),
                        at(parts["hand"], -4, -6), at(parts["crown"], -6, FACE_TOP - 2),
                        at(parts[face], -6, FACE_TOP))
        about_chest = moved(upright, 0, -BODY_TOP)
        return outlined(moved(rotated(about_chest, -degrees), -degrees // 20, -height))

    def hat(x: int, y: int, degrees: int, wick: str) -> Picture:
        wick_top = -(parts["hat.side"].height // 2) - 4
        lit = stack(outlined(centred(parts["hat.side"])),
                    at(parts[wick], FLAME_LEFT["side"], wick_top))
        return moved(rotated(lit, degrees), x, y)

    return [
        _figure(parts, "side", ACTIONS["hurt"].poses[0], 0),
        stack(falling("wince.side", 25, 12), hat(4, -29, 20, "flame1")),
        stack(falling("wince.side", 60, 10), hat(10, -26, 45, "flame0")),
        stack(falling("face.dead", 90, 4), hat(14, -17, 20, "flame1")),
        stack(falling("face.dead", 90, 6), hat(17, -4, 0, "flame0")),
        stack(falling("face.dead", 90, 4), hat(17, -4, 0, "smoke")),
    ]


def _fall(parts: Parts) -> list[Picture]:
    """Returns frames in which the hero hangs for a moment, then spins, shrinks and darkens."""
    startled = _figure(parts, "down", Pose("dangle0", "wince", hat_sink=-3, arm_swing=4), 0)
    about_chest = moved(stack(top_at(parts["dangle1.down"], LEGS_TOP),
                              top_at(parts["body.down"], BODY_TOP),
                              at(parts["wince.down"], -6, FACE_TOP),
                              top_at(parts["hat.down"], _hat_top(parts))), 0, -BODY_TOP)
    frames = [startled]
    for size, degrees, height in FALL_STAGES:
        side = round(about_chest.width * size)
        small = rotated(about_chest, degrees).resize((side, side), Image.NEAREST)
        frames.append(outlined(centred(small, 0, -height)))
    frames[-1] = silhouette(frames[-1], "2")
    return frames


def sprites() -> list[Sprite]:
    made = []
    for player, outfit in enumerate(OUTFITS):
        parts = _dressed(outfit)
        for facing in FACINGS:
            for name, action in ACTIONS.items():
                frames = [_figure(parts, facing, pose, index % 2)
                          for index, pose in enumerate(action.poses)]
                sprite = looping(f"hero{player}.{name}.{facing}", frames, action.frame_ms)
                made.append(replace(sprite, loops=action.loops))
            made.append(once(f"hero{player}.dodge.{facing}", _dodge(parts, facing), 55))
        made.append(once(f"hero{player}.die", _death(parts), 120))
        made.append(once(f"hero{player}.fall", _fall(parts), 100))
    return made
