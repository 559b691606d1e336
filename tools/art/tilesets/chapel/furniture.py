"""The chapel's columns and furnishings, in the shared palette."""
import math
from random import Random

from ...drawing.pixels import Picture, blit, blit_centred, cells, flip, get, new, put, rect, swap
from ..common.materials import draw_slab, draw_stripes, soft_outline
from .colours import painted_letters
from .parts import GRIDS, arch, draw_candle, draw_disc, draw_weed, encrusted, moulded

SHAFT = "45543554434332"  # three clustered shafts, lit from the left


def column(height: int, seed: int, is_broken: bool = False, is_weedy: bool = False) -> Picture:
    rng = Random(seed)
    picture = new(22, height)
    draw_slab(picture, 0, height - 11, 22, 5, 6)
    draw_stripes(picture, 4, 5, height - 14, SHAFT)
    draw_slab(picture, 2, height - 13, 18, 2, 3)
    if is_broken:
        for x in range(len(SHAFT)):
            top = 1 + x // 3 + rng.randint(0, 1) if x > 3 else 3 - x
            picture.paste((0, 0, 0, 0), (4 + x, 0, 5 + x, top))
            rect(picture, 4 + x, top, 1, 4, "5" if x < 10 else "4")
            put(picture, 4 + x, top + 4, "3")
    else:
        draw_slab(picture, 3, height // 2 - 1, 16, 1, 2)
        rect(picture, 4, height // 2 + 2, len(SHAFT), 1, "2")
        blit(picture, GRIDS["capital"], 0, 0)
    if is_weedy:
        draw_weed(picture, 5, 5, 10, height // 2, rng)
    return soft_outline(encrusted(picture, tide=6, barnacles=4, seed=seed))


def fallen_column() -> Picture:
    picture = new(56, 18)
    for left, top, length in ((0, 0, 27), (32, 3, 20)):
        for row, letter in enumerate(SHAFT):
            bow = round(3 - 3 * math.sin(math.pi * (row + 0.5) / len(SHAFT)))
            rect(picture, left + bow, top + row, length - bow, 1, letter)
        draw_disc(picture, left + length - 4, top, 8, len(SHAFT), "2")
        draw_disc(picture, left + length - 3, top + 1, 6, len(SHAFT) - 2, "4")
        rect(picture, left + length - 1, top + 6, 2, 2, "2")
    draw_weed(picture, 7, 0, 9, 8, Random(1))
    return soft_outline(encrusted(picture, tide=4, barnacles=4, seed=2))


def _pew(width: int) -> Picture:
    picture = new(width, 22)
    for top, height, letter in ((3, 9, "e"), (3, 1, "t"), (4, 1, "E"), (11, 1, "d"), (12, 4, "E"),
                                (15, 1, "t"), (16, 2, "e"), (18, 1, "d")):
        rect(picture, 2, top, width - 4, height, letter)
    for x in range(6, width - 7, 5):
        blit(picture, arch(3, 4, "d"), x, 6)
    blit(picture, GRIDS["pew_end"], 0, 0)
    blit(picture, GRIDS["pew_end"], width - GRIDS["pew_end"].width, 0)
    return picture


def pew(is_weedy: bool) -> Picture:
    picture = _pew(46)
    if is_weedy:
        draw_weed(picture, 9, 3, 12, 11, Random(4))
        return soft_outline(encrusted(picture, tide=4, barnacles=4, seed=3))
    rect(picture, 27, 12, 10, 3, "r")
    rect(picture, 28, 12, 8, 1, "R")
    return soft_outline(picture)


def broken_pew() -> Picture:
    """Draws a pew that has snapped in the middle, where both halves have sunk."""
    whole, picture = _pew(46), new(46, 24)
    for x, y in cells(*whole.size):
        letter, from_break = get(whole, x, y), abs(x - 25)
        if letter and from_break > 1 + y * 7 % 3:
            put(picture, x, y + max(0, 5 - from_break // 4), "t" if from_break < 4 else letter)
    return soft_outline(picture)


def sunken_pew() -> Picture:
    """Draws a pew with one end out of the water."""
    whole, picture = _pew(46), new(40, 19)
    for x in range(picture.width):
        blit(picture, whole.crop((x, 0, x + 1, whole.height)), x, x // 3)
    return soft_outline(encrusted(picture, tide=3, barnacles=2, seed=5))


def altar(frame: int) -> Picture:
    picture = new(60, 52)
    for x, top, width in ((6, 13, 14), (40, 13, 14), (21, 2, 18)):
        blit(picture, moulded(arch(width - 4, 30, "v" if top > 2 else "r"), "oO"), x, top)
    blit_centred(picture, GRIDS["cross"], 9)
    draw_slab(picture, 0, 46, 60, 2, 4)
    rect(picture, 4, 36, 52, 11, "3")
    for x in (6, 13, 41, 48):
        blit(picture, moulded(arch(4, 7, "2"), "4"), x, 39)
    draw_slab(picture, 2, 29, 56, 7, 3)
    rect(picture, 21, 29, 18, 17, "r")
    rect(picture, 21, 29, 18, 7, "R")
    for x in range(21, 39):
        rect(picture, x, 45, 1, 1 + x % 2, "O")
    blit_centred(picture, GRIDS["emblem_fish"].rotate(90, expand=True), 38)
    picture = soft_outline(encrusted(picture, tide=2, barnacles=0, seed=1))
    for x, height in ((6, 6), (11, 9), (17, 5), (43, 5), (49, 9), (54, 6)):
        draw_candle(picture, x, 35, height, frame)
    return picture


def organ() -> Picture:
    picture = new(92, 84)
    rect(picture, 3, 36, 86, 24, "d")
    heights = (40, 46, 40, 24, 29, 34, 47, 53, 57, 53, 47, 34, 17, 24, 40, 46, 40)
    for pipe, height in enumerate(heights):
        x, top = 4 + pipe * 5, 57 - height
        draw_stripes(picture, x, top, height, "OYOod" if height > 35 else "4543d")
        rect(picture, x, top, 4, 1, "y" if height > 35 else "5")
        rect(picture, x + 1, 50 - height // 7, 2, 3, "d")
    for x, width, y in ((3, 16, 26), (33, 26, 22), (73, 16, 26)):
        rect(picture, x, y, width, 3, "e")
        rect(picture, x, y, width, 1, "t")
    rect(picture, 2, 58, 88, 26, "e")
    for y, height, letter in ((55, 3, "E"), (55, 1, "t"), (58, 1, "d")):
        rect(picture, 0, y, 92, height, letter)
    for x in (5, 15, 68, 78):
        blit(picture, moulded(arch(7, 16, "d"), "E"), x, 61)
    rect(picture, 27, 60, 38, 24, "d")
    for y, inset in ((63, 3), (69, 0)):
        rect(picture, 28 + inset, y, 36 - 2 * inset, 4, "B")
        rect(picture, 27 + inset, y + 4, 38 - 2 * inset, 1, "E")
        for key, x in enumerate(range(29 + inset, 63 - inset, 2)):
            if key % 7 not in (2, 6):
                rect(picture, x, y, 1, 2, "1")
    for x in range(33, 60, 3):
        rect(picture, x, 78, 2, 6, "E")
    for x, y, width in ((4, 26, 11), (45, 22, 12), (66, 55, 16)):
        draw_weed(picture, x, y, width, 17, Random(x))
    return soft_outline(encrusted(picture, tide=5, barnacles=10, seed=7))


def font(frame: int) -> Picture:
    picture = new(30, 30)
    draw_slab(picture, 4, 23, 22, 3, 4)
    draw_stripes(picture, 10, 16, 9, "4554443322")
    draw_disc(picture, 1, 3, 28, 17, "3")
    for x in range(5, 24, 6):
        blit(picture, arch(3, 4, "2"), x, 13 if 8 < x < 20 else 11)
    draw_disc(picture, 0, 1, 30, 12, "4")
    draw_disc(picture, 0, 0, 30, 11, "5")
    draw_disc(picture, 3, 2, 24, 8, "c")
    draw_disc(picture, 4, 4, 22, 6, "C")
    draw_disc(picture, 12 - 3 * frame, 5, 6 + 6 * frame, 4, "i")
    draw_disc(picture, 13 - 3 * frame, 6, 4 + 6 * frame, 2, "C")
    return soft_outline(encrusted(picture, tide=3, barnacles=2, seed=4))


def weeping_statue(frame: int) -> Picture:
    figure = GRIDS["mourner"]
    picture = new(22, figure.height + 10)
    draw_slab(picture, 0, figure.height - 3, 22, 5, 8)
    rect(picture, 6, figure.height + 4, 10, 1, "2")
    blit_centred(picture, figure, 0)
    for x in (8, 13):
        for y in range(8, picture.height - 3):
            if (y - 2 * frame + x) % 6 < 3 or y < 11:
                put(picture, x, y, "C")
    return soft_outline(encrusted(picture, tide=4, barnacles=3, seed=6))


def candelabrum(frame: int) -> Picture:
    picture = new(19, 36)
    blit(picture, soft_outline(GRIDS["candelabrum"]), 0, 11)
    for x, foot in ((2, 14), (9, 12), (15, 14)):
        draw_candle(picture, x, foot, 5, frame)
    return picture


def votive_rack(frame: int) -> Picture:
    picture = new(30, 26)
    for x in (3, 25):
        draw_stripes(picture, x, 12, 14, "21")
    for inset, y in ((3, 12), (0, 19)):
        rect(picture, inset, y, 30 - 2 * inset, 3, "1")
        rect(picture, inset + 1, y, 28 - 2 * inset, 1, "o")
        for x in range(inset + 2, 27 - inset, 5):
            draw_candle(picture, x, y, 2 + x % 3, frame)
    return picture


def bookcase(seed: int) -> Picture:
    rng = Random(seed)
    picture = new(32, 38, "e")
    rect(picture, 0, 0, 32, 4, "E")
    rect(picture, 0, 4, 32, 1, "t")
    for top in (7, 17, 27):
        rect(picture, 2, top, 28, 8, "d")
        rect(picture, 1, top + 8, 30, 1, "E")
        for x in range(2, 29, 3):
            height, spine = rng.randint(5, 7), rng.choice(("rr", "cv", "Gg", "tE", "bE", "or"))
            if rng.random() < 0.8:
                draw_stripes(picture, x, top + 8 - height, height, spine)
                put(picture, x, top + 10 - height, "t")
    draw_weed(picture, rng.randint(1, 20), 2, 9, 12, rng)
    return soft_outline(encrusted(picture, tide=3, barnacles=3, seed=seed))


def bell() -> Picture:
    """Draws a fallen bell with one edge of its lip dug into the floor."""
    width, height, lean = 58, 50, math.radians(16)

    def letter_at(x: int, y: int) -> str | None:
        across = (x - 27) * math.cos(lean) + (y - 26) * math.sin(lean)
        down = (y - 26) * math.cos(lean) - (x - 27) * math.sin(lean) + 20
        if down < 1:
            return "o" if 2 < math.hypot(across, down + 1) < 5.2 else None
        half = 13 * min(down / 7, 1) ** 0.4 + 11 * (down / 38) ** 3
        side = across / half
        band = down - 4 * math.sqrt(max(1 - side * side, 0))
        if abs(side) > 1 or band > 37:
            return None
        if band > 14 and abs(across - 4 - abs(band % 8 - 4)) < 0.8:
            return "d"
        tone = 0 if -0.62 < side < -0.42 else 1 if side < 0 else 2 if side < 0.6 else 3
        is_ridge = any(abs(band - ridge) < 0.7 for ridge in (6, 11, 29, 33))
        is_script = 7.5 < band < 9.8 and int(across + 30) % 3 == 0
        if 11.7 < band < 14 + 5 * math.sin(across * 1.3) * math.sin(across * 0.4):
            return "hhGg"[tone]
        return "Stoed"[tone + (is_ridge or is_script)]

    picture = soft_outline(painted_letters(width, height, letter_at))
    for x, rubble in ((1, GRIDS["rubble"]), (34, flip(GRIDS["rubble"]))):
        blit(picture, soft_outline(rubble), x, height - rubble.height)
    return picture


def boat() -> Picture:
    """Draws a rowing boat with a hole in its side. The bow is to the right."""
    picture = new(76, 44)
    for x in range(74):
        along = x / 73
        beam = round(10 * math.sin(math.pi * (0.2 + 0.8 * along)) ** 0.6) if x < 73 else 0
        middle = 23 - round(9 * along ** 3)
        rect(picture, x, middle - beam, 1, 2 * beam + 1, "e" if x % 7 < 2 else "d")
        if beam > 5:
            rect(picture, x, middle - beam + 7, 1, 2 * beam - 7, "G" if x % 9 else "g")
        if x < 3 or x % 22 > 17:
            rect(picture, x, middle - beam, 1, 2 * beam + 1, "t" if x % 22 in (0, 18) else "E")
        rect(picture, x, middle - beam - 1, 1, 2, "t")
        stove_in = max(0, 8 - abs(x - 29) + x % 3) if x % 7 > 1 else 0
        for drop, letter in enumerate("ttdRrrdEEedEe"[:13 - round(5 * along ** 6)]):
            if drop >= stove_in:
                put(picture, x, middle + beam + drop - 1, letter)
    draw_stripes(picture, 73, 7, 14, "tE")
    draw_stripes(picture, 41, 0, 24, "tEe")
    blit(picture, swap(GRIDS["sail"], "B", "5"), 27, 2)
    draw_weed(picture, 52, 27, 10, 10, Random(2))
    return soft_outline(encrusted(picture, tide=4, barnacles=12, seed=8))
