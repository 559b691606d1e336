"""The parts of a boss's entrance and death.

These need more room than a canvas has, so they are drawn on a larger picture, the stage, which
uses the same coordinates.
"""
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import numpy.typing as npt
from PIL import ImageDraw

from ..drawing.canvas import CENTRE, centred, moved, outlined, stack
from ..drawing.pixels import PALETTE, Picture, blit, cells, masked, new, silhouette
from ..drawing.rotation import rotated
from ..drawing.shapes import Point, X, Y, between, filled
from ..output.sprite_sheet import Sprite
from .common import FLOOR, polar

STAGE_SIZE = (128, 136)
ORIGIN = (64, 88)  # where the middle of a canvas is on the stage
ANCHOR = (ORIGIN[0], ORIGIN[1] + FLOOR)

ENTRANCE_FRAME_MS = 100
DEATH_FRAME_MS = 125
THROES = 7  # frames of a death before the burst
COLLAPSE_FRAMES = 8
SHARD_PX = 13
# Each entry is a ray's angle, clockwise from east, and its share of the full length.
RAYS = ((-100, 1.0), (-30, 0.9), (205, 0.9), (-62, 1.0), (-130, 1.0), (12, 0.75), (165, 0.75))
RAY_PX = 62


@dataclass(frozen=True)
class Fragment:
    """A part of a figure that falls from its place on the canvas to the ground."""

    picture: Picture
    rest: Point  # where its middle comes to lie
    degrees: float = 0  # how far it turns on the way
    hop: float = 0  # px by which its path arches
    start: float = 0  # the share of the collapse at which it starts to move
    end: float = 1


def staged(canvas: Picture, right: float = 0, down: float = 0) -> Picture:
    stage = new(*STAGE_SIZE)
    blit(stage, canvas, ORIGIN[0] - CENTRE + right, ORIGIN[1] - CENTRE + down)
    return stage


def scene(*layers: Picture) -> Picture:
    """Merges canvases and stages. Later layers cover earlier ones."""
    stage = new(*STAGE_SIZE)
    for layer in layers:
        stage.alpha_composite(layer if layer.size == STAGE_SIZE else staged(layer))
    return stage


def _bounds(canvas: Picture) -> tuple[int, int, int, int]:
    box = canvas.getchannel("A").getbbox()
    if box is None:
        raise ValueError("a part of a boss is blank")
    left, top, right, bottom = box
    return left - CENTRE, top - CENTRE, right - CENTRE, bottom - CENTRE


def _middle(canvas: Picture) -> tuple[int, int]:
    left, top, right, bottom = _bounds(canvas)
    return (left + right) // 2, (top + bottom) // 2


def turned(canvas: Picture, degrees: float, to: Point,
           pivot: tuple[int, int] | None = None) -> Picture:
    """Rotates a part clockwise about `pivot`, or its middle, and stages that point at `to`."""
    x, y = pivot or _middle(canvas)
    left, top, right, bottom = _bounds(canvas)
    reach = math.ceil(math.hypot(max(x - left, right - x), max(y - top, bottom - y)))
    square = canvas.crop((CENTRE + x - reach, CENTRE + y - reach,
                          CENTRE + x + reach, CENTRE + y + reach))
    stage = new(*STAGE_SIZE)
    blit(stage, rotated(square, degrees), ORIGIN[0] + to[0] - reach, ORIGIN[1] + to[1] - reach)
    return stage


def fallen(fragments: Sequence[Fragment], progress: float) -> Picture:
    """Draws fragments on their way from their places (0) to the ground (1)."""
    layers = []
    for piece in fragments:
        share = min(max((progress - piece.start) / (piece.end - piece.start), 0), 1)
        home = _middle(piece.picture)
        x = between(home, piece.rest, 1 - (1 - share) ** 2)[0]
        y = between(home, piece.rest, share ** 2)[1] - 4 * piece.hop * share * (1 - share)
        # Steps of 45 degrees keep small pieces crisp.
        degrees = piece.degrees if share == 1 else round(piece.degrees * share / 45) * 45
        layers.append(turned(piece.picture, degrees, (x, y)))
    return scene(*layers)


@cache
def _shard_numbers() -> npt.NDArray[np.intp]:
    """Divides the canvas into irregular cells, and returns the number of each pixel's cell."""
    chance = random.Random(3)
    seeds = [((column + chance.random() * 0.8) * SHARD_PX - CENTRE,
              (row + chance.random() * 0.8) * SHARD_PX - CENTRE) for column, row in cells(6, 6)]
    return np.asarray(np.argmin([np.hypot(X - x, Y - y) for x, y in seeds], axis=0))


