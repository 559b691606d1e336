"""Turns a creature's poses into the sprites that the game asks for."""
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
# For each frame of a climb, the share of the figure that is still underground.
CLIMB_DEPTHS = (0.72, 0.6, 0.45, 0.28, 0.1)

# A warning's two frames alternate their outline, so that it shows from any side.
WARNING_EDGES = ("m", "k")
WARNING_FRAME_MS = 90


@dataclass(frozen=True)
class Action(Generic[PoseT]):
    poses: Sequence[PoseT]
    frame_ms: int = WARNING_FRAME_MS
    loops: bool = True


def with_eyes(head: Picture, eyes: str, iris_and_glint: str) -> Picture:
    """`eyes` is open, glaring or shut."""
    return swap(head, iris_and_glint, {"open": iris_and_glint, "glaring": "mw", "shut": "kk"}[eyes])


def with_warning_outline(figure: Picture) -> Picture:
    """The figure with its outermost outline in the colour of a warning."""
    inside = figure.getchannel("A")
    for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        inside = ImageChops.darker(inside, moved(figure, right, down).getchannel("A"))
    core = figure.copy()
    core.putalpha(inside)
    return stack(swap(figure, "k", "m"), masked(figure, core))


def action_sprites(look: str, figure: Callable[[str, PoseT], Picture],
                   actions: Mapping[str, Action[PoseT]]) -> list[Sprite]:
    """Every action in every facing. A warning's outline flashes."""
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
