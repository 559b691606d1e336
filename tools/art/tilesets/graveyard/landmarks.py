"""The landmarks that distinguish the graveyard's plots, and the market's camp."""
from random import Random

from PIL import ImageDraw

from ...drawing.grids import load_grids
from ...drawing.pixels import PALETTE, Picture, blit, cells, get, new, put, rect, swap
from ..common.materials import (
    STAMPS, draw_beam, draw_ivy, draw_slab, draw_stripes, hipped_roof, masonry, planks,
    soft_outline,
)
from ..common.overlays import NIGHT_WATER

LANDMARKS = load_grids("tilesets/graveyard/landmarks")


def _draw_brace(picture: Picture, x: int, y: int, length: int, direction: int) -> None:
    """Draws a timber that rises at 45 degrees, to the right for a direction of 1."""
    for step in range(length):
        draw_beam(picture, x + step * direction, y - step, 1, "tEd")


def gallows(sway: int) -> Picture:
    """Draws a scaffold with a noose and a cage, which hang `sway` px to the side."""
    rng = Random(2)
    timber = new(70, 76)
    blit(timber, planks(58, 9, rng), 3, 64)
    for y in range(50, 64, 4):
        draw_beam(timber, 1, y, 62, "tEEe")
    draw_beam(timber, 1, 64, 62, "ed")
    rect(timber, 12, 54, 13, 7, "k")  # the trapdoor
    rect(timber, 12, 54, 13, 2, "d")
    for y in (66, 69, 72):
        draw_beam(timber, 40, y, 16, "tEd")
    _draw_brace(timber, 31, 18, 12, -1)
    _draw_brace(timber, 36, 18, 12, 1)
    draw_stripes(timber, 31, 0, 58, "ttEEed")
    draw_beam(timber, 10, 3, 56, "tEEed")
    picture = soft_outline(timber)
    blit(picture, LANDMARKS["noose"], 16 + sway, 9)
    rect(picture, 58, 9, 1, 4, "4")
    blit(picture, LANDMARKS["gibbet"], 51 + sway, 12)
    return picture


def bell_frame() -> Picture:
    """Draws a grave bell under a small roof."""
    rng = Random(8)
    picture = new(48, 62)
    for x in (7, 37):
        draw_stripes(picture, x, 16, 38, "tEed")
        blit(picture, masonry(10, 8, rng, course=4, brick=6), x - 3, 54)
        draw_slab(picture, x - 3, 52, 10, top=2, front=2)
    draw_beam(picture, 7, 21, 34, "tEd")
    blit(picture, soft_outline(LANDMARKS["bell"]), 15, 23)
    draw_stripes(picture, 23, 39, 14, "b")
    draw_stripes(picture, 22, 50, 5, "RRr")
    blit(picture, swap(hipped_roof(48, 16, rng), "53", "tE"), 0, 2)
    rect(picture, 6, 0, 36, 2, "t")
    draw_beam(picture, 0, 17, 48, "Ed")
    draw_ivy(picture, 5, 34, 21, rng)
    return soft_outline(picture)


def fountain(phase: int) -> Picture:
    """Draws a round basin, fed from a skull on a post. The water falls one px with each `phase`."""
    rng = Random(11)
    picture = new(60, 50)
    draw = ImageDraw.Draw(picture)
    drum = new(60, 50)
    ImageDraw.Draw(drum).ellipse((0, 22, 59, 49), PALETTE["3"])
    rect(drum, 0, 29, 60, 8, "3")
    picture.paste(masonry(60, 50, rng, course=4, brick=8), mask=drum)
    draw.ellipse((0, 16, 59, 43), PALETTE["4"])
    draw.ellipse((0, 16, 59, 41), PALETTE["5"])
    draw.ellipse((4, 19, 55, 38), PALETTE["2"])
    draw.ellipse((5, 22, 54, 38), NIGHT_WATER)
    draw.ellipse((16 - phase, 26, 43 + phase, 35), outline=PALETTE["c"])
    draw_stripes(picture, 26, 12, 19, "15544321")
    draw_slab(picture, 20, 11, 20, top=3, front=3)
    blit(picture, soft_outline(STAMPS["relief"]), 23, 0)
    for x in (19, 40):
        for y in range(13, 31):
            put(picture, x, y, "i" if (y - phase) % 3 == 0 else "C")
        rect(picture, x - 1, 31 - phase % 2, 3, 1, "i")
    draw_ivy(picture, 6, 36, 6, rng)
    return soft_outline(picture)


