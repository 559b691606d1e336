"""Assembles a character's parts into every animation that the game draws."""
from dataclasses import dataclass, replace

from PIL import Image, ImageOps

from ..drawing.canvas import (
    FACINGS, at, blank, centred, looping, moved, once, outlined, stack, top_at,
)
from ..drawing.pixels import Picture, flip, masked, new, silhouette
from ..drawing.rotation import rotated
from ..output.sprite_sheet import Sprite
from .actions import ACTIONS, Pose

Parts = dict[str, Picture]

LEGS_TOP = -2
FORWARD = {"side": (1, 0), "down": (0, 1), "up": (0, -1)}
FLAME_LEFT = {"side": -4, "down": -2, "up": -2}

# Each entry is one frame of a fall: the scale, the tilt in degrees, and the chest's height in px.
FALL_STAGES = ((0.8, 20, 8), (0.6, 55, 4), (0.42, 100, 1), (0.25, 150, -1))


@dataclass(frozen=True)
class Rig:
    """A character's parts, and where they go in the upright pose, in px from the feet."""

    parts: Parts
    body_top: int = -10
    face_top: int = -18
    face_left: int = -6  # in the side view
    hand_top: int = -6
    stoop: int = 0  # px by which the head leads in the side view
    hover: int = 0
    hat_tip_rows: int = 0  # the top of the hat, which a roll leaves out
    slung_at: tuple[int, int] = (-15, -19)  # the tool, while it is not in use
    trail_at: tuple[int, int] = (-13, -9)  # the cloth that flutters behind
    knot_at: tuple[int, int] = (0, -11)  # the same cloth, seen from behind

    def part(self, name: str) -> Picture:
        """Returns an empty picture for a part that this character lacks."""
        return self.parts.get(name, new(1, 1))

    @property
    def hat_top(self) -> int:
        return self.face_top - self.parts["hat.side"].height


def _face(rig: Rig, expression: str, facing: str, x: int, top: int) -> Picture:
    if facing == "side":
        return at(rig.parts[expression if "." in expression else f"{expression}.side"],
                  x + rig.face_left, top)
    # Every expression uses the same grid for the back of the head.
    return top_at(rig.parts["face.up" if facing == "up" else f"{expression}.down"], top, x)


def _body(rig: Rig, facing: str, top: int, flutter: int = 0) -> Picture:
    body = rig.parts[f"body.{facing}"]
    return stack(top_at(rig.part(f"hem{flutter}"), top + body.height), top_at(body, top))


