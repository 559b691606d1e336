#pragma once

#include "sim/events.hpp"
#include "sim/level_context.hpp"

// What a profile has unlocked, and the stalls at which it spends its bank.
namespace gg {

bool is_item_locked(const Savings& savings, const Rules& rules, ItemId item);
bool is_job_locked(const Savings& savings, const Rules& rules, JobId job);

inline bool is_paid_from_bank(const Stall& stall) {
    return stall.offers == StallKind::Unlock || stall.offers == StallKind::Debt;
}

// Stocks an empty stall that is paid from the bank.
void offer_unlock(const Scene& scene, const Rules& rules, Stall& stall);

// The bank must cover the price.
void buy_unlock(Scene& scene, const Rules& rules, const Player& buyer, Stall& stall,
                Events& events);

// Gives the player the unlocked items that a night shift starts with.
void give_unlocked_gifts(Scene& scene, const Rules& rules, Player& player);

}  // namespace gg
