#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// What a profile has unlocked, and the stalls at which it spends its bank.
namespace gg {

struct Debt {
    std::int64_t total = 0;
    std::int64_t paid = 0;

    std::int64_t left() const { return total - paid; }
};

bool is_bought(const Savings& savings, const Rules& rules, Id<Unlock> unlock);
bool is_earned(const Savings& savings, const Rules& rules, Id<Achievement> achievement);
Debt debt_of(const Savings& savings, const Rules& rules);
// Instalments are paid in the order of the data.
std::optional<Id<Unlock>> next_instalment(const Savings& savings, const Rules& rules);

bool is_item_locked(const Savings& savings, const Rules& rules, ItemId item);
bool is_job_locked(const Savings& savings, const Rules& rules, JobId job);
// Returns the achievement that would unlock the character, if it is locked.
std::optional<Id<Achievement>> character_lock(const Savings& savings, const Rules& rules,
                                              Id<Character> character);

// Returns savings with every item, job and character available, and with no gift.
Savings savings_without_locks(const Rules& rules);

inline bool is_paid_from_bank(const Stall& stall) {
    return stall.offers == StallKind::Unlock || stall.offers == StallKind::Debt;
}

// The lodge is the level in which unlocks are sold.
bool is_lodge(const Scene& scene);

// Stocks an empty stall that is paid from the bank.
void offer_unlock(const Scene& scene, const Rules& rules, Stall& stall);

// The bank must cover the price.
void buy_unlock(Scene& scene, const Rules& rules, const Player& buyer, Stall& stall,
                Events& events);

// Gives the player the unlocked items that a night shift starts with.
void give_unlocked_gifts(Scene& scene, const Rules& rules, Player& player);

}  // namespace gg
