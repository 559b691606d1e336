"""Trees and bushes."""
import itertools
import math
from dataclasses import dataclass
from random import Random

from PIL import ImageDraw

from ...drawing.pixels import PALETTE, Picture, blit, cells, get, new, noise, put, rect, swap
from ..common.materials import (
    LEAF_BLACK, LEAF_DARK, LEAF_LIT, LEAF_SHADED, STAMPS, draw_stripes, soft_outline,
)

Point = tuple[int, int]

# A bush's leaf ramps, from its moonlit side to its underside.
BUSH_LIT = (LEAF_LIT, LEAF_SHADED, LEAF_DARK)
BUSH_DARK = (LEAF_SHADED, LEAF_DARK, LEAF_BLACK)


@dataclass(frozen=True)
class Limb:
    """A cubic Bezier curve that tapers from one radius to another."""

    points: tuple[Point, Point, Point, Point]
    base_radius: float
    tip_radius: float = 0.5


GREAT_OAK = (
    Limb(((50, 100), (40, 76), (62, 62), (50, 40)), 10, 5),
    Limb(((50, 42), (44, 28), (58, 22), (54, 6)), 5, 0.7),
    Limb(((50, 66), (36, 52), (22, 62), (12, 42)), 4.5, 1.5),
    Limb(((12, 42), (8, 34), (14, 28), (8, 24)), 1.5),
    Limb(((54, 56), (68, 52), (78, 50), (80, 32)), 4.5, 1.8),
    Limb(((80, 32), (80, 22), (90, 24), (90, 14)), 1.8),
    Limb(((49, 38), (40, 34), (30, 34), (28, 16)), 3),
    Limb(((52, 26), (60, 28), (68, 22), (70, 10)), 2),
    Limb(((30, 56), (30, 48), (24, 44), (25, 36)), 2),
    Limb(((76, 46), (84, 50), (92, 48), (96, 40)), 2),
    Limb(((34, 31), (28, 30), (22, 28), (19, 20)), 1.3),
    Limb(((18, 52), (12, 54), (6, 52), (2, 54)), 1.4),
    Limb(((53, 18), (48, 14), (44, 14), (42, 6)), 1.3),
    Limb(((66, 52), (66, 44), (70, 40), (67, 34)), 1.7),
    Limb(((80, 30), (76, 26), (78, 22), (75, 19)), 1),
    Limb(((88, 48), (92, 54), (95, 52), (97, 57)), 1),
    Limb(((13, 42), (17, 38), (15, 34), (18, 31)), 1),
    Limb(((64, 23), (62, 18), (64, 15), (61, 12)), 1),
    Limb(((30, 24), (34, 22), (33, 17), (36, 15)), 1),
    Limb(((38, 57), (36, 64), (30, 64), (28, 70)), 1.5),
    Limb(((46, 92), (40, 102), (34, 102), (26, 105)), 5, 1),
    Limb(((52, 92), (60, 102), (66, 100), (74, 105)), 5, 1),
    Limb(((50, 94), (50, 102), (52, 104), (48, 109)), 5, 1.5),
)
LEANING_TREE = (
    Limb(((40, 76), (44, 60), (26, 54), (34, 36)), 7, 3.5),
    Limb(((34, 37), (40, 24), (54, 30), (64, 18)), 3.5, 1.3),
    Limb(((64, 18), (68, 12), (74, 16), (77, 9)), 1.3),
    Limb(((33, 40), (24, 34), (22, 26), (24, 16)), 3, 1.3),
    Limb(((24, 16), (26, 10), (20, 8), (21, 2)), 1.3),
    Limb(((34, 54), (22, 52), (12, 52), (8, 38)), 2.8, 1),
    Limb(((8, 38), (6, 34), (8, 30), (3, 28)), 1),
    Limb(((42, 29), (40, 20), (46, 16), (43, 6)), 2),
    Limb(((54, 25), (62, 30), (68, 28), (72, 36)), 1.6),
    Limb(((24, 28), (18, 26), (14, 24), (12, 16)), 1.4),
    Limb(((43, 17), (48, 16), (52, 14), (53, 8)), 1),
    Limb(((36, 48), (44, 46), (50, 48), (54, 41)), 2),
    Limb(((16, 49), (16, 44), (19, 42), (17, 38)), 1),
    Limb(((38, 72), (34, 79), (28, 78), (23, 81)), 4, 1),
    Limb(((42, 72), (46, 79), (52, 78), (57, 81)), 4, 1),
    Limb(((40, 74), (40, 78), (42, 80), (40, 82)), 4, 1.5),
)
SAPLING = (
    Limb(((24, 52), (20, 42), (29, 36), (24, 26)), 4, 2.2),
    Limb(((24, 27), (20, 18), (28, 12), (25, 2)), 2.2),
    Limb(((24, 34), (16, 32), (8, 28), (8, 14)), 2),
    Limb(((25, 29), (34, 28), (40, 22), (39, 10)), 2),
    Limb(((11, 26), (6, 27), (4, 24), (1, 23)), 1),
    Limb(((36, 24), (41, 26), (44, 23), (46, 19)), 1),
    Limb(((24, 17), (19, 15), (17, 12), (17, 7)), 1),
    Limb(((23, 50), (20, 54), (17, 54), (14, 55)), 2.5),
    Limb(((25, 50), (28, 54), (31, 54), (34, 55)), 2.5),
)


