"""The plants, fish and floating candles in the chapel's flood water."""
import math
from random import Random

from ...drawing.pixels import Picture, blit, flip, new, outline, put, rect
from .colours import SEA, painted, to_area_palette, translucent
from .parts import GRIDS, draw_candle, draw_disc

SWAY_FRAMES = 4


def _swing(frame: int) -> float:
    return math.tau * frame / SWAY_FRAMES


def reeds(stems: int, seed: int, frame: int) -> Picture:
    rng = Random(seed)
    picture = new(2 * stems + 12, 26)
    for stem in range(stems):
        height = rng.randint(10, 22)
        lean = (stem - stems / 2) * 0.8 + math.sin(_swing(frame) + stem / 2)
        for up in range(height):
            x = 6 + 2 * stem + lean * (up / height) ** 2
            put(picture, x, 25 - up - stem % 2, "h" if up > 6 else "G")
            if up < height * 0.6:
                put(picture, x + 1, 25 - up - stem % 2, "f")
        if height > 17:
            blit(picture, GRIDS["bulrush"], 6 + 2 * stem + lean - 1, 23 - height)
    return picture


def kelp(heights: tuple[int, ...], frame: int) -> Picture:
    picture = new(6 * len(heights) + 8, max(heights))
    for frond, height in enumerate(heights):
        blade = new(*picture.size)
        for up in range(height):
            x = round(5 + 6 * frond + math.sin(up / 4 + frond * 2 - _swing(frame)) * min(up / 6, 2))
            width = min(2 + (up // 3 + frond) % 3, height - up, up + 1)
            rect(blade, x, picture.height - 1 - up, width, 1, "G")
            put(blade, x, picture.height - 1 - up, "h" if up > 4 else "g")
        blit(picture, blade, 0, 0)
    return outline(picture, "f")


def lily_pads(count: int, seed: int, has_flower: bool) -> Picture:
    rng = Random(seed)
    picture = new(30, 20)
    for x, y in rng.sample(((1, 4), (15, 1), (8, 11), (19, 10)), count):
        pad = GRIDS[rng.choice(("lily_pad", "lily_pad_small"))]
        blit(picture, flip(pad) if rng.random() < 0.5 else pad, x, y)
    if has_flower:
        blit(picture, GRIDS["lily"], x + 1, y - 1)
    return picture


def floating_candles(places: tuple[tuple[int, int], ...], frame: int) -> Picture:
    picture = new(28, 24)
    for number, (x, foot) in enumerate(places):
        bobbed = foot + ((frame + number) % 3 == 0)
        draw_disc(picture, x - 4, foot - 2, 10, 5, "G")
        draw_disc(picture, x - 2, bobbed - 2, 6, 3, "b")
        rect(picture, x - 1 + frame % 2, foot + 4, 3, 1, "O")
        draw_candle(picture, x, bobbed, 3 + number % 2, frame)
    return picture


def candle_cluster(frame: int) -> Picture:
    picture = new(18, 18)
    draw_disc(picture, 1, 12, 16, 6, "b")
    for x, foot, height in ((7, 14, 8), (3, 15, 4), (12, 16, 6), (8, 17, 2)):
        draw_candle(picture, x, foot, height, frame)
    return picture


def shoal(frame: int, frames: int) -> Picture:
    """Draws three fish that circle under the surface, seen only as shadows."""
    body: set[tuple[int, int]] = set()
    for fish, radius in enumerate((15, 10, 13)):
        for joint, girth in enumerate((1, 2, 2, 2, 1, 1, 2)):
            turn = math.tau * (frame / frames + fish / 3) - joint * 1.2 / radius
            x, y = round(18 + radius * math.cos(turn)), round(11 + 0.6 * radius * math.sin(turn))
            body.update((x + dx, y + dy) for dx in range(girth) for dy in range(girth))
    return painted(38, 24, lambda x, y: translucent(SEA[1], 0.6) if (x, y) in body else None)


def with_water_ring(picture: Picture) -> Picture:
    """Adds a ripple round the base of something that stands in the water."""
    ring = new(picture.width + 6, picture.height + 2)
    draw_disc(ring, 0, ring.height - 7, ring.width, 7, "w")
    draw_disc(ring, 1, ring.height - 7, ring.width - 2, 6, "k")
    result = painted(*ring.size, lambda x, y: translucent(SEA[5], 0.5)
                     if ring.getpixel((x, y))[0] > 127 and x % 9 else None)
    blit(result, to_area_palette(picture), 3, 0)
    return result
