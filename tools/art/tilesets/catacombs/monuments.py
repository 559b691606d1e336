"""The catacombs' stonework: pillars, arches, tombs, statues and inlaid floors."""
import math
from random import Random

from PIL import Image, ImageDraw

from ...drawing.pixels import (
    PALETTE, Picture, blit, blit_centred, cells, flip, get, new, noise, put, rect, swap,
)
from ..common.materials import draw_stripes, soft_outline
from .colours import OCHRE, VIOLET
from .stonework import STAMPS, any_skull, draw_block, recess, round_headed

SHAFT = "EtSttEtEEeEeed"


def in_violet(picture: Picture) -> Picture:
    return swap(picture, OCHRE, VIOLET)


def _column(height: int) -> Picture:
    picture = new(20, height)
    draw_block(picture, 0, height - 8, 20, top=4, front=4)
    draw_stripes(picture, 3, 8, height - 14, SHAFT)
    for y in range(18, height - 10, 9):
        rect(picture, 5, y, 12, 1, "e")
    draw_block(picture, 2, height - 9, 16, top=1, front=3)
    return picture


def pillar() -> Picture:
    picture = _column(44)
    draw_block(picture, 2, 9, 16, top=1, front=3)
    rect(picture, 3, 13, 14, 1, "d")
    draw_block(picture, 0, 0, 20, top=7, front=3)
    rect(picture, 3, 2, 14, 3, "E")
    blit_centred(picture, STAMPS["skull"], 18)
    rect(picture, 7, 24, 6, 1, "d")
    return soft_outline(picture)


