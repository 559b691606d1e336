"""Everything that moves, the HUD and the fonts: assets/sprites and assets/fonts."""
from pathlib import Path

from ..sheet import write_sheet
from . import bat, effects, fonts, gear, hero, hud, items, logo, skeleton, zombie


def write_all(root: Path) -> None:
    sheets = {
        "hero": hero.sprites(),
        "gear": gear.sprites(),
        "enemies": zombie.sprites() + skeleton.sprites() + bat.sprites() + [items.urn_debris()],
        "items": items.sprites(),
        "effects": effects.sprites(),
        "hud": hud.sprites() + [logo.sprite()],
    }
    for name, sprites in sheets.items():
        write_sheet(root / "assets" / "sprites", name, sprites)
    fonts.write_fonts(root / "assets" / "fonts")
