#pragma once

#include <cstdint>

#include "content/ids.hpp"

namespace gg {

// Any item answers to the first two. The rest are for relics.
enum class Trigger {
    Taken,
    Used,
    Held,
    Hit,
    Kill,
    Bank,
    Bounce,
    Recall,
    Chest,
    Dodge,
    Hurt,
    Heal,
    Gold,
    Shot,
    Reload,
    Swing
};
inline constexpr Names<16> kTriggerNames{"taken",  "used",   "held",   "hit",   "kill", "bank",
                                         "bounce", "recall", "chest",  "dodge", "hurt", "heal",
                                         "gold",   "shot",   "reload", "swing"};
constexpr const auto& names_of(Trigger /*any*/) {
    return kTriggerNames;
}

enum class Condition { Always, Hurt, Whole, ByLoot };
inline constexpr Names<4> kConditionNames{"always", "hurt", "whole", "by_loot"};

// The last four are for relics.
enum class Action { Heal, Pay, Shield, Fuel, Upgrade, Throw, Shoot, Drop, Load, Grant };
inline constexpr Names<10> kActionNames{"heal",  "pay",   "shield", "fuel", "upgrade",
                                        "throw", "shoot", "drop",   "load", "grant"};

// A standing change to one rule. The amounts that all relics grant add up.
enum class Perk {
    Health,       // more of it
    GatherReach,  // per cent
    RunSpeed,     // per cent
    GunDamage,    // per cent
    Miser,        // per cent of gun damage for each hundred gold in her wallet
    Pierce,       // more hits for all volleyed loot
    Homing,       // all volleyed loot homes
    Caltrops,     // the damage of a resting coin
    EagerChests,  // for how many ticks a chest's loot is ready to fly at enemies
    DodgeScoop,   // the dodge gathers, and launches as it ends
    Parry,        // per cent of its damage that a shot batted back does
    Fireproof,    // burning oil does not hurt her, and she does not slide
    Ransom,       // the gold that buys off one killing blow a level
};
inline constexpr Names<13> kPerkNames{
    "health",   "gather_reach", "run_speed",   "gun_damage", "miser",     "pierce", "homing",
    "caltrops", "eager_chests", "dodge_scoop", "parry",      "fireproof", "ransom"};

// What an item does. That uses one of it up, unless it is a relic.
struct Effect {
    Trigger trigger = Trigger::Used;
    Condition condition = Condition::Always;
    Action action = Action::Heal;
    std::int32_t amount = 1;
    std::int32_t every = 1;         // a relic acts on one in this many occasions
    ProjectileKindId projectile{};  // what is thrown or shot
    float spread_degrees = 0.0f;    // of what is shot
    ItemId item{};                  // what is dropped
    Perk perk{};                    // what is granted

    bool grants(Perk which) const { return action == Action::Grant && perk == which; }
};

}  // namespace gg
