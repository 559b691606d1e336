"""Buildings and monuments. Code lays out the structure, and typed stamps add the detail."""
import math
from random import Random

from PIL import ImageDraw

from ...drawing.grids import load_grids
from ...drawing.pixels import (
    CLEAR, PALETTE, Picture, blit, cells, flip, new, noise, put, rect, swap,
)
from ..common.materials import (
    STAMPS, STONE_LIT, STONE_SHADED, draw_ivy, draw_slab, draw_stripes, hipped_roof, masonry,
    planks, soft_outline,
)

ARCH_THICKNESS = 5


def _draw_pediment(picture: Picture, apex_y: int, half_width: int, rng: Random) -> None:
    """Draws a gable in the middle of the picture."""
    slope = 0.62
    middle = picture.width // 2
    base = apex_y + round(half_width * slope) + 4
    wall = masonry(picture.width, base, rng, course=5, brick=10)
    for x in range(middle - half_width, middle + half_width):
        top = apex_y + int(abs(x + 0.5 - middle) * slope)
        blit(picture, wall.crop((x, top, x + 1, base)), x, top)
        for drop, letter in enumerate("155431" if x < middle else "154321"):
            put(picture, x, top + drop - 1, letter)


def _barred_glow(width: int, height: int) -> Picture:
    """Draws spirit light that rises from the floor, behind iron bars."""
    glow = new(width, height, "k")
    for top, letter in ((12, "1"), (18, "c"), (27, "C"), (32, "i")):
        rect(glow, 0, top, width, height, letter)
        for x in range(1, width, 2):
            put(glow, x, top - 1, letter)
    for x in range(2, width, 4):
        rect(glow, x, 0, 1, height, "k")
    for y in (15, 28):
        rect(glow, 0, y, width, 1, "k")
    return glow


def _archway(inside: Picture) -> Picture:
    """Draws a round arch of the same size as `inside`, which shows through it."""
    radius = inside.width / 2 - 0.5
    opening = radius - ARCH_THICKNESS
    arch = new(*inside.size)
    for x, y in cells(*inside.size):
        across, up = x - radius, max(0, radius - 1 - y)
        distance = math.hypot(across, up)
        is_joint = math.atan2(up, across) % 0.45 < 0.08 if up else y % 6 == 4
        is_moonlit = distance > radius - 2.3 and (across < 0 or up > 6)
        if distance < opening - 1:
            arch.putpixel((x, y), inside.getpixel((x, y)))
        elif distance < opening:
            put(arch, x, y, "k")
        elif distance < radius - 1:
            put(arch, x, y, "3" if is_joint else "5" if is_moonlit else "4")
        elif distance < radius:
            put(arch, x, y, "1")
    return arch


def _draw_cracks(picture: Picture, *starts: tuple[int, int]) -> None:
    for x, y in starts:
        put(picture, x, y, "2")
        rect(picture, x + 1, y + 1, 1, 2, "2")


def _roof_cross() -> Picture:
    return soft_outline(load_grids("tilesets/graveyard/graves")["stone_cross"].crop((0, 0, 14, 14)))


