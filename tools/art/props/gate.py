"""The graveyard's exit gate and front gate.

Their thin bars have no outline, because it would fill the gaps between them.
"""
import math

from ..drawing.pixels import Picture, blit, flip, new, outline, put, rect, swap
from ..output.sprite_sheet import Sprite
from ..tilesets.common.materials import STAMPS, soft_outline

WIDTH, HEIGHT = 56, 62
LEAF_WIDTH = WIDTH // 2
LEAF_HEIGHT = 32  # at the hinge; the top curves up towards the middle of the gate
BARS = 6
OPEN_DEGREES = 62
DEPTH_SQUASH = 0.45  # px up the screen for each px away from the camera
MOTE_FRAMES = 6


def _leaf(degrees: float, height: int = LEAF_HEIGHT) -> Picture:
    """Draws the left leaf.

    It swings away from the camera, so it is never where a player can stand.
    """
    reach = (LEAF_WIDTH - 2) * math.cos(math.radians(degrees))
    recess = LEAF_WIDTH * math.sin(math.radians(degrees)) * DEPTH_SQUASH
    picture = new(LEAF_WIDTH + 1, HEIGHT)
    for x in range(round(reach) + 2):
        ground = HEIGHT - round(recess * x / (reach + 1))
        for above_ground in (5, height - 6):
            put(picture, x, ground - above_ground, "4")
            put(picture, x, ground - above_ground + 1, "k")
    bars = BARS if degrees < 50 else BARS // 2  # bars closer than 3 px would merge
    for bar in range(bars):
        along = bar / (bars - 1)
        x, ground = round(reach * along), HEIGHT - round(recess * along)
        tall = height + round(6 * along * math.cos(math.radians(degrees)))
        rect(picture, x, ground - tall, 1, tall, "3")
        rect(picture, x + 1, ground - tall, 1, tall, "k")
        blit(picture, STAMPS["finial"], x - 1, ground - tall - 2)
    return picture


def _leaves(degrees: float, height: int = LEAF_HEIGHT) -> Picture:
    picture = new(WIDTH, HEIGHT)
    leaf = _leaf(degrees, height)
    blit(picture, leaf, 0, 0)
    blit(picture, flip(leaf), WIDTH - leaf.width, 0)
    return picture


def _arch(eye_letter: str) -> Picture:
    picture = new(WIDTH, HEIGHT)
    for x in range(WIDTH):
        top = 19 - round(13 * math.sin(math.pi * x / (WIDTH - 1)) ** 0.8)
        for y in (top, top + 6):
            rect(picture, x, y, 1, 3, "1")
            put(picture, x, y, "5" if x < WIDTH // 2 else "4")
        if x % 5 == 0:
            rect(picture, x, top - 3, 1, 10, "1")
    for x in (0, WIDTH - 2):
        rect(picture, x, 19, 2, HEIGHT - 19, "1")
    blit(picture, soft_outline(swap(STAMPS["relief"], "1", eye_letter)), WIDTH // 2 - 7, 4)
    return picture


def _draw_chain(picture: Picture) -> None:
    """Draws two runs of links that cross behind the padlock."""
    for step in range(-5, 6):
        for slope in (-1.6, 1.6):
            blit(picture, outline(STAMPS["link"]), WIDTH // 2 - 4 + step * 4, 40 + step * slope)


def _exit_gate(degrees: float, eye_letter: str, padlock_y: int | None = None,
               is_chained: bool = False) -> Picture:
    picture = _leaves(degrees)
    blit(picture, _arch(eye_letter), 0, 0)
    if is_chained:
        _draw_chain(picture)
    if padlock_y is not None:
        blit(picture, outline(STAMPS["padlock"]), WIDTH // 2 - 6, padlock_y)
    return picture


def _open_gate(frame: int) -> Picture:
    """Draws the open gate, with motes that drift up through it to draw attention to the exit."""
    picture = _exit_gate(OPEN_DEGREES, "y")
    rise_per_frame = 5
    for x, phase in ((15, 0), (21, 3), (27, 1), (33, 4), (38, 2)):
        age = (frame + phase) % MOTE_FRAMES
        y = HEIGHT - 8 - age * rise_per_frame
        if 0 < age < MOTE_FRAMES - 2:
            blit(picture, STAMPS["mote"], x, y)
        else:
            put(picture, x + 1, y + 1, "y")
    return picture


def sprites() -> list[Sprite]:
    anchor = (WIDTH // 2, HEIGHT)
    opening = [
        _exit_gate(0, "Y", padlock_y=42),
        _exit_gate(18, "Y", padlock_y=49),
        _exit_gate(36, "y"),
        _exit_gate(52, "y"),
        _exit_gate(OPEN_DEGREES, "y"),
    ]
    return [
        Sprite("gate.shut", [_exit_gate(0, "1", padlock_y=36, is_chained=True)], anchor),
        Sprite("gate.opening", opening, anchor, frame_ms=120, loops=False),
        Sprite("gate.open", [_open_gate(frame) for frame in range(MOTE_FRAMES)], anchor, 140),
    ]


def front_gate() -> Picture:
    """Draws the decorative front gate.

    It is low so that it hides nobody, and boarded up so that it is not mistaken for the exit.
    """
    picture = _leaves(0, height=22)
    for first_y, slope in ((44, 0.2), (53, -0.16)):
        board = new(WIDTH, HEIGHT)
        for x in range(6, WIDTH - 6):
            for drop, letter in enumerate("tEe"):
                put(board, x, first_y + int((x - 6) * slope) + drop, letter)
        blit(picture, soft_outline(board), -1, -1)
    return picture.crop(picture.getbbox())
