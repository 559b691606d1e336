"""The data that the game needs for one piece of scenery."""
from dataclasses import dataclass

from ..drawing.pixels import Picture

Rgb = tuple[int, int, int]

WARM: Rgb = (255, 150, 44)
SPIRIT: Rgb = (70, 160, 255)


@dataclass(frozen=True)
class Footprint:
    """A prop's collision shape.

    It is centred under the picture, and is never as deep as the picture is tall.
    """

    width: int
    depth: int
    is_round: bool = True  # an ellipse, which bodies slide round
    setback: int = 0  # px from the picture's bottom edge to the footprint's


@dataclass(frozen=True)
class Light:
    radius: int
    color: Rgb = WARM
    power: float = 1
    height: int = 0  # px from the prop's base to the light's halo; 0 for no halo
    flicker: float = 0


@dataclass(frozen=True)
class Prop:
    """A tile of a scenery tileset. Any further frames use the ids that follow its own."""

    id: int
    name: str
    frames: list[Picture]
    footprints: tuple[Footprint, ...] = ()
    shadow: float = 0  # the cast shadow's height, as a fraction of the picture's
    is_flat: bool = False
    light: Light | None = None
    animation: tuple[tuple[int, int], ...] = ()  # pairs of a frame index and a duration in ms


def box(width: int, depth: int, setback: int = 0) -> Footprint:
    return Footprint(width, depth, is_round=False, setback=setback)


def flat(tile_id: int, name: str, picture: Picture, light: Light | None = None) -> Prop:
    return Prop(tile_id, name, [picture], is_flat=True, light=light)
