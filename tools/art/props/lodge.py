"""The lodge's shelves and strongbox, and the spirit that marks the player's last grave."""
from ..drawing.canvas import looping, still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture, blit, new, outline, rect
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/lodge")

# render/world/draw_lodge.cpp stands the goods on these boards.
SHELF_WIDTH = 70
SHELF_HEIGHT = 66
BOARD_TOPS = (21, 40, 59)
OPENING_HEIGHT = 17
SPIRIT_FRAMES = (0, 1, 0, 2)


def _shelf() -> Picture:
    """Draws an empty cabinet. Its back is plain, so that the goods stand out."""
    picture = new(SHELF_WIDTH, SHELF_HEIGHT, "E")
    rect(picture, 0, 0, SHELF_WIDTH, 2, "t")
    rect(picture, 0, 0, 1, SHELF_HEIGHT, "t")
    rect(picture, SHELF_WIDTH - 1, 2, 1, SHELF_HEIGHT - 2, "e")
    inner_width = SHELF_WIDTH - 6
    for top in BOARD_TOPS:
        rect(picture, 3, top - OPENING_HEIGHT, inner_width, OPENING_HEIGHT, "e")
        rect(picture, 3, top - OPENING_HEIGHT, inner_width, 2, "d")
        rect(picture, 3, top - 2, inner_width, 2, "E")
        rect(picture, 3, top - OPENING_HEIGHT, 1, OPENING_HEIGHT, "d")
        rect(picture, 1, top, SHELF_WIDTH - 2, 1, "t")
    for left in (4, SHELF_WIDTH // 2 + 1):
        rect(picture, left, SHELF_HEIGHT - 5, SHELF_WIDTH // 2 - 5, 3, "e")
        rect(picture, left + 14, SHELF_HEIGHT - 4, 2, 1, "O")
    rect(picture, 0, SHELF_HEIGHT - 1, SHELF_WIDTH, 1, "d")
    blit(picture, GRIDS["cobweb"], 3, BOARD_TOPS[0] - OPENING_HEIGHT)
    return outline(picture, "1")


def sprites() -> list[Sprite]:
    return [
        Sprite("shelf", [_shelf()], (SHELF_WIDTH // 2 + 1, SHELF_HEIGHT + 2)),
        still("stall.debt", standing(GRIDS["stall.debt"])),
        looping("last_grave.spirit",
                [standing(GRIDS[f"spirit{frame}"]) for frame in SPIRIT_FRAMES], 180),
    ]
