#include "sim/players/company.hpp"

#include "sim/world/night.hpp"

namespace gg {
namespace {

float limit_separation(float speed, float offset, float max_offset) {
    const bool moves_too_far = speed * offset > 0.0f && std::abs(offset) >= max_offset;
    return moves_too_far ? 0.0f : speed;
}

}  // namespace

void keep_together(Scene& scene, const Rules& rules) {
    if (!scene.terms.together) return;
    const Company& company = rules.modes.company;
    for (Player& player : scene.players) {
        for (const Player& other : scene.players) {
            if (!other.alive()) continue;
            const Vec2 ahead = player.position - other.position;
            player.velocity = {limit_separation(player.velocity.x, ahead.x, company.widest),
                               limit_separation(player.velocity.y, ahead.y, company.tallest)};
        }
    }
}

std::int64_t gold_to_spend(const Scene& scene, const Player& payer) {
    return scene.terms.rivalry ? payer.coins : gold_carried(scene);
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

void get_up(const Rules& rules, Player& player, Events& events) {
    constexpr std::int32_t kGraceFactor = 2;
    player.hp = std::min(rules.modes.company.revive_hp, player.max_hp);
    player.grace_ticks = kGraceFactor * rules.tuning.player.grace_ticks;
    player.revive_ticks = 0;
    player.killer.reset();
    events.emplace_back(PlayerRevived{player.index, player.position});
}

void revive_fallen(Scene& scene, const Stage& stage, Events& events) {
    if (!scene.terms.together || scene.outcome != Outcome::Playing) return;
    const Company& company = stage.rules.modes.company;
    for (Player& player : scene.players) {
        if (!player.fallen()) continue;
        const auto can_touch = [&](const Player& other) {
            return stage.terrain.walls.clear_line(other.position, player.position);
        };
        const bool has_helper =
            nearest_player(scene, player.position, company.revive_reach, can_touch);
        player.revive_ticks = std::max(0, player.revive_ticks + (has_helper ? 1 : -1));
        if (player.revive_ticks >= company.revive_ticks) get_up(stage.rules, player, events);
    }
}

}  // namespace gg