def column() -> Picture:
    picture = new(26, 50)
    draw_stripes(picture, 4, 12, 30, "554544344343332322")
    draw_slab(picture, 1, 2, 24, top=7, front=4)
    rect(picture, 4, 4, 18, 3, "4")
    rect(picture, 4, 13, 18, 1, "2")
    draw_slab(picture, 2, 39, 22, top=2, front=3)
    draw_slab(picture, 0, 43, 26, top=2, front=5)
    draw_ivy(picture, 17, 22, 21, Random(5))
    return soft_outline(picture)


def hound_statue() -> Picture:
    picture = new(24, 30)
    draw_slab(picture, 1, 14, 22, top=6, front=7)
    rect(picture, 6, 22, 12, 1, "2")
    draw_slab(picture, 0, 26, 24, top=1, front=3)
    blit(picture, soft_outline(LANDMARKS["hound_statue"]), 2, 0)
    return soft_outline(picture)


def mortsafe() -> Picture:
    """Draws a grave in an iron cage, which keeps grave robbers out."""
    picture = new(34, 22)
    draw_slab(picture, 0, 8, 34, top=10, front=4)
    rect(picture, 2, 9, 30, 8, "e")
    rect(picture, 5, 11, 24, 4, "E")
    for x in range(1, 34, 5):
        draw_stripes(picture, x, 1, 18, "41")
    for y in (1, 9):
        draw_beam(picture, 1, y, 32, "41")
    return soft_outline(picture)


def spoil_heap() -> Picture:
    picture = new(34, 24)
    draw = ImageDraw.Draw(picture)
    for letter, box in (("e", (0, 12, 33, 23)), ("e", (6, 6, 28, 22)), ("E", (2, 12, 22, 20)),
                        ("E", (7, 6, 23, 17))):
        draw.ellipse(box, PALETTE[letter])
    for x, y in ((11, 8), (15, 7), (8, 13), (4, 15), (14, 12), (18, 16), (25, 14), (22, 19)):
        draw_beam(picture, x, y, 3, "te" if get(picture, x, y) == "E" else "Ed")
    blit(picture, load_grids("tilesets/graveyard/props")["spade"].crop((0, 0, 7, 11)), 20, 0)
    return soft_outline(picture)


def haystack() -> Picture:
    """Draws tufts of straw, laid from the bottom up so that each hangs over the one below."""
    rng = Random(4)
    picture = new(34, 28)
    for y in range(21, -1, -3):
        reach = round(3 * y ** 0.5)
        for x in range(16 - reach, 17 + reach, 2):
            tones = rng.choice(("St", "tt", "tE") if x < 19 else ("tE", "Ee"))
            draw_stripes(picture, x, y + rng.randint(0, 1), 6, tones)
    return soft_outline(picture)


def rowboat() -> Picture:
    picture = new(44, 20)
    draw = ImageDraw.Draw(picture)
    gunwale = ((0, 3), (12, 0), (28, 0), (37, 3), (43, 7), (37, 11), (28, 14), (12, 14), (0, 11))
    for drop, letter in ((5, "d"), (4, "e"), (2, "E")):
        draw.polygon([(min(x, 43 - drop), y + drop) for x, y in gunwale], PALETTE[letter])
    draw.polygon(gunwale, PALETTE["d"], PALETTE["t"])
    for y in (6, 9):
        draw_beam(picture, 3, y, 33, "ee")
    for x in (10, 26):
        draw_stripes(picture, x, 1, 13, "tEE1")
    draw.line((6, 5, 30, 17), PALETTE["b"])
    rect(picture, 29, 16, 6, 3, "b")
    return soft_outline(picture)


