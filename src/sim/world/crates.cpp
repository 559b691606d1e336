#include "sim/world/crates.hpp"

#include "content/tables.hpp"
#include "sim/loot/hauls.hpp"
#include "sim/loot/spill.hpp"
#include "sim/players/inventory.hpp"

namespace gg {
namespace {

bool is_free(const CratePoint& point) {
    return !point.crate && point.return_ticks == 0;
}

// One roll over the free points, so there is no searching even when there are none.
CratePoint* roll_free_point(Scene& scene, Random& dice) {
    std::vector<CratePoint>& points = scene.crate_points;
    const auto count =
        static_cast<std::int32_t>(std::count_if(points.begin(), points.end(), is_free));
    if (count == 0) return nullptr;
    std::int32_t to_pass = roll_whole(dice, 0, count - 1);
    return &*std::find_if(points.begin(), points.end(), [&](const CratePoint& point) {
        return is_free(point) && to_pass-- == 0;
    });
}

void appear(Scene& scene, CratePoint& point, Events& events) {
    point.crate = scene.new_serial();
    events.emplace_back(CrateAppeared{*point.crate, point.position});
}

Player* nearest_walker(Scene& scene, const Stage& stage, Vec2 crate) {
    return nearest_player(scene, crate, stage.rules.tuning.crates.reach, [&](const Player& player) {
        return stage.terrain.walls.clear_line(player.position, crate);
    });
}

void break_open(Scene& scene, const Stage& stage, Vec2 crate, Player& player, Random& dice,
                Events& events) {
    const Rules& rules = stage.rules;
    const std::optional<Drop> drop = roll_table(rules.tables, rules.tuning.crates.table, dice);
    if (!drop) {
        events.emplace_back(CrateTaken{player.index, std::nullopt, 0, crate});
        return;
    }
    events.emplace_back(CrateTaken{player.index, drop->item, drop->count, crate});
    if (rules.items[drop->item].powerup) {
        give(scene, rules, player, drop->item, drop->count);
    } else {
        // A mod's table may hold anything, and she may have no room for it.
        toss_loot(scene, stage, make_stack(scene, rules, drop->item, drop->count), {crate});
    }
}

}  // namespace

void stock_crates(Scene& scene, const Level& level) {
    const std::vector<CratePoint>& points = scene.crate_points;
    auto stocked = std::ssize(points) - std::count_if(points.begin(), points.end(), is_free);
    for (; stocked < level.crates; ++stocked) {
        Random dice = haul_stream(scene, HaulSource::FirstCrate, stocked);
        CratePoint* const point = roll_free_point(scene, dice);
        if (!point) return;
        point->crate = scene.new_serial();
    }
}

void run_crates(Scene& scene, const Stage& stage, Events& events) {
    for (CratePoint& point : scene.crate_points) {
        if (point.return_ticks > 0 && --point.return_ticks == 0) appear(scene, point, events);
        if (!point.crate) continue;
        Player* const player = nearest_walker(scene, stage, point.position);
        if (!player) point.underfoot = false;
        if (!player || point.underfoot) continue;

        Random dice = haul_stream(scene, HaulSource::Crate, &point - scene.crate_points.data(),
                                  point.times_taken++);
        break_open(scene, stage, point.position, *player, dice, events);
        // Rolled while this point still holds its crate, so the next is never here.
        if (CratePoint* const next = roll_free_point(scene, dice)) {
            appear(scene, *next, events);
            next->underfoot = nearest_walker(scene, stage, next->position) != nullptr;
        } else {
            point.return_ticks = stage.rules.tuning.crates.return_ticks;
        }
        point.crate.reset();
    }
}

}  // namespace gg
