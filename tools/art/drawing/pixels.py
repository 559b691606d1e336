"""The palette, and the few pixel operations that every generator is built from."""
import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageDraw

Picture = Image.Image
Rgba = tuple[int, int, int, int]

ART_DIR = Path(__file__).parent.parent
CLEAR: Rgba = (0, 0, 0, 0)


def _read_palette() -> dict[str, Rgba]:
    """Reads the GIMP palette, whose colour lines hold red, green, blue and a one-letter name."""
    colours = {}
    for line in (ART_DIR / "palette.gpl").read_text().splitlines():
        words = line.split()
        if words and words[0].isdigit():
            colours[words[3]] = (int(words[0]), int(words[1]), int(words[2]), 255)
    return colours


PALETTE = _read_palette()
_LETTERS = {rgba: letter for letter, rgba in PALETTE.items()}


def new(width: int, height: int, letter: str | None = None) -> Picture:
    return Image.new("RGBA", (width, height), PALETTE[letter] if letter else CLEAR)


def from_pixels(size: tuple[int, int], pixels: Iterable[Rgba]) -> Picture:
    return Image.frombytes("RGBA", size, b"".join(bytes(pixel) for pixel in pixels))


def put(picture: Picture, x: float, y: float, letter: str) -> None:
    if 0 <= x < picture.width and 0 <= y < picture.height:
        picture.putpixel((int(x), int(y)), PALETTE[letter])


def get(picture: Picture, x: float, y: float) -> str | None:
    """Returns the palette letter at a pixel, or None if it is transparent or out of bounds."""
    if 0 <= x < picture.width and 0 <= y < picture.height:
        return _LETTERS.get(picture.getpixel((int(x), int(y))))
    return None


def rect(picture: Picture, x: int, y: int, width: int, height: int, letter: str) -> None:
    ImageDraw.Draw(picture).rectangle((x, y, x + width - 1, y + height - 1), PALETTE[letter])


def blit(target: Picture, source: Picture, x: float, y: float) -> None:
    """Draws source over target, clipped on every side."""
    left, top = round(x), round(y)
    if left > -source.width and top > -source.height:
        target.alpha_composite(source, (max(left, 0), max(top, 0)), (max(-left, 0), max(-top, 0)))


def blit_centred(target: Picture, source: Picture, y: int) -> None:
    blit(target, source, (target.width - source.width) // 2, y)


def masked(picture: Picture, shape: Picture) -> Picture:
    """Returns the part of `picture` that overlaps `shape`, at the size of `shape`."""
    piece = new(*shape.size)
    piece.paste(picture.crop((0, 0, *shape.size)), mask=shape.getchannel("A"))
    return piece


def cells(width: int, height: int) -> Iterator[tuple[int, int]]:
    return ((x, y) for y in range(height) for x in range(width))


def flip(picture: Picture) -> Picture:
    return picture.transpose(Image.FLIP_LEFT_RIGHT)


def silhouette(picture: Picture, letter: str) -> Picture:
    shape = new(picture.width, picture.height)
    shape.paste(PALETTE[letter], mask=picture.getchannel("A"))
    return shape


def outline(picture: Picture, letter: str = "k") -> Picture:
    """Adds a 1 px outline. It uses only the four direct neighbours, so corners stay round."""
    grown = new(picture.width + 2, picture.height + 2)
    edge = silhouette(picture, letter)
    for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
        blit(grown, edge, x, y)
    blit(grown, picture, 1, 1)
    return grown


def recoloured(picture: Picture, letters: str, colours: Iterable[Rgba]) -> Picture:
    """Gives the pixels of each letter a colour, which need not be in the palette."""
    table = {PALETTE[letter]: colour for letter, colour in zip(letters, colours)}
    return from_pixels(picture.size, (table.get(pixel, pixel) for pixel in picture.getdata()))


def swap(picture: Picture, old_letters: str, new_letters: str) -> Picture:
    """Swaps palette colours. For example, swap(picture, "rR", "cC") turns red to blue."""
    return recoloured(picture, old_letters, (PALETTE[letter] for letter in new_letters))


def _lattice_value(column: int, row: int, seed: int) -> float:
    """Hashes a lattice point to a value in 0..1. The constants are large primes that mix the bits.
    """
    bits = (column * 374761393 + row * 668265263 + seed * 1442695041) & 0xFFFFFFFF
    bits = ((bits ^ (bits >> 13)) * 1274126177) & 0xFFFFFFFF
    return ((bits ^ (bits >> 16)) & 0xFFFF) / 0xFFFF


def noise(x: float, y: float, seed: int = 0) -> float:
    """Returns smooth value noise in 0..1. It is meant for distorting edges, not for colouring
    pixels.
    """
    column, row = math.floor(x), math.floor(y)
    across, down = (t * t * (3 - 2 * t) for t in (x - column, y - row))

    def along(line: int) -> float:
        left = _lattice_value(column, line, seed)
        right = _lattice_value(column + 1, line, seed)
        return left * (1 - across) + right * across

    return along(row) * (1 - down) + along(row + 1) * down


def as_array(picture: Picture) -> npt.NDArray[np.uint32]:
    """Returns each pixel as one number, indexed by row and then by column."""
    return np.frombuffer(picture.tobytes(), np.uint32).reshape(picture.height, picture.width)