def cracked(figure: Picture, heart: Point, radius: float) -> Picture:
    """Adds glowing cracks to a figure, within `radius` px of `heart`."""
    numbers = _shard_numbers()
    seams = (numbers != np.roll(numbers, 1, 0)) | (numbers != np.roll(numbers, 1, 1))
    distance = np.hypot(X - heart[0], Y - heart[1])
    crack = filled(seams & (distance < radius), "y")
    hot = filled(seams & (distance < radius * 0.6), "Y")
    light = stack(outlined(crack, edge="o"), moved(silhouette(hot, "y"), 1, 0), hot)
    return stack(figure, masked(light, figure))


def shards(figure: Picture) -> list[Fragment]:
    """Breaks a figure along its cracks into pieces that fall into a heap."""
    chance, numbers = random.Random(5), _shard_numbers()
    pieces = []
    for number in np.unique(numbers):
        piece = masked(figure, filled(numbers == number, "k"))
        if np.count_nonzero(np.asarray(piece.getchannel("A"))) < 2 * SHARD_PX:
            continue
        x, y = _middle(piece)
        right = x * 0.9 + chance.uniform(-12, 12)
        height = chance.random() * max(0, 12 - abs(right) / 2.5)
        pieces.append(Fragment(outlined(piece), (right, FLOOR - 4 - height),
                               chance.choice((-180, -90, 90, 180)), (FLOOR - y) / 4,
                               end=chance.uniform(0.55, 0.85)))
    return sorted(pieces, key=lambda piece: piece.rest[1])


def scattered(parts: Sequence[Picture], source: Point, count: int) -> list[Fragment]:
    """Returns light things, such as feathers, that burst from a point and settle round the anchor.
    """
    chance = random.Random(count)
    return [Fragment(outlined(centred(parts[index % len(parts)], *source)),
                     (68 * (index + 0.5) / count - 34, FLOOR - chance.uniform(0, 9)),
                     chance.choice((-270, -180, 180, 360)), chance.uniform(8, 42), -0.15,
                     chance.uniform(0.7, 1)) for index in range(count)]


def rays(heart: Point, strength: float) -> Picture:
    """Draws shafts of gold light. More appear, and they grow, as `strength` goes from 0 to 1."""
    stage = new(*STAGE_SIZE)
    source = (ORIGIN[0] + heart[0], ORIGIN[1] + heart[1])
    for degrees, share in RAYS[:math.ceil(strength * len(RAYS))]:
        length = RAY_PX * share * (0.7 + 0.3 * strength)
        for letter, spread, reach in (("O", 8, 1.0), ("y", 6, 0.97), ("Y", 3.5, 0.9)):
            half = spread * (0.5 + strength / 2)
            corners = [source, polar(source, degrees - half, length * reach * 0.7),
                       polar(source, degrees, length * reach),
                       polar(source, degrees + half, length * reach * 0.7)]
            ImageDraw.Draw(stage).polygon(corners, PALETTE[letter])
    return stage


def entrance_sprite(look: str, frames: Sequence[Picture]) -> Sprite:
    return Sprite(f"{look}.enter", [scene(frame) for frame in frames], ANCHOR, ENTRANCE_FRAME_MS,
                  loops=False)


def death_sprite(look: str, throe: Callable[[int], Picture], heart: Point,
                 collapse: Callable[[float], Picture]) -> Sprite:
    """Returns a death: the figure shakes and cracks, bursts, and collapses into its remains.

    `throe` draws a frame before the burst, and `collapse` the progress after it, up to 1.
    """
    frames = []
    for frame in range(THROES):
        figure = cracked(throe(frame), heart, 5 + 4 * frame)
        frames.append(scene(rays(heart, frame / THROES), staged(figure, (-1, 1)[frame % 2])))
    flash = outlined(outlined(silhouette(throe(THROES - 1), "w"), edge="Y"), edge="y")
    frames.append(scene(rays(heart, 1), flash))
    for frame in range(1, COLLAPSE_FRAMES + 1):
        progress = frame / COLLAPSE_FRAMES
        sinking = between(heart, (0, FLOOR - 8), progress)
        frames.append(scene(rays(sinking, max(0, 1 - progress * 1.4)), collapse(progress)))
    return Sprite(f"{look}.die", frames, ANCHOR, DEATH_FRAME_MS, loops=False)
