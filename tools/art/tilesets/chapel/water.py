"""The chapel's flood water. It is translucent, so that the floor under it still shows."""
import math
from random import Random

from ...drawing.pixels import Picture, Rgba, noise
from ...output.tileset import TILE
from .colours import SEA, painted, translucent
from .tiles import FULL, Brush, Tile, brush_tile, edge_variants, px_inside

FRAMES = 4
LAP_PX = (0.0, 0.6, 1.2, 0.6)  # how far the water has drawn back in each frame
RIPPLE_VARIANTS = 12

BODY, SHALLOWS = translucent(SEA[3], 0.72), translucent((40, 138, 138, 255), 0.62)
RIPPLE, FOAM, WET = translucent(SEA[4], 0.72), translucent(SEA[5], 0.66), translucent(SEA[1], 0.3)
MURK = translucent(SEA[2], 0.3)


def _shore(corners: str, bulge: float, seed: int, frame: int) -> Picture:
    def colour_at(x: int, y: int) -> Rgba | None:
        depth = px_inside(corners, bulge, seed, x, y)
        under = depth - LAP_PX[frame]
        if under < 0:
            return WET if depth > -1.6 else None
        if under < 1:
            return FOAM if noise(x / 3, y / 3, seed + frame // 2) > 0.35 else RIPPLE
        if abs(depth - 5.5 + frame) < 0.45 and noise(x / 4, y / 4, seed) > 0.5:
            return RIPPLE
        return SHALLOWS if depth < 4.5 else BODY

    return painted(TILE, TILE, colour_at)


def _ripple(seed: int, frame: int) -> Picture:
    """Draws a ripple that spreads and fades. Each variant has its own phase."""
    rng = Random(seed)
    middle, top = rng.randint(5, 10), rng.randint(2, 11)
    age = (frame + seed) % FRAMES

    def colour_at(x: int, y: int) -> Rgba:
        out = abs(x - middle)
        on_crest = y == top + round(math.cos(out * 0.8) * 0.7) and 2 * age - 3 < out < age + 3
        on_echo = y == top + 3 and age in (1, 2) and abs(x - middle - 2) < age + 1
        return RIPPLE if on_crest else SHALLOWS if on_echo else BODY

    return painted(TILE, TILE, colour_at)


def _murk(corners: str, bulge: float, seed: int) -> Picture:
    def colour_at(x: int, y: int) -> Rgba | None:
        streak = 1.5 if y % 2 else -1.5
        return MURK if px_inside(corners, bulge, seed, x, y) > streak else None

    return painted(TILE, TILE, colour_at)


def all_tiles() -> list[Tile]:
    water, murk, frames = Brush("water", SEA[3]), Brush("murk", SEA[2]), range(FRAMES)
    edges = list(enumerate(edge_variants()))
    return [
        *(brush_tile(water, corners, [_shore(corners, bulge, seed, n) for n in frames], "water")
          for seed, (corners, bulge) in edges),
        *(brush_tile(water, FULL, [_ripple(seed, n) for n in frames], "water", 0.06)
          for seed in range(RIPPLE_VARIANTS)),
        brush_tile(water, FULL, [painted(TILE, TILE, lambda x, y: BODY)], "water"),
        *(brush_tile(murk, corners, [_murk(corners, bulge, seed)], "")
          for seed, (corners, bulge) in edges),
        brush_tile(murk, FULL, [painted(TILE, TILE, lambda x, y: MURK)], ""),
    ]
