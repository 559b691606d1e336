"""The buttons that PlayStation and Nintendo gamepads do not share with the HUD's Xbox ones."""
from ..drawing.grids import load_grids
from ..drawing.pixels import outline
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("ui/gamepad_buttons")


def sprites() -> list[Sprite]:
    return [Sprite(f"pad.{name}", [outline(grid)], (0, 0))
            for name, grid in GRIDS.items()]
