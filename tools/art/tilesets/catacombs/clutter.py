"""The catacombs' clutter: heaps, timber, roots, chains and light sources."""
import math
from random import Random

from PIL import ImageDraw

from ...drawing.grids import load_grids
from ...drawing.pixels import (
    Picture, blit, blit_centred, cells, flip, get, new, put, recoloured, rect, swap,
)
from ..common.materials import draw_stripes, soft_outline
from .colours import SHADOW, VERDIGRIS
from .stonework import SMALL_PROPS, STAMPS, any_skull, draw_block

FLICKER_FRAMES = 3


def skull_pyramid(rows: int) -> Picture:
    rng = Random(rows)
    picture = new(7 * rows + 4, 5 * rows + 8)
    draw_block(picture, 0, picture.height - 9, picture.width, top=5, front=4)
    for row in range(rows):
        for place in range(row + 1):
            skull = any_skull(rng)
            if place > row * 0.6:
                skull = swap(skull, "Bb", "bs")
            blit(picture, soft_outline(skull), 1 + (rows - 1 - row) * 3.5 + place * 7, row * 5)
    return soft_outline(picture)


def _mound(width: int, height: int, letters: str) -> Picture:
    """Draws a mound. `letters` colour its lit side, its middle and its shaded side."""
    picture = new(width, height)
    for x, y in cells(width, height):
        across = (2 * x + 1) / width - 1
        crest = height * 0.75 * (1 - math.cos(across * math.pi / 2) ** 1.5)
        foot = height * (0.75 + 0.25 * math.sqrt(1 - across ** 2))
        if crest <= y < foot:
            slope = across + y / height + (x + y) % 2 * 0.12
            put(picture, x, y, letters[(slope > 0.35) + (slope > 1)])
    return picture


