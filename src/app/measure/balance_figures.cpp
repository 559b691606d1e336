#include "app/measure/balance_figures.hpp"

#include <numeric>

namespace gg::app {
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

StopFigures figures_of_stop(std::span<const RunRecord> records, std::size_t stop) {
    std::vector<Leg> legs;
    Samples seconds;
    Samples boss_seconds;
    for (const RunRecord& record : records) {
        if (stop >= record.legs.size()) continue;
        const Leg& leg = legs.emplace_back(record.legs[stop]);
        if (!leg.survived) continue;
        seconds.push_back(seconds_in(leg.ticks));
        boss_seconds.push_back(seconds_in(leg.boss_ticks));
    }
    const auto mean = [&legs](auto Leg::*field) {
        Samples samples;
        for (const Leg& leg : legs) samples.push_back(static_cast<double>(leg.*field));
        return mean_of(samples);
    };
    return {.reached = static_cast<std::int32_t>(legs.size()),
            .survived = static_cast<std::int32_t>(seconds.size()),
            .seconds = median_of(seconds),
            .boss_seconds = median_of(boss_seconds),
            .hurt = mean(&Leg::hurt),
            .gold = mean(&Leg::gold),
            .spent = mean(&Leg::spent),
            .on_sale = mean(&Leg::on_sale),
            .chests = mean(&Leg::chests),
            .kills = mean(&Leg::kills),
            .clips = mean(&Leg::clips)};
}

// What followed one pick.
struct Sequel {
    Pick pick{};
    double won = 0.0;
    double hurt_rate = 0.0;
    double next_gold = 0.0;
};

std::vector<Sequel> sequels_of(std::span<const RunRecord> records, const Rules& rules,
                               bool of_guns) {
    std::vector<Sequel> sequels;
    for (const RunRecord& record : records) {
        for (const Pick& pick : record.picks) {
            if (rules.items[pick.item].weapon.has_value() != of_guns) continue;
            if (pick.leg + 1 >= record.legs.size()) continue;
            double hurt = 0.0;
            double seconds = 0.0;
            for (const Leg& leg : std::span(record.legs).subspan(pick.leg + 1)) {
                hurt += static_cast<double>(leg.hurt);
                seconds += seconds_in(leg.ticks);
            }
            sequels.push_back({pick, record.won ? 1.0 : 0.0, hurt / std::max(seconds, 1.0),
                               static_cast<double>(record.legs[pick.leg + 1].gold)});
        }
    }
    return sequels;
}

// Each pick is compared only with picks at its own stop, which had come just as far. So an item
// gets no credit for turning up late, when only good runs are left.
Estimate effect_on(const std::vector<Sequel>& sequels, ItemId item, double Sequel::*outcome,
                   bool is_relative) {
    Samples gains;
    Samples spreads;
    for (const Sequel& own : sequels) {
        if (own.pick.item != item) continue;
        Samples others;
        for (const Sequel& other : sequels) {
            if (other.pick.leg == own.pick.leg && other.pick.item != item)
                others.push_back(other.*outcome);
        }
        const double usual = mean_of(others);
        if (others.empty() || (is_relative && usual == 0.0)) continue;
        const double scale = is_relative ? 100 / usual : 100;
        gains.push_back((own.*outcome - usual) * scale);

        // The others' scatter, since a few picks that all won have none of their own.
        for (double& other : others) other = (other - usual) * (other - usual) * scale * scale;
        spreads.push_back(mean_of(others));
    }
    if (gains.empty()) return {};
    const auto own_count = static_cast<double>(gains.size());
    const double other_count = static_cast<double>(sequels.size()) - own_count;
    return {mean_of(gains), std::sqrt(mean_of(spreads) * (1 / own_count + 1 / other_count))};
}

std::vector<ItemEffect> effects_of(std::span<const RunRecord> records, const Rules& rules) {
    std::vector<ItemEffect> effects;
    for (const bool of_guns : {true, false}) {
        const std::vector<Sequel> sequels = sequels_of(records, rules, of_guns);
        for (const ItemId item : rules.items.ids()) {
            const auto is_of_it = [item](const Sequel& sequel) { return sequel.pick.item == item; };
            const auto picks = std::count_if(sequels.begin(), sequels.end(), is_of_it);
            if (picks == 0) continue;
            effects.push_back({rules.items.name(item), of_guns, static_cast<std::int32_t>(picks),
                               effect_on(sequels, item, &Sequel::won, false),
                               effect_on(sequels, item, &Sequel::hurt_rate, true),
                               effect_on(sequels, item, &Sequel::next_gold, true)});
        }
    }
    return effects;
}

std::vector<std::pair<std::string, std::int32_t>> endings_of(std::span<const RunRecord> records) {
    std::map<std::string, std::int32_t> counts;
    for (const RunRecord& record : records) {
        if (!record.ending.empty()) ++counts[record.ending];
    }
    std::vector<std::pair<std::string, std::int32_t>> endings(counts.begin(), counts.end());
    std::stable_sort(endings.begin(), endings.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    return endings;
}

}  // namespace

Figures figures_of(std::span<const RunRecord> records, const Rules& rules, Mode mode) {
    Figures figures{.runs = static_cast<std::int32_t>(records.size()),
                    .endings = endings_of(records)};
    Samples minutes;
    Samples win_minutes;
    Samples dry_minutes;
    Samples banked;
    Samples most_enemies;
    for (const RunRecord& record : records) {
        minutes.push_back(seconds_in(record.ticks) / 60);
        if (record.won) win_minutes.push_back(minutes.back());
        dry_minutes.push_back(seconds_in(record.dry_ticks) / 60);
        banked.push_back(static_cast<double>(record.banked));
        most_enemies.push_back(static_cast<double>(record.most_enemies));
        if (!record.stall.empty())
            figures.stalls.push_back(fmt::format("seed {}, {}", record.seed, record.stall));
        if (!record.fault.empty())
            figures.faults.push_back(fmt::format("seed {}, {}", record.seed, record.fault));
    }
    figures.wins = static_cast<std::int32_t>(win_minutes.size());
    figures.game_hours = mean_of(minutes) * figures.runs / 60;
    figures.median_minutes = median_of(minutes);
    figures.median_win_minutes = median_of(win_minutes);
    figures.dry_percent = records.empty() ? 0.0 : 100 * mean_of(dry_minutes) / mean_of(minutes);
    figures.mean_banked = mean_of(banked);
    figures.median_most_enemies = median_of(most_enemies);
    if (mode != Mode::Night) return figures;

    for (const Stop& stop : rules.modes.shift.stops) {
        figures.stops.push_back(figures_of_stop(records, figures.stops.size()));
        figures.stops.back().level = stop.level.text;
    }
    figures.effects = effects_of(records, rules);
    return figures;
}

}  // namespace gg::app
