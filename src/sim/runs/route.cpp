#include "sim/runs/route.hpp"

namespace gg {
namespace {

const Value& roll_level(const Stop& stop, Random& rng) {
    if (stop.alternatives.empty()) return stop.level;
    const std::int32_t pick = roll_int(rng, 0, static_cast<std::int32_t>(stop.alternatives.size()));
    return pick == 0 ? stop.level : stop.alternatives[pick - 1];
}

}  // namespace

std::vector<RunStop> plan_stops(const std::vector<Stop>& stops, std::uint64_t seed,
                                const Savings& savings) {
    Random rng{~seed};  // the seed itself starts the first level's stream
    std::vector<RunStop> route;
    route.reserve(stops.size());
    for (const Stop& stop : stops) {
        const Value& level = roll_level(stop, rng);
        const bool is_tutorial = stop.tutorial && !savings.tutorial_done;
        route.push_back({.level = is_tutorial ? stop.tutorial->text : level.text,
                         .night = stop.night,
                         .danger = stop.danger,
                         .enemy_hp = stop.enemy_hp,
                         .enemy_damage = stop.enemy_damage,
                         .prices = stop.prices,
                         .banks = stop.banks,
                         .bounty = stop.bounty,
                         .crowd = stop.crowd,
                         .quota = is_tutorial ? 1.0f : stop.quota,
                         .prizes = stop.prizes,
                         .jobs = stop.jobs,
                         .tombs = stop.tombs && !is_tutorial,
                         .is_tutorial = is_tutorial,
                         .min_enemies = is_tutorial ? 0 : stop.min_enemies});
    }
    return route;
}

}  // namespace gg
