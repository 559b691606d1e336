"""The gravedigger."""
from dataclasses import dataclass

from ..drawing.canvas import FACINGS
from ..drawing.grids import load_grids
from ..drawing.pixels import swap
from ..output.sprite_sheet import Sprite
from .rig import Parts, Rig, animations

GRIDS = load_grids("players/hero")


@dataclass(frozen=True)
class Outfit:
    """One player's hat, and colours as palette letters from dark to light."""

    coat: str
    scarf: str
    beard: str
    hat: str  # the name of its grids


# The hats differ in shape, and the coats and beards in brightness as well as hue.
OUTFITS = (
    Outfit(coat="2cCi", scarf="rR", beard="oO", hat="hat"),
    Outfit(coat="drRs", scarf="Oy", beard="de", hat="top_hat"),
    Outfit(coat="EbBw", scarf="gz", beard="Oy", hat="helmet"),
    Outfit(coat="1vVi", scarf="Ci", beard="5w", hat="bicorne"),
)


def _dressed(outfit: Outfit) -> Parts:
    base = OUTFITS[0]
    parts = {}
    for name, part in GRIDS.items():
        if name.startswith(("face", "wince", "grit", "crown")):
            part = swap(part, base.beard, outfit.beard)
        elif name.startswith(("body", "curled", "trail", "knot")):
            part = swap(part, base.coat + base.scarf, outfit.coat + outfit.scarf)
        parts[name] = part
    for view in (*FACINGS, "top"):
        parts[f"hat.{view}"] = GRIDS[f"{outfit.hat}.{view}"]
    return parts


def sprites() -> list[Sprite]:
    return [sprite for player, outfit in enumerate(OUTFITS)
            for sprite in animations(f"hero{player}", Rig(_dressed(outfit), hat_tip_rows=2))]
