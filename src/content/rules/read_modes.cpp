#include "content/rules/read_attributes.hpp"
#include "content/rules/read_kinds.hpp"

namespace gg {
namespace {

Stop read_stop(const xml::Element& stop, const Stop& defaults) {
    return {.level = stop.require("level"),
            .night = stop.as_int("night", defaults.night, 1),
            .danger = read_factor(stop, "danger", defaults.danger),
            .enemy_hp = read_factor(stop, "enemy_hp", defaults.enemy_hp),
            .enemy_damage = read_factor(stop, "enemy_damage", defaults.enemy_damage),
            .prices = read_factor(stop, "prices", defaults.prices),
            .banks = stop.as_bool("banks", false),
            .bounty = read_factor(stop, "bounty", defaults.bounty),
            .crowd = stop.as_float("crowd", defaults.crowd, 1.0f, kMaxCrowd)};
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
    for (const xml::Element& ware : element.require_children("ware"))
        shift.wares.push_back(find_id(ware, "table", rules.tables));
    return shift;
}

Horde read_horde(const xml::Element& element, const Rules& rules) {
    constexpr float kMaxPerMinute = 100'000.0f;
    constexpr std::int32_t kMaxHordeSize = 20'000;
    if (element.children("wave").empty() && !element.find("rise_distance") &&
        !element.find("most_enemies"))
        return {};
    Horde horde{.distance = element.require("rise_distance").as_float(1.0f, kDistanceLimit),
                .max_enemies = element.require("most_enemies").as_int(0, kMaxHordeSize)};
    for (const xml::Element& wave : element.children("wave")) {
        horde.waves.push_back({.kind = rules.enemies.require(wave.require("kind")),
                               .from_ticks = read_seconds(wave, "from_seconds"),
                               .per_minute = wave.as_float("per_minute", 0.0f, 0.0f, kMaxPerMinute),
                               .growth = wave.as_float("growth", 0.0f, 0.0f, kMaxPerMinute)});
    }
    return horde;
}

Endless read_endless(const xml::Element& element, const Rules& rules) {
    const Value relic_seconds = element.require("relic_seconds");
    if (parse_seconds_as_ticks(relic_seconds) == 0) relic_seconds.throw_expected("more than 0");
    return {.level = element.require("level"),
            .horde = read_horde(element, rules),
            .relic_ticks = parse_seconds_as_ticks(relic_seconds),
            .elites_per_danger = element.as_float("elites_per_danger", 0.0f, 0.0f, 1.0f),
            .stronger_from_wave = element.as_int("stronger_from_wave", 0, 0, kMaxCount),
            .stronger_by = element.as_float("stronger_by", 1.0f, 1.0f, kMaxFactor)};
}

Arena read_arena(const xml::Element& element, const Rules& rules) {
    Arena arena{.horde = read_horde(element, rules),
                .rounds_to_win = element.as_int("rounds_to_win", 1, 1, kMaxAmount),
                .countdown_ticks = read_seconds(element, "countdown_seconds"),
                .rival_damage = read_factor(element, "rival_damage"),
                .grace_ticks = element.as_int("grace_ticks", 0),
                .gun_ticks = read_seconds(element, "gun_seconds"),
                .clips = element.as_int("clips", 0),
                .coins = element.as_int("coins", 0)};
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

Unlock read_unlock(const xml::Element& element, const Rules& rules) {
    return {.item = rules.items.require(element.find("item").value_or(element.require("id"))),
            .count = element.as_int("count", 1, 1),
            .price = element.require("price").as_int(),
            .is_gift = element.as_bool("gift", false)};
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
