"""Each wired object has one look for each area, which differs by a suffix."""
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..drawing.pixels import Picture, recoloured
from ..output.sprite_sheet import Sprite
from ..tilesets.catacombs import colours as catacombs
from ..tilesets.chapel import colours as chapel


@dataclass(frozen=True)
class Area:
    name: str
    suffix: str
    # Changes only the stone and timber, so that paint and lamps are equally bright in every area.
    recolour: Callable[[Picture], Picture]


def _catacomb_materials(picture: Picture) -> Picture:
    letters = "12345deEt"
    return recoloured(picture, letters, (catacombs.AREA_PALETTE[letter] for letter in letters))


AREAS = (
    Area("graveyard", "", lambda picture: picture),
    Area("catacombs", "_catacombs", _catacomb_materials),
    Area("chapel", "_chapel", chapel.to_area_palette),
)


def in_every_area(look: str, draw: Callable[[str, str], list[Sprite]]) -> list[Sprite]:
    """Calls `draw` with the name of each area's look and of the area, and recolours the result."""
    return [replace(sprite, frames=[area.recolour(frame) for frame in sprite.frames])
            for area in AREAS for sprite in draw(look + area.suffix, area.name)]
