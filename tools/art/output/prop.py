"""What the game needs to know about one piece of scenery."""
from dataclasses import dataclass

from ..drawing.pixels import Picture

Rgb = tuple[int, int, int]

WARM: Rgb = (255, 150, 44)
SPIRIT: Rgb = (70, 160, 255)


@dataclass(frozen=True)
class Footprint:
    """The ground that a prop blocks: centred under its picture, never as deep as that is tall."""

    width: int
    depth: int
    is_round: bool = True  # bodies slide round an ellipse
    setback: int = 0  # px from the picture's bottom edge to the footprint's


@dataclass(frozen=True)
class Light:
    radius: int
    color: Rgb = WARM
    power: float = 1
    height: int = 0  # px from the foot to a halo; 0 for none
    flicker: float = 0


@dataclass(frozen=True)
class Prop:
    """A tile of the scenery tileset. Further frames take the ids that follow its own."""

    id: int
    name: str
    frames: list[Picture]
    footprints: tuple[Footprint, ...] = ()
    shadow: float = 0  # the cast silhouette's height, as a share of the picture's
    is_flat: bool = False
    light: Light | None = None
    animation: tuple[tuple[int, int], ...] = ()  # which frame, for how many ms


def box(width: int, depth: int, setback: int = 0) -> Footprint:
    return Footprint(width, depth, is_round=False, setback=setback)


def flat(tile_id: int, name: str, picture: Picture, light: Light | None = None) -> Prop:
    return Prop(tile_id, name, [picture], is_flat=True, light=light)
