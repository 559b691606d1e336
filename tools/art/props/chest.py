"""The treasure chest."""
from ..drawing.canvas import at, looping, moved, once, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import GLINT_FRAME_MS, glinting, standing
from ..drawing.pixels import Picture, swap
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/chest")

# How far the front edge is below the centre of the footprint, in px.
CHEST_FRONT = 5

CHEST_LID_ROWS = 8
CHEST_GLINT_COLUMNS = (6, 14, 22, 30)


def chest_halves() -> tuple[Picture, Picture]:
    """Returns the closed chest's lid, and the box under it."""
    chest = GRIDS["chest.closed"]
    return (chest.crop((0, 0, chest.width, CHEST_LID_ROWS)),
            chest.crop((0, CHEST_LID_ROWS, chest.width, chest.height)))


def _ajar(gap: int) -> Picture:
    """Draws the closed chest with its lid lifted and light in the gap."""
    chest = GRIDS["chest.closed"]
    top = CHEST_FRONT - chest.height - 1
    lid, box = chest_halves()
    light = swap(box.crop((2, 1, chest.width - 2, 1 + gap)), "deEtOok", "YYYwYyw")
    return outlined(top_at(light, top + CHEST_LID_ROWS - gap), top_at(lid, top - gap),
                    top_at(box, top + CHEST_LID_ROWS))


def sprites() -> list[Sprite]:
    closed, full = GRIDS["chest.closed"], GRIDS["chest.open"]
    waiting = glinting(closed, CHEST_GLINT_COLUMNS)
    empty = full.copy()
    empty.paste(GRIDS["chest.bare_inside"])

    opened = standing(full, CHEST_FRONT)
    sparkle = load_grids("effects/particles")["sparkle0"]
    glowing = [stack(opened, at(sparkle, x, y)) for x, y in ((-9, -12), (2, -14), (-4, -15))]
    return [
        looping("chest.closed", [standing(frame, CHEST_FRONT) for frame in waiting],
                GLINT_FRAME_MS),
        once("chest.opening", [_ajar(1), _ajar(3), moved(opened, 0, -1)], 80),
        looping("chest.open", glowing, 160),
        still("chest.empty", standing(swap(empty, "Yy", "yO"), CHEST_FRONT)),
    ]
