"""Turns an enemy's poses into the animations that the game looks up."""
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from PIL import ImageChops

from ..drawing.canvas import FACINGS, looping, moved, once, stack
from ..drawing.pixels import Picture, masked, swap
from ..output.sprite_sheet import Sprite
from .digging import climb

PoseT = TypeVar("PoseT")

SLEEP_FRAME_MS = 700
RISE_FRAME_MS = 130
# Each entry is the fraction of the figure that is underground in one frame of a climb.
CLIMB_DEPTHS = (0.72, 0.6, 0.45, 0.28, 0.1)

# The two frames of a warning alternate their outline colour, so that it shows in every facing.
WARNING_EDGES = ("m", "k")
WARNING_FRAME_MS = 90


@dataclass(frozen=True)
class Action(Generic[PoseT]):
    poses: Sequence[PoseT]
    frame_ms: int = WARNING_FRAME_MS
    loops: bool = True


def with_eyes(head: Picture, eyes: str, iris_and_glint: str) -> Picture:
    """Recolours a head's eyes. `eyes` is "open", "glaring" or "shut"."""
    return swap(head, iris_and_glint, {"open": iris_and_glint, "glaring": "mw", "shut": "kk"}[eyes])


def with_warning_outline(figure: Picture) -> Picture:
    """Returns the figure with its outermost outline in the warning colour."""
    inside = figure.getchannel("A")
    for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        inside = ImageChops.darker(inside, moved(figure, right, down).getchannel("A"))
    core = figure.copy()
    core.putalpha(inside)
    return stack(swap(figure, "k", "m"), masked(figure, core))


def action_sprites(look: str, figure: Callable[[str, PoseT], Picture],
                   actions: Mapping[str, Action[PoseT]]) -> list[Sprite]:
    """Returns a sprite for every action in every facing. The outline of "warn" flashes."""
    made = []
    for facing in FACINGS:
        for name, action in actions.items():
            frames = [figure(facing, pose) for pose in action.poses]
            if name == "warn":
                frames[::2] = [with_warning_outline(frame) for frame in frames[::2]]
            sprite = looping(f"{look}.{name}.{facing}", frames, action.frame_ms)
            made.append(replace(sprite, loops=action.loops))
    return made


def sleeping(look: str, frames: list[Picture]) -> Sprite:
    return looping(f"{look}.sleep", frames, SLEEP_FRAME_MS)


def rising(look: str, frames: list[Picture]) -> Sprite:
    return once(f"{look}.rise", frames, RISE_FRAME_MS)


def climbing_out(look: str, clawing: Picture, landed: Picture, height: int) -> Sprite:
    return rising(look, [*climb([(clawing, round(height * share)) for share in CLIMB_DEPTHS]),
                         landed])
