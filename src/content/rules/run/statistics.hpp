#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "core/fields.hpp"

// What is measured of a player's games, for achievements and records. No rule of the simulation
// reads it. docs/modding/achievements.md describes each statistic.
namespace gg {

enum class Statistic {
    Kills,
    Bosses,
    Deaths,
    Staggers,
    LootKills,
    BladeKills,
    BlastKills,
    PitKills,
    BankShots,
    Shots,
    Damage,
    Chests,
    Graves,
    OwnGraves,
    Tombs,
    Jobs,
    Families,
    Nights,
    Wins,
    Banked,
    Pile,
    VolleyKills,
    Rally,
    Wallet,
    Sale,
    GoodsHeld,
    GoodsFound,
    Night,
    Writ,
    Wave,
    DebtPercent,
    Health,
    SecondsLeft,
};

// The kind of definition by which a statistic is broken down.
enum class StatSubject { None, Enemy, Curse, Job, Family, Character };

struct StatisticInfo {
    std::string_view name;
    bool is_peak = false;  // it keeps its highest value, and not a sum
    StatSubject subject = StatSubject::None;
};

// In the order of Statistic. The names are keys in profiles.
inline constexpr auto kStatistics = std::to_array<StatisticInfo>({
    {"kills", false, StatSubject::Enemy},
    {"bosses", false, StatSubject::Enemy},
    {"deaths", false, StatSubject::Enemy},
    {"staggers", false, StatSubject::Enemy},
    {"loot_kills"},
    {"blade_kills"},
    {"blast_kills"},
    {"pit_kills"},
    {"bank_shots"},
    {"shots"},
    {"damage"},
    {"chests"},
    {"graves"},
    {"own_graves"},
    {"tombs", false, StatSubject::Curse},
    {"jobs", false, StatSubject::Job},
    {"families", false, StatSubject::Family},
    {"nights"},
    {"wins", false, StatSubject::Character},
    {"banked"},
    {"pile", true},
    {"volley_kills", true},
    {"rally", true},
    {"wallet", true},
    {"sale", true},
    {"goods_held", true},
    {"goods_found", true},
    {"night", true},
    {"writ", true},
    {"wave", true},
    {"debt_percent", true},
    {"health", true},
    {"seconds_left", true},
});
static_assert(kStatistics.size() == static_cast<std::size_t>(Statistic::SecondsLeft) + 1);

constexpr const StatisticInfo& info_of(Statistic statistic) {
    return kStatistics[static_cast<std::size_t>(statistic)];
}

using CountsByName = std::map<std::string, std::int64_t>;
// Maps a statistic's name to its counts by subject. Subjects are ids, so a missing mod loses none.
using StatTotals = std::map<std::string, CountsByName>;

// The statistics of one level, one run or a whole profile.
struct Stats {
    StatTotals totals{};
    CountsByName peaks{};

    GG_FIELDS(totals, peaks)
    bool operator==(const Stats&) const = default;
};

// Adds `amount` to a sum, or raises a peak to it. Returns true if that changed anything.
bool record_stat(Stats& stats, Statistic statistic, std::int64_t amount,
                 const std::string& subject = {});
// With no subject, this returns the sum over all subjects.
std::int64_t stat_value(const Stats& stats, Statistic statistic, const std::string& subject = {});
std::int64_t distinct_subjects(const Stats& stats, Statistic statistic);

// Adds the difference between `before` and `after` to `into`.
void add_difference(StatTotals& into, const StatTotals& before, const StatTotals& after);
void keep_highest(CountsByName& into, const CountsByName& other);

}  // namespace gg
