#pragma once

#include <cstdint>
#include <optional>

#include "content/ids.hpp"
#include "content/rules/status_effect.hpp"

namespace gg {
namespace xml {
class Element;
}
struct Rules;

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
    Swing,
    Catch,
    Dig,
    Parry,
    Ransom,
    Tick
};
inline constexpr Names<21> kTriggerNames{"taken",  "used",   "held",   "hit",   "kill",  "bank",
                                         "bounce", "recall", "chest",  "dodge", "hurt",  "heal",
                                         "gold",   "shot",   "reload", "swing", "catch", "dig",
                                         "parry",  "ransom", "tick"};
constexpr const auto& names_of(Trigger /*any*/) {
    return kTriggerNames;
}

// Any item may use the first three conditions; the rest are for relics only.
enum class Condition { Always, Hurt, FullHealth, ByLoot, Banked, Dragged, Burning, Recalling };
inline constexpr Names<8> kConditionNames{"always", "hurt",    "whole",   "by_loot",
                                          "banked", "dragged", "burning", "recalling"};

// What an effect does. The actions after Throw are for relics only.
enum class Action {
    Heal,
    Pay,
    Shield,
    Fuel,
    Upgrade,
    Throw,
    Shoot,
    Drop,
    Load,
    Grant,
    Launch,
    Fling,
    Ignite,
    Afflict,
    Charge,
    Interest
};
inline constexpr Names<16> kActionNames{
    "heal", "pay",   "shield", "fuel",  "upgrade", "throw",   "shoot",  "drop",
    "load", "grant", "launch", "fling", "ignite",  "afflict", "charge", "interest"};

// A passive modifier that a relic grants. Amounts from several relics add up. Each comment says
// what the amount means or what the perk does.
enum class Perk {
    Health,         // extra maximum health
    GatherReach,    // bonus in per cent
    RunSpeed,       // bonus in per cent
    GunDamage,      // bonus in per cent
    Miser,          // per cent of extra gun damage for each 100 gold in the wallet
    Pierce,         // extra hits for all volleyed loot
    Homing,         // all volleyed loot homes in on enemies
    Caltrops,       // the damage that a resting coin does
    EagerChests,    // the ticks for which a chest's loot is ready to fly at enemies
    DodgeScoop,     // dodging gathers loot, and launches it when the dodge ends
    Parry,          // the damage of a deflected shot, in per cent of its own
    Fireproof,      // the player is immune to burning oil and does not slide
    Ransom,         // the gold that is paid to survive one lethal hit per level
    LootDamage,     // bonus in per cent, for volleyed and dragged loot
    BankDamage,     // bonus in per cent, for loot that has come off a wall
    DragDamage,     // bonus in per cent, for loot that is being reeled in
    WorthDamage,    // bonus in per cent for each step of worth that the loot has gained
    WealthDamage,   // bonus in per cent for each 500 gold that the thrower had
    BurningDamage,  // bonus in per cent, against a burning enemy
    StunnedDamage,  // bonus in per cent, against a stunned enemy
    FlameDamage,    // bonus in per cent on the damage of burning itself
    DamageTaken,    // extra damage to players, in per cent
    Healing,        // bonus in per cent
    Rebound,        // the per cent of missed loot that turns back as a bank shot
    BankAim,        // loot leaves a wall toward an enemy, with its range renewed
    Carom,          // loot comes off an enemy that it kills as it would off a wall
    DragSpeed,      // bonus to run speed in per cent, while the lodestone is on
    DragNet,        // the distance within which loot that is being reeled in destroys shots
    PileSpeed,      // bonus to run speed in per cent, while winding up
    DrawRate,       // bonus in per cent on how fast the wallet supplies a pile
    SteadyPile,     // a hit does not spill the pile
    MaxWorth,       // extra steps of worth that treasure can gain
    KillGold,       // extra gold for a kill by a piece of loot, before the bounty caps it
    Bounty,         // bonus in per cent on what a kill by loot earns
};
inline constexpr Names<34> kPerkNames{
    "health",       "gather_reach", "run_speed",     "gun_damage",     "miser",
    "pierce",       "homing",       "caltrops",      "eager_chests",   "dodge_scoop",
    "parry",        "fireproof",    "ransom",        "loot_damage",    "bank_damage",
    "drag_damage",  "worth_damage", "wealth_damage", "burning_damage", "stunned_damage",
    "flame_damage", "damage_taken", "healing",       "rebound",        "bank_aim",
    "carom",        "drag_speed",   "drag_net",      "pile_speed",     "draw_rate",
    "steady_pile",  "most_worth",   "kill_gold",     "bounty"};

inline constexpr std::int32_t kMaxRelicRank = 2;

// An item's effect. Applying it consumes one of the item, unless the item is a relic.
struct Effect {
    Trigger trigger = Trigger::Used;
    Condition condition = Condition::Always;
    Action action = Action::Heal;
    std::int32_t amount = 1;
    std::int32_t every = 1;         // a relic acts once in this many triggers
    ProjectileKindId projectile{};  // for Throw and Shoot
    float spread_degrees = 0.0f;    // for Shoot and Launch
    ItemId item{};                  // for Drop, Launch and Fling
    Perk perk{};                    // for Grant
    std::int32_t rank = 1;          // the relic's lowest rank that has this effect
    std::optional<ItemId> with{};   // if set, it counts or changes only what this item does
    std::int32_t min_pieces = 0;    // for Swing: the smallest pile that counts
    std::int32_t cooldown_ticks = 0;
    std::optional<std::int32_t> max_per_tick{};
    // For Drop and Launch, the stacks near the player at which it stops. For Interest, the most
    // gold.
    std::optional<std::int32_t> limit{};
    float radius = 0.0f;    // for Fling, Ignite and Afflict
    StatusEffect status{};  // for Afflict

    bool grants(Perk which) const { return action == Action::Grant && perk == which; }
};

// An item is used up by its effects. A relic and a family are not, and only a relic has ranks.
enum class EffectOwner { Item, Relic, Family };

Effect read_effect(const xml::Element& element, const Rules& rules, EffectOwner owner);

}  // namespace gg
