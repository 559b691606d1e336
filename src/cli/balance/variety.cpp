#include "cli/balance/variety.hpp"

#include <map>

namespace gg::cli {
namespace {

using Groups = std::map<std::string, GroupStats>;

GroupStats& add_run(Groups& groups, const std::string& id, const RunRecord& record) {
    GroupStats& group = groups.try_emplace(id, GroupStats{id}).first->second;
    ++group.runs;
    group.wins += record.won ? 1 : 0;
    return group;
}

void add_level(GroupStats& group, const LevelRecord& level, bool done) {
    group.lost_there += level.survived ? 0 : 1;
    group.done += done ? 1 : 0;
    group.seconds += static_cast<double>(level.ticks) / kTicksPerSecond;
    group.hurt += static_cast<double>(level.hurt);
    group.gained += static_cast<double>(level.gained);
}

std::vector<GroupStats> with_means(const Groups& groups) {
    std::vector<GroupStats> list;
    for (const auto& [id, sums] : groups) {
        GroupStats& group = list.emplace_back(sums);
        for (double* const sum : {&group.seconds, &group.hurt, &group.gained}) *sum /= group.runs;
    }
    return list;
}

// A tie goes to the family that got there first.
std::optional<Id<RelicFamily>> main_family(const RunRecord& record, const Rules& rules) {
    std::map<Id<RelicFamily>, std::int32_t> held;
    std::optional<Id<RelicFamily>> best;
    for (const ItemId relic : record.relics) {
        const std::optional<Id<RelicFamily>> family = rules.items[relic].family;
        if (!family) continue;
        ++held[*family];
        if (!best || held[*family] > held[*best]) best = family;
    }
    return best;
}

double shared_relics_percent(std::span<const RunRecord* const> wins) {
    constexpr std::size_t kMaxPartners = 200;  // keeps a large sweep's cost linear
    double sum = 0.0;
    double pairs = 0.0;
    for (std::size_t first = 0; first < wins.size(); ++first) {
        const std::vector<ItemId>& ours = wins[first]->relics;
        for (std::size_t second = first + 1; second < std::min(wins.size(), first + kMaxPartners);
             ++second) {
            const std::vector<ItemId>& theirs = wins[second]->relics;
            if (ours.empty() || theirs.empty()) continue;
            const auto shared = std::count_if(ours.begin(), ours.end(), [&](ItemId relic) {
                return std::find(theirs.begin(), theirs.end(), relic) != theirs.end();
            });
            sum += static_cast<double>(shared) /
                   static_cast<double>(std::min(ours.size(), theirs.size()));
            ++pairs;
        }
    }
    return pairs > 0.0 ? 100 * sum / pairs : 0.0;
}

}  // namespace

RunContents contents_of(const RunRecord& record, const Rules& rules) {
    RunContents contents;
    for (const ItemId relic : record.relics) contents.relics.push_back(rules.items.name(relic));
    for (const JobRecord& job : record.jobs) contents.jobs.push_back(rules.jobs.name(job.job));
    for (const EnemyKindId boss : record.bosses)
        contents.bosses.push_back(rules.enemies.name(boss));
    return contents;
}

VarietyStats compute_variety_stats(std::span<const RunRecord> records, const Rules& rules) {
    VarietyStats stats;
    Groups jobs;
    Groups bosses;
    Groups families;
    std::vector<const RunRecord*> wins;
    for (const RunRecord& record : records) {
        stats.each_run.push_back(contents_of(record, rules));
        if (record.won) wins.push_back(&record);
        stats.losses_to_bosses += record.lost_to_boss ? 1 : 0;
        stats.tombs_per_run += record.tombs / static_cast<double>(records.size());
        for (const JobRecord& job : record.jobs)
            add_level(add_run(jobs, rules.jobs.name(job.job), record),
                      record.levels[job.level_index], job.done);
        auto boss = record.bosses.begin();
        for (const LevelRecord& level : record.levels) {
            if (level.boss_ticks > 0 && boss != record.bosses.end())
                add_level(add_run(bosses, rules.enemies.name(*boss++), record), level,
                          level.survived);
        }
        if (const auto family = main_family(record, rules))
            add_run(families, rules.families.name(*family), record);
    }
    for (const RunRecord* const win : wins) {
        stats.relics_in_win +=
            static_cast<double>(win->relics.size()) / static_cast<double>(wins.size());
        stats.banked_in_win += static_cast<double>(win->banked) / static_cast<double>(wins.size());
    }
    stats.shared_relics_percent = shared_relics_percent(wins);
    stats.jobs = with_means(jobs);
    stats.bosses = with_means(bosses);
    stats.families = with_means(families);
    return stats;
}

}  // namespace gg::cli
