#pragma once

#include <cstdint>

#include "content/ids.hpp"

namespace gg {

// When an effect fires. Any item may use the first two triggers; the rest are for relics only.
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

enum class Condition { Always, Hurt, FullHealth, ByLoot };
inline constexpr Names<4> kConditionNames{"always", "hurt", "whole", "by_loot"};

// What an effect does. The last four actions are for relics only.
enum class Action { Heal, Pay, Shield, Fuel, Upgrade, Throw, Shoot, Drop, Load, Grant };
inline constexpr Names<10> kActionNames{"heal",  "pay",   "shield", "fuel", "upgrade",
                                        "throw", "shoot", "drop",   "load", "grant"};

// A passive modifier that a relic grants. Amounts from several relics add up. Each comment says
// what the amount means or what the perk does.
enum class Perk {
    Health,       // extra maximum health
    GatherReach,  // bonus in per cent
    RunSpeed,     // bonus in per cent
    GunDamage,    // bonus in per cent
    Miser,        // per cent of extra gun damage for each 100 gold in the wallet
    Pierce,       // extra hits for all volleyed loot
    Homing,       // all volleyed loot homes in on enemies
    Caltrops,     // the damage that a resting coin does
    EagerChests,  // the ticks for which a chest's loot is ready to fly at enemies
    DodgeScoop,   // dodging gathers loot, and launches it when the dodge ends
    Parry,        // the damage of a deflected shot, in per cent of its own
    Fireproof,    // the player is immune to burning oil and does not slide
    Ransom,       // the gold that is paid to survive one lethal hit per level
};
inline constexpr Names<13> kPerkNames{
    "health",   "gather_reach", "run_speed",   "gun_damage", "miser",     "pierce", "homing",
    "caltrops", "eager_chests", "dodge_scoop", "parry",      "fireproof", "ransom"};

// An item's effect. Applying it consumes one of the item, unless the item is a relic.
struct Effect {
    Trigger trigger = Trigger::Used;
    Condition condition = Condition::Always;
    Action action = Action::Heal;
    std::int32_t amount = 1;
    std::int32_t every = 1;         // a relic acts once in this many triggers
    ProjectileKindId projectile{};  // for Throw and Shoot
    float spread_degrees = 0.0f;    // for Shoot
    ItemId item{};                  // for Drop
    Perk perk{};                    // for Grant

    bool grants(Perk which) const { return action == Action::Grant && perk == which; }
};

}  // namespace gg
