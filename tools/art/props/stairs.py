"""Stairs, which are exits in any area. They are barred while shut, and lit while open."""
from collections.abc import Callable
from random import Random

from ..drawing.grids import load_grids
from ..drawing.pixels import CLEAR, Picture, blit, blit_centred, new, outline, rect, swap
from ..output.sprite_sheet import Sprite
from ..tilesets.catacombs.stonework import round_headed
from ..tilesets.common.materials import (
    STAMPS, draw_beam, draw_slab, draw_stripes, masonry, soft_outline,
)

GRIDS = load_grids("props/stairs")

WIDTH = 44
CHEEK = 6  # the width of the wall on each side of the steps
WELL = WIDTH - 2 * CHEEK
DOWN_HEIGHT, UP_HEIGHT = 38, 56
# The stairwell is anchored at its far wall, so that whoever walks into it is drawn in front.
DOWN_ANCHOR_Y = 13
DOORWAY_HEIGHT = 26
MOTE_FRAMES = 6
OPENING = (0.08, 0.25, 0.5, 0.75, 0.92)


def _grille(height: int) -> Picture:
    grille = new(WELL, height)
    for y in (4, height - 6):
        draw_beam(grille, 0, y, WELL, "42")
    for x in range(3, WELL, 6):
        draw_stripes(grille, x, 0, height, "53")
    return outline(grille, "1").crop((1, 1, WELL + 1, height + 1))


def _bar(opening: Picture, opened: float) -> None:
    """Draws the grille over an opening, slid up by the fraction `opened`."""
    blit(opening, _grille(opening.height), 0, -opened * opening.height)
    if not opened:
        blit_centred(opening, outline(STAMPS["padlock"]), opening.height // 2 - 7)


def _cheeks(picture: Picture, top: int) -> None:
    for x in (0, WIDTH - CHEEK):
        draw_stripes(picture, x, top, picture.height - top, "554443")
        for y in range(top + 7, picture.height - 10, 8):
            draw_beam(picture, x, y, CHEEK, "3")
        draw_beam(picture, x, picture.height - 12, CHEEK, "2")
        draw_slab(picture, x, picture.height - 11, CHEEK, 4, 7)


def _down(opened: float) -> Picture:
    """Each step is narrower and darker than the last. Light from below would look like a hearth."""
    well = new(WELL, DOWN_HEIGHT - 10, "k")
    treads = ("BSt", "StE", "tEe", "Eed", "ed1") if opened else ("543", "432", "321", "21k", "1kk")
    bottom = well.height
    for inset, (depth, letters) in enumerate(zip((7, 6, 5, 4, 3), treads)):
        edge, tread, shade = tuple(letters)
        bottom -= depth
        rect(well, inset, bottom, WELL - 2 * inset, depth, shade)
        rect(well, inset + 2, bottom, WELL - 2 * inset - 2, depth - 1, tread)
        rect(well, inset + 2, bottom, WELL - 2 * inset - 2, 1, edge)
    _bar(well, opened)

    picture = new(WIDTH, DOWN_HEIGHT)
    blit(picture, masonry(WIDTH, 6, Random(1), course=3, brick=8), 0, 4)
    blit(picture, well, CHEEK, 10)
    _cheeks(picture, 0)
    draw_slab(picture, 0, 0, WIDTH, 3, 2)
    outlined = soft_outline(picture)
    outlined.paste(CLEAR, (CHEEK + 2, DOWN_HEIGHT + 1, WIDTH - CHEEK, DOWN_HEIGHT + 2))
    return outlined


def _up(opened: float) -> Picture:
    doorway = new(WELL, DOORWAY_HEIGHT, "k")
    for inset, letter in enumerate("oOy" if opened else "1"):
        blit_centred(doorway, round_headed(WELL - 6 * inset, DOORWAY_HEIGHT, letter), 3 * inset)
    _bar(doorway, opened)

    picture = new(WIDTH, UP_HEIGHT)
    for inset, letter in ((0, "5"), (1, "4"), (4, "3"), (5, "2")):
        blit_centred(picture, round_headed(WIDTH - 2 * inset, 40, letter), inset)
    picture.paste(doorway, (CHEEK, CHEEK), round_headed(WELL, DOORWAY_HEIGHT, "k"))
    for step, y in enumerate(range(CHEEK + DOORWAY_HEIGHT, UP_HEIGHT, 6)):
        stone = new(WELL, 6)
        draw_beam(stone, 0, 0, WELL, "445322")
        is_lit = opened and step < 3
        blit(picture, swap(stone, "5432", ("YyOo", "yOoe", "StEe")[step]) if is_lit else stone,
             CHEEK, y)
    _cheeks(picture, DOORWAY_HEIGHT)
    blit_centred(picture, soft_outline(swap(STAMPS["relief"], "1", "y" if opened else "1")), 0)
    return soft_outline(picture)


def _with_arrow(picture: Picture, arrow: Picture, frame: int) -> Picture:
    """Adds an arrow that shows which way the stairs lead, and the motes of every open exit."""
    for x, phase in ((10, 0), (14, 3), (30, 1), (33, 4)):
        age = (frame + phase) % MOTE_FRAMES
        blit(picture, STAMPS["mote"], x, picture.height - 10 - age * 4)
    blit_centred(picture, outline(arrow), 14 + min(frame, MOTE_FRAMES - frame))
    return picture


def _sprites_of(look: str, draw: Callable[[float], Picture], arrow: Picture,
                anchor_y: int) -> list[Sprite]:
    anchor = (WIDTH // 2 + 1, anchor_y)
    return [
        Sprite(f"{look}.shut", [draw(0)], anchor),
        Sprite(f"{look}.opening", [draw(opened) for opened in OPENING], anchor, 120, loops=False),
        Sprite(f"{look}.open",
               [_with_arrow(draw(1), arrow, frame) for frame in range(MOTE_FRAMES)], anchor, 140),
    ]


def sprites() -> list[Sprite]:
    return [*_sprites_of("stairs_down", _down, GRIDS["down"], DOWN_ANCHOR_Y),
            *_sprites_of("stairs_up", _up, GRIDS["up"], UP_HEIGHT - 18)]