def _draw_limb(picture: Picture, limb: Limb) -> None:
    steps = 120
    draw = ImageDraw.Draw(picture)
    for step in range(steps + 1):
        done, left = step / steps, 1 - step / steps
        weights = (left ** 3, 3 * done * left ** 2, 3 * done ** 2 * left, done ** 3)
        x = sum(weight * point[0] for weight, point in zip(weights, limb.points))
        y = sum(weight * point[1] for weight, point in zip(weights, limb.points))
        radius = limb.base_radius * left + limb.tip_radius * done
        draw.ellipse((x - radius + 0.5, y - radius + 0.5, x + radius, y + radius), PALETTE["e"])


def _bark(shape: Picture, x: int, y: int) -> str:
    """Returns a bark letter: lit on the upper left edge, shaded on the lower right, and grained
    between.
    """
    is_grain = (x + 4 * math.sin(y / 9) + 3 * noise(x / 5, y / 9)) % 4.5 < 1
    if not get(shape, x - 1, y) or not get(shape, x, y - 1):
        return "t" if noise(x / 5, y / 5) > 0.3 else "E"
    if not get(shape, x + 3, y + 1) or not get(shape, x, y + 2):
        return "d"
    if not get(shape, x - 7, y - 1):
        return "e" if is_grain else "E"
    return "d" if is_grain else "e"


def dead_tree(limbs: tuple[Limb, ...], width: int, height: int) -> Picture:
    shape = new(width, height)
    for limb in limbs:
        _draw_limb(shape, limb)
    tree = new(width, height)
    for x, y in cells(width, height):
        if get(shape, x, y):
            put(tree, x, y, _bark(shape, x, y))
    return soft_outline(tree)


def watching_oak() -> list[Picture]:
    """Returns two frames of the great oak, with the eyes in its hollow open and then shut."""
    blinking = dead_tree(GREAT_OAK, 100, 111)
    draw = ImageDraw.Draw(blinking)
    draw.ellipse((45, 73, 54, 87), PALETTE["d"], PALETTE["E"])
    draw.ellipse((47, 75, 53, 86), PALETTE["k"])
    watching = blinking.copy()
    for x in (48, 51):
        rect(watching, x, 79, 1, 2, "y")
    return [watching, blinking]


def bush(width: int, height: int, ramps: tuple[str, str, str] = BUSH_LIT) -> Picture:
    """Stamps one leaf clump repeatedly from the bottom up, coloured by its position on the dome."""
    rng = Random(width * height)
    picture = new(width + 12, height + 10)
    ImageDraw.Draw(picture).ellipse((4, 5, width + 6, height + 7), PALETTE[ramps[2][1]])
    for y in range(height, -1, -4):
        for x in range(y // 4 % 2 * 3, width + 1, 6):
            across, down = x / width * 2 - 1, y / height * 2 - 1
            # The dome is fuller in its lower half.
            if math.hypot(across * 0.9, min(down * 0.9, down * 0.6)) <= 1:
                shade = 0.45 * across + 0.85 * down + rng.uniform(-0.2, 0.2)
                ramp = ramps[0 if shade < 0.05 else 1 if shade < 0.75 else 2]
                clump = swap(STAMPS["leaves"], LEAF_LIT, ramp)
                blit(picture, clump, x + rng.randint(0, 2), y + rng.randint(0, 2))
    return soft_outline(picture.crop(picture.getbbox()))


def hedge(width: int, depth: int) -> Picture:
    """Draws a clipped hedge as a moonlit top, as large as its footprint, over a dark face."""
    face = 12
    rng = Random(width + depth)
    picture = new(width + 8, depth + face + 8)
    rect(picture, 2, 2, width, depth + face, "f")
    for y in range(0, depth + face - 4, 3):
        ramp = LEAF_LIT if y < depth - 2 else LEAF_SHADED if y < depth + 3 else LEAF_DARK
        for x in (*range(y % 2 * 2, width - 6, 5), width - 6):
            blit(picture, swap(STAMPS["leaves"], LEAF_LIT, ramp), x + rng.randint(0, 1), y)
    return soft_outline(picture.crop(picture.getbbox()))


def flowering_bush() -> Picture:
    picture = bush(20, 12)
    for x, y in ((6, 6), (12, 3), (19, 5), (10, 10), (16, 9), (23, 10), (5, 13), (15, 15)):
        blit(picture, STAMPS["blossom"], x, y)
    return picture


def yew(height: int, ramp: str) -> Picture:
    """Stamps one bough repeatedly from the bottom up to form a cone.

    The right side has no highlight.
    """
    rng = Random(height)
    spread = 0.36
    middle = int(height * spread) + 7
    picture = new(2 * middle, height + 12)
    draw_stripes(picture, middle - 2, height, 12, "1edd1")
    lit = swap(STAMPS["bough"], LEAF_LIT, ramp)
    shaded = swap(STAMPS["bough"], LEAF_LIT, ramp[1] + ramp[1:])
    for y in range(height, -1, -5):
        reach = int(y * spread)
        offsets = {*range(-reach, 1, 6), *range(reach, 0, -6)}
        for x in sorted(offsets, key=lambda offset: (-abs(offset), offset)):
            bough = lit if x < reach / 3 else shaded
            top = y - abs(x) // 5 + rng.randint(0, 1)
            blit(picture, bough, middle - 7 + x + rng.randint(0, 1), top)
    return picture


def woods(ramp: str, seed: int) -> Picture:
    """Draws two rows of four yews, so that deep woods need few objects. It repeats at 112 x 48."""
    rng = Random(seed)
    picture = new(144, 78)
    for row, column in itertools.product(range(2), range(4)):
        tree = yew(rng.choice((25, 30, 35, 35)), ramp)
        x = 23 + 28 * column + 14 * row + rng.randint(-4, 4)
        base = 54 + 24 * row - rng.randint(0, 6)
        blit(picture, tree, x - tree.width // 2, base - tree.height)
    return picture
