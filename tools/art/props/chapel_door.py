"""The chapel's exit: oak doors in a pointed arch, with a lit stair behind them."""
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, blit_centred, flip, masked, new, outline, put, rect
from ..output.sprite_sheet import Sprite
from ..tilesets.chapel.colours import to_area_palette
from ..tilesets.chapel.parts import GRIDS, arch, encrusted, moulded
from ..tilesets.common.materials import draw_slab, draw_stripes, soft_outline

WIDTH, HEIGHT = 60, 62
OPENING_WIDTH, OPENING_HEIGHT = 34, 44
LEAF_WIDTH, AJAR_WIDTH = OPENING_WIDTH // 2, 3
MOTE_FRAMES = 6


def _leaf() -> Picture:
    leaf = new(LEAF_WIDTH, OPENING_HEIGHT)
    draw_stripes(leaf, 0, 0, OPENING_HEIGHT, "EEedtEEedEEedtEed")
    for y in (17, 35):
        rect(leaf, 0, y, 13, 2, "1")
        rect(leaf, 11, y - 2, 2, 6, "1")
        for x in (2, 6, 10):
            put(leaf, x, y, "4")
    return leaf


def _opening(leaf_width: int, frame: int) -> Picture:
    picture = new(OPENING_WIDTH, OPENING_HEIGHT, "Y")
    for step, letters in enumerate(("Yy", "Yy", "yO", "yO", "Oo", "Oo")):
        rect(picture, 0, 20 + 4 * step, OPENING_WIDTH, 2, letters[0])
        rect(picture, 0, 22 + 4 * step, OPENING_WIDTH, 2, letters[1])
    for x, phase in ((8, 0), (13, 3), (18, 1), (24, 4)):
        rect(picture, x, OPENING_HEIGHT - 5 - 5 * ((frame + phase) % MOTE_FRAMES), 2, 2, "w")
    leaf = _leaf().crop((LEAF_WIDTH - leaf_width, 0, LEAF_WIDTH, OPENING_HEIGHT))
    blit(picture, leaf, 0, 0)
    blit(picture, flip(leaf), OPENING_WIDTH - leaf_width, 0)
    return masked(picture, arch(OPENING_WIDTH, OPENING_HEIGHT, "1"))


def _portal(leaf_width: int, frame: int = 0) -> Picture:
    picture = new(WIDTH - 2, HEIGHT - 1)
    rings = "134524552"
    blit_centred(picture, moulded(_opening(leaf_width, frame), rings),
                 picture.height - OPENING_HEIGHT - len(rings))
    for x in (0, picture.width - 8):
        blit(picture, arch(6, 10, "5"), x + 1, 15)
        draw_stripes(picture, x + 1, 24, HEIGHT, "455432")
        draw_slab(picture, x, 24, 8, 1, 3)
        draw_slab(picture, x, picture.height - 9, 8, 2, 7)
    blit_centred(picture, GRIDS["cross"], 0)
    return soft_outline(picture).crop((0, 0, WIDTH, HEIGHT))


def _shut() -> Picture:
    picture = encrusted(_portal(LEAF_WIDTH), tide=4, barnacles=0, seed=1)
    blit_centred(picture, outline(load_grids("tilesets/common")["padlock"]), 39)
    return picture


def sprites() -> list[Sprite]:
    anchor = (WIDTH // 2, HEIGHT)
    opening = [to_area_palette(_portal(width)) for width in (16, 13, 9, 6, AJAR_WIDTH)]
    wide_open = [to_area_palette(_portal(AJAR_WIDTH, frame)) for frame in range(MOTE_FRAMES)]
    return [
        Sprite("chapel_door.shut", [to_area_palette(_shut())], anchor),
        Sprite("chapel_door.opening", opening, anchor, frame_ms=120, loops=False),
        Sprite("chapel_door.open", wide_open, anchor, frame_ms=140),
    ]
