"""The title: GRAVE in bone over GOODS in gold, between shovels stuck in heaps of coins."""
import math

from ..drawing.canvas import centred, painted, stack
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, cells, flip, get, new, outline, put, silhouette
from ..drawing.rotation import rotated, scale2x
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("ui/logo")

WIDTH, HEIGHT = 220, 70
LETTER_GAP = 2
DEPTH = 3  # px of each letter's underside that show
COIN_RADIUS = 13.2

# Each ramp holds the letters of the underside, shaded edge, lower face, upper face and lit edge.
BONE = "ebBBw"
GOLD = "roOyY"

# Each entry is the position and grid of a coin in the left heap, from back to front.
HEAP = ((21, 47, "coin0"), (9, 49, "coin1"), (29, 51, "coin3"), (15, 51, "coin.rich0"),
        (5, 55, "coin0"), (24, 55, "coin0"), (32, 58, "coin0"), (0, 60, "coin0"),
        (9, 58, "coin.rich0"), (18, 56, "coin.richest0"), (27, 61, "coin1"))
SPARKLES = ((39, 4, "sparkle1"), (174, 36, "sparkle1"), (3, 40, "sparkle0"), (208, 42, "sparkle0"))


def _bevelled(shape: Picture, ramp: str) -> Picture:
    _, shaded, lower, upper, lit = tuple(ramp)
    face = new(*shape.size)
    for x, y in cells(*shape.size):
        if not get(shape, x, y):
            continue
        if not (get(shape, x, y - 1) and get(shape, x - 1, y)):
            letter = lit
        elif not (get(shape, x, y + 1) and get(shape, x + 1, y)):
            letter = shaded
        else:
            # Two rows of dithering blend the upper face into the lower.
            letter = upper if y + (x + y) % 2 * 2 <= shape.height * 0.6 else lower
        put(face, x, y, letter)
    return face


def _coin_letter() -> Picture:
    """Draws the letter O as a coin with a skull on it."""
    def letter_at(x: float, y: float) -> str | None:
        distance = math.hypot(x, y)
        faces_light = x + y < 0
        if distance > COIN_RADIUS:
            return None
        if distance > COIN_RADIUS - 1:
            return "Y" if faces_light else "o"
        if distance > COIN_RADIUS - 3:
            return "y"
        if distance > COIN_RADIUS - 4:
            return "o" if faces_light else "Y"
        return "O"

    coin = stack(painted(letter_at), centred(GRIDS["skull_stamp"]))
    return coin.crop(coin.getbbox())


def _word(text: str, ramp: str) -> Picture:
    faces = [_coin_letter() if letter == "O"
             else _bevelled(scale2x(GRIDS[letter]), ramp) for letter in text]
    word = new(sum(face.width + LETTER_GAP for face in faces) - LETTER_GAP,
               faces[0].height + DEPTH)
    x = 0
    for face in faces:
        for drop in range(1, DEPTH + 1):
            blit(word, silhouette(face, ramp[0]), x, drop)
        blit(word, face, x, 0)
        x += face.width + LETTER_GAP
    return outline(outline(word), "1")


def _shovel_in_heap() -> Picture:
    side = new(WIDTH, HEIGHT)
    shovel = outline(rotated(centred(GRIDS["shovel"]), -14))
    blit(side, shovel, 20 - shovel.width // 2, 30 - shovel.height // 2)
    for x, y, coin in HEAP:
        blit(side, outline(load_grids("items/coins")[coin]), x, y)
    return side


def sprite() -> Sprite:
    logo = _shovel_in_heap()
    blit(logo, flip(logo), 0, 0)
    for word, top in ((_word("GRAVE", BONE), 2), (_word("GOODS", GOLD), 35)):
        blit(logo, word, (WIDTH - word.width) // 2, top)
    for x, y, sparkle in SPARKLES:
        blit(logo, load_grids("effects/particles")[sparkle], x, y)
    return Sprite("logo", [logo], (WIDTH // 2, HEIGHT // 2))
