"""The chapel's deep water."""
import math

from ..drawing.pixels import Rgba, noise
from ..output.sprite_sheet import Sprite
from ..tilesets.chapel.colours import MARBLE, SEA, painted

# Deep water is a nine-slice sprite: the game keeps the corner thirds and tiles the middle ones.
THIRD = 19
CORNER_RADIUS = 10


def _past_edge(x: int, y: int) -> float:
    """Returns a pixel's distance outside the hole, whose edge is chipped except where slices meet.
    """
    size = 3 * THIRD
    straight = size / 2 - 3 - CORNER_RADIUS
    across, down = (max(abs(along + 0.5 - size / 2) - straight, 0) for along in (x, y))
    from_seam = min(abs(along + 0.5 - seam) for along in (x, y) for seam in (THIRD, 2 * THIRD))
    chip = (noise(x // 3, y // 3, 4) - 0.4) * min(from_seam, 3)
    return math.hypot(across, down) - CORNER_RADIUS + chip


def _deep_water(x: int, y: int) -> Rgba | None:
    """Colours a hole in the floor: a pale broken lip, a wall that fades downward, then black water.
    """
    out = _past_edge(x, y)
    if out > 0:
        return MARBLE[4] if out < 1.2 else MARBLE[3] if out < 2.3 else None
    if y < THIRD:
        below_lip = sum(_past_edge(x, above) <= 0 for above in range(y))
        if below_lip < 5:
            return MARBLE[1] if below_lip in (0, 4) or x % THIRD in (4, 13) else MARBLE[2]
        if below_lip < 12:
            return SEA[4] if below_lip == 5 else SEA[2] if below_lip < 9 else SEA[1]
    if out > -2:
        return SEA[2]
    glints = ((3, 4), (11, 13))
    if any(y % THIRD == top + (x % THIRD - left in (2, 3)) and 0 <= x % THIRD - left < 6
           for left, top in glints):
        return SEA[2]
    return SEA[1] if out > -5 else SEA[0]


def sprites() -> list[Sprite]:
    return [Sprite("deep_water", [painted(3 * THIRD, 3 * THIRD, _deep_water)], (0, 0))]
