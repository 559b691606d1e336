#include "persistence/profile/profile.hpp"

#include <algorithm>

namespace gg::persistence {
namespace {

template <class T>
bool list_contains(const std::vector<T>& list, const T& value) {
    return std::find(list.begin(), list.end(), value) != list.end();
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
    if (list_contains(best, score)) return;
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

void add_changes(Savings& into, const Savings& before, const Savings& after) {
    into.bank = std::max(into.bank + after.bank - before.bank, std::int64_t{0});
    into.tutorial_done = into.tutorial_done || after.tutorial_done;
    for (const std::string& unlock : after.unlocked) {
        if (!list_contains(before.unlocked, unlock) && !list_contains(into.unlocked, unlock))
            into.unlocked.push_back(unlock);
    }
}

void add_changes(Progress& into, const Progress& before, const Progress& after) {
    merge_loot_left(into.loot_left, after.loot_left);
    add_changes(into.savings, before.savings, after.savings);
    for (const Score& score : after.best_scores) add_score(into, score);
    into.runs += after.runs - before.runs;
    into.wins += after.wins - before.wins;
}

}  // namespace gg::persistence