def _free_hand(rig: Rig, facing: str, pose: Pose) -> Picture:
    if pose.clip_lift is not None:
        left = {"side": 1, "down": -4, "up": 6}[facing]
        return outlined(at(rig.parts["clip_in_hand"], left, rig.hand_top - 1 - pose.clip_lift))
    if facing == "side":
        return at(rig.parts["hand"], -4 + pose.arm_swing, rig.hand_top)
    return at(rig.parts["hand"], -7 if facing == "down" else 5, rig.hand_top - pose.arm_swing // 2)


def _trunk(rig: Rig, facing: str, pose: Pose, flutter: int) -> tuple[Picture, Picture]:
    """Returns the body layers that go behind the head and in front of it."""
    tool = at(rig.part("slung"), *rig.slung_at) if pose.tool_slung else blank()
    body = _body(rig, facing, rig.body_top, flutter)
    hand = _free_hand(rig, facing, pose)
    if facing == "side":
        return stack(tool, at(rig.part(f"trail{flutter}"), *rig.trail_at), body), hand
    if facing == "down":
        return stack(flip(tool), body), hand
    return stack(hand, body), stack(at(rig.part(f"knot{flutter}"), *rig.knot_at),
                                    outlined(moved(tool, 4, 3)))


def _figure(rig: Rig, facing: str, pose: Pose, flutter: int) -> Picture:
    forward_x, forward_y = FORWARD[facing]
    lean_x = forward_x * pose.lean - forward_y * pose.twist
    head_x = lean_x + forward_x * rig.stoop
    # In the front and back views, a lean is foreshortened to one pixel.
    head_y = pose.sink + forward_y * max(-1, min(pose.lean, 1))
    hat_y = rig.hat_top + head_y + pose.hat_sink
    body_x = int(lean_x / 2)

    behind, in_front = (moved(layer, body_x, pose.sink)
                        for layer in _trunk(rig, facing, pose, flutter))
    face = _face(rig, pose.face, facing, head_x, rig.face_top + head_y)
    figure = outlined(
        top_at(rig.part(f"{pose.legs}.{facing}"), LEGS_TOP + min(pose.sink, 0)),
        behind,
        # A stooping head hangs in front of the body, and would merge with it.
        masked(outlined(face), behind) if rig.stoop else blank(),
        at(rig.parts["crown"], head_x - 6, rig.face_top + head_y - 2),
        face,
        top_at(rig.parts[f"hat.{facing}"], hat_y, head_x))
    flame = at(rig.part(f"flame{flutter}"), head_x + FLAME_LEFT[facing], hat_y - 4)
    return moved(stack(figure, in_front, flame), 0, -rig.hover)


def _tucked(rig: Rig, facing: str) -> Picture:
    """Draws the character curled into a ball round the anchor, with the hat over the eyes."""
    hat = rig.parts[f"hat.{facing}"]
    return outlined(
        top_at(rig.parts["curled_body"], 3),
        _face(rig, "wince", facing, 0, -4),
        top_at(hat.crop((0, rig.hat_tip_rows, hat.width, hat.height)),
               -hat.height + rig.hat_tip_rows - 2))


def _dodge(rig: Rig, facing: str) -> list[Picture]:
    dive = _figure(rig, facing, Pose("stride0", "grit", sink=2, lean=3, hat_sink=1), 0)
    landing = _figure(rig, facing, Pose("brace", sink=2, lean=1, hat_sink=1), 1)
    if facing == "side":
        roll = [rotated(_tucked(rig, facing), degrees) for degrees in (45, 90, 180, 270)]
    else:
        opposite = "up" if facing == "down" else "down"
        hat = centred(rig.parts["hat.top"], 0, 2)
        crown = outlined(_body(rig, "up", -9), hat)
        soles = stack(outlined(hat, top_at(rig.parts["body.down"], -4)),
                      outlined(top_at(rig.part("soles"), -8)))
        headstand = ImageOps.flip(_tucked(rig, opposite))
        roll = [crown, headstand, soles] if facing == "down" else [soles, headstand, crown]
        roll.append(_tucked(rig, facing))
    heights = (9, 11, 9, 8)
    return [dive, *(moved(ball, 0, -height) for ball, height in zip(roll, heights)), landing]


def _death(rig: Rig) -> list[Picture]:
    """Returns frames in which the character topples backwards while the hat flies the other way."""
    def falling(face: str, degrees: int, height: int) -> Picture:
        upright = stack(top_at(rig.part("stand.side"), LEGS_TOP), _body(rig, "side", rig.body_top),
                        at(rig.parts["hand"], -4, rig.hand_top),
                        at(rig.parts["crown"], -6, rig.face_top - 2),
                        _face(rig, face, "side", 0, rig.face_top))
        about_chest = moved(upright, 0, -rig.body_top)
        return outlined(moved(rotated(about_chest, -degrees), -degrees // 20, -height))

    def hat(x: int, y: int, degrees: int, wick: str) -> Picture:
        wick_top = -(rig.parts["hat.side"].height // 2) - 4
        lit = stack(outlined(centred(rig.parts["hat.side"])),
                    at(rig.part(wick), FLAME_LEFT["side"], wick_top))
        return moved(rotated(lit, degrees), x + Rig.body_top - rig.body_top, y)

    return [
        _figure(rig, "side", ACTIONS["hurt"].poses[0], 0),
        stack(falling("wince", 25, 12), hat(4, -29, 20, "flame1")),
        stack(falling("wince", 60, 10), hat(10, -26, 45, "flame0")),
        stack(falling("face.dead", 90, 4), hat(14, -17, 20, "flame1")),
        stack(falling("face.dead", 90, 6), hat(17, -4, 0, "flame0")),
        stack(falling("face.dead", 90, 4), hat(17, -4, 0, "smoke")),
    ]


def _fall(rig: Rig) -> list[Picture]:
    """Returns frames in which the character hangs for a moment, then spins, shrinks and darkens."""
    startled = _figure(rig, "down", Pose("dangle0", "wince", hat_sink=-3, arm_swing=4), 0)
    about_chest = moved(stack(top_at(rig.part("dangle1.down"), LEGS_TOP),
                              _body(rig, "down", rig.body_top),
                              _face(rig, "wince", "down", 0, rig.face_top),
                              top_at(rig.parts["hat.down"], rig.hat_top)), 0, -rig.body_top)
    frames = [startled]
    for size, degrees, height in FALL_STAGES:
        side = round(about_chest.width * size)
        small = rotated(about_chest, degrees).resize((side, side), Image.NEAREST)
        frames.append(outlined(centred(small, 0, -height)))
    frames[-1] = silhouette(frames[-1], "2")
    return frames


def animations(prefix: str, rig: Rig) -> list[Sprite]:
    made = []
    for facing in FACINGS:
        for name, action in ACTIONS.items():
            frames = [_figure(rig, facing, pose, index % 2)
                      for index, pose in enumerate(action.poses)]
            sprite = looping(f"{prefix}.{name}.{facing}", frames, action.frame_ms)
            made.append(replace(sprite, loops=action.loops))
        made.append(once(f"{prefix}.dodge.{facing}", _dodge(rig, facing), 55))
    made.append(once(f"{prefix}.die", _death(rig), 120))
    made.append(once(f"{prefix}.fall", _fall(rig), 100))
    return made
