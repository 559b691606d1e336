"""The question mark that stands in for a sprite that a mod or a level misnames."""
from ..drawing.canvas import outlined, still, top_at
from ..drawing.grids import load_grids
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("ui/missing_sprite")

# It stands in for figures and floor tiles alike, so its anchor is between its middle and its foot.
TOP = -11


def sprite() -> Sprite:
    return still("missing", outlined(top_at(GRIDS["missing"], TOP)))
