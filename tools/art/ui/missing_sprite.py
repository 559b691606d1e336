"""The question mark that replaces a sprite which a mod or a level names wrongly."""
from ..drawing.canvas import outlined, still, top_at
from ..drawing.grids import load_grids
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("ui/missing_sprite")

# It replaces both figures and floor tiles, so its anchor is between its middle and its base.
TOP = -11


def sprite() -> Sprite:
    return still("missing", outlined(top_at(GRIDS["missing"], TOP)))
