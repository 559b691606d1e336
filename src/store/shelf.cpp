#include "store/shelf.hpp"

#include "sim/loot/spill.hpp"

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

}  // namespace

void leave_level(Shelf& shelf) {
    std::erase_if(shelf, [](const Shelved& shelved) {
        return shelved.place.starts_with("game.scene.") && shelved.place != "game.scene.relics";
    });
}

void hand_back(Scene& scene, const Rules& rules, Player& player, const Stack& stack) {
    if (Stack* const place = free_place_for(player, rules.items[stack.item])) {
        *place = stack;
    } else {
        lay_loot(scene, rules, stack, player.firm_ground);
    }
}

void tally_returned(Scene& scene, const std::vector<Stack>& returned) {
    const std::vector<Tally> before = scene.tallies;
    for (const Stack& stack : returned) {
        if (before[stack.item.index].made == 0) tally_made(scene, stack.item, stack.count);
    }
}

}  // namespace gg::store
