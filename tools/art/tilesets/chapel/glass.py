"""Stained glass, the light that it casts, and matching floor mosaics."""
import math
from collections.abc import Callable

from ...drawing.pixels import PALETTE, Picture, Rgba, blit, blit_centred, get, masked, new, swap
from .colours import MARBLE, PAVING, painted, painted_letters, translucent
from .parts import GRIDS, arch, moulded

# Each entry is a window: its panes' dark and light letters, its border's letter, and its emblem.
GLAZING = {
    "ruby": ("rR", "O", "emblem_key"),
    "azure": ("cC", "V", "emblem_fish"),
    "amber": ("oO", "R", "emblem_saint"),
    "violet": ("vV", "C", "emblem_anchor"),
}
LANCET_WIDTH, LANCET_HEIGHT = 16, 31
BEAM_SLANT = 0.35  # px to the right for each px down


def _panes(name: str) -> Picture:
    tones, border, emblem = GLAZING[name]

    def letter_at(x: int, y: int) -> str:
        return tones[0] if (x + y) % 5 == 0 or (x - y) % 5 == 1 else tones[1]

    panes = arch(LANCET_WIDTH, LANCET_HEIGHT, border)
    for y in range(3, LANCET_HEIGHT, 4):
        blit(panes, swap(panes.crop((0, y, LANCET_WIDTH, y + 1)), border, "1"), 0, y)
    field = masked(painted_letters(*panes.size, letter_at),
                   arch(LANCET_WIDTH - 6, LANCET_HEIGHT - 6, "1"))
    blit_centred(panes, moulded(field, "1"), 3)
    blit_centred(panes, moulded(GRIDS[emblem], "1"), 10)
    return panes


def lancet(name: str) -> Picture:
    return moulded(_panes(name), "1542")


def moonbeam(name: str) -> Picture:
    """Draws a window's image upside down on the floor, at the end of a faint shaft of light."""
    panes, shaft_height, height = _panes(name), 22, 62
    tint = PALETTE[GLAZING[name][0][1]]

    def colour_at(x: int, y: int) -> Rgba | None:
        across = (x - round(y * BEAM_SLANT)) / 1.5
        if not 0 <= across < panes.width:
            return None
        if y < shaft_height:
            return translucent(tint, 0.16 if int(across) % 5 < 3 else 0.08)
        along = (y - shaft_height) / (height - shaft_height)
        letter = get(panes, across, (1 - along) * (panes.height - 1))
        return translucent(PALETTE[letter], 0.42) if letter and letter != "1" else None

    return painted(46, height, colour_at)


def _petal_at(out: float, turn: float, petals: int) -> tuple[int, float]:
    """Returns the nearest petal of a rosette, and the distance from it, which is under 1 inside it.
    """
    petal, across = divmod(turn * petals, 1)
    return int(petal), math.hypot((across - 0.5) * out * 3.1, (out - 0.6) * 3.4)


def _round(width: int, height: int, colour_at: Callable[[float, float], Rgba | None]) -> Picture:
    """Paints a disc in polar coordinates, as fractions of its radius and of a full turn."""
    def at(x: int, y: int) -> Rgba | None:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        out = math.hypot(across, down)
        return colour_at(out, math.atan2(down, across) / math.tau % 1) if out < 1 else None

    return painted(width, height, at)


def rose_window() -> Picture:
    def colour_at(out: float, turn: float) -> Rgba:
        petal, from_petal = _petal_at(out, turn, 8)
        if out < 0.28:
            return PALETTE["Y" if out < 0.12 else "y" if out < 0.22 else "1"]
        if from_petal < 0.8:
            return PALETTE[("OR", "iC")[petal % 2][from_petal > 0.4]]
        return PALETTE["1" if from_petal < 1.03 else "V" if out > 0.6 else "c"]

    return moulded(_round(36, 36, colour_at), "1542")


def mosaic(width: int, petals: int) -> Picture:
    """Draws a rosette in the floor.

    Its colours are close to the paving's, so that it hides nothing.
    """
    gold, coral, blue = (150, 134, 96, 255), (128, 92, 96, 255), (58, 104, 128, 255)

    def colour_at(out: float, turn: float) -> Rgba:
        petal, from_petal = _petal_at(out / 0.8, turn, petals)
        if out > 0.95 or 0.76 < out < 0.8:
            return gold
        if out >= 0.8:
            wave = 0.875 + 0.04 * math.sin(turn * math.tau * petals * 2)
            return PAVING[4] if out > wave else blue
        if out < 0.18:
            return blue if out < 0.1 else PAVING[0]
        if from_petal < 0.8:
            return (coral, blue)[petal % 2] if from_petal > 0.3 else gold
        return PAVING[4] if from_petal < 1 else PAVING[1]

    disc = _round(width, width * 3 // 4, colour_at)
    grout = painted(*disc.size, lambda x, y: translucent(MARBLE[1], 0.22)
                    if y % 3 == 0 or (x + y // 3 * 2) % 4 == 0 else None)
    picture = new(*disc.size)
    blit(picture, disc, 0, 0)
    blit(picture, masked(grout, disc), 0, 0)
    return picture
