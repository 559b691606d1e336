"""Everything that moves, the HUD and the fonts: assets/sprites and assets/fonts."""
from pathlib import Path

from ..sheet import write_sheet
from . import (bat, effects, fire, fonts, gear, ghost, ghoul, guns, hazards, hero, hud, items, logo,
               loot, mimic, props, skeleton, zombie)


def write_all(root: Path) -> None:
    plain_guns = guns.sprites()
    sheets = {
        "hero": hero.sprites(),
        "gear": gear.sprites() + plain_guns,
        "gun_looks": guns.in_every_look(plain_guns),
        "enemies": [sprite for kind in (zombie, skeleton, bat, ghost, ghoul, mimic)
                    for sprite in kind.sprites()],
        "items": items.sprites() + loot.sprites() + props.sprites(),
        "hazards": hazards.sprites(),
        "effects": effects.sprites() + fire.sprites(),
        "hud": hud.sprites() + [logo.sprite()],
    }
    for name, sprites in sheets.items():
        write_sheet(root / "assets" / "sprites", name, sprites)
    fonts.write_fonts(root / "assets" / "fonts")
