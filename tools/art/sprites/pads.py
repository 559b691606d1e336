"""The buttons that PlayStation and Nintendo gamepads do not share with the HUD's Xbox ones."""
from ..grids import load_grids
from ..pixels import outline
from ..sheet import Sprite


def sprites() -> list[Sprite]:
    return [Sprite(f"pad.{name}", [outline(grid)], (0, 0))
            for name, grid in load_grids("pads").items()]
