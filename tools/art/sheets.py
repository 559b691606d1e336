"""Lists the sprites on each sheet in assets/sprites/, in the order in which they are packed."""
from types import ModuleType

from .bosses import bone_golem, drowned_bishop, tax_collector
from .effects import auras, eruptions, fire, particles
from .enemies import (
    bat, bloater, elites, ghost, ghoul, hand, hound, mimic, necromancer, projectiles as
    enemy_projectiles, skeleton, warden, worm, zombie,
)
from .hazards import blade, geyser
from .items import loot, relics
from .output.sprite_sheet import Sprite
from .players import hero
from .props import barrel, chapel_door, chest, gate, portcullis, trader
from .ui import gamepad_buttons, hud, logo, missing_sprite
from .weapons import guns, projectiles, shovel


def _sprites_of(*modules: ModuleType) -> list[Sprite]:
    return [sprite for module in modules for sprite in module.sprites()]


def all_sheets() -> dict[str, list[Sprite]]:
    plain_guns = guns.sprites()
    return {
        "hero": hero.sprites(),
        "gear": shovel.sprites() + projectiles.sprites() + plain_guns,
        "gun_looks": guns.in_every_look(plain_guns),
        "enemies": _sprites_of(zombie, skeleton, bat, ghost, ghoul, mimic),
        "creatures": _sprites_of(hound, warden, necromancer, worm, hand, bloater,
                                 enemy_projectiles),
        "elites": elites.sprites(),
        "bosses": _sprites_of(tax_collector, bone_golem, drowned_bishop),
        "items": _sprites_of(chest, loot, barrel),
        "relics": relics.sprites(),
        "market": trader.sprites(),
        "hazards": blade.sprites(),
        "gate": gate.exit_gate_sprites(),
        "catacombs": portcullis.all_sprites(),
        "chapel": _sprites_of(geyser, chapel_door),
        "effects": _sprites_of(particles, fire, auras, eruptions),
        "hud": [*hud.sprites(), logo.sprite()],
        "pads": gamepad_buttons.sprites(),
        "missing": [missing_sprite.sprite()],
    }
