"""Lists the sprites on each sheet in assets/sprites/, in the order in which they are packed."""
from types import ModuleType

from .bosses import angel, bone_golem, drowned_bishop, effigy, magpie, tax_collector
from .effects import auras, eruptions, fire, gold, particles, statuses
from .enemies import (
    bat, bloater, elites, ghost, ghoul, hand, hex_bolt, hound, key_ghoul, mimic, necromancer,
    projectiles as enemy_projectiles, sexton, skeleton, warden, worm, zombie,
)
from .hazards import blade, chasm, current, deep_water, geyser, oil, pit, rockfall, spikes, vent
from .items import boss_goods, coins, goods, icons, loot, relics
from .output.sprite_sheet import Sprite
from .players import characters, hero, jetpack, tombstone
from .props import (
    barrel, chapel_door, chest, coffin, crate, gate, grave, item_box, job_board, lodge, portcullis,
    signpost, stairs, stalls, tomb, trader, urn,
)
from .ui import gamepad_buttons, hud, ledger, logo, missing_sprite, run_icons
from .weapons import bullets, guns, lodestone, projectiles, shovel, spear
from .wiring import barricade, door, keys, npc, plate, switch


def _sprites_of(*modules: ModuleType) -> list[Sprite]:
    return [sprite for module in modules for sprite in module.sprites()]


def all_sheets() -> dict[str, list[Sprite]]:
    plain_guns = guns.sprites()
    return {
        "hero": _sprites_of(hero, jetpack),
        "characters": characters.sprites(),
        "gear": [shovel.held_sprite(), *_sprites_of(lodestone, spear), *shovel.smear_sprites(),
                 *_sprites_of(bullets, hex_bolt, projectiles), *plain_guns],
        "gun_looks": guns.in_every_look(plain_guns),
        "enemies": _sprites_of(zombie, skeleton, bat, ghost, ghoul, mimic),
        "creatures": _sprites_of(hound, warden, necromancer, worm, hand, bloater,
                                 enemy_projectiles),
        "elites": elites.sprites(),
        "bosses": _sprites_of(tax_collector, bone_golem, drowned_bishop),
        "magpie": magpie.sprites(),
        "effigy": effigy.sprites(),
        "angel": angel.sprites(),
        "hunters": _sprites_of(sexton, key_ghoul),
        "items": [*_sprites_of(coins, icons, chest, urn, loot, crate, item_box, barrel),
                  crate.debris_sprite(), barrel.debris_sprite()],
        "relics": relics.sprites(),
        "goods": goods.sprites(),
        "boss_goods": boss_goods.sprites(),
        "jobs": _sprites_of(job_board, coffin, tomb, run_icons),
        "ledger": _sprites_of(ledger, lodge),
        "graves": grave.sprites(),
        "market": _sprites_of(stalls, trader, tombstone),
        "hazards": _sprites_of(spikes, vent, blade, pit, oil),
        "gate": gate.sprites(),
        "stairs": stairs.sprites(),
        "wiring": _sprites_of(switch, door, barricade, plate),
        "npcs": npc.sprites(),
        "keys": keys.sprites(),
        "catacombs": _sprites_of(rockfall, chasm, portcullis),
        "chapel": _sprites_of(geyser, deep_water, current, chapel_door),
        "effects": _sprites_of(particles, signpost, fire, auras, eruptions),
        "volley": _sprites_of(gold, statuses),
        "hud": [*hud.sprites(), logo.sprite()],
        "pads": gamepad_buttons.sprites(),
        "missing": [missing_sprite.sprite()],
    }
