#include "persistence/profile/profile.hpp"

#include <algorithm>
#include <tuple>

namespace gg::persistence {
namespace {

// A grave only ever loses its gold. The other fields order two runs that were played side by side,
// so that every copy keeps the same one.
bool is_later(const LastRun& a, const LastRun& b) {
    return std::tie(a.number, b.grave_gold, a.banked, a.gold_lost, a.night, a.killer) >
           std::tie(b.number, a.grave_gold, b.banked, b.gold_lost, b.night, b.killer);
}

}  // namespace

void merge_loot_left(PickupCounts& into, const PickupCounts& loot_left) {
    for (const auto& [save_id, count] : loot_left) {
        std::int32_t& remaining = into.try_emplace(save_id, count).first->second;
        remaining = std::min(remaining, count);
    }
}

void add_score(Progress& into, const Score& score) {
    std::vector<Score>& best = into.best_scores;
    if (std::find(best.begin(), best.end(), score) != best.end()) return;
    best.insert(std::find_if(best.begin(), best.end(),
                             [&](const Score& other) { return other.score < score.score; }),
                score);

    std::size_t in_table = 0;
    const auto surplus = std::find_if(best.begin(), best.end(), [&](const Score& other) {
        return other.difficulty == score.difficulty && other.with_mods == score.with_mods &&
               ++in_table > kMaxBestScores;
    });
    if (surplus != best.end()) best.erase(surplus);
}

void merge_uncounted(Progress& into, const Progress& other) {
    merge_loot_left(into.loot_left, other.loot_left);
    add_changes(into.savings, {.bank = other.savings.bank}, other.savings);
    for (const Score& score : other.best_scores) add_score(into, score);
    into.highest_writ = std::max(into.highest_writ, other.highest_writ);
    keep_highest(into.records.stats.peaks, other.records.stats.peaks);
    keep_highest(into.records.best_attempts, other.records.best_attempts);
    for (const auto& [run, credit] : other.online_runs) {
        OnlineCredit& known = into.online_runs[run];
        known = {std::max(known.tick, credit.tick), std::max(known.banked, credit.banked),
                 known.has_ended || credit.has_ended, known.has_won || credit.has_won};
    }
}

void add_changes(Savings& into, const Savings& before, const Savings& after) {
    into.bank = std::max(into.bank + after.bank - before.bank, std::int64_t{0});
    into.tutorial_done = into.tutorial_done || after.tutorial_done;
    for (IdList Savings::*const list :
         {&Savings::unlocked, &Savings::achievements, &Savings::finds, &Savings::exempt_items}) {
        for (const std::string& id : after.*list) {
            if (!contains_id(before.*list, id) && !contains_id(into.*list, id))
                (into.*list).push_back(id);
        }
    }
    if (after.last_run && (!into.last_run || is_later(*after.last_run, *into.last_run)))
        into.last_run = after.last_run;
}

void add_changes(Progress& into, const Progress& before, const Progress& after) {
    add_changes(into.savings, before.savings, after.savings);
    merge_uncounted(into, after);
    into.runs += after.runs - before.runs;
    into.wins += after.wins - before.wins;
    add_difference(into.records.stats.totals, before.records.stats.totals,
                   after.records.stats.totals);
}

}  // namespace gg::persistence
