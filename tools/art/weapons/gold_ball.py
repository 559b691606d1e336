"""The ball of coins that a mallet packs: rolling, and breaking apart."""
import math

import numpy as np

from ..drawing.canvas import centred, looping, moved, once, outlined, stack
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, masked, swap
from ..drawing.shapes import X, Y, ball, filled, oval
from ..output.sprite_sheet import Sprite

COINS = load_grids("items/coins")
LYING = load_grids("effects/gold")

# The game picks a ball by its radius in px; see src/render/effects/heap.cpp.
RADII = range(6, 21, 2)
# The coins repeat every half turn, which is the length of the animation.
ROLL_FRAMES = 12
COIN_PITCH = 7.5
# A coin's letters on the lit side, on the face and on the shaded side.
COIN_SHADES = ("OyYw", "oOyY", "rooO")
SHARDS = 6
SHARD_GAPS = (1.5, 4, 8)

Point3 = tuple[float, float, float]


def _coin_places(radius: int, turn: float) -> list[Point3]:
    """Returns points on a unit sphere that has turned about its second axis. The third is depth."""
    places = []
    rings = max(3, round(math.pi * radius / COIN_PITCH))
    for ring in range(rings):
        latitude = math.pi * ((ring + 0.5) / rings - 0.5)
        girth = math.cos(latitude)
        count = 2 * max(1, round(math.pi * radius * girth / COIN_PITCH))
        for index in range(count):
            angle = turn + math.tau * (index + ring * 0.382) / count
            places.append((girth * math.sin(angle), math.sin(latitude), girth * math.cos(angle)))
    return sorted(places, key=lambda place: place[2])


def _ball(radius: int, frame: int, rolls_down: bool) -> Picture:
    """Draws a ball round the anchor, with no outline."""
    layers = [ball((0, 0), (radius, radius), "yOor")]
    for along, across, depth in _coin_places(radius, math.pi * frame / ROLL_FRAMES):
        if depth < 0.05:
            continue
        x, y = (across, along) if rolls_down else (along, across)
        light = -0.6 * x - 0.7 * y + 0.3 * depth
        # A coin is seen more nearly edge on towards the rim.
        if depth > 0.72 and radius > 8:
            coin = COINS["coin0"]
        else:
            coin = LYING["lying0" if abs(y) > 1.5 * abs(x) else "lying2" if x * y < 0 else "lying1"]
        shade = COIN_SHADES[0 if light > 0.5 else 1 if light > -0.3 else 2]
        placed = centred(swap(coin, "oOyY", shade), x * (radius - 1), y * (radius - 1))
        layers.append(outlined(placed, edge=shade[0]))
    return masked(stack(*layers), oval((0, 0), (radius + 0.4, radius + 0.4), "w"))


def _burst(radius: int) -> list[Picture]:
    """Returns frames in which white cracks open between wedges of the ball."""
    whole = _ball(radius, 0, False)
    jagged = np.arctan2(Y, X) / math.tau + 0.02 * np.sin(np.hypot(X, Y) * 1.3)
    wedge_of = np.floor(jagged % 1 * SHARDS)
    frames = []
    for gap in SHARD_GAPS:
        shards = []
        for wedge in range(SHARDS):
            angle = math.tau * (wedge + 0.5) / SHARDS
            shards.append(moved(masked(whole, filled(wedge_of == wedge, "w")),
                                round(gap * math.cos(angle)), round(gap * math.sin(angle))))
        core = radius + 2 - gap / 2
        frames.append(stack(oval((0, 0), (core, core), "w"), outlined(*shards, edge="w")))
    return frames


def sprites() -> list[Sprite]:
    made = []
    for radius in RADII:
        for view in ("side", "down"):
            frames = [outlined(_ball(radius, frame, view == "down"))
                      for frame in range(ROLL_FRAMES)]
            made.append(looping(f"gold_ball{radius}.{view}", frames))
        made.append(once(f"gold_ball{radius}.burst", _burst(radius), 40))
    return made
