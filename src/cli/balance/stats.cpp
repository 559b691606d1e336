#include "cli/balance/stats.hpp"

#include <numeric>

#include "sim/modes/game_mode.hpp"

namespace gg::cli {
namespace {

using Samples = std::vector<double>;

double seconds_in(std::int32_t ticks) {
    return static_cast<double>(ticks) / kTicksPerSecond;
}

double mean_of(const Samples& samples) {
    if (samples.empty()) return 0.0;
    return std::accumulate(samples.begin(), samples.end(), 0.0) /
           static_cast<double>(samples.size());
}

double median_of(Samples samples) {
    if (samples.empty()) return 0.0;
    std::sort(samples.begin(), samples.end());
    return (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
}

StopStats compute_stop_stats(std::span<const RunRecord> records, std::size_t stop) {
    std::vector<LevelRecord> levels;
    Samples seconds;
    Samples boss_seconds;
    Samples volleys;
    for (const RunRecord& record : records) {
        if (stop >= record.levels.size()) continue;
        const LevelRecord& level = levels.emplace_back(record.levels[stop]);
        volleys.insert(volleys.end(), level.volleys.begin(), level.volleys.end());
        if (!level.survived) continue;
        seconds.push_back(seconds_in(level.ticks));
        boss_seconds.push_back(seconds_in(level.boss_ticks));
    }
    const auto mean = [&levels](auto LevelRecord::*field) {
        Samples samples;
        for (const LevelRecord& level : levels)
            samples.push_back(static_cast<double>(level.*field));
        return mean_of(samples);
    };
    return {.reached = static_cast<std::int32_t>(levels.size()),
            .survived = static_cast<std::int32_t>(seconds.size()),
            .seconds = median_of(seconds),
            .boss_seconds = median_of(boss_seconds),
            .hurt = mean(&LevelRecord::hurt),
            .gold = mean(&LevelRecord::gold),
            .spent = mean(&LevelRecord::spent),
            .on_sale = mean(&LevelRecord::on_sale),
            .chests = mean(&LevelRecord::chests),
            .kills = mean(&LevelRecord::kills),
            .clips = mean(&LevelRecord::clips),
            .gained = mean(&LevelRecord::gained),
            .earned = mean(&LevelRecord::earned),
            .median_volley = median_of(volleys)};
}

NightStats compute_night_stats(std::span<const RunRecord> records, std::span<const Stop> stops,
                               std::int32_t night) {
    Samples volleys;
    Samples gains;
    for (const RunRecord& record : records) {
        double gained = 0.0;
        bool survived = true;
        for (std::size_t stop = 0; stop < stops.size(); ++stop) {
            if (stops[stop].night != night || stops[stop].banks) continue;
            survived = survived && stop < record.levels.size() && record.levels[stop].survived;
            if (stop >= record.levels.size()) continue;
            const LevelRecord& level = record.levels[stop];
            gained += static_cast<double>(level.gained);
            volleys.insert(volleys.end(), level.volleys.begin(), level.volleys.end());
        }
        if (survived) gains.push_back(gained);
    }
    return {night, median_of(volleys), mean_of(gains)};
}

void add_fight_stats(BalanceStats& stats, std::span<const RunRecord> records) {
    Samples volleys;
    Samples final_clips;
    double kills = 0.0;
    double loot_kills = 0.0;
    for (const RunRecord& record : records) {
        final_clips.push_back(record.levels.back().clips);
        for (const LevelRecord& level : record.levels) {
            volleys.insert(volleys.end(), level.volleys.begin(), level.volleys.end());
            kills += level.kills;
            loot_kills += level.loot_kills;
        }
    }
    stats.median_volley = median_of(volleys);
    stats.loot_kill_percent = kills > 0.0 ? 100 * loot_kills / kills : 0.0;
    stats.median_final_clips = median_of(final_clips);
}

// How a run went after one item pick.
struct PickOutcome {
    ItemPick pick{};
    double won = 0.0;
    double hurt_rate = 0.0;
    double next_gold = 0.0;
};

std::vector<PickOutcome> collect_pick_outcomes(std::span<const RunRecord> records,
                                               const Rules& rules, bool for_guns) {
    std::vector<PickOutcome> outcomes;
    for (const RunRecord& record : records) {
        for (const ItemPick& pick : record.picks) {
            if (rules.items[pick.item].weapon.has_value() != for_guns) continue;
            if (pick.level_index + 1 >= record.levels.size()) continue;
            double hurt = 0.0;
            double seconds = 0.0;
            for (const LevelRecord& level :
                 std::span(record.levels).subspan(pick.level_index + 1)) {
                hurt += static_cast<double>(level.hurt);
                seconds += seconds_in(level.ticks);
            }
            outcomes.push_back({pick, record.won ? 1.0 : 0.0, hurt / std::max(seconds, 1.0),
                                static_cast<double>(record.levels[pick.level_index + 1].gained)});
        }
    }
    return outcomes;
}

// Each pick is compared only with other picks at the same stop. This avoids survivorship bias: an
// item gets no credit for appearing late, when only good runs are left.
Estimate estimate_effect(const std::vector<PickOutcome>& outcomes, ItemId item,
                         double PickOutcome::*metric, bool is_relative) {
    Samples gains;
    Samples variances;
    for (const PickOutcome& own : outcomes) {
        if (own.pick.item != item) continue;
        Samples others;
        for (const PickOutcome& other : outcomes) {
            if (other.pick.level_index == own.pick.level_index && other.pick.item != item)
                others.push_back(other.*metric);
        }
        const double baseline = mean_of(others);
        if (others.empty() || (is_relative && baseline == 0.0)) continue;
        const double scale = is_relative ? 100 / baseline : 100;
        gains.push_back((own.*metric - baseline) * scale);

        // Use the variance of the other picks, because a few picks that all won have no variance of
        // their own.
        for (double& other : others)
            other = (other - baseline) * (other - baseline) * scale * scale;
        variances.push_back(mean_of(others));
    }
    if (gains.empty()) return {};
    const auto own_count = static_cast<double>(gains.size());
    const double other_count = static_cast<double>(outcomes.size()) - own_count;
    return {mean_of(gains), std::sqrt(mean_of(variances) * (1 / own_count + 1 / other_count))};
}

std::vector<ItemEffect> compute_item_effects(std::span<const RunRecord> records,
                                             const Rules& rules) {
    std::vector<ItemEffect> effects;
    for (const bool for_guns : {true, false}) {
        const std::vector<PickOutcome> outcomes = collect_pick_outcomes(records, rules, for_guns);
        for (const ItemId item : rules.items.ids()) {
            const auto is_this_item = [item](const PickOutcome& outcome) {
                return outcome.pick.item == item;
            };
            const auto picks = std::count_if(outcomes.begin(), outcomes.end(), is_this_item);
            if (picks == 0) continue;
            effects.push_back({rules.items.name(item), for_guns, static_cast<std::int32_t>(picks),
                               estimate_effect(outcomes, item, &PickOutcome::won, false),
                               estimate_effect(outcomes, item, &PickOutcome::hurt_rate, true),
                               estimate_effect(outcomes, item, &PickOutcome::next_gold, true)});
        }
    }
    return effects;
}

std::vector<std::pair<std::string, std::int32_t>> count_loss_causes(
    std::span<const RunRecord> records) {
    std::map<std::string, std::int32_t> counts;
    for (const RunRecord& record : records) {
        if (!record.loss_cause.empty()) ++counts[record.loss_cause];
    }
    std::vector<std::pair<std::string, std::int32_t>> causes(counts.begin(), counts.end());
    std::stable_sort(causes.begin(), causes.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    return causes;
}

}  // namespace

BalanceStats compute_balance_stats(std::span<const RunRecord> records, const Rules& rules,
                                   Mode mode) {
    BalanceStats stats{.runs = static_cast<std::int32_t>(records.size()),
                       .loss_causes = count_loss_causes(records)};
    Samples minutes;
    Samples win_minutes;
    Samples no_ammo_minutes;
    Samples banked;
    Samples peak_enemies;
    for (const RunRecord& record : records) {
        minutes.push_back(seconds_in(record.ticks) / 60);
        if (record.won) win_minutes.push_back(minutes.back());
        no_ammo_minutes.push_back(seconds_in(record.no_ammo_ticks) / 60);
        banked.push_back(static_cast<double>(record.banked));
        peak_enemies.push_back(static_cast<double>(record.peak_enemies));
        if (!record.stuck_reason.empty())
            stats.stuck_runs.push_back(
                fmt::format("seed {}, {}", record.seed, record.stuck_reason));
        if (!record.audit_error.empty())
            stats.audit_errors.push_back(
                fmt::format("seed {}, {}", record.seed, record.audit_error));
    }
    stats.wins = static_cast<std::int32_t>(win_minutes.size());
    stats.game_hours = mean_of(minutes) * stats.runs / 60;
    stats.median_minutes = median_of(minutes);
    stats.median_win_minutes = median_of(win_minutes);
    stats.no_ammo_percent =
        records.empty() ? 0.0 : 100 * mean_of(no_ammo_minutes) / mean_of(minutes);
    stats.mean_banked = mean_of(banked);
    stats.median_peak_enemies = median_of(peak_enemies);
    add_fight_stats(stats, records);
    stats.variety = compute_variety_stats(records, rules);
    if (traits_of(mode).level_flow != LevelFlow::Stops) return stats;

    for (const Stop& stop : rules.modes.shift.stops) {
        stats.stops.push_back(compute_stop_stats(records, stats.stops.size()));
        stats.stops.back().level = stop.level.text;
        if (stats.nights.empty() || stats.nights.back().night != stop.night)
            stats.nights.push_back(
                compute_night_stats(records, rules.modes.shift.stops, stop.night));
    }
    stats.effects = compute_item_effects(records, rules);
    return stats;
}

}  // namespace gg::cli
