"""The key ghoul, a thin ghoul that runs with a gold key held over its head."""
from dataclasses import dataclass, replace

from ..drawing.canvas import blank, centred, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, swap
from ..drawing.rotation import rotated
from ..drawing.shapes import between, limb, line
from ..output.sprite_sheet import Sprite
from .animation import Action, action_sprites, climbing_out, sleeping

GRIDS = load_grids("enemies/key_ghoul")
GHOUL = load_grids("enemies/ghoul")

SKIN = "i54"
HIP_Y = -7
HEAD_TOP = -24
HEIGHT = 33


@dataclass(frozen=True)
class Pose:
    feet: tuple[tuple[int, int], ...] = ((-2, 0), (2, 0))  # px forward and up, for each
    sink: int = 0  # px by which everything above the legs drops
    lean: int = 0  # px by which the head leads
    key: tuple[int, int] = (0, -29)  # the middle of the key
    tilt: int = 0  # degrees by which the key turns clockwise
    jaw: str = "shut"  # shut, open or full
    eyes: str = "open"
    coin: int | None = None  # the y of the coin in its free hand
    glint: int | None = None  # the x of the glint on the key


def _legs(facing: str, pose: Pose) -> Picture:
    legs = []
    for side, (forward, lift) in zip((-1, 1), pose.feet):
        hip = (side, HIP_Y + pose.sink)
        foot = (forward if facing == "side" else side * 3, -1 - lift)
        toward = 1 if facing == "side" else side
        knee = between(hip, foot, bend=(toward * (1 + pose.sink / 2), -1))
        legs.append(outlined(limb([hip, knee, foot, (foot[0] + 2 * toward, foot[1])], 2, "555")))
    return stack(*legs)


def _head(facing: str, pose: Pose) -> Picture:
    colours = {"open": "yYk", "glaring": "mmw", "shut": "111"}[pose.eyes]
    skull = top_at(swap(GHOUL[f"head.{facing}"], "yYk", colours), HEAD_TOP)
    jaw = top_at(GHOUL[f"jaw.{pose.jaw}"], HEAD_TOP + 8, 1 if facing == "side" else 0)
    right, down = (2 + pose.lean, 0) if facing == "side" else (0, min(pose.lean, 1))
    return moved(outlined(skull, blank() if facing == "up" else jaw), right, down + pose.sink)


def _figure(facing: str, pose: Pose) -> Picture:
    x, y = pose.key[0], pose.key[1] + pose.sink
    shoulder_y = pose.sink - 11
    arms = [limb([(side * 2, shoulder_y), (side * 9, shoulder_y - 4), (x + side * 5, y + 1)],
                 2, SKIN) for side in ((-1, 1) if pose.coin is None else (-1,))]
    key = outlined(moved(rotated(centred(GRIDS["key"]), pose.tilt), x, y))
    if pose.glint is not None:
        key = stack(key, centred(GHOUL["glint"], x + pose.glint, y - 1))
    layers = [_legs(facing, pose), outlined(*arms),
              outlined(top_at(GRIDS[f"body.{facing}"], shoulder_y - 1)), _head(facing, pose), key]
    if pose.coin is not None:
        hand = (7 if facing == "side" else 4, pose.coin)
        meal = outlined(line([(3, shoulder_y), (8, shoulder_y + 3), hand], "5"),
                        centred(GHOUL["coin"], *hand))
        layers.insert(0 if facing == "up" else len(layers), meal)
    return stack(*layers)


ACTIONS = {
    "idle": Action((Pose(glint=-7), Pose(sink=1, glint=2), Pose(sink=1, lean=1), Pose()), 220),
    "move": Action((Pose(((-7, 3), (6, 1)), -1, 2, (-1, -29), -8, "open"),
                    Pose(((-2, 4), (1, 0)), 1, 2, (-1, -30), glint=-7),
                    Pose(((6, 1), (-7, 3)), -1, 2, (0, -29), 8, "open"),
                    Pose(((1, 0), (-2, 4)), 1, 2, (0, -30), glint=4)), 80),
    "warn": Action([Pose(lean=-1, key=(-4, -29 - shake), tilt=-25, jaw="open", eyes="glaring")
                    for shake in (0, 1)]),
    "attack": Action((Pose(((-5, 0), (4, 0)), 2, 2, (11, -17), 45, "open", "glaring"),
                      Pose(((-5, 0), (4, 0)), 2, 1, (11, -11), 70)), 120, loops=False),
    "hurt": Action((Pose(((-3, 0), (4, 3)), 0, -3, (-2, -31), -15, "open", "shut"),)),
    "eat": Action((Pose(sink=4, lean=2, tilt=-10, jaw="open", coin=-3),
                   Pose(sink=3, lean=1, tilt=-10, jaw="open", coin=-10),
                   Pose(sink=3, jaw="full", eyes="shut", glint=-7),
                   Pose(sink=2, jaw="full", eyes="shut")), 120),
}


def sprites() -> list[Sprite]:
    dozing = [_figure("down", Pose(sink=4, lean=nod, key=(0, -11), eyes="shut")) for nod in (0, 1)]
    return [*action_sprites("key_ghoul", _figure, ACTIONS), sleeping("key_ghoul", dozing),
            climbing_out("key_ghoul", _figure("down", Pose(jaw="open")),
                         _figure("down", Pose(sink=1)), HEIGHT),
            replace(debris("ghoul", GHOUL), id="key_ghoul.parts")]
