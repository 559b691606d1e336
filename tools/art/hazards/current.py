"""The chapel's water currents."""
from ..drawing.pixels import Picture, Rgba
from ..output.sprite_sheet import Sprite
from ..output.tileset import TILE
from ..tilesets.chapel.colours import SEA, painted, translucent

CURRENT_FRAMES = 8


def _current(frame: int) -> Picture:
    """Draws an eastward current as a chevron with a wake, and a streak in the next lane."""
    def colour_at(x: int, y: int) -> Rgba | None:
        along = (x - frame * TILE // CURRENT_FRAMES) % TILE
        off_lane = abs(y - 5)
        if off_lane <= 3 and along + off_lane in (9, 10):
            return translucent(SEA[5], 0.7 if along + off_lane == 10 else 0.35)
        if (y == 5 and 2 < along < 8) or (y == 13 and (along + 5) % TILE < 7):
            return translucent(SEA[5], 0.3)
        return None

    return painted(TILE, TILE, colour_at)


def sprites() -> list[Sprite]:
    eastward = [_current(frame) for frame in range(CURRENT_FRAMES)]
    turns = {"east": 0, "north": 90, "west": 180, "south": 270}
    centre = (TILE // 2, TILE // 2)
    return [Sprite(f"current_{way}.idle", [frame.rotate(degrees) for frame in eastward], centre, 60)
            for way, degrees in turns.items()]
