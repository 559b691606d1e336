#include "content/rules/read_attributes.hpp"
#include "content/rules/read_kinds.hpp"

namespace gg {
namespace {

Stop read_stop(const xml::Element& stop, const Stop& defaults) {
    std::vector<Value> alternatives;
    for (const xml::Element& map : stop.children("map"))
        alternatives.push_back(map.require("level"));
    return {.level = stop.require("level"),
            .night = stop.as_int("night", defaults.night, 1),
            .danger = read_factor(stop, "danger", defaults.danger),
            .enemy_hp = read_factor(stop, "enemy_hp", defaults.enemy_hp),
            .enemy_damage = read_factor(stop, "enemy_damage", defaults.enemy_damage),
            .prices = read_factor(stop, "prices", defaults.prices),
            .banks = stop.as_bool("banks", false),
            .bounty = read_factor(stop, "bounty", defaults.bounty),
            .crowd = stop.as_float("crowd", defaults.crowd, 1.0f, kMaxCrowd),
            .quota = read_factor(stop, "quota"),
            .prizes = read_factor(stop, "prizes", defaults.prizes),
            .jobs = stop.as_bool("jobs", false),
            .tombs = stop.as_bool("tombs", false),
            .min_enemies = stop.as_int("least_enemies", 0, 0, kMaxMinEnemies),
            .alternatives = std::move(alternatives),
            .tutorial = stop.find("tutorial")};
}

Tombs read_tombs(const xml::Element& element, const Rules& rules) {
    constexpr std::int32_t kMaxTombs = 16;
    return {.count = element.require("count").as_int(0, kMaxTombs),
            .prizes = read_prizes(element, rules),
            .hunter = find_id(element, "hunter", rules.enemies),
            .hunter_ticks = read_seconds(element, "hunter_seconds"),
            .seal_delay = element.as_float("seal_delay", 1.0f, 0.0f, 1.0f),
            .anger_ticks = read_seconds(element, "anger_seconds")};
}

std::vector<std::optional<LootTableId>> read_wares(std::span<const xml::Element> elements,
                                                   const Rules& rules) {
    std::vector<std::optional<LootTableId>> wares;
    for (const xml::Element& ware : elements) wares.push_back(find_id(ware, "table", rules.tables));
    return wares;
}

Shift read_shift(const xml::Element& element, const Rules& rules) {
    Shift shift{.elites_per_danger = element.as_float("elites_per_danger", 0.0f, 0.0f, 1.0f),
                .max_elites = element.as_float("most_elites", 1.0f, 0.0f, 1.0f),
                .rolls_per_chest = element.as_float("rolls_per_chest", 0.0f, 0.0f, 1.0f),
                .min_hp = element.as_int("least_hp", 1, 1),
                .crowd_per_gold = element.as_float("crowd_per_gold", 0.0f, 0.0f, 1.0f),
                .max_crowd = element.as_float("most_crowd", kMaxCrowd, 1.0f, kMaxCrowd)};
    for (const xml::Element& stop : element.require_children("stop"))
        shift.stops.push_back(read_stop(stop, {}));
    shift.wares = read_wares(element.require_children("ware"), rules);
    if (const auto tombs = element.child("tombs")) shift.tombs = read_tombs(*tombs, rules);
    return shift;
}

Endless read_endless(const xml::Element& element, const Rules& rules) {
    const Value relic_seconds = element.require("relic_seconds");
    const std::int32_t relic_ticks = parse_seconds_as_ticks(relic_seconds);
    if (relic_ticks == 0) relic_seconds.throw_expected("more than 0");
    const std::int32_t lull_ticks = read_seconds(element, "lull_seconds");
    if (lull_ticks >= relic_ticks)
        element.require("lull_seconds").throw_expected("less than relic_seconds");
    const float stronger_by = element.as_float("stronger_by", 1.0f, 1.0f, kMaxFactor);
    return {.level = element.require("level"),
            .horde = read_horde(element, rules),
            .relic_ticks = relic_ticks,
            .elites_per_danger = element.as_float("elites_per_danger", 0.0f, 0.0f, 1.0f),
            .stronger_from_wave = element.as_int("stronger_from_wave", 0, 0, kMaxCount),
            .stronger_by = stronger_by,
            .damage_by = element.as_float("damage_by", stronger_by, 1.0f, kMaxFactor),
            .bounty_by = element.as_float("bounty_by", 1.0f, 1.0f, kMaxFactor),
            .prices_by = element.as_float("prices_by", 1.0f, 1.0f, kMaxFactor),
            .lull_ticks = lull_ticks,
            .free_relic_waves = element.as_int("free_relic_waves", 1, 1, kMaxCount),
            .interest = element.as_float("interest", 0.0f, 0.0f, 1.0f),
            .wares = read_wares(element.children("ware"), rules)};
}

Arena read_arena(const xml::Element& element, const Rules& rules) {
    const float rival_damage = read_factor(element, "rival_damage");
    Arena arena{.horde = read_horde(element, rules),
                .rounds_to_win = element.as_int("rounds_to_win", 1, 1, kMaxAmount),
                .countdown_ticks = read_seconds(element, "countdown_seconds"),
                .rival_damage = rival_damage,
                .grace_ticks = element.as_int("grace_ticks", 0),
                .gun_ticks = read_seconds(element, "gun_seconds"),
                .clips = element.as_int("clips", 0),
                .coins = element.as_int("coins", 0),
                .catch_up_coins = element.as_int("catch_up_coins", 0),
                .loot_damage = read_factor(element, "loot_damage", rival_damage),
                .max_damage = element.as_int("most_damage", 0, 0, kMaxAmount),
                .wallet_spill = element.as_float("wallet_spill", 0.0f, 0.0f, 1.0f)};
    for (const xml::Element& map : element.require_children("map"))
        arena.levels.push_back(map.require("level"));
    return arena;
}

// Omitted attributes keep their previous values.
Coop read_coop(const xml::Element& element, const Coop& previous) {
    return {.quota_per_player = read_factor(element, "quota_per_player", previous.quota_per_player),
            .hp_per_player = read_factor(element, "hp_per_player", previous.hp_per_player),
            .widest = read_length(element, "widest", previous.widest),
            .tallest = read_length(element, "tallest", previous.tallest),
            .revive_reach = read_length(element, "revive_reach", previous.revive_reach),
            .revive_ticks = element.as_int("revive_ticks", previous.revive_ticks, 1),
            .revive_hp = element.as_int("revive_hp", previous.revive_hp, 1)};
}

}  // namespace

Difficulty read_difficulty(const xml::Element& element) {
    return {.enemy_hp = read_factor(element, "enemy_hp"),
            .enemy_damage = read_factor(element, "enemy_damage"),
            .quota = read_factor(element, "quota"),
            .elites = read_factor(element, "elites"),
            .bank = read_factor(element, "bank")};
}

std::vector<Value> levels_of(const Stop& stop) {
    std::vector<Value> levels{stop.level};
    levels.insert(levels.end(), stop.alternatives.begin(), stop.alternatives.end());
    if (stop.tutorial) levels.push_back(*stop.tutorial);
    return levels;
}

void append_to_shift(Shift& shift, std::span<const xml::Element> additions, const Rules& rules) {
    const auto last = static_cast<std::int32_t>(shift.stops.size()) - 1;
    std::vector<std::vector<Stop>> groups;  // each stop, and then those that are added after it
    groups.reserve(shift.stops.size());
    for (const Stop& stop : shift.stops) groups.push_back({stop});

    for (const xml::Element& addition : additions) {
        for (const xml::Element& stop : addition.children("stop")) {
            const std::int32_t after = stop.as_int("after", last, 0, last);
            groups[after].push_back(read_stop(stop, shift.stops[after]));
        }
        for (const xml::Element& ware : addition.children("ware"))
            shift.wares.push_back(find_id(ware, "table", rules.tables));
    }
    shift.stops.clear();
    for (const std::vector<Stop>& group : groups)
        shift.stops.insert(shift.stops.end(), group.begin(), group.end());
}

void read_modes(Modes& modes, const xml::Element& content, const Rules& rules) {
    std::vector<xml::Element> shifts = content.children("shift");
    std::erase_if(shifts, is_addition);
    if (shifts.size() > 1)
        throw InputError(shifts[1].where(), "<content> can hold only one <shift>");
    if (!shifts.empty()) modes.shift = read_shift(shifts.front(), rules);
    if (modes.unmodded_stops.empty()) modes.unmodded_stops = modes.shift.stops;
    if (const auto endless = content.child("endless"))
        modes.endless = read_endless(*endless, rules);
    if (const auto arena = content.child("arena")) modes.arena = read_arena(*arena, rules);
    if (const auto coop = content.child("company")) modes.coop = read_coop(*coop, modes.coop);
}

}  // namespace gg
