"""Arches, candles, weed and barnacles, which the chapel's walls and furniture share."""
import math
from random import Random

from ...drawing.grids import load_grids
from ...drawing.pixels import Picture, blit, get, outline, put, rect, swap
from .colours import painted_letters

GRIDS = load_grids("tilesets/chapel")

FLAME_FRAMES = 3


def arch(width: int, height: int, letter: str) -> Picture:
    """Draws a pointed arch: two arcs that lean together, on straight sides."""
    radius = width * 0.85
    rise = math.sqrt(radius ** 2 - (radius - width / 2) ** 2)

    def letter_at(x: int, y: int) -> str | None:
        across = abs(x + 0.5 - width / 2) + radius - width / 2
        return letter if math.hypot(across, max(rise - y - 0.5, 0)) <= radius else None

    return painted_letters(width, height, letter_at)


def moulded(opening: Picture, letters: str) -> Picture:
    """Adds rings of stone round an opening, the innermost first."""
    for letter in letters:
        opening = outline(opening, letter)
    return opening


def draw_disc(picture: Picture, x: int, y: int, width: int, height: int, letter: str) -> None:
    def letter_at(column: int, row: int) -> str | None:
        out = math.hypot((2 * column + 1) / width - 1, (2 * row + 1) / height - 1)
        return letter if out <= 1 else None

    blit(picture, painted_letters(width, height, letter_at), x, y)


def draw_candle(picture: Picture, x: int, foot: int, height: int, frame: int) -> None:
    """Draws a candle. Call it after outlining, or a row of flames merges into one shape."""
    rect(picture, x, foot - height, 1, height, "B")
    rect(picture, x + 1, foot - height, 1, height, "b")
    blit(picture, GRIDS[f"flame{(frame + x) % FLAME_FRAMES}"], x - 1, foot - height - 5)


def draw_weed(picture: Picture, x: int, y: int, width: int, length: int, rng: Random) -> None:
    """Draws strands that hang from a ledge."""
    for column in range(width):
        taper = math.sin(math.pi * (column + 0.5) / width)
        drop = max(2, round(length * taper * rng.uniform(0.35, 1)))
        rect(picture, x + column, y, 1, drop, "Gg"[column % 2])
        rect(picture, x + column, y, 1, rng.randint(1, 2), "h" if column % 3 else "G")
        put(picture, x + column, y + drop, "f")


def encrusted(picture: Picture, tide: int, barnacles: int, seed: int) -> Picture:
    """Adds green slime up to `tide` px above the picture's base, and barnacles near that line."""
    rng = Random(seed)
    result, slimy = picture.copy(), swap(picture, "5432tEe", "hGgfGgf")
    for x in range(0, picture.width, 2):
        top = picture.height - tide + rng.randint(-1, 2)
        blit(result, slimy.crop((x, top, x + 2, picture.height)), x, top)
    for _ in range(barnacles):
        x, y = rng.randrange(picture.width - 3), picture.height - rng.randint(4, tide + 6)
        if get(picture, x, y) and get(picture, x + 3, y + 2):
            blit(result, GRIDS["barnacle"], x, y)
    return result
