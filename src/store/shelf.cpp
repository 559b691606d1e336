#include "store/shelf.hpp"

#include "sim/loot/spill.hpp"
#include "sim/players/inventory.hpp"
#include "store/json_node.hpp"

namespace gg::store {
namespace {

Stack* free_place_for(Player& player, const ItemKind& kind) {
    if (kind.weapon) {
        std::optional<Stack>& held = player.weapon_in(kind.weapon->slot);
        return held ? nullptr : &held.emplace();
    }
    if (kind.powerup) return player.powerup.count == 0 ? &player.powerup : nullptr;
    const auto slot = std::find_if(player.bag.begin(), player.bag.end(),
                                   [](const Stack& each) { return each.count == 0; });
    return kind.goes_in_bag && slot != player.bag.end() ? &*slot : nullptr;
}

// Turns loot that lay at its owner's feet back into a stack that the owner carries.
void pick_up_if_owned(Shelved& shelved) {
    if (!shelved.place.starts_with("game.scene.loot.")) return;
    try {
        const JsonDocument loot(shelved.json, {});
        const std::optional<JsonNode> owner = loot.root().find("owner");
        if (!owner || owner->is_null()) return;
        shelved = {.carrier = static_cast<PlayerIndex>(owner->whole(0, kMostPlayers - 1)),
                   .json = loot.root().require("stack").dump()};
    } catch (const InputError&) {
        // What is too damaged to say whose it is stays behind with the level.
    }
}

// A player whose gun was on the shelf has been given the first gun in its place, which makes way.
void put_down_stand_in(Scene& scene, const Rules& rules, Player& player, const Stack& returning) {
    const std::optional<WeaponKind>& weapon = rules.items[returning.item].weapon;
    if (!weapon) return;
    std::optional<Stack>& held = player.weapon_in(weapon->slot);
    if (held && held->item == rules.tuning.supplies.first_weapon && held->data.upgrades == 0)
        lay_loot(scene, rules, *std::exchange(held, std::nullopt), player.firm_ground);
}

}  // namespace

void leave_level(Shelf& shelf) {
    for (Shelved& shelved : shelf) pick_up_if_owned(shelved);
    std::erase_if(shelf, [](const Shelved& shelved) {
        return shelved.place.starts_with("game.scene.") && shelved.place != "game.scene.relics";
    });
}

void hand_back(Scene& scene, const Rules& rules, Player& player, const Stack& stack) {
    put_down_stand_in(scene, rules, player, stack);
    if (Stack* const place = free_place_for(player, rules.items[stack.item])) {
        *place = stack;
    } else {
        lay_at_feet(scene, rules, player, stack);
    }
}

void tally_returned(Scene& scene, const std::vector<Stack>& returned) {
    const std::vector<Tally> before = scene.tallies;
    for (const Stack& stack : returned) {
        if (before[stack.item.index].made == 0) tally_made(scene, stack.item, stack.count);
    }
    for (const Relic& relic : scene.relics) {
        if (before[relic.item.index].made == 0) tally_made(scene, relic.item, 1);
    }
}

}  // namespace gg::store
