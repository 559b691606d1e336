"""The grave worm, a stack of swaying rings with a lamprey's mouth, and the mound that shows it
moving underground.
"""
from dataclasses import dataclass

from ..drawing.canvas import above, at, centred, looping, moved, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import debris
from ..drawing.pixels import Picture, flip, swap
from ..output.sprite_sheet import Sprite
from .animation import Action, action_sprites, rising, sleeping, with_eyes
from .digging import CLOD_FLIGHTS, EARTH

GRIDS = load_grids("enemies/worm")

RINGS = 4
RIM_TOP = -3
# Each entry holds the positions of the thrown clods in one frame of the mound.
MOUND_CLODS = (((-8, -10), (10, -4)), ((-10, -8), (6, -11)), ((-10, -4), (9, -10)))
# Each entry is the height of the top of the head in one frame of the worm's emergence.
ERUPTION_HEIGHTS = (9, 18, 30, 28, 25)


@dataclass(frozen=True)
class Pose:
    sway: tuple[int, int, int, int, int] = (0, 0, 0, 0, 0)  # px, for each ring and then the head
    height: int = 27
    mouth: str = "shut"  # shut or open
    eyes: str = "open"


def _pincers(facing: str, mouth: str) -> Picture:
    """Draws the pincers for a head whose top is on the anchor."""
    spread = 1 if mouth == "open" else 0
    if facing == "side":
        return outlined(at(GRIDS["pincer"], -10, 1))
    left = at(GRIDS["pincer"], -10 - spread, 5 - 2 * spread)
    return outlined(left, flip(left))


def _figure(facing: str, pose: Pose) -> Picture:
    head = with_eyes(GRIDS[f"head.{pose.mouth}.{facing}"], pose.eyes, "y")
    if pose.eyes == "glaring":
        head = swap(head, "R", "m")
    neck = head.height - 4 - pose.height
    spacing = max((-3 - neck) / RINGS, 0)
    # In the front and back views a lunge is along the line of sight, so less of the sway shows.
    sway = pose.sway if facing == "side" else tuple(int(px / 2) for px in pose.sway)
    rings = [top_at(GRIDS[f"ring.{facing}"], round(-6 - spacing * index), sway[index])
             for index in range(RINGS)]
    face = stack(outlined(top_at(head, 0)), _pincers(facing, pose.mouth))
    body = stack(outlined(*rings), moved(face, sway[-1], -pose.height))
    return stack(above(body, 0), outlined(top_at(GRIDS["rim"], RIM_TOP), edge="d"))


def _clods(places: tuple[tuple[int, int], ...]) -> Picture:
    return outlined(*(centred(EARTH["clod"], x, y) for x, y in places), edge="d")


def _mound(frame: int) -> Picture:
    return stack(outlined(top_at(GRIDS[f"hump{frame}"], -7)), _clods(MOUND_CLODS[frame]))


ACTIONS = {
    "idle": Action((Pose((0, -1, -1, 0, 1)), Pose((0, 0, -1, -1, 0), 26),
                    Pose((0, 1, 1, 0, -1), 26), Pose((0, 0, 1, 1, 0))), 220),
    "move": Action((Pose((-1, -2, -2, 0, 2), 25), Pose((0, 0, -2, -2, 0), 28),
                    Pose((1, 2, 2, 0, -2), 26), Pose((0, 0, 2, 2, 1), 23)), 130),
    "warn": Action((Pose((1, 2, 1, -1, -3), 30, "open", "glaring"),
                    Pose((1, 2, 0, -2, -3), 29, "open", "glaring"))),
    "attack": Action((Pose((-1, -2, -1, 1, 3), 24, "open", "glaring"),
                      Pose((-1, -2, -1, 1, 3), 21)), 120, loops=False),
    "hurt": Action((Pose((1, 3, 2, -1, -3), 24, "open", "shut"),)),
}


def sprites() -> list[Sprite]:
    dozing = [_figure("down", Pose(height=height, eyes="shut")) for height in (16, 15)]
    eruption = [stack(_figure("down", Pose(height=height, mouth="open")),
                      moved(_clods(flight), 0, -2))
                for height, flight in zip(ERUPTION_HEIGHTS, CLOD_FLIGHTS)]
    return [
        *action_sprites("worm", _figure, ACTIONS),
        sleeping("worm", dozing),
        rising("worm", [_mound(0), *eruption]),
        looping("worm.burrowed", [_mound(frame) for frame in range(len(MOUND_CLODS))], 90),
        debris("worm", GRIDS),
    ]
