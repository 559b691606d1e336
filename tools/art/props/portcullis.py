"""What the game itself draws in the catacombs: the rockfall, the chasm and the portcullis."""
from dataclasses import replace

from PIL import ImageDraw

from ..drawing.pixels import (
    PALETTE, Picture, blit, blit_centred, cells, flip, get, new, noise, outline, put, rect, swap,
)
from ..output.sprite_sheet import Sprite
from ..output.tileset import TILE
from ..tilesets.catacombs import monuments
from ..tilesets.catacombs.stonework import STAMPS, dyed, round_headed
from ..tilesets.common import materials

FALL_HEIGHT, FALL_FRAMES = 48, 5

# The game keeps the chasm's corner thirds and repeats the middle ones.
THIRD = 19
CHASM_SIZE = 3 * THIRD
CHASM_RIM = 3
CHASM_WALL = "43zEEEeeeedddd11"  # down the far side, from the lip

GATE_WIDTH, GATE_HEIGHT, GATE_JAMB = 58, 56, 9
MOTE_FRAMES = 6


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
    """The rock's shadow, ringed in the colour of threats, under a trickle of grit."""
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


def _is_chasm(x: int, y: int) -> bool:
    """Its edge breaks off in steps, except where the thirds meet."""
    def bite(along: int, seed: int) -> int:
        from_seam = min(abs(along + 0.5 - seam) for seam in (THIRD, 2 * THIRD))
        return 1 if from_seam < 2 else round(3.4 * noise(along // 4, 0, seed) - 0.4)

    last = CHASM_SIZE - 1
    across = min(x - bite(y, 1), last - x - bite(y, 2)) - CHASM_RIM + 1
    down = min(y - bite(x, 3), last - y - bite(x, 4)) - CHASM_RIM + 1
    return min(across, down) >= 0 and across + down > 2


def _chasm() -> Picture:
    picture = new(CHASM_SIZE, CHASM_SIZE)
    for x, y in cells(*picture.size):
        if _is_chasm(x, y):
            depth = sum(_is_chasm(x, above) for above in range(y))
            depth += 3 * (depth > 2 and x % THIRD in (3, 4, 11))  # clefts
            is_far_wall = y < THIRD and depth < len(CHASM_WALL)
            is_side = not (_is_chasm(x - 2, y) and _is_chasm(x + 2, y))
            put(picture, x, y, CHASM_WALL[depth] if is_far_wall else "d" if is_side else "k")
    picture = outline(outline(picture, "4"), "2").crop((2, 2, CHASM_SIZE + 2, CHASM_SIZE + 2))
    blit(picture, swap(STAMPS["skull_turned"], "Bb", "bs"), 42, 8)
    for name, x, y in (("chip2", 0, 0), ("chip0", 51, 53), ("bone_rising", 1, 51)):
        blit(picture, STAMPS[name], x, y)
    return picture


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
    return materials.outlined(picture)


def _open_portcullis(frame: int) -> Picture:
    picture = _portcullis(raised=36, is_lit=True)
    for x, phase in ((15, 0), (22, 3), (29, 1), (36, 4), (42, 2)):
        age = (frame + phase) % MOTE_FRAMES
        blit(picture, materials.STAMPS["mote"], x, GATE_HEIGHT - 8 - age * 5)
    return picture


def all_sprites() -> list[Sprite]:
    foot = (GATE_WIDTH // 2 + 1, GATE_HEIGHT + 2)
    middle = TILE // 2
    sprites = [
        Sprite("rockfall.idle", [_crater()], (middle, middle)),
        Sprite("rockfall.warn", [_rockfall_warning(frame) for frame in range(4)],
               (middle, TILE + middle), frame_ms=70),
        Sprite("rockfall.active", [_falling_rocks(frame) for frame in range(FALL_FRAMES)],
               (middle + 2, FALL_HEIGHT - 2), frame_ms=50),
        Sprite("chasm", [_chasm()], (0, 0)),
        Sprite("portcullis.shut", [_portcullis(0, is_lit=False)], foot),
        Sprite("portcullis.opening", [_portcullis(raised, is_lit=True)
                                      for raised in (2, 7, 16, 26, 36)],
               foot, frame_ms=120, loops=False),
        Sprite("portcullis.open", [_open_portcullis(frame) for frame in range(MOTE_FRAMES)],
               foot, frame_ms=140),
    ]
    return [replace(sprite, frames=[dyed(frame) for frame in sprite.frames]) for sprite in sprites]
