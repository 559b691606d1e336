#include "sim/players/coop.hpp"

#include "sim/loot/bag.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/world/night.hpp"

namespace gg {
namespace {

float limit_separation(float speed, float offset, float max_offset) {
    const bool moves_too_far = speed * offset > 0.0f && std::abs(offset) >= max_offset;
    return moves_too_far ? 0.0f : speed;
}

}  // namespace

void keep_players_on_screen(Scene& scene, const Rules& rules) {
    if (!scene.modifiers.coop) return;
    const Coop& coop = rules.modes.coop;
    for (Player& player : scene.players) {
        for (const Player& other : scene.players) {
            if (!other.alive() || other.machine != player.machine) continue;
            const Vec2 ahead = player.position - other.position;
            player.velocity = {limit_separation(player.velocity.x, ahead.x, coop.widest),
                               limit_separation(player.velocity.y, ahead.y, coop.tallest)};
        }
    }
}

std::int64_t gold_to_spend(const Scene& scene, const Player& payer) {
    return scene.modifiers.pvp ? payer.coins : gold_carried(scene);
}

void spend_gold(Scene& scene, Player& payer, std::int32_t price) {
    assert(price <= gold_to_spend(scene, payer));
    const auto pay_from = [&price](Player& player) {
        const std::int32_t part = std::min(price, player.coins);
        player.coins -= part;
        price -= part;
    };
    pay_from(payer);
    for (Player& player : scene.players) pay_from(player);
}

std::int32_t items_to_spend(const Scene& scene, const Player& payer, ItemId item) {
    if (scene.modifiers.pvp) return count_in_bag(payer.bag, item);
    std::int32_t count = 0;
    for (const Player& player : scene.players) count += count_in_bag(player.bag, item);
    return count;
}

void spend_items(Scene& scene, Player& payer, ItemId item, std::int32_t count) {
    assert(count <= items_to_spend(scene, payer, item));
    const auto take_from = [&](Player& player) {
        while (Stack* const slot = count > 0 ? last_slot_of(player.bag, item) : nullptr) {
            Stack spent = take_from_slot(*slot, std::min(count, slot->count));
            count -= spent.count;
            consume_items(scene, spent, spent.count);
        }
    };
    take_from(payer);
    for (Player& player : scene.players) take_from(player);
}

void revive_player(const Rules& rules, Player& player, Events& events) {
    constexpr std::int32_t kGraceFactor = 2;
    player.hp = std::min(rules.modes.coop.revive_hp, player.max_hp);
    player.grace_ticks = kGraceFactor * rules.tuning.player.grace_ticks;
    player.revive_ticks = 0;
    player.killer.reset();
    events.emplace_back(PlayerRevived{player.index, player.position});
}

void update_revives(Scene& scene, const LevelContext& context, Events& events) {
    if (!scene.modifiers.coop || scene.outcome != Outcome::Playing) return;
    const Coop& coop = context.rules.modes.coop;
    for (Player& player : scene.players) {
        if (!player.fallen()) continue;
        const auto can_touch = [&](const Player& other) {
            return context.terrain.walls.is_line_clear(other.position, player.position);
        };
        const bool has_helper =
            nearest_player(scene, player.position, coop.revive_reach, can_touch);
        player.revive_ticks = std::max(0, player.revive_ticks + (has_helper ? 1 : -1));
        if (player.revive_ticks >= coop.revive_ticks) revive_player(context.rules, player, events);
    }
}

}  // namespace gg
