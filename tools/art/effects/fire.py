"""Flames, the explosion and its scorch mark. Fire has no outline."""
import math

from ..drawing.canvas import looping, once, painted, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, noise
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("effects/fire")

COLUMN_FRAMES = 4
COLUMN_HEIGHT = 31
COLUMN_HALF_WIDTH = 6.2
COLUMN_RAMP = "ROyYw"  # from the edge inwards

# Each entry is one frame: the billows' distance from the centre, their radius, and their letters
# from the lit side to the shaded side.
BLAST_STAGES = ((9, 10, "wwYy"), (17, 12, "YyOR"), (21, 11, "yORr"), (23, 9.5, "4321"),
                (26, 5, "5443"))
# These factors scale that radius for each billow, in order round the cloud.
BILLOW_SIZES = (1.0, 0.75, 1.1, 0.8, 0.95, 0.7, 1.05, 0.85, 0.7)
BLAST_SQUASH = 0.8
FLASH_SPIKES = 8


def column(frame: int) -> Picture:
    """Draws a jet of fire that stands on the anchor.

    Its ripples rise by one wavelength per loop.
    """
    phase = math.tau * frame / COLUMN_FRAMES

    def letter_at(x: float, y: float) -> str | None:
        height = -y / COLUMN_HEIGHT
        if not 0 < height < 1:
            return None
        swell = min(1.0, 0.35 + height * 5) * math.sqrt(1 - height ** 2.5)
        sway = math.sin(height * 9 - phase) * height * 1.8
        ripple = math.sin(height * 19 - phase + (2 if x > 0 else 0)) * (0.4 + height * 1.3)
        depth = COLUMN_HALF_WIDTH * swell + ripple - abs(x - sway)
        if depth < 0:
            return None
        heat = int(depth * (1.15 - height * 0.65))
        return COLUMN_RAMP[min(heat, len(COLUMN_RAMP) - 1)]

    return painted(letter_at)


def _flash(x: float, y: float) -> str | None:
    spike = abs(math.cos(math.atan2(y, x) * FLASH_SPIKES / 2)) ** 5
    depth = 11 + 11 * spike - math.hypot(x, y / BLAST_SQUASH)
    if depth < 0:
        return None
    return "w" if depth > 3 else "y"


def _billow(centre_x: float, centre_y: float, radius: float, ramp: str) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        right, down = (x - centre_x) / radius, (y - centre_y) / radius
        roughness = (noise(x / 3, y / 3) - 0.5) * 0.45
        if math.hypot(right, down) + roughness > 1:
            return None
        from_light = math.hypot(right + 0.25, down + 0.35) + roughness
        return ramp[sum(from_light > step for step in (0.5, 0.85, 1.12))]

    return painted(letter_at)


def _blast(spread: float, radius: float, ramp: str) -> Picture:
    places = []
    for index, size in enumerate(BILLOW_SIZES):
        angle = math.tau * index / len(BILLOW_SIZES)
        reach = spread * (0.6 + 0.4 * size)
        places.append((math.sin(angle) * reach * BLAST_SQUASH, math.cos(angle) * reach, size))
    billows = [_billow(x, y, radius * size, ramp) for y, x, size in sorted(places)]
    # The centre of the blast disappears as the ring spreads.
    if spread <= radius * 2:
        billows.insert(len(billows) * 2 // 3, _billow(0, -2, radius * 1.3, ramp))
    return stack(*billows)


def _scorch(x: float, y: float) -> str | None:
    angle = math.atan2(y / 9, x / 15)
    streak = noise(5 + math.cos(angle) * 4, 5 + math.sin(angle) * 4)
    depth = 0.6 + 0.55 * streak - math.hypot(x / 15, y / 9)
    if depth < 0:
        return None
    # The mark has a dithered edge and no black, so that it does not look like a hole.
    if depth < 0.25:
        return "d" if (x + y) % 2 else None
    return "1" if depth > 0.45 and noise(x / 2, y) > 0.45 else "d"


def sprites() -> list[Sprite]:
    flames = [GRIDS[f"flame{index}"] for index in range(4)]
    return [
        looping("flame", [top_at(flame, -flame.height) for flame in flames], 90),
        looping("flame.small", [top_at(GRIDS[f"wisp{index}"], -8) for index in range(4)], 110),
        looping("steam", [top_at(GRIDS[f"steam{index}"], -9) for index in range(4)], 120),
        looping("jet_flame", [top_at(GRIDS[f"jet_flame{index}"], 0) for index in range(3)], 50),
        once("explosion", [painted(_flash), *(_blast(*stage) for stage in BLAST_STAGES)], 65),
        still("scorch", painted(_scorch)),
    ]