def coffin_stack() -> Picture:
    coffin = load_grids("tilesets/graveyard/props")["coffin"]
    plain = soft_outline(swap(coffin, "Vv", "tE"))
    picture = new(plain.width + 6, plain.height + 12)
    blit(picture, plain, 0, 12)
    blit(picture, soft_outline(coffin), 6, 6)
    blit(picture, plain, 2, 0)
    return picture


def pickets(seed: int) -> Picture:
    rng = Random(seed)
    picture = new(16, 16)
    for y in (6, 11):
        draw_beam(picture, 0, y, 16, "ed")
    for x in (1, 9):
        board = new(4, rng.randint(11, 14))
        draw_stripes(board, 0, 1, board.height, "tEEe")
        rect(board, 1, 0, 2, 1, "t")
        blit(picture, soft_outline(board), x, 14 - board.height)
    return picture


def wagon() -> Picture:
    """Draws the trader's caravan, with its shutter up and its awning out."""
    rng = Random(12)
    picture = new(104, 72)
    blit(picture, swap(planks(84, 36, rng), "Eed", "Vv1"), 10, 22)
    blit(picture, swap(hipped_roof(96, 18, rng, "Ee"), "5321", "tEdd"), 4, 4)
    rect(picture, 10, 2, 84, 2, "t")
    for x in (8, 93):
        draw_stripes(picture, x, 22, 36, "tEd")
    rect(picture, 26, 28, 52, 20, "1")
    rect(picture, 27, 28, 50, 19, "o")
    rect(picture, 30, 34, 44, 13, "O")
    wares = load_grids("tilesets/lodge")
    for x, name in ((30, "books"), (41, "skull"), (53, "bottle"), (64, "vase")):
        blit(picture, soft_outline(wares[name]), x, 38)
    draw_beam(picture, 23, 47, 58, "ttEd")
    for stripe, x in enumerate(range(20, 84, 8)):
        cloth, fold = ("R", "r") if stripe % 2 else ("B", "b")
        rect(picture, x, 20, 8, 8, cloth)
        rect(picture, x, 28, 8, 2, fold)
        rect(picture, x + 1, 30, 6, 2, fold)
    draw_beam(picture, 6, 56, 92, "tEed")
    for x in (14, 72):
        blit(picture, soft_outline(load_grids("tilesets/graveyard/props")["wheel"]), x, 56)
    for x in (13, 86):
        blit(picture, soft_outline(LANDMARKS["paper_lantern"]), x - 1, 28)
    return soft_outline(picture)


def lantern_string() -> Picture:
    width, sag = 96, 9
    picture = new(width, 46)
    for x in range(2, width - 2):
        y = 3 + round(sag * (1 - (2 * x / width - 1) ** 2))
        put(picture, x, y, "b")
        if x % 16 == 0:
            blit(picture, LANDMARKS["paper_lantern"], x - 2, y + 1)
    for x in (0, width - 5):
        pole = new(3, 44)
        draw_stripes(pole, 0, 0, 44, "tEe")
        blit(picture, soft_outline(pole), x, 0)
    return picture


def campfire(frame: int) -> Picture:
    picture = new(22, 17)
    blit(picture, soft_outline(LANDMARKS["fire_ring"]), 0, 7)
    blit(picture, LANDMARKS[f"fire{frame}"], 5, 2)
    return picture


def rug(width: int, height: int, field: str, pattern: str, border: str) -> Picture:
    """Draws a rug. `field`, `pattern` and `border` are palette letters."""
    picture = new(width, height)
    for y in range(1, height - 1, 2):
        rect(picture, 0, y, width, 1, "b")  # the fringe
    for inset, letter in ((0, field), (2, border), (3, field), (6, pattern), (7, field)):
        rect(picture, 2 + inset, inset, width - 4 - 2 * inset, height - 2 * inset, letter)
    for x, y in cells(width - 22, height - 18):
        if abs(x % 12 - 5) + abs(y % 10 - 4) == 3:
            put(picture, x + 11, y + 9, pattern)
    rect(picture, 2, height - 1, width - 4, 1, "d")
    return picture
