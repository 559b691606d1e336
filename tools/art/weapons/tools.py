"""The mallet, the planchette and the cane: each one's icon, held sprite and smear."""
from ..drawing.canvas import at, centred, outlined, still
from ..drawing.grids import load_grids
from ..drawing.rotation import aimed
from ..output.sprite_sheet import Sprite
from .shovel import smear_sprites

GRIDS = load_grids("weapons/tools")

ICONS = ("mallet", "planchette", "cane", "armour.gold", "armour.empty")


def sprites() -> list[Sprite]:
    return [
        *(still(name, outlined(centred(GRIDS[name]))) for name in ICONS),
        aimed("mallet.held", at(GRIDS["mallet.held"], 3, -7)),
        aimed("cane.held", at(GRIDS["cane.held"], 3, -5)),
        # It floats, so it turns about its own middle.
        aimed("planchette.held", centred(GRIDS["planchette.held"])),
        *smear_sprites("mallet.", "wy", 1.3),
        *smear_sprites("planchette.", "iV", 0.6),
        *smear_sprites("cane.", "wB", 0.3),
    ]
