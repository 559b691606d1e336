"""The chapel's floor: flagstones, and the terrain brushes that are painted over them."""
from collections.abc import Callable
from random import Random

from ...drawing.pixels import PALETTE, Picture, Rgba, blit, new, noise, recoloured, rect
from ...output.tileset import TILE
from .colours import (
    CARPET, MARBLE, MOSS, PAVING, SEA, SILT, Ramp, painted, to_area_palette, translucent,
)
from .parts import GRIDS
from .tiles import FILLED, FULL, Brush, Tile, brush_tile, corner_cases, edge_variants, px_inside

HALF = TILE // 2
FLAGSTONE_VARIANTS = 16
COURSE_TOP, COURSE_HEIGHT = 4, 9  # of the course that lies wholly inside a tile
STEP_HEIGHT = 5
WORN_PROBABILITY = 0.08
# Each entry is one row of a tile: the board's index, and the row within that board.
BOARD_ROWS = [(board, across) for board, width in enumerate((5, 6, 5)) for across in range(width)]
SHADOW = translucent(MARBLE[0], 0.35)
LITTER = ("pebbles", "shells", "starfish", "shards", "pages", "wrack", "fishbone")

Pattern = Callable[[str, int, int, int], Rgba | None]  # corners, variant, x, y


def _flagstones(seed: int) -> Picture:
    """Draws flagstones with no joint on the tile's border, so that the tile grid does not show."""
    rng = Random(seed)
    picture = new(TILE, TILE, "3")
    for y in (COURSE_TOP - 1, COURSE_TOP + COURSE_HEIGHT - 1):
        rect(picture, 0, y, TILE, 1, "2")
    if seed % 4:
        joint = rng.randint(2, 11)
        rect(picture, joint, COURSE_TOP - 1, 1, COURSE_HEIGHT, "2")
        rect(picture, joint + 1, COURSE_TOP, rng.randint(2, 4), 1, "4")
        rect(picture, joint + 1, COURSE_TOP, 1, rng.randint(1, 4), "4")
    elif seed % 8:
        blit(picture, GRIDS["crack"], rng.randint(1, 7), COURSE_TOP)
    rect(picture, 13, 0, 1, COURSE_TOP, "2")
    rect(picture, 13, COURSE_TOP + COURSE_HEIGHT, 1, TILE, "2")
    return recoloured(picture, "12345", PAVING)


def _is_in_quarter(corners: str, x: int, y: int) -> bool:
    return corners[2 * (y >= HALF) + (x >= HALF)] == FILLED


def _px_from_edge(corners: str, x: int, y: int) -> int:
    """Returns the distance inside a straight edge: 0 outside, 1 on the edge, and up to half a tile.
    """
    for reach in range(HALF):
        steps = (-reach, 0, reach)
        if not all(_is_in_quarter(corners, x + dx, y + dy) for dx in steps for dy in steps):
            return reach
    return HALF


def _chequer(corners: str, variant: int, x: int, y: int) -> Rgba | None:
    """Colours a pale lozenge on each corner and a dark one between, so edges consist of whole
    lozenges.
    """
    from_middle = abs(x + 0.5 - HALF) + abs(y - HALF)
    if from_middle > HALF:
        return PAVING[4] if _is_in_quarter(corners, x, y) else None
    if corners.count(FILLED) < 2:
        return None
    if variant == 1 and abs(x - y + 2 * noise(x / 2, y / 2) - 1) < 0.6:
        return PAVING[0]
    if variant == 2:
        return MOSS[2] if noise(x / 3, y / 3, variant) > 0.55 else MOSS[1]
    if variant == 3:
        return PAVING[0] if from_middle > HALF - 2 and y < HALF else SILT[1]
    return PAVING[1]


def _carpet(corners: str, variant: int, x: int, y: int) -> Rgba | None:
    depth = _px_from_edge(corners, x, y)
    if depth == 0:
        return SHADOW if _is_in_quarter(corners, x, y - 1) else None
    if depth <= 4:
        return (CARPET[0], CARPET[1], CARPET[3], CARPET[0])[depth - 1]
    from_middle = abs(x + 0.5 - HALF) + abs(y + 0.5 - HALF)
    is_worn = variant > 0 and noise(x / 3, y / 2, variant) * (HALF - from_middle / 2) > 3.6
    is_motif = corners == FULL and from_middle in (1, 5)
    return CARPET[2] if is_worn or is_motif else CARPET[1]


