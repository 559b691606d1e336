#pragma once

#include "ui/ledger/achievement_info.hpp"

// What the ledger lists, apart from how it is laid out.
namespace gg::ui {

enum class LedgerTab { Achievements, Enemies, Bosses, Relics, Goods, Debt, Records };
inline constexpr Names<7> kLedgerTabNames{"achievements", "enemies", "bosses", "relics",
                                          "goods",        "debt",    "records"};

struct LedgerEntry {
    render::Pose picture{};
    bool is_found = false;  // otherwise its picture is a silhouette
    std::string name{};
    std::string description{};
    std::string note{};
    std::optional<GoalProgress> progress{};
};

struct LedgerRecord {
    std::string label{};
    std::int64_t value = 0;
};

// Returns true if the enemy has another's sprites. Such an enemy may belong to a campaign, where
// the ledger is not kept.
bool borrows_look(const Rules& rules, EnemyKindId id);

// The records have no entries.
std::vector<LedgerEntry> ledger_entries(LedgerTab tab, const UiContext& ctx);
// These are the records' two pages.
std::vector<LedgerRecord> ledger_bests(const UiContext& ctx);
std::vector<LedgerRecord> ledger_totals(const UiContext& ctx);

}  // namespace gg::ui
