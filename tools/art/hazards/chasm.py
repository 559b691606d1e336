"""The catacombs' chasm."""
from ..drawing.pixels import Picture, blit, cells, new, noise, outline, put, swap
from ..output.sprite_sheet import Sprite
from ..tilesets.catacombs.colours import recoloured_sprites
from ..tilesets.catacombs.stonework import STAMPS

# The chasm is a nine-slice sprite: the game keeps the corner thirds and tiles the middle ones.
THIRD = 19
CHASM_SIZE = 3 * THIRD
CHASM_RIM = 3
CHASM_WALL = "43zEEEeeeedddd11"  # the far wall's letters, from the lip down


def _is_chasm(x: int, y: int) -> bool:
    """Tests whether a pixel is in the chasm, whose edge is stepped except where the slices meet."""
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
            depth += 3 * (depth > 2 and x % THIRD in (3, 4, 11))  # draws cracks in the wall
            is_far_wall = y < THIRD and depth < len(CHASM_WALL)
            is_side = not (_is_chasm(x - 2, y) and _is_chasm(x + 2, y))
            put(picture, x, y, CHASM_WALL[depth] if is_far_wall else "d" if is_side else "k")
    picture = outline(outline(picture, "4"), "2").crop((2, 2, CHASM_SIZE + 2, CHASM_SIZE + 2))
    blit(picture, swap(STAMPS["skull_turned"], "Bb", "bs"), 42, 8)
    for name, x, y in (("chip2", 0, 0), ("chip0", 51, 53), ("bone_rising", 1, 51)):
        blit(picture, STAMPS[name], x, y)
    return picture


def sprites() -> list[Sprite]:
    return recoloured_sprites([Sprite("chasm", [_chasm()], (0, 0))])
