"""The question mark that stands in for a sprite that a mod or a level misnames."""
from ..grids import load_grids
from ..sheet import Sprite
from .stage import hung, inked, still

# It stands in for figures and floor tiles alike, so its anchor is between its middle and its foot.
TOP = -11


def sprite() -> Sprite:
    return still("missing", inked(hung(load_grids("missing")["missing"], TOP)))
