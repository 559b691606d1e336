#include "persistence/profile/profile_merge.hpp"

#include <fmt/format.h>

#include <random>

#include "persistence/records.hpp"

namespace gg::persistence {
namespace {

constexpr std::string_view kMigratedWriter = "migrated";

Contribution totals_of(const Progress& progress) {
    return {0, progress.savings.bank, progress.runs, progress.wins};
}

// There is no way to tell whether two migrated profiles share a history, so their totals can be
// neither added nor ordered. Keeping the larger of each loses no gold.
Contribution max_totals(const Contribution& a, const Contribution& b) {
    return {0, std::max(a.bank, b.bank), std::max(a.runs, b.runs), std::max(a.wins, b.wins)};
}

bool is_retired(const Profile& profile, const GameSummary& game) {
    const auto found = profile.retired.find(game.id);
    return found != profile.retired.end() && game.revision <= found->second;
}

void merge_counters(Profile& into, const Profile& other) {
    const auto add = [](std::int64_t& counter, std::int64_t change) {
        counter = std::clamp(counter + change, -kMaxProfileCounter, kMaxProfileCounter);
    };
    Progress& progress = into.progress;
    for (const auto& [writer_id, theirs] : other.contributions) {
        const auto [entry, is_new] = into.contributions.try_emplace(writer_id);
        Contribution& ours = entry->second;
        Contribution merged = is_new || theirs.revision > ours.revision ? theirs : ours;
        if (writer_id == kMigratedWriter) merged = max_totals(ours, theirs);
        add(progress.savings.bank, merged.bank - ours.bank);
        add(progress.runs, merged.runs - ours.runs);
        add(progress.wins, merged.wins - ours.wins);
        add_difference(progress.records.stats.totals, ours.stats, merged.stats);
        ours = std::move(merged);
    }
    // Two machines may have spent the same gold.
    for (std::int64_t* const counter : {&progress.savings.bank, &progress.runs, &progress.wins})
        *counter = std::max(*counter, std::int64_t{0});
}

}  // namespace

std::string new_id() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

void add_contribution(Profile& profile, const std::string& writer_id, const Progress& before,
                      const Progress& after) {
    Progress& progress = profile.progress;
    const Contribution old = totals_of(progress);
    add_changes(progress, before, after);
    const StatTotals& old_stats = before.records.stats.totals;
    const StatTotals& new_stats = after.records.stats.totals;
    if (totals_of(progress) == old && old_stats == new_stats) return;

    Contribution& ours = profile.contributions[writer_id];
    ++ours.revision;
    ours.bank += progress.savings.bank - old.bank;
    ours.runs += progress.runs - old.runs;
    ours.wins += progress.wins - old.wins;
    add_difference(ours.stats, old_stats, new_stats);
}

void retire_games(Profile& profile, const RetiredGames& games) {
    for (const auto& [id, revision] : games) {
        std::int64_t& last = profile.retired.try_emplace(id, revision).first->second;
        last = std::max(last, revision);
    }
    std::erase_if(profile.games,
                  [&](const SavedGame& game) { return is_retired(profile, game.summary); });
}

void add_game(Profile& profile, SavedGame game) {
    std::vector<SavedGame>& games = profile.games;
    if (is_retired(profile, game.summary)) return;
    const auto same = std::find_if(games.begin(), games.end(), [&](const SavedGame& saved) {
        return saved.summary.id == game.summary.id;
    });
    if (same != games.end()) {
        if (same->summary.revision >= game.summary.revision) return;
        games.erase(same);
    }
    const auto older = std::find_if(games.begin(), games.end(), [&](const SavedGame& saved) {
        return saved.summary.saved_at < game.summary.saved_at;
    });
    games.insert(older, std::move(game));
}

void merge_profile(Profile& into, const Profile& other) {
    merge_counters(into, other);
    merge_uncounted(into.progress, other.progress);

    retire_games(into, other.retired);
    for (const SavedGame& game : other.games) add_game(into, game);
}

// Ids are derived from the contents, so every instance that migrates the same file assigns the same
// ones.
void migrate_to_mergeable(Profile& profile) {
    for (SavedGame& game : profile.games)
        game.summary.id = fmt::format("{:08x}", checksum_of(game.save));

    const Contribution totals = totals_of(profile.progress);
    if (totals != Contribution{}) profile.contributions[std::string(kMigratedWriter)] = totals;
}

}  // namespace gg::persistence
