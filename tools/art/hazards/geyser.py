"""The geyser, deep water and the currents."""
import math

from ..drawing.pixels import Picture, Rgba, blit, new, noise, outline, put, swap
from ..output.sprite_sheet import Sprite
from ..output.tileset import TILE
from ..tilesets.chapel.colours import MARBLE, SEA, drowned, faded, lettered, painted
from ..tilesets.chapel.parts import GRIDS

CENTRE = (TILE // 2, TILE // 2)
JET_WIDTH, JET_HEIGHT, JET_FRAMES = 22, 42, 4
CURRENT_FRAMES = 8
THIRD = 19  # the game keeps the corner thirds of deep water, and repeats the middle ones
CORNER_RADIUS = 10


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

    picture = outline(lettered(JET_WIDTH, JET_HEIGHT, letter_at), "c")
    for drop, x in enumerate((1, 21, 3, 19)):
        y = 8 + (frame + drop) % JET_FRAMES * 6
        put(picture, x, y, "i")
        put(picture, x, y + 1, "w")
    return picture


def _geyser() -> list[Sprite]:
    spout = GRIDS["spout"]

    def warning(frame: int, glow: str) -> Picture:
        picture = new(TILE, TILE + 6)
        blit(picture, swap(spout, "kc", glow), 0, 6)
        for x, y in ((2, 5), (9, 1), (6, 8)):
            blit(picture, GRIDS["bubble"], x + frame, (y - 3 * frame) % 9)
        return drowned(picture)

    jets = [_jet(frame) for frame in range(JET_FRAMES)]
    return [
        Sprite("geyser.idle", [drowned(spout)], CENTRE),
        Sprite("geyser.warn", [warning(0, "mw"), warning(1, "mm")], (TILE // 2, TILE // 2 + 6), 90),
        Sprite("geyser.active", jets, (jets[0].width // 2, jets[0].height - 1), 70),
    ]


def _past_edge(x: int, y: int) -> float:
    """The px outside the hole. Its edge is chipped, except where the thirds must join."""
    size = 3 * THIRD
    straight = size / 2 - 3 - CORNER_RADIUS
    across, down = (max(abs(along + 0.5 - size / 2) - straight, 0) for along in (x, y))
    from_seam = min(abs(along + 0.5 - seam) for along in (x, y) for seam in (THIRD, 2 * THIRD))
    chip = (noise(x // 3, y // 3, 4) - 0.4) * min(from_seam, 3)
    return math.hypot(across, down) - CORNER_RADIUS + chip


def _deep_water(x: int, y: int) -> Rgba | None:
    """A hole in the floor: a pale broken lip, a wall that fades downward, then black water."""
    out = _past_edge(x, y)
    if out > 0:
        return MARBLE[4] if out < 1.2 else MARBLE[3] if out < 2.3 else None
    if y < THIRD:
        below_lip = sum(_past_edge(x, above) <= 0 for above in range(y))
        if below_lip < 5:
            return MARBLE[1] if below_lip in (0, 4) or x % THIRD in (4, 13) else MARBLE[2]
        if below_lip < 12:
            return SEA[4] if below_lip == 5 else SEA[2] if below_lip < 9 else SEA[1]
    if out > -2:
        return SEA[2]
    glints = ((3, 4), (11, 13))
    if any(y % THIRD == top + (x % THIRD - left in (2, 3)) and 0 <= x % THIRD - left < 6
           for left, top in glints):
        return SEA[2]
    return SEA[1] if out > -5 else SEA[0]


def _current(frame: int) -> Picture:
    """Eastward: a chevron with a wake, and a streak in the next lane."""
    def colour_at(x: int, y: int) -> Rgba | None:
        along = (x - frame * TILE // CURRENT_FRAMES) % TILE
        off_lane = abs(y - 5)
        if off_lane <= 3 and along + off_lane in (9, 10):
            return faded(SEA[5], 0.7 if along + off_lane == 10 else 0.35)
        if (y == 5 and 2 < along < 8) or (y == 13 and (along + 5) % TILE < 7):
            return faded(SEA[5], 0.3)
        return None

    return painted(TILE, TILE, colour_at)


def sprites() -> list[Sprite]:
    eastward = [_current(frame) for frame in range(CURRENT_FRAMES)]
    turns = {"east": 0, "north": 90, "west": 180, "south": 270}
    return [
        *_geyser(),
        Sprite("deep_water", [painted(3 * THIRD, 3 * THIRD, _deep_water)], (0, 0)),
        *(Sprite(f"current_{way}.idle", [frame.rotate(degrees) for frame in eastward], CENTRE, 60)
          for way, degrees in turns.items()),
    ]
