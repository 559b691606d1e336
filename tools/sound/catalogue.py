"""Lists every sound effect and piece of music, in the order of sounds.xml."""
from .bosses import (
    angel, bone_golem, common as boss_common, drowned_bishop, effigy, magpie, tax_collector,
)
from .effect import Effect
from .enemies import (
    bat, bloater, combat, digging, footsteps as enemy_footsteps, ghost, ghoul, hand, hound, mimic,
    necromancer, sexton, skeleton, warden, worm, zombie,
)
from .hazards import blade, eruption, fire, geyser, pit, rockfall, spikes, vent
from .items import boss_goods, goods, loot, pickups, powerups, relics
from .music import boss, catacombs, chapel, graveyard, lodge
from .music.sequencer import Music
from .players import characters, footsteps as player_footsteps, hero, jetpack, mark, revive, shield
from .props import barrel, chest, crate, gate, grave, item_box, jobs, shop, urn
from .ui import jingles, ledger, menu, receipt
from .weapons import (
    censer, crossbow, explosion, grenade, gunfire, hand_tools, handling, lodestone, mortar, nailgun,
    pile, pistol, rally, shotgun, shovel, skipper, wisp_lantern,
)
from .wiring import doors, npcs, switches

EFFECT_MODULES = (
    pistol, gunfire, shovel, lodestone, hero, shotgun, nailgun, handling, grenade, explosion,
    shield, jetpack, skipper, wisp_lantern, crossbow, censer, mortar, pickups, loot, chest,
    item_box, urn, crate, powerups, relics, shop, digging, zombie, skeleton, bat, ghost, combat,
    ghoul, mimic, spikes, vent, fire, blade, rockfall, geyser, eruption, pit, barrel, hound, worm,
    hand, warden, necromancer, bloater, tax_collector, bone_golem, drowned_bishop, boss_common,
    gate, jingles, revive, menu, player_footsteps, enemy_footsteps, pile, rally, goods, grave,
    receipt, switches, doors, npcs, hand_tools, characters, jobs, sexton, magpie, effigy, angel,
    boss_goods, ledger, mark,
)
MUSIC_MODULES = (lodge, graveyard, catacombs, chapel, boss)


def all_effects() -> list[Effect]:
    return [effect for module in EFFECT_MODULES for effect in module.effects()]


def all_music() -> list[Music]:
    return [module.music() for module in MUSIC_MODULES]