def crypt() -> Picture:
    rng = Random(4)
    picture = new(92, 104)
    blit(picture, masonry(76, 42, rng), 8, 52)

    blit(picture, hipped_roof(88, 40, rng), 2, 13)
    draw_slab(picture, 15, 10, 62, top=1, front=3)
    for x in (12, 68):
        blit(picture, soft_outline(STAMPS["urn"]), x, 0)
    _draw_pediment(picture, 30, 32, rng)
    blit(picture, _roof_cross(), 38, 16)
    blit(picture, soft_outline(STAMPS["relief"]), 39, 40)
    draw_slab(picture, 2, 53, 88, top=1, front=4)
    rect(picture, 8, 58, 76, 2, "1")

    blit(picture, _archway(_barred_glow(34, 35)), 29, 59)
    for x in (8, 73):
        draw_stripes(picture, x, 60, 31, "15545344321")
        draw_slab(picture, x - 1, 58, 13, top=1, front=3)
        rect(picture, x + 1, 62, 9, 1, "2")
        draw_slab(picture, x - 1, 88, 13, top=2, front=3)

    draw_slab(picture, 4, 93, 84, top=2, front=4)
    draw_slab(picture, 25, 93, 42, top=3, front=3)
    draw_slab(picture, 22, 99, 48, top=2, front=3)
    _draw_cracks(picture, (14, 95), (75, 95), (38, 99), (54, 93), (33, 54), (63, 54))
    for x, y, length in ((4, 44, 39), (9, 48, 15), (21, 56, 12), (81, 74, 21), (68, 84, 9)):
        draw_ivy(picture, x, y, length, rng)
    return soft_outline(picture)


def tomb(seed: int, roof_colours: str, is_open: bool) -> Picture:
    """Draws a family vault, which is a smaller version of the crypt."""
    rng = Random(seed)
    picture = new(54, 66)
    blit(picture, masonry(44, 30, rng, course=5, brick=10), 5, 30)
    blit(picture, hipped_roof(52, 25, rng, roof_colours), 1, 7)
    draw_slab(picture, 9, 5, 36, top=1, front=2)
    _draw_pediment(picture, 16, 19, rng)
    if is_open:
        blit(picture, soft_outline(STAMPS["urn"]), 21, 5)
    else:
        blit(picture, _roof_cross(), 19, 1)
    rect(picture, 25, 25, 4, 4, "1")
    draw_slab(picture, 1, 31, 52, top=1, front=3)
    rect(picture, 5, 35, 44, 1, "1")

    if is_open:
        door = new(26, 24, "k")
        for x in (10, 14):  # two glowing eyes
            rect(door, x, 13, 2, 1, "C")
    else:
        door = planks(26, 24, rng)
        for y in (11, 19):
            rect(door, 0, y, 26, 1, "1")
        rect(door, 15, 14, 2, 2, "5")
    blit(picture, _archway(door), 14, 36)
    for x in (4, 43):
        draw_stripes(picture, x, 36, 23, "1554321")
        draw_slab(picture, x, 56, 7, top=1, front=2)
    draw_slab(picture, 2, 59, 50, top=2, front=3)
    draw_slab(picture, 16, 62, 22, top=2, front=2)
    _draw_cracks(picture, (rng.randint(6, 44), 32), (rng.randint(4, 12), 60))
    draw_ivy(picture, rng.choice((3, 45)), 24, 30, rng)
    return soft_outline(picture)


def shed() -> Picture:
    """Draws the sexton's hut, with a lit window."""
    rng = Random(7)
    picture = new(72, 72)
    blit(picture, planks(60, 30, rng), 6, 38)
    blit(picture, masonry(62, 6, rng, course=3, brick=8), 5, 66)
    blit(picture, swap(hipped_roof(72, 30, rng, "Ee"), "5321", "tEdd"), 0, 9)
    rect(picture, 10, 7, 52, 2, "t")
    rect(picture, 0, 38, 72, 2, "E")
    rect(picture, 6, 40, 60, 2, "1")
    blit(picture, soft_outline(masonry(9, 16, rng, course=4, brick=6)), 47, 2)
    draw_slab(picture, 46, 0, 13, top=2, front=2)
    rect(picture, 49, 0, 7, 1, "1")
    for x in (5, 64):
        draw_stripes(picture, x, 40, 26, "tEd")

    rect(picture, 14, 45, 18, 27, "1")
    draw_stripes(picture, 15, 46, 25, "tEEEetEEEetEEEee")
    for y in (50, 64):
        rect(picture, 15, y, 10, 2, "2")
    rect(picture, 27, 57, 2, 2, "5")

    rect(picture, 40, 46, 17, 14, "1")
    for x, y in ((41, 47), (49, 47), (41, 53), (49, 53)):
        rect(picture, x, y, 7, 5, "O")
        rect(picture, x + 1, y + 1, 5, 4, "y")
        rect(picture, x + 2, y + 3, 3, 2, "Y")
    rect(picture, 39, 59, 19, 2, "t")
    draw_ivy(picture, 4, 32, 27, rng)
    for x, y in ((18, 14), (22, 16), (15, 18), (57, 30), (60, 32)):
        blit(picture, STAMPS["ivy"], x, y)
    return soft_outline(picture)


