#include "sim/world/crates.hpp"

#include "content/rules/loot_tables.hpp"
#include "sim/loot/loot_rng.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/inventory.hpp"

namespace gg {
namespace {

bool is_free(const CratePoint& point) {
    return !point.crate && point.return_ticks == 0;
}

// Picks a free point with a single roll, so it never has to retry. Returns null if none is free.
CratePoint* roll_free_point(Scene& scene, Random& rng) {
    std::vector<CratePoint>& points = scene.crate_points;
    const auto count =
        static_cast<std::int32_t>(std::count_if(points.begin(), points.end(), is_free));
    if (count == 0) return nullptr;
    std::int32_t to_skip = roll_int(rng, 0, count - 1);
    return &*std::find_if(points.begin(), points.end(), [&](const CratePoint& point) {
        return is_free(point) && to_skip-- == 0;
    });
}

void spawn_crate(Scene& scene, CratePoint& point, Events& events) {
    point.crate = scene.new_serial();
    events.emplace_back(CrateAppeared{*point.crate, point.position});
}

Player* find_crate_taker(Scene& scene, const LevelContext& context, Vec2 crate) {
    return nearest_player(scene, crate, context.rules.tuning.crates.reach,
                          [&](const Player& player) {
                              return context.terrain.walls.is_line_clear(player.position, crate);
                          });
}

void open_crate(Scene& scene, const LevelContext& context, Vec2 crate, Player& player, Random& rng,
                Events& events) {
    const Rules& rules = context.rules;
    const std::optional<Drop> drop = roll_table(rules.tables, rules.tuning.crates.table, rng);
    if (!drop) {
        events.emplace_back(CrateTaken{player.index, std::nullopt, 0, crate});
        return;
    }
    events.emplace_back(CrateTaken{player.index, drop->item, drop->count, crate});
    if (rules.items[drop->item].powerup) {
        give_item(scene, rules, player, drop->item, drop->count);
    } else {
        // A mod's table may hold any item, and the player may have no room for it.
        toss_loot(scene, context, make_stack(scene, rules, drop->item, drop->count), {crate});
    }
}

}  // namespace

void stock_crates(Scene& scene, const Level& level) {
    const std::vector<CratePoint>& points = scene.crate_points;
    auto stocked = std::ssize(points) - std::count_if(points.begin(), points.end(), is_free);
    for (; stocked < level.crates; ++stocked) {
        Random rng = loot_rng(scene, LootSource::FirstCrate, stocked);
        CratePoint* const point = roll_free_point(scene, rng);
        if (!point) return;
        point->crate = scene.new_serial();
    }
}

void update_crates(Scene& scene, const LevelContext& context, Events& events) {
    for (CratePoint& point : scene.crate_points) {
        if (point.return_ticks > 0 && --point.return_ticks == 0) spawn_crate(scene, point, events);
        if (!point.crate) continue;
        Player* const player = find_crate_taker(scene, context, point.position);
        if (!player) point.underfoot = false;
        if (!player || point.underfoot) continue;

        Random rng = loot_rng(scene, LootSource::Crate, &point - scene.crate_points.data(),
                              point.times_taken++);
        open_crate(scene, context, point.position, *player, rng, events);
        // Roll while this point still holds its crate, so that the next crate appears elsewhere.
        if (CratePoint* const next = roll_free_point(scene, rng)) {
            spawn_crate(scene, *next, events);
            next->underfoot = find_crate_taker(scene, context, next->position) != nullptr;
        } else {
            point.return_ticks = context.rules.tuning.crates.return_ticks;
        }
        point.crate.reset();
    }
}

}  // namespace gg
