"""Rotates pixel art without jagged edges: it enlarges with Scale2x, rotates, then downsamples."""
import math
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from ..output.sprite_sheet import Sprite
from .canvas import looping, outlined
from .pixels import Picture, as_array, flip

DOUBLINGS = 3


def scale2x(picture: Picture) -> Picture:
    """Doubles a picture, cutting each stair's corner so that diagonals stay diagonal."""
    pixels = as_array(picture)
    padded = np.pad(pixels, 1)
    rows = (padded[:-2, 1:-1], padded[2:, 1:-1])
    columns = (padded[1:-1, :-2], padded[1:-1, 2:])
    on_corner = (rows[0] != rows[1]) & (columns[0] != columns[1])

    doubled = np.zeros((picture.height * 2, picture.width * 2), np.uint32)
    for y, vertical in enumerate(rows):
        for x, horizontal in enumerate(columns):
            doubled[y::2, x::2] = np.where(on_corner & (vertical == horizontal), vertical, pixels)
    return Image.frombytes("RGBA", (picture.width * 2, picture.height * 2), doubled.tobytes())


def rotated(picture: Picture, degrees: float) -> Picture:
    """Rotates a square picture clockwise about its centre."""
    if degrees % 90 == 0:
        return picture.rotate(-degrees)
    large = picture
    for _ in range(DOUBLINGS):
        large = scale2x(large)
    return large.rotate(-degrees, Image.NEAREST).resize(picture.size, Image.NEAREST)


def rotated_and_outlined(canvas: Picture, degrees: float) -> Picture:
    """Rotates first and outlines afterwards, which keeps the outline one pixel thick."""
    return outlined(rotated(canvas, degrees))


def all_directions(count: int, draw: Callable[[float], Picture]) -> list[Picture]:
    """Returns a frame for each direction, clockwise from east.

    Frames that point west are mirrored, so that none is upside down.
    """
    frames = []
    for index in range(count):
        degrees = index * 360 / count
        frames.append(flip(draw(180 - degrees)) if 90 < degrees < 270 else draw(degrees))
    return frames


def along_and_across(x: float, y: float, degrees: float) -> tuple[float, float]:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cosine + y * sine, y * cosine - x * sine


def aimed(sprite_id: str, pointing_east: Picture, directions: int = 32) -> Sprite:
    """Returns a sprite with an outlined frame for each direction."""
    return looping(sprite_id,
                   all_directions(directions, partial(rotated_and_outlined, pointing_east)))