def _pointed_arch(half_width: int, height: int) -> Picture:
    """Returns the shape of a lancet arch. Each side is an arc whose centre is on the other side."""
    shape = new(2 * half_width, height)
    springing = 1.75 * half_width
    for x, y in cells(*shape.size):
        across = abs(x + 0.5 - half_width) + half_width
        if math.hypot(across, max(0, springing - y)) <= 2 * half_width:
            put(shape, x, y, "4")
    return shape


def chapel_ruin() -> Picture:
    """Draws one gable of a fallen chapel, with three empty windows."""
    rng = Random(9)
    width, height, course, brick = 104, 84, 6, 12
    wall = masonry(width, height, rng, course, brick)
    picture = new(width, height)
    for left in range(4, width - 4, brick // 2):
        fall = abs(left - 46) * 0.8 + 14 * noise(left / 9, 0, 3) - 6
        top = max(0, int(fall) // course * course)
        blit(picture, wall.crop((left, top, left + brick // 2, height)), left, top)
        draw_slab(picture, left, top, brick // 2, top=2, front=2)

    for middle, top, half_width, tall in ((51, 20, 9, 44), (24, 44, 5, 22), (79, 46, 5, 20)):
        frame = soft_outline(_pointed_arch(half_width + 3, tall + 5))
        blit(picture, frame, middle - half_width - 4, top - 6)
        opening = soft_outline(_pointed_arch(half_width, tall))
        blit(picture, opening, middle - half_width - 1, top - 1)
        picture.paste(CLEAR, (middle - half_width, top), _pointed_arch(half_width, tall))
        draw_slab(picture, middle - half_width - 4, top + tall, 2 * half_width + 8, top=2, front=2)
    draw_stripes(picture, 50, 22, 42, "53")
    rect(picture, 42, 38, 18, 1, "4")
    for x, y, tall, letter in ((42, 39, 7, "c"), (45, 39, 3, "C"), (57, 39, 5, "V"),
                               (42, 59, 5, "V"), (54, 61, 3, "C"), (57, 56, 8, "c")):
        rect(picture, x, y, 3, tall, letter)  # what is left of the glass

    draw_slab(picture, 2, 77, 100, top=2, front=5)
    for x in (0, 94):
        draw_stripes(picture, x, 56, 24, "1554444321")
        draw_slab(picture, x, 53, 10, top=3, front=3)
        draw_slab(picture, x, 76, 10, top=2, front=6)
    _draw_cracks(picture, (30, 79), (62, 78), (4, 66), (98, 62))
    for x, y, length in ((32, 14, 33), (66, 22, 54), (70, 26, 15), (10, 60, 21), (88, 40, 12)):
        draw_ivy(picture, x, y, length, rng)
    return soft_outline(picture)


def angel() -> Picture:
    rng = Random(3)
    picture = new(36, 52)
    wing = STAMPS["angel_wing"]
    blit(picture, wing, 1, 0)
    blit(picture, swap(flip(wing), STONE_LIT, "4332"), 22, 0)
    draw_slab(picture, 7, 27, 22, top=5, front=3)
    blit(picture, soft_outline(STAMPS["angel"]), 10, 3)
    draw_stripes(picture, 9, 35, 10, "544444444444444332")
    rect(picture, 9, 35, 18, 1, "2")
    for y, length in ((38, 10), (41, 7)):  # the inscription
        rect(picture, 12, y, length, 1, "2")
    draw_slab(picture, 6, 43, 24, top=2, front=2)
    draw_slab(picture, 3, 46, 30, top=2, front=4)
    draw_ivy(picture, 25, 36, 12, rng)
    return soft_outline(picture)


def sarcophagus(is_ajar: bool) -> Picture:
    rng = Random(5)
    picture = new(40, 26)
    rect(picture, 2, 13, 36, 9, "3")
    for x in (5, 16, 27):  # sunken panels
        rect(picture, x, 16, 8, 4, "2")
        rect(picture, x + 1, 17, 7, 3, "4")
    draw_slab(picture, 0, 21, 40, top=2, front=3)
    if is_ajar:
        draw_slab(picture, 1, 3, 38, top=10, front=2)
        rect(picture, 3, 5, 34, 7, "k")
        blit(picture, load_grids("tilesets/graveyard/ground")["skull_small"], 4, 7)
        lid = new(27, 12)
        draw_slab(lid, 0, 0, 27, top=9, front=3)
        rect(lid, 1, 1, 25, 7, "4")
        rect(lid, 5, 4, 17, 1, "2")
        rect(lid, 9, 2, 1, 5, "2")
        blit(picture, soft_outline(lid), 12, 0)
    else:
        draw_slab(picture, 0, 2, 40, top=10, front=3)
        rect(picture, 1, 3, 38, 8, "3")
        blit(picture, STAMPS["effigy"], 4, 3)
    draw_ivy(picture, 3 if is_ajar else 33, 14, 9, rng)
    return soft_outline(picture)


def well() -> Picture:
    rng = Random(6)
    picture = new(36, 48)
    draw = ImageDraw.Draw(picture)
    drum = new(36, 48)
    ImageDraw.Draw(drum).rounded_rectangle((3, 26, 32, 47), 7, PALETTE["3"])
    stones = masonry(36, 48, rng, course=4, brick=7)
    blit(stones, swap(stones.crop((26, 0, 36, 48)), STONE_LIT, STONE_SHADED), 26, 0)
    picture.paste(stones, mask=drum)
    draw.ellipse((3, 24, 32, 38), PALETTE["4"])
    draw.ellipse((3, 24, 32, 36), PALETTE["5"])
    draw.ellipse((7, 26, 28, 34), PALETTE["2"])
    draw.ellipse((8, 29, 27, 34), PALETTE["k"])
    for x in (3, 30):
        draw_stripes(picture, x, 12, 20, "tEd")
    rect(picture, 6, 17, 24, 2, "E")
    rect(picture, 15, 16, 6, 4, "b")
    rect(picture, 18, 20, 1, 11, "b")
    blit(picture, swap(hipped_roof(36, 12, rng), "53", "tE"), 0, 1)
    rect(picture, 4, 0, 28, 2, "t")
    rect(picture, 0, 12, 36, 1, "E")
    draw_ivy(picture, 5, 34, 9, rng)
    return soft_outline(picture)


def cart() -> Picture:
    """Draws a handcart with a coffin aboard."""
    props = load_grids("tilesets/graveyard/props")
    picture = new(52, 30)
    for step in range(14):  # the shafts slope down to the ground
        y = 18 + step * 2 // 3
        put(picture, 38 + step, y, "t")
        put(picture, 38 + step, y + 1, "e")
    rect(picture, 1, 6, 38, 9, "d")
    rect(picture, 1, 5, 38, 1, "E")
    blit(picture, soft_outline(props["coffin"]), 3, 0)
    for y, letter in enumerate("tEEdEEed", 13):
        rect(picture, 0, y, 40, 1, letter)
    for x in (1, 36):
        draw_stripes(picture, x, 11, 11, "tE")
    blit(picture, soft_outline(props["wheel"]), 10, 14)
    return soft_outline(picture)
