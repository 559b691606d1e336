"""The jetpack as a player wears it."""
from ..drawing.canvas import at, outlined, still, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import flip
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("players/jetpack")


def sprites() -> list[Sprite]:
    """Each view holds only what the hero's body does not hide, so it is always drawn over the hero.
    """
    tank, valve = GRIDS["jetpack.tank"], GRIDS["jetpack.valve"]
    peeking = at(tank.crop((0, 0, tank.width - 1, tank.height)), -11, -12)
    views = {
        "side": outlined(at(tank, -12, -12), at(tank, -10, -11)),
        "down": outlined(peeking, flip(peeking)),
        "up": outlined(at(tank, -5, -11), at(tank, 1, -11), top_at(valve, -9)),
    }
    return [still(f"jetpack.worn.{facing}", view) for facing, view in views.items()]
