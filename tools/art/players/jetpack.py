"""The jetpack as a player wears it."""
from ..drawing.canvas import at, hung, inked, still
from ..drawing.grids import load_grids
from ..drawing.pixels import flip
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("players/jetpack")


def sprites() -> list[Sprite]:
    """Only what his body leaves in sight, so that it is drawn over him in every facing."""
    tank, valve = GRIDS["jetpack.tank"], GRIDS["jetpack.valve"]
    peeking = at(tank.crop((0, 0, tank.width - 1, tank.height)), -11, -12)
    views = {
        "side": inked(at(tank, -12, -12), at(tank, -10, -11)),
        "down": inked(peeking, flip(peeking)),
        "up": inked(at(tank, -5, -11), at(tank, 1, -11), hung(valve, -9)),
    }
    return [still(f"jetpack.worn.{facing}", view) for facing, view in views.items()]
