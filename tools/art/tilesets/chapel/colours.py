"""The chapel's colour ramps, from dark to light.

The chapel is drawn in the shared palette, so that the shared drawing functions work, and is
recoloured last.
"""
from collections.abc import Callable

from ...drawing.pixels import CLEAR, PALETTE, Picture, Rgba, cells, from_pixels, recoloured

Ramp = tuple[Rgba, ...]


def _ramp(*codes: str) -> Ramp:
    return tuple((red, green, blue, 255) for red, green, blue in map(bytes.fromhex, codes))


MARBLE = _ramp("18243a", "2e4a5c", "547880", "8aaaa6", "cadcc8")
ASHLAR = _ramp("18243a", "283c50", "3c586a", "547880")
WEED = _ramp("16424c", "226660", "388c6c", "70b884")
PAVING = _ramp("3c4e60", "4c606e", "586c76", "647a80", "708484")
MOSS = _ramp("284c52", "34645a", "3e745e", "548e66")
SILT = _ramp("484c54", "606058", "706e5e", "868268")
CARPET = _ramp("4c2438", "7a2c40", "923a46", "c08c52")
SEA = _ramp("0a1830", "0c2c4c", "0c4860", "106c78", "4cacb0", "b4e8dc")


def translucent(colour: Rgba, opacity: float) -> Rgba:
    return (colour[0], colour[1], colour[2], round(255 * opacity))


def to_area_palette(picture: Picture) -> Picture:
    """Turns the graveyard's slate to marble, and its grass to seaweed."""
    return recoloured(picture, "12345fgGh", MARBLE + WEED)


def painted(width: int, height: int, colour_at: Callable[[int, int], Rgba | None]) -> Picture:
    return from_pixels((width, height), (colour_at(x, y) or CLEAR for x, y in cells(width, height)))


def painted_letters(width: int, height: int,
                    letter_at: Callable[[int, int], str | None]) -> Picture:
    return painted(width, height, lambda x, y: PALETTE.get(letter_at(x, y) or "."))
