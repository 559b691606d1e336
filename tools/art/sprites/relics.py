"""The relics' icons: one for each grid in grids/relics.txt."""
from ..grids import load_grids
from ..sheet import Sprite
from .objects import standing
from .stage import still


def sprites() -> list[Sprite]:
    return [still(f"relic.{name}", standing(grid)) for name, grid in load_grids("relics").items()]