def _heap(mound: Picture, pieces: list[Picture], count: int, rng: Random) -> Picture:
    picture = new(mound.width + 8, mound.height + 6)
    blit(picture, mound, 4, 4)
    spots = [spot for spot in cells(*mound.size) if get(mound, *spot)]
    for x, y in sorted(rng.sample(spots, count), key=lambda spot: spot[1]):
        piece = rng.choice(pieces)
        blit(picture, piece, x + 4 - piece.width // 2, y + 3 - piece.height // 2)
    return picture.crop(picture.getbbox())


def bone_heap(width: int, height: int) -> Picture:
    bones = [swap(STAMPS[name], "bsf", "Bbd") for name in ("bone_flat", "bone_rising", "ribs")]
    pieces = [*bones, *map(flip, bones), soft_outline(STAMPS["skull"]),
              soft_outline(STAMPS["skull_turned"])]
    heap = _heap(_mound(width, height, "ssd"), pieces, width * height // 22, Random(width))
    return soft_outline(swap(heap, "Bbs1", "bsgd"))  # darker than the bones that can be picked up


def rubble(width: int, height: int) -> Picture:
    pieces = [soft_outline(STAMPS["boulder"]), soft_outline(STAMPS["stone"]), STAMPS["chip0"],
              soft_outline(swap(STAMPS["boulder"], "5432", "tEed"))]
    return soft_outline(_heap(_mound(width, height, "3z2"), pieces, width * height // 36,
                              Random(width)))


def hoard(width: int, height: int) -> Picture:
    """Draws a heap of coppers that have corroded into one lump.

    It has no gold, glint or ink outline, so it is not mistaken for loot.
    """
    coin = new(3, 2, "f")
    rect(coin, 0, 0, 3, 1, "h")
    corroded = recoloured(coin, "hf", VERDIGRIS)
    mound = _mound(width, height, "hGg")
    heap = _heap(mound, [coin, corroded], width * height // 14, Random(width))
    # The border is inside the picture, whose size the levels store.
    return soft_outline(heap.crop((1, 1, heap.width - 1, heap.height - 1)))


def pit_prop(width: int, height: int) -> Picture:
    """Draws two posts and a lintel, with a lantern."""
    picture = new(width, height)
    for x, inward in ((2, 1), (width - 7, -1)):
        for step in range(8):
            rect(picture, x + 1 + inward * (step + 2), 12 - step, 3, 2, "e")
        draw_stripes(picture, x, 0, height, "Eeeed")
        rect(picture, x, height - 9, 5, 2, "3")
    for y, letter in enumerate("tEeed"):
        rect(picture, 0, y, width, 1, letter)
    for x in (4, width - 5):
        put(picture, x, 2, "4")
    blit_centred(picture, SMALL_PROPS["lantern"], 5)
    return soft_outline(picture)


def coffins() -> Picture:
    coffin = load_grids("tilesets/graveyard/props")["coffin"]
    picture = new(38, 25)
    blit(picture, soft_outline(swap(coffin, "Vv5w2", "Eettd")), 0, 8)
    blit(picture, soft_outline(swap(flip(coffin), "Vv5w2", "Rrttd")), 5, 0)
    return picture


def roots(width: int, height: int) -> Picture:
    rng = Random(width)
    picture = new(width, height)
    for start in range(3, width - 2, 4):
        length, x = rng.randint(height // 3, height), start
        for y in range(length):
            x += rng.choice((-1, 0, 0, 1)) if y % 2 else 0
            thickness = 1 + 2 * (length - y) // length + (y < 3)
            draw_stripes(picture, x, y, 1, ("d", "sd", "bs1", "bss1")[min(thickness, 4) - 1])
    return picture


def chain(links: int, end: Picture) -> Picture:
    picture = new(end.width, 3 * links + end.height)
    for link in range(links):
        blit_centred(picture, SMALL_PROPS["link"], 3 * link)
    blit(picture, end, 0, 3 * links)
    return picture


def wall_chains() -> Picture:
    picture = new(15, 21)
    for x, links in ((1, 5), (9, 3)):
        blit(picture, chain(links, SMALL_PROPS["shackle"]), x, 1)
    return soft_outline(swap(picture, "432", "543"))


def gibbet() -> Picture:
    cage = new(14, 16)
    blit(cage, STAMPS["ribs"], 4, 11)
    blit(cage, STAMPS["skull"], 4, 5)
    blit(cage, SMALL_PROPS["cage"], 0, 0)
    picture = new(32, 42)
    draw_stripes(picture, 14, 0, 40, "tEed")
    draw_block(picture, 11, 37, 10, top=2, front=3)
    for y, letter in enumerate("tEd"):
        rect(picture, 12, y + 1, 16, 1, letter)
    picture = soft_outline(picture)
    blit(picture, chain(2, soft_outline(cage)), 18, 5)
    return picture


def wares_shelf() -> Picture:
    """Draws a shelf of the trader's decorative goods, which are not for sale."""
    picture = new(36, 28, "e")
    rows = ((STAMPS["jar"], SMALL_PROPS["goblet"], STAMPS["skull"], SMALL_PROPS["crown"]),
            (SMALL_PROPS["lantern"], STAMPS["skull_turned"], STAMPS["jar"], SMALL_PROPS["goblet"]))
    for y, things in zip((4, 16), rows):
        rect(picture, 2, y, 32, 9, "1")
        for place, thing in enumerate(things):
            blit(picture, thing, 3 + 8 * place, y + 9 - thing.height)
        draw_block(picture, 0, y + 9, 36, top=1, front=2)
    draw_block(picture, 0, 0, 36, top=2, front=2)
    return soft_outline(picture)


def awning(width: int) -> Picture:
    stripe = 8
    picture = new(width, 16)
    for number, x in enumerate(range(0, width, stripe)):
        lit, shaded = ("R", "r") if number % 2 else ("B", "b")
        rect(picture, x, 0, stripe, 10, lit)
        rect(picture, x, 0, stripe, 2, shaded)
        for drop, inset in enumerate((0, 0, 0, 1, 2)):
            rect(picture, x + inset, 10 + drop, stripe - 2 * inset, 1, shaded)
    return soft_outline(picture)


def torch(frame: int) -> Picture:
    picture = new(7, 15)
    blit(picture, SMALL_PROPS["sconce"], 0, 8)
    blit(picture, SMALL_PROPS[f"flame{frame}"], 0, 0)
    return picture


def lifted(picture: Picture, height: int) -> Picture:
    """Adds transparent rows below a picture, so that its base and its light are on the floor."""
    return picture.crop((0, 0, picture.width, picture.height + height))


def brazier(frame: int, is_spirit: bool) -> Picture:
    picture = new(17, 21)
    for x, y, lag in ((2, 3, 1), (7, 3, 2), (5, 0, 0), (4, 3, 0)):
        flame = SMALL_PROPS[f"flame{(frame + lag) % FLICKER_FRAMES}"]
        blit(picture, swap(flame, "oOyY", "cCiw") if is_spirit else flame, x, y)
    blit(picture, soft_outline(swap(SMALL_PROPS["bowl"], "oO", "cC" if is_spirit else "oO")), 0, 9)
    return picture


def with_tapers(base: Picture, wicks: tuple[tuple[int, int], ...], frame: int) -> Picture:
    """Draws a candle at each of `wicks`, and extends the picture upward to fit them."""
    rise = SMALL_PROPS["taper0"].height
    picture = base.crop((0, -rise, base.width, base.height))
    for number, (x, y) in enumerate(wicks):
        blit(picture, SMALL_PROPS[f"taper{(frame + number) % FLICKER_FRAMES}"], x - 1, y)
    return picture


def candles(frame: int) -> Picture:
    stubs = SMALL_PROPS["candle_stubs"]
    picture = stubs.crop((0, -4, stubs.width, stubs.height))
    for number, (x, y) in enumerate(((1, 3), (6, 1), (12, 4), (8, 8))):
        rect(picture, x, y + 1, 2, 2, "y")
        put(picture, x, y + 2, "Y")
        put(picture, x + (frame + number) % 2, y - ((frame + number) % FLICKER_FRAMES == 0), "O")
    return picture


def walled_in(remains: Picture) -> Picture:
    """Draws remains that lie in a hollow in a wall's core, in the core's dim colours."""
    return soft_outline(soft_outline(swap(remains, "BbsrVv5w", "433z3z44")))


def _candle_hoop(frame: int) -> Picture:
    """Draws long bones and skulls, on three chains."""
    picture = new(42, 40)
    hub, middle = 12, 21
    for x in (3, middle, 38):
        for y in range(hub, 27):
            put(picture, middle + (x - middle) * (y - hub) / 15, y, "51"[y % 2])
    hoop = new(40, 14)
    for x, y in cells(*hoop.size):
        if 0.72 < math.hypot((x - 19.5) / 19, (y - 6) / 6) < 1:
            put(hoop, x, y, "s" if x % 7 == 0 else "B" if y > 5 else "b")
    blit(picture, soft_outline(hoop), 0, 21)
    for x, y in ((1, 27), (11, 31), (22, 31), (32, 27)):
        blit(picture, soft_outline(STAMPS["skull"]), x, y)
    return with_tapers(picture, ((5, 28), (15, 32), (26, 32), (36, 28), (12, 23), (29, 23)), frame)


def chandelier(frame: int) -> Picture:
    """Draws the chandelier with its own shadow, which shows how high it hangs."""
    picture = new(42, 106)
    links = soft_outline(swap(chain(11, new(3, 1, "4")), "432", "543"))
    blit_centred(picture, links, 0)
    blit(picture, _candle_hoop(frame), 0, 18)
    ImageDraw.Draw(picture).ellipse((5, 94, 36, 105), outline=SHADOW, width=3)
    return picture
