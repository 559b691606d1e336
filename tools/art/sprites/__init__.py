"""Everything that moves, the HUD, the fonts and the icon: assets/sprites, fonts and icon."""
from pathlib import Path

from ..sheet import write_sheet
from . import (
    auras, bat, effects, eruptions, fire, fonts, gear, ghost, ghoul, guns, hazards, hero, hud, icon,
    items, logo, loot, market, mimic, missing, pads, props, relics, shots, skeleton, zombie,
)


def write_all(root: Path) -> None:
    plain_guns = guns.sprites()
    sheets = {
        "hero": hero.sprites(),
        "gear": gear.sprites() + shots.sprites() + plain_guns,
        "gun_looks": guns.in_every_look(plain_guns),
        "enemies": [sprite for kind in (zombie, skeleton, bat, ghost, ghoul, mimic)
                    for sprite in kind.sprites()],
        "items": items.sprites() + loot.sprites() + props.sprites(),
        "relics": relics.sprites(),
        "market": market.sprites(),
        "hazards": hazards.sprites(),
        "missing": [missing.sprite()],
        "effects": effects.sprites() + fire.sprites() + auras.sprites() + eruptions.sprites(),
        "hud": hud.sprites() + [logo.sprite()],
        "pads": pads.sprites(),
    }
    for name, sprites in sheets.items():
        write_sheet(root / "assets" / "sprites", name, sprites)
    fonts.write_fonts(root / "assets" / "fonts")
    icon.write_icons(root / "assets" / "icon")
