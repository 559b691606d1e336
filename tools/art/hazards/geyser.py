"""The chapel's geyser."""
import math

from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, new, outline, put, swap
from ..output.sprite_sheet import Sprite
from ..output.tileset import TILE
from ..tilesets.chapel.colours import painted_letters, to_area_palette

GRIDS = load_grids("hazards/geyser")

CENTRE = (TILE // 2, TILE // 2)
JET_WIDTH, JET_HEIGHT, JET_FRAMES = 22, 42, 4


def _jet(frame: int) -> Picture:
    crown_y = 10 + frame % 2

    def letter_at(x: int, y: int) -> str | None:
        across = x + 0.5 - JET_WIDTH / 2
        rush = y + frame * 4
        lumps = 1.2 * math.sin(across * 1.4 + frame * 2)
        for middle, width, height in ((crown_y, 8, 6), (JET_HEIGHT - 3, 8, 3)):
            out = math.hypot(across / width, (y - middle + lumps) / height)
            if out < 1:
                return "w" if y + lumps < middle + 1 else "i"
        if y < crown_y or abs(across) > 3.8 + math.sin(rush * math.tau / 16):
            return None
        if (rush + 5 * (x // 2)) % 16 < 5:
            return "w" if across < 1 else "i"
        return "i" if across < -1 else "C"

    picture = outline(painted_letters(JET_WIDTH, JET_HEIGHT, letter_at), "c")
    for drop, x in enumerate((1, 21, 3, 19)):
        y = 8 + (frame + drop) % JET_FRAMES * 6
        put(picture, x, y, "i")
        put(picture, x, y + 1, "w")
    return picture


def sprites() -> list[Sprite]:
    spout = GRIDS["spout"]

    def warning(frame: int, glow: str) -> Picture:
        picture = new(TILE, TILE + 6)
        blit(picture, swap(spout, "kc", glow), 0, 6)
        for x, y in ((2, 5), (9, 1), (6, 8)):
            blit(picture, GRIDS["bubble"], x + frame, (y - 3 * frame) % 9)
        return to_area_palette(picture)

    jets = [_jet(frame) for frame in range(JET_FRAMES)]
    return [
        Sprite("geyser.idle", [to_area_palette(spout)], CENTRE),
        Sprite("geyser.warn", [warning(0, "mw"), warning(1, "mm")], (TILE // 2, TILE // 2 + 6), 90),
        Sprite("geyser.active", jets, (jets[0].width // 2, jets[0].height - 1), 70),
    ]
