"""The bloater, a drowned sailor who has swollen out of his jersey. It puffs up and spits."""
from dataclasses import dataclass

from ..drawing.canvas import at, blank, centred, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, masked, swap
from ..drawing.shapes import X, Y, ball, filled
from ..output.sprite_sheet import Sprite
from .animation import Action, action_sprites, climbing_out, sleeping

GRIDS = load_grids("enemies/bloater")

HEIGHT = 29
BELLY_BOTTOM = -1
HALF_WIDTH, HALF_HEIGHT = 11.5, 9.5
STRIPE_PX = 2
HEAD_ROWS = 7


@dataclass(frozen=True)
class Pose:
    step: int = 0  # which foot is up: -1, 0 or 1
    swell: tuple[int, int] = (0, 0)  # px added to the belly's half width and half height
    lean: int = 0  # px by which the head leads
    jowls: str = "slack"  # slack, puffed or gaping
    eyes: str = "open"


def _belly(facing: str, pose: Pose) -> Picture:
    radii = (HALF_WIDTH + pose.swell[0], HALF_HEIGHT + pose.swell[1])
    middle = BELLY_BOTTOM - radii[1]
    centre = (0, middle)
    paunch = 4 if facing == "side" else 0
    # The jersey rides up over the paunch, and hangs low behind.
    sag = ((X - paunch) / radii[0]) ** 2 * (-3 if facing == "up" else 4)
    above_hem = middle + (5 if facing == "up" else -1) + sag - Y
    skin = ball(centre, radii, "iCcc")
    layers = [
        skin,
        masked(ball(centre, radii, "3221"), filled(Y > BELLY_BOTTOM - 3 - sag, "k")),
        masked(ball(centre, radii, "wBbb"), filled(above_hem > 0, "k")),
        masked(ball(centre, radii, "RRrr"),
               filled((above_hem > 0) & (above_hem // STRIPE_PX % 2 == 0), "k")),
    ]
    if facing == "up":
        return stack(*layers, outlined(centred(GRIDS["starfish"], 4, round(middle) + 1), edge="d"))
    stitches = GRIDS["stitches"]
    if pose.eyes == "glaring":
        stitches = swap(stitches, "kr", "mw")
    return stack(*layers, centred(stitches, paunch + 1, round(middle) + 3))


def _head(facing: str, pose: Pose) -> Picture:
    """Draws the head with its top on the anchor."""
    eyes = {"open": "wk", "glaring": "mw", "shut": "cc"}[pose.eyes]
    jowls = GRIDS[f"jowls.{pose.jowls}.{facing}"]
    if pose.eyes == "shut":
        jowls = swap(jowls, "mw", "kr")
    return stack(top_at(jowls, HEAD_ROWS, 1 if facing == "side" else 0),
                 top_at(swap(GRIDS[f"head.{facing}"], "wY", eyes), 0))


def _figure(facing: str, pose: Pose) -> Picture:
    top = round(BELLY_BOTTOM - 2 * (HALF_HEIGHT + pose.swell[1]))
    side = facing == "side"
    stride = 2 * pose.step if side else 0
    feet = stack(at(GRIDS["foot"], -7 + stride, -2 - (pose.step > 0)),
                 at(GRIDS["foot"], 2 - stride, -2 - (pose.step < 0)))
    arm = at(GRIDS["arm"], -14 - pose.swell[0] // 2, top + 5)
    if side:
        far_arms, near_arm = blank(), outlined(moved(arm, 5 - pose.step, 1))
    else:
        far_arms = outlined(moved(arm, 0, -pose.step), flip(moved(arm, 0, pose.step)))
        near_arm = blank()
    head_x, head_y = (3 + pose.lean, 0) if side else (pose.step, max(-1, pose.lean))
    if facing == "up":
        head_y = -1  # keeps the head clear of the back, whichever way it leans
    head = outlined(moved(_head(facing, pose), head_x, top - 7 + head_y))
    body = outlined(feet, moved(_belly(facing, pose), 0 if side else pose.step, 0))
    if facing == "up":
        return stack(far_arms, head, body)
    return stack(body, far_arms, near_arm, head)


ACTIONS = {
    "idle": Action((Pose(), Pose(swell=(1, 0), lean=1)), 560),
    "move": Action((Pose(1), Pose(swell=(1, -1)), Pose(-1), Pose(swell=(1, -1), lean=1)), 220),
    "warn": Action((Pose(0, (2, 1), -1, "puffed", "glaring"),
                    Pose(0, (3, 1), -2, "puffed", "glaring"))),
    "attack": Action((Pose(0, (-1, -1), 3, "gaping", "glaring"), Pose(0, (1, -1), 1, "gaping")),
                     130, loops=False),
    "hurt": Action((Pose(1, (2, -1), -3, "gaping", "shut"),)),
}


def sprites() -> list[Sprite]:
    dozing = [_figure("down", Pose(swell=(2 - breath, breath - 2), lean=2, eyes="shut"))
              for breath in (0, 1)]
    return [
        *action_sprites("bloater", _figure, ACTIONS),
        sleeping("bloater", dozing),
        climbing_out("bloater", _figure("down", Pose(swell=(-3, 0))),
                     _figure("down", Pose(swell=(1, -1))), HEIGHT),
        debris("bloater", GRIDS),
    ]