def _planks(corners: str, variant: int, x: int, y: int) -> Rgba | None:
    """Colours boards that run from side to side.

    They have few joints, or they would look like bricks.
    """
    board, across = BOARD_ROWS[y]
    ragged_x = x + (0, 2, -1)[board]
    if not _is_in_quarter(corners, ragged_x, y):
        if _is_in_quarter(corners, ragged_x, y - 2):
            return PALETTE["d"]
        return SHADOW if _is_in_quarter(corners, x - 2, y - 5) else None
    if across == 0:
        return PALETTE["d"]
    if (variant, board) == (3, 1) and 3 < x < 13 - across:
        return SEA[1]
    if across == 2 and not all(_is_in_quarter(corners, ragged_x + dx, y) for dx in (-3, 3)):
        return PALETTE["e"]
    grain = noise(x / 7, y, variant)
    if across == 1 and grain > 0.5:
        return PALETTE["t"]
    return PALETTE["e" if across > 2 and grain > 0.68 else "E"]


def _dais(corners: str, variant: int, x: int, y: int) -> Rgba | None:
    depth = _px_from_edge(corners, x, y)
    if depth == 0:
        for drop in range(1, STEP_HEIGHT + 1):
            if _is_in_quarter(corners, x, y - drop):
                return MARBLE[1] if drop in (1, STEP_HEIGHT) else MARBLE[2]
        return SHADOW if _is_in_quarter(corners, x - 2, y - STEP_HEIGHT - 2) else None
    if depth <= 4:
        return (MARBLE[3], MARBLE[3], PAVING[4], PAVING[1])[depth - 1]
    from_middle = abs(x - HALF) + abs(y - HALF)
    if from_middle < 3:
        return (MARBLE[2], PAVING[0], MOSS[2], MARBLE[2])[variant] if corners == FULL else PAVING[3]
    return PAVING[2] if HALF in (x, y) else PAVING[3]


def _pattern_tiles(brush: Brush, pattern: Pattern, surface: str) -> list[Tile]:
    def tile(corners: str, variant: int, probability: float) -> Tile:
        picture = painted(TILE, TILE, lambda x, y: pattern(corners, variant, x, y))
        return brush_tile(brush, corners, [picture], surface, probability)

    return [*(tile(corners, 0, 1) for corners in corner_cases()),
            *(tile(FULL, variant, WORN_PROBABILITY if variant else 1) for variant in range(4))]


def _drift(name: str, ramp: Ramp, detail: str, surface: str) -> list[Tile]:
    """Returns the tiles of a soft overlay such as moss, which has a lit top edge and a lip below.
    """
    brush = Brush(name, ramp[2])

    def edge(corners: str, bulge: float, seed: int) -> Picture:
        def is_inside(x: int, y: int) -> bool:
            fray = 3 * (noise(x % TILE / 2, y % TILE / 2, seed) - 0.5)
            return px_inside(corners, bulge, seed, x, y) + fray > 0

        def colour_at(x: int, y: int) -> Rgba | None:
            if not is_inside(x, y):
                return translucent(ramp[0], 0.8) if y and is_inside(x, y - 1) else None
            if y and not is_inside(x, y - 1):
                return ramp[3]
            return ramp[2] if y == TILE - 1 or is_inside(x, y + 1) else ramp[1]

        return painted(TILE, TILE, colour_at)

    def middle(seed: int) -> Picture:
        rng = Random(seed)
        picture = new(TILE, TILE, "3")
        for _ in range(min(seed, 1 + seed % 2)):
            blit(picture, GRIDS[detail], rng.randint(0, 9), rng.randint(0, 12))
        return recoloured(picture, "1234", ramp)

    return [*(brush_tile(brush, corners, [edge(corners, bulge, seed)], surface)
              for seed, (corners, bulge) in enumerate(edge_variants())),
            *(brush_tile(brush, FULL, [middle(seed)], surface, 0.5 if seed else 1)
              for seed in range(7))]


def _litter(name: str, seed: int) -> Tile:
    rng, stamp = Random(f"{name} {seed}"), GRIDS[name]
    picture = new(TILE, TILE)
    blit(picture, stamp, rng.randint(0, TILE - stamp.width), rng.randint(0, TILE - stamp.height))
    return Tile(name, [to_area_palette(picture)])


def all_tiles() -> list[Tile]:
    flagstones = Brush("flagstones", PAVING[2])
    return [
        *(brush_tile(flagstones, FULL, [_flagstones(seed)], "stone")
          for seed in range(FLAGSTONE_VARIANTS)),
        *_pattern_tiles(Brush("chequer", PAVING[4]), _chequer, "tile"),
        *_pattern_tiles(Brush("dais", MARBLE[3]), _dais, "tile"),
        *_pattern_tiles(Brush("carpet", CARPET[1]), _carpet, "dirt"),
        *_pattern_tiles(Brush("planks", PALETTE["E"]), _planks, "wood"),
        *_drift("silt", SILT, "sand_ripple", "dirt"),
        *_drift("moss", MOSS, "tuft", "grass"),
        *(_litter(name, seed) for name in LITTER for seed in range(2)),
    ]
