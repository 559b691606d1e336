#include "content/read_attributes.hpp"
#include "content/read_kinds.hpp"

namespace gg {
namespace {

Shift read_shift(const xml::Element& in, const Rules& rules) {
    Shift shift{.elites_per_danger = in.number("elites_per_danger", 0.0f, 0.0f, 1.0f),
                .most_elites = in.number("most_elites", 1.0f, 0.0f, 1.0f),
                .rolls_per_chest = in.number("rolls_per_chest", 0.0f, 0.0f, 1.0f),
                .least_hp = in.whole("least_hp", 1, 1)};
    for (const xml::Element& stop : in.require_children("stop")) {
        shift.stops.push_back({.level = stop.require("level"),
                               .night = stop.whole("night", 1, 1),
                               .danger = read_factor(stop, "danger", 0.0f),
                               .enemy_hp = read_factor(stop, "enemy_hp"),
                               .enemy_damage = read_factor(stop, "enemy_damage"),
                               .prices = read_factor(stop, "prices"),
                               .banks = stop.truth("banks", false)});
    }
    for (const xml::Element& ware : in.require_children("ware"))
        shift.wares.push_back(find_id(ware, "table", rules.tables));
    return shift;
}

Horde read_horde(const xml::Element& in, const Rules& rules) {
    constexpr float kMostPerMinute = 100'000.0f;
    constexpr std::int32_t kLargestHorde = 20'000;
    if (in.children("wave").empty() && !in.find("rise_distance") && !in.find("most_enemies"))
        return {};
    Horde horde{.distance = in.require("rise_distance").number(1.0f, kLongestReach),
                .most = in.require("most_enemies").whole(0, kLargestHorde)};
    for (const xml::Element& wave : in.children("wave")) {
        horde.waves.push_back({.kind = rules.enemies.require(wave.require("kind")),
                               .from_ticks = read_seconds(wave, "from_seconds"),
                               .per_minute = wave.number("per_minute", 0.0f, 0.0f, kMostPerMinute),
                               .growth = wave.number("growth", 0.0f, 0.0f, kMostPerMinute)});
    }
    return horde;
}

Endless read_endless(const xml::Element& in, const Rules& rules) {
    const Value relic_seconds = in.require("relic_seconds");
    if (ticks_in(relic_seconds) == 0) relic_seconds.refuse("more than 0");
    return {.level = in.require("level"),
            .horde = read_horde(in, rules),
            .relic_ticks = ticks_in(relic_seconds),
            .elites_per_danger = in.number("elites_per_danger", 0.0f, 0.0f, 1.0f),
            .stronger_from_wave = in.whole("stronger_from_wave", 0, 0, kLargestCount),
            .stronger_by = in.number("stronger_by", 1.0f, 1.0f, kLargestFactor)};
}

Arena read_arena(const xml::Element& in, const Rules& rules) {
    Arena arena{.horde = read_horde(in, rules),
                .rounds_to_win = in.whole("rounds_to_win", 1, 1, kLargestAmount),
                .countdown_ticks = read_seconds(in, "countdown_seconds"),
                .rival_damage = read_factor(in, "rival_damage"),
                .grace_ticks = in.whole("grace_ticks", 0),
                .gun_ticks = read_seconds(in, "gun_seconds"),
                .clips = in.whole("clips", 0),
                .coins = in.whole("coins", 0)};
    for (const xml::Element& map : in.require_children("map"))
        arena.levels.push_back(map.require("level"));
    return arena;
}

// What is left out stays as it was.
Company read_company(const xml::Element& in, const Company& was) {
    return {.quota_per_player = read_factor(in, "quota_per_player", was.quota_per_player),
            .hp_per_player = read_factor(in, "hp_per_player", was.hp_per_player),
            .widest = read_length(in, "widest", was.widest),
            .tallest = read_length(in, "tallest", was.tallest),
            .revive_reach = read_length(in, "revive_reach", was.revive_reach),
            .revive_ticks = in.whole("revive_ticks", was.revive_ticks, 1),
            .revive_hp = in.whole("revive_hp", was.revive_hp, 1)};
}

}  // namespace

Difficulty read_difficulty(const xml::Element& in) {
    return {.enemy_hp = read_factor(in, "enemy_hp"),
            .enemy_damage = read_factor(in, "enemy_damage"),
            .quota = read_factor(in, "quota"),
            .elites = read_factor(in, "elites"),
            .bank = read_factor(in, "bank")};
}

Unlock read_unlock(const xml::Element& in, const Rules& rules) {
    return {.item = rules.items.require(in.find("item").value_or(in.require("id"))),
            .count = in.whole("count", 1, 1),
            .price = in.require("price").whole(),
            .is_gift = in.truth("gift", false)};
}

void read_modes(Modes& modes, const xml::Element& content, const Rules& rules) {
    if (const auto shift = content.child("shift")) modes.shift = read_shift(*shift, rules);
    if (modes.unmodded_stops.empty()) modes.unmodded_stops = modes.shift.stops;
    if (const auto endless = content.child("endless"))
        modes.endless = read_endless(*endless, rules);
    if (const auto arena = content.child("arena")) modes.arena = read_arena(*arena, rules);
    if (const auto company = content.child("company"))
        modes.company = read_company(*company, modes.company);
}

}  // namespace gg