def broken_pillar() -> Picture:
    picture = _column(26)
    for x, rise in enumerate((3, 5, 6, 6, 5, 5, 3, 3, 4, 2, 1, 1, 2, 1)):
        rect(picture, 3 + x, 8 - rise, 1, rise + 1, "t")
        put(picture, 3 + x, 8 - rise, "S")
        put(picture, 3 + x, 9 + x % 3 // 2, "e")
    return soft_outline(picture.crop(picture.getbbox()))


def fallen_pillar() -> Picture:
    """Draws a short broken shaft with chips of stone beside it."""
    shaft = broken_pillar().transpose(Image.ROTATE_270)
    picture = new(38, shaft.height)
    blit(picture, shaft, 0, 0)
    blit(picture, soft_outline(swap(STAMPS["boulder"], VIOLET, OCHRE)), 26, 11)
    blit(picture, STAMPS["chip0"], 29, 5)
    return picture


def skull_pillar() -> Picture:
    rng = Random(4)
    picture = _column(44)
    rect(picture, 2, 9, 16, 27, "1")
    for row, y in enumerate((11, 17, 23, 29)):
        for x in (2, 10) if row % 2 else (-2, 14, 6):
            skull = any_skull(rng)
            skull = swap(skull, "Bb", "bs") if x > 9 else skull
            blit(picture, skull.crop((max(2 - x, 0), 0, min(18 - x, 7), 6)), max(x, 2), y)
    draw_block(picture, 0, 0, 20, top=7, front=3)
    rect(picture, 3, 2, 14, 3, "E")
    return soft_outline(picture)


def archway(width: int, height: int, thickness: int) -> Picture:
    """Draws a ring of wedge stones on two jambs, with a skull for its keystone."""
    picture = new(width, height)
    radius = width / 2
    wedges = round(radius / 5) * 2 + 1
    for x, y in cells(width, height):
        across, up = x + 0.5 - radius, max(radius - y - 0.5, 0)
        inset = radius - math.hypot(across, up)
        if not 0 <= inset < thickness:
            continue
        if up:
            arc = math.atan2(up, across) / math.pi * wedges
            is_joint = arc % 1 * math.pi * (radius - inset) / wedges < 1
        else:
            is_joint = (y - int(radius)) % 7 == 6
        lit = "S" if inset < 1 and across < radius / 3 else "t"
        shade = "e" if inset >= thickness - 1 else "E" if inset >= thickness / 2 else lit
        put(picture, x, y, "e" if is_joint else shade)
    for x in (0, width - thickness):
        draw_block(picture, x, height - 5, thickness, top=1, front=4)
    if thickness > 5:
        blit_centred(picture, soft_outline(STAMPS["skull_big"]), -1)
    return picture


def doorway(width: int, height: int, thickness: int) -> Picture:
    picture = round_headed(width, height, "1")
    blit_centred(picture, round_headed(width - 2 * thickness - 4, height - thickness - 5, "k"),
                 thickness + 1)
    blit(picture, archway(width, height, thickness), 0, 0)
    return picture


def stairs(width: int, height: int) -> Picture:
    """Draws steps that climb away into the dark."""
    picture = new(width, height, "1")
    for step, (tread, riser) in enumerate(zip("5443z2", "433z21")):
        y = height - 5 * (step + 1)
        rect(picture, 0, y, width, 2, tread)
        rect(picture, 0, y + 2, width, 2, riser)
    return picture


def stairway() -> Picture:
    picture = new(48, 46)
    picture.paste(stairs(*picture.size), mask=round_headed(*picture.size, "1"))
    blit(picture, archway(*picture.size, 8), 0, 0)
    return soft_outline(picture)


def _tomb_chest(width: int, depth: int) -> Picture:
    """Draws the box under a lid, with an arcade carved on its front."""
    picture = new(width, depth + 14)
    draw_block(picture, 0, depth + 9, width, top=2, front=3)
    rect(picture, 1, depth, width - 2, 10, "E")
    rect(picture, 1, depth + 2, width - 2, 1, "d")
    for x in range(3, width - 5, 6):
        blit(picture, round_headed(4, 5, "d"), x, depth + 4)
    draw_block(picture, 0, 0, width, top=depth, front=2)
    return picture


def effigy_tomb() -> Picture:
    picture = _tomb_chest(40, 12)
    rect(picture, 1, 1, 38, 10, "E")
    blit(picture, soft_outline(STAMPS["knight"]), 3, 0)
    return soft_outline(picture)


def open_tomb() -> Picture:
    picture = new(44, 29)
    blit(picture, _tomb_chest(40, 12), 0, 3)
    rect(picture, 3, 5, 34, 8, "1")
    blit(picture, STAMPS["sleeper"], 4, 7)
    lid = new(18, 14)
    draw_block(lid, 0, 0, 18, top=11, front=3)
    rect(lid, 3, 5, 12, 1, "e")
    rect(lid, 10, 2, 1, 7, "e")
    blit(picture, soft_outline(lid), 24, 0)
    return soft_outline(picture)


def cross_tomb() -> Picture:
    picture = _tomb_chest(22, 24)
    rect(picture, 2, 2, 18, 20, "2")
    rect(picture, 3, 3, 17, 19, "4")
    for offset, letter in ((1, "2"), (0, "5")):
        rect(picture, 10 + offset, 5 + offset, 2, 14, letter)
        rect(picture, 6 + offset, 9 + offset, 10, 2, letter)
    return soft_outline(picture)


def royal_tomb() -> Picture:
    picture = new(44, 50)
    draw_block(picture, 0, 22, 44, top=24, front=4)
    picture = in_violet(picture)
    rect(picture, 2, 24, 40, 20, "3")
    blit(picture, soft_outline(_tomb_chest(28, 27)), 7, 0)
    rect(picture, 11, 3, 22, 23, "r")
    rect(picture, 12, 4, 21, 22, "R")
    blit_centred(picture, soft_outline(STAMPS["king"]), 3)
    return soft_outline(picture)


def mourner() -> Picture:
    picture = new(22, 40)
    draw_block(picture, 0, 34, 22, top=2, front=4)
    draw_block(picture, 1, 24, 20, top=6, front=5)
    blit_centred(picture, soft_outline(STAMPS["mourner"]), 0)
    return soft_outline(picture)


def altar() -> Picture:
    picture = new(34, 28)
    blit(picture, _tomb_chest(34, 9), 0, 5)
    rect(picture, 10, 5, 14, 16, "R")
    rect(picture, 10, 14, 14, 7, "r")
    rect(picture, 10, 20, 14, 1, "t")
    blit_centred(picture, soft_outline(STAMPS["skull_big"]), 0)
    return soft_outline(picture)


def great_skull(eye_letters: str) -> Picture:
    """Draws a skull-shaped shrine that is as tall as two walls."""
    half = new(34, 62)
    draw = ImageDraw.Draw(half)
    for inset, letter in ((0, "b"), (2, "B")):
        draw.ellipse((inset, 0, 67 - inset, 44 - 2 * inset), PALETTE[letter])
        draw.rounded_rectangle((3 + inset, 28, 40, 45 - inset), 6, PALETTE[letter])
    rect(half, 14, 44, 20, 18, "k")
    rect(half, 13, 42, 21, 6, "B")
    draw_stripes(half, 10, 46, 16, "sbBbs")
    for x in range(14, 34, 5):
        draw.rounded_rectangle((x, 46, x + 3, 53), 1, PALETTE["B"], PALETTE["b"])
    draw.polygon(((8, 19), (14, 16), (29, 23), (28, 33), (20, 37), (10, 34)), PALETTE["b"])
    draw.polygon(((10, 21), (14, 19), (27, 25), (26, 32), (20, 35), (12, 33)), PALETTE["1"])
    for size, letter in zip((4, 3, 1), eye_letters):
        draw.ellipse((19 - size, 28 - size, 19 + size, 28 + size), PALETTE[letter])
    draw.polygon(((33, 32), (29, 40), (31, 42), (33, 40)), PALETTE["1"])

    picture = new(68, 62)
    blit(picture, half, 0, 0)
    blit(picture, swap(flip(half), "b", "s"), 34, 0)
    for x, y in cells(68, 46):
        if get(picture, x, y) == "B" and math.hypot(x - 22, y - 18) > 33:
            put(picture, x, y, "b")
    ImageDraw.Draw(picture).line(((40, 0), (38, 6), (42, 10), (40, 15)), PALETTE["s"])
    ImageDraw.Draw(picture).line(((42, 10), (47, 11)), PALETTE["s"])
    return soft_outline(picture)


def alcove(occupant: Picture) -> Picture:
    picture = doorway(22, 29, 3)
    blit_centred(picture, occupant, 27 - occupant.height)
    draw_block(picture, 0, 26, 22, top=1, front=2)
    return soft_outline(picture)


def burial_shelves(upper: str, lower: str) -> Picture:
    picture = new(32, 20, "e")
    for y, name in ((1, upper), (11, lower)):
        rect(picture, 1, y, 30, 8, "d")
        rect(picture, 1, y, 29, 7, "1")
        blit(picture, STAMPS[name], 2, y + 3)
        rect(picture, 0, y + 8, 32, 1, "t")
    return picture


def barred_hole() -> Picture:
    picture = recess(18, 20)
    for x, length in ((3, 17), (7, 7), (11, 10), (15, 17)):
        draw_stripes(picture, x - 1, 3, length, "32")
    framed = doorway(24, 23, 3)
    blit(framed, picture, 3, 3)
    return soft_outline(framed)


def ledger_stone(is_broken: bool) -> Picture:
    picture = new(18, 26, "2")
    rect(picture, 1, 1, 16, 24, "Z")
    rect(picture, 1, 1, 16, 1, "4")
    rect(picture, 1, 1, 1, 24, "4")
    blit_centred(picture, swap(STAMPS["skull_big"], "Bbs1", "44z2"), 4)
    for y, length in ((16, 10), (19, 8), (22, 9)):
        rect(picture, 4, y, length, 1, "z")
    if is_broken:
        hole = ((1, 13), (6, 10), (10, 14), (16, 11), (16, 23), (2, 24))
        ImageDraw.Draw(picture).polygon(hole, PALETTE["1"], PALETTE["2"])
        blit(picture, STAMPS["bone_rising"], 5, 17)
        blit(picture, STAMPS["chip2"], 12, 22)
    return picture


def _floor_disc(width: int) -> list[tuple[int, int, float, float]]:
    """Returns each pixel of a circle on the floor as x, y, and fractions of the radius and of a
    turn.
    """
    height = width * 3 // 4
    offsets = ((x, y, (2 * x + 1) / width - 1, (2 * y + 1) / height - 1)
               for x, y in cells(width, height))
    return [(x, y, math.hypot(across, down), math.atan2(down, across) / math.tau % 1)
            for x, y, across, down in offsets if math.hypot(across, down) < 1]


def rosette(width: int) -> Picture:
    """Draws a sun inlaid in the floor, with contrast as low as the floor's."""
    picture = new(width, width * 3 // 4)
    rays, kerb_stones = 12, 28
    for x, y, out, turn in _floor_disc(width):
        from_ray = abs(turn * rays % 1 - 0.5) * 2
        if out > 0.97 or 0.8 < out < 0.83 or 0.27 < out < 0.3:
            letter = "2"
        elif out > 0.8:
            letter = "g" if turn * kerb_stones % 1 < 0.1 else "h"
        elif out > 0.3 and out < 0.78 - 0.42 * from_ray:
            letter = "h" if turn * rays % 1 < 0.5 else "G"
        else:
            letter = "z" if out > 0.3 else "G"
        if noise(x / 7, y / 6, width) < 0.88 - 0.05 * out:
            put(picture, x, y, letter)
    blit_centred(picture, swap(STAMPS["skull_big"], "Bb1", "bsf"), picture.height // 2 - 5)
    return picture


def summoning_ring() -> Picture:
    picture = new(72, 54)
    for x, y, out, turn in _floor_disc(72):
        is_rune = 0.8 < out < 0.92 and turn * 18 % 1 < 0.4 and (x + 2 * y) % 3 > 0
        if out > 0.96 or 0.72 < out < 0.76 or is_rune:
            put(picture, x, y, "C" if is_rune else "c")
    points = [(35.5 + 26 * math.sin(math.tau * step * 3 / 7),
               26.5 - 19 * math.cos(math.tau * step * 3 / 7)) for step in range(8)]
    ImageDraw.Draw(picture).line(points, PALETTE["c"])
    return picture
