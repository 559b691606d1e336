"""The portcullis, which is the catacombs' exit."""
from ..drawing.pixels import Picture, blit, blit_centred, cells, get, new, outline, put, rect, swap
from ..output.sprite_sheet import Sprite
from ..tilesets.catacombs import monuments
from ..tilesets.catacombs.colours import recoloured_sprites
from ..tilesets.catacombs.stonework import round_headed
from ..tilesets.common import materials

GATE_WIDTH, GATE_HEIGHT, GATE_JAMB = 58, 56, 9
MOTE_FRAMES = 6


def _portcullis(raised: int, is_lit: bool) -> Picture:
    size = (GATE_WIDTH, GATE_HEIGHT)
    passage = monuments.stairs(*size)
    passage = swap(passage, "543z21", "YyOoed" if is_lit else "3z211k")
    grille = new(*size)
    for y in range(16, GATE_HEIGHT - 6, 10):
        rect(grille, 0, y, GATE_WIDTH, 2, "3")
        rect(grille, 0, y, GATE_WIDTH, 1, "4")
    for x in range(GATE_JAMB + 1, GATE_WIDTH - GATE_JAMB, 6):
        materials.draw_stripes(grille, x, 0, GATE_HEIGHT - 3, "53")
        rect(grille, x, GATE_HEIGHT - 3, 1, 2, "5")
    blit(passage, outline(grille, "1"), -1, -1 - raised)
    if not is_lit:
        blit_centred(passage, outline(materials.STAMPS["padlock"]), 29)

    picture = new(*size)
    picture.paste(passage, mask=round_headed(*size, "1"))
    blit(picture, monuments.archway(*size, GATE_JAMB), 0, 0)
    if is_lit:  # the keystone's eyes
        for x, y in cells(8, 3):
            if get(picture, 25 + x, 3 + y) == "1":
                put(picture, 25 + x, 3 + y, "y")
    return materials.soft_outline(picture)


def _open_portcullis(frame: int) -> Picture:
    picture = _portcullis(raised=36, is_lit=True)
    for x, phase in ((15, 0), (22, 3), (29, 1), (36, 4), (42, 2)):
        age = (frame + phase) % MOTE_FRAMES
        blit(picture, materials.STAMPS["mote"], x, GATE_HEIGHT - 8 - age * 5)
    return picture


def sprites() -> list[Sprite]:
    foot = (GATE_WIDTH // 2 + 1, GATE_HEIGHT + 2)
    opening = [_portcullis(raised, is_lit=True) for raised in (2, 7, 16, 26, 36)]
    return recoloured_sprites([
        Sprite("portcullis.shut", [_portcullis(0, is_lit=False)], foot),
        Sprite("portcullis.opening", opening, foot, frame_ms=120, loops=False),
        Sprite("portcullis.open", [_open_portcullis(frame) for frame in range(MOTE_FRAMES)],
               foot, frame_ms=140),
    ])
