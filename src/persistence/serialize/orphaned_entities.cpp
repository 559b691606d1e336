#include "persistence/serialize/orphaned_entities.hpp"

#include "persistence/serialize/json_node.hpp"
#include "sim/loot/goods.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/inventory.hpp"

namespace gg::persistence {
namespace {

constexpr std::string_view kScenePlace = "game.scene.";

// Relics are listed in the scene, but go with the players.
bool is_in_scene(const OrphanedEntity& orphan) {
    return orphan.place.starts_with(kScenePlace) && orphan.place != "game.scene.relics";
}

Stack* find_free_slot(Player& player, const ItemKind& kind) {
    if (kind.weapon) {
        std::optional<Stack>& held = player.weapon_in(kind.weapon->slot);
        return held ? nullptr : &held.emplace();
    }
    if (kind.good) return free_good_slot(player);
    if (kind.powerup) return player.powerup.count == 0 ? &player.powerup : nullptr;
    const auto slot = std::find_if(player.bag.begin(), player.bag.end(),
                                   [](const Stack& each) { return each.count == 0; });
    return kind.goes_in_bag && slot != player.bag.end() ? &*slot : nullptr;
}

// Converts orphaned ground loot that has an owner into a stack carried by that player.
void assign_to_owner(OrphanedEntity& orphan) {
    if (!orphan.place.starts_with("game.scene.loot.")) return;
    try {
        const JsonDocument loot(orphan.json, {});
        const std::optional<JsonNode> owner = loot.root().find("owner");
        if (!owner || owner->is_null()) return;
        orphan = {.carrier = static_cast<PlayerIndex>(owner->as_int(0, kMaxPlayers - 1)),
                  .json = loot.root().require("stack").dump()};
    } catch (const InputError&) {
        // If the entry is too damaged to name its owner, it is dropped with the level.
    }
}

// A player whose gun was orphaned was given the starting gun instead. Drop that to free the slot.
void drop_substitute_weapon(Scene& scene, const Rules& rules, Player& player,
                            const Stack& returning) {
    const std::optional<WeaponKind>& weapon = rules.items[returning.item].weapon;
    if (!weapon) return;
    std::optional<Stack>& held = player.weapon_in(weapon->slot);
    if (held && held->item == player.character.gun.value_or(rules.tuning.supplies.first_weapon) &&
        held->data.upgrades == 0)
        spawn_loot(scene, rules, *std::exchange(held, std::nullopt), player.firm_ground);
}

}  // namespace

void discard_level_orphans(OrphanedEntities& orphans) {
    for (OrphanedEntity& orphan : orphans) assign_to_owner(orphan);
    std::erase_if(orphans, [](const OrphanedEntity& orphan) {
        return is_in_scene(orphan) || orphan.place.starts_with("game.visited_maps.");
    });
}

void swap_map_orphans(OrphanedEntities& orphans, std::size_t left, std::size_t entered) {
    const auto place_of = [](std::size_t map) {
        return fmt::format("game.visited_maps.{}.scene.", map);
    };
    for (OrphanedEntity& orphan : orphans) {
        assign_to_owner(orphan);
        if (is_in_scene(orphan)) orphan.place.replace(0, kScenePlace.size(), place_of(left));
        if (orphan.place.starts_with(place_of(entered)))
            orphan.place.replace(0, place_of(entered).size(), kScenePlace);
    }
}

void return_to_player(Scene& scene, const Rules& rules, Player& player, const Stack& stack) {
    drop_substitute_weapon(scene, rules, player, stack);
    if (Stack* const slot = find_free_slot(player, rules.items[stack.item])) {
        *slot = stack;
    } else {
        drop_at_player(scene, rules, player, stack);
    }
}

void tally_restored(Scene& scene, const std::vector<Stack>& restored) {
    const std::vector<Tally> before = scene.tallies;
    for (const Stack& stack : restored) {
        if (before[stack.item.index].made == 0) tally_created(scene, stack.item, stack.count);
    }
    for (const Relic& relic : scene.relics) {
        if (before[relic.item.index].made == 0) tally_created(scene, relic.item, 1);
    }
}

}  // namespace gg::persistence
