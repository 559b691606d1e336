"""Draws shapes on a canvas, for parts that are too large or too mobile to be typed as grids."""
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageDraw

from .canvas import CENTRE, SIZE, blank, moved, stack
from .pixels import PALETTE, Picture, masked, silhouette

Point = tuple[float, float]
Mask = npt.NDArray[np.bool_]

# X and Y hold each pixel's centre, measured from the centre of the canvas.
Y, X = np.mgrid[:SIZE, :SIZE] + 0.5 - CENTRE
# A ball gets darker at each of these distances from its highlight, in radii.
BALL_STEPS = (0.0, 0.3, 0.95, 1.25)


def filled(mask: Mask, letter: str) -> Picture:
    canvas = blank()
    canvas.paste(PALETTE[letter], mask=Image.fromarray(mask))
    return canvas


def oval(centre: Point, radii: Point, letter: str) -> Picture:
    return filled(np.hypot((X - centre[0]) / radii[0], (Y - centre[1]) / radii[1]) <= 1, letter)


def polygon(corners: Sequence[Point], letter: str) -> Picture:
    canvas = blank()
    ImageDraw.Draw(canvas).polygon([(CENTRE + x, CENTRE + y) for x, y in corners], PALETTE[letter])
    return canvas


def line(points: Sequence[Point], letter: str) -> Picture:
    """Draws a line that is one pixel thick."""
    canvas = blank()
    ImageDraw.Draw(canvas).line([(CENTRE + x, CENTRE + y) for x, y in points], PALETTE[letter])
    return canvas


def stroke(points: Sequence[Point], width: float, letter: str) -> Picture:
    """Draws a thick line with round ends and joints."""
    covered = np.zeros((SIZE, SIZE), bool)
    for (x, y), (end_x, end_y) in pairwise(points):
        run, drop = end_x - x, end_y - y
        share = np.clip(((X - x) * run + (Y - y) * drop) / (run ** 2 + drop ** 2), 0, 1)
        covered |= np.hypot(X - x - share * run, Y - y - share * drop) <= width / 2
    return filled(covered, letter)


def bevelled(shape: Picture, ramp: str, shade_px: int = 1) -> Picture:
    """Shades a flat shape. `ramp` is the letters of its lit edge, its face and its shadow."""
    light, face, shadow = tuple(ramp)
    unshaded = masked(moved(shape, -shade_px, -(shade_px + 1) // 2), shape)
    inner = masked(moved(shape, 1, 1), unshaded)
    return stack(silhouette(shape, shadow), silhouette(unshaded, light), silhouette(inner, face))


def limb(points: Sequence[Point], width: float, ramp: str) -> Picture:
    return bevelled(stroke(points, width, ramp[1]), ramp)


def ball(centre: Point, radii: Point, ramp: str) -> Picture:
    """Draws a shaded ellipsoid.

    `ramp` is four letters, from the highlight to the deepest shadow.
    """
    right, down = (X - centre[0]) / radii[0], (Y - centre[1]) / radii[1]
    inside = np.hypot(right, down) <= 1
    from_light = np.hypot(right + 0.3, down + 0.3)
    return stack(*(filled(inside & (from_light >= step), letter)
                   for step, letter in zip(BALL_STEPS, ramp)))


def between(start: Point, end: Point, share: float = 0.5, bend: Point = (0, 0)) -> Point:
    """Interpolates between two points and adds the offset `bend`, to place a knee or an elbow."""
    return (start[0] + (end[0] - start[0]) * share + bend[0],
            start[1] + (end[1] - start[1]) * share + bend[1])
