"""The catacombs' rockfall."""
from PIL import ImageDraw

from ..drawing.pixels import PALETTE, Picture, blit, flip, new, outline, rect
from ..output.sprite_sheet import Sprite
from ..output.tileset import TILE
from ..tilesets.catacombs.colours import recoloured_sprites
from ..tilesets.catacombs.stonework import STAMPS

FALL_HEIGHT, FALL_FRAMES = 48, 5


def _crater() -> Picture:
    picture = new(TILE, TILE)
    draw = ImageDraw.Draw(picture)
    draw.polygon(((1, 4), (6, 0), (13, 1), (15, 8), (12, 15), (4, 14), (0, 10)), PALETTE["f"],
                 PALETTE["b"])
    for tip in ((0, 3), (9, 0), (15, 6), (13, 15), (2, 14)):
        draw.line(((8, 8), tip), PALETTE["1"])
    blit(picture, STAMPS["stone"], 2, 6)
    blit(picture, STAMPS["chip1"], 9, 9)
    blit(picture, STAMPS["chip2"], 8, 2)
    return picture


def _rockfall_warning(frame: int) -> Picture:
    """Draws the rock's shadow, ringed in the warning colour, under a trickle of grit."""
    picture = new(TILE, 2 * TILE)
    blit(picture, _crater(), 0, TILE)
    inset = 1 + frame % 2
    ImageDraw.Draw(picture).ellipse((inset, TILE + 1 + inset, 15 - inset, 30 - inset),
                                    PALETTE["1"], PALETTE["m"])
    for x, start in ((4, 0), (8, 13), (11, 6)):
        rect(picture, x, (start + frame * 6) % 24, 1, 2, "B")
    return picture


def _falling_rocks(frame: int) -> Picture:
    picture = new(TILE + 4, FALL_HEIGHT)
    for name, x, lead in (("stone", 11, 2), ("boulder", 3, 0)):
        y = (frame + lead) % FALL_FRAMES * 8
        rect(picture, x + 3, y - 6, 1, 5, "5")
        blit(picture, outline(STAMPS[name]), x, y)
    for name, x, y in (("boulder", 6, 36), ("stone", 1, 40), ("stone", 10, 41)):
        blit(picture, outline(STAMPS[name]), x, y - (frame == 0))
    puff = STAMPS[f"puff{min(frame // 2, 1)}"]
    blit(picture, puff, 0, 41 - frame * 2)
    blit(picture, flip(puff), 12, 42 - frame * 2)
    return picture


def sprites() -> list[Sprite]:
    middle = TILE // 2
    return recoloured_sprites([
        Sprite("rockfall.idle", [_crater()], (middle, middle)),
        Sprite("rockfall.warn", [_rockfall_warning(frame) for frame in range(4)],
               (middle, TILE + middle), frame_ms=70),
        Sprite("rockfall.active", [_falling_rocks(frame) for frame in range(FALL_FRAMES)],
               (middle + 2, FALL_HEIGHT - 2), frame_ms=50),
    ])
