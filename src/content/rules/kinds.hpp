#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/rules/effect.hpp"
#include "content/rules/enemy_kind.hpp"
#include "content/rules/volley.hpp"
#include "core/color.hpp"
#include "core/geometry.hpp"

// The items, loot tables, projectiles and hazards that data files define. Lengths are in pixels and
// speeds are in pixels per tick.
namespace gg {

enum class WeaponSlot { Sidearm, Long };
inline constexpr Names<2> kWeaponSlotNames{"sidearm", "long"};
constexpr const auto& names_of(WeaponSlot /*any*/) {
    return kWeaponSlotNames;
}

// A gun's cosmetic finish. Every name but "plain" is a suffix of the gun's sprite ids.
enum class GunFinish { Plain, Gilded, Rusted };
inline constexpr Names<3> kGunFinishNames{"plain", "gilded", "rusted"};
constexpr const auto& names_of(GunFinish /*any*/) {
    return kGunFinishNames;
}

struct WeaponKind {
    WeaponSlot slot = WeaponSlot::Sidearm;
    ProjectileKindId projectile{};
    std::int32_t rounds = 1;  // per clip
    std::int32_t reload_ticks = 0;
    std::int32_t cooldown_ticks = 0;
    bool automatic = false;  // fires for as long as the button is held
    std::int32_t pellets = 1;
    float spread_degrees = 0.0f;
    float recoil = 0.0f;
    float noise = 0.0f;              // how far a shot is heard
    std::int32_t despawn_ticks = 0;  // counted from when a player drops it; 0 for never
    std::string held_sprite{};
    std::string round_sprite{};  // shown in the HUD
    float muzzle = 0.0f;         // the distance from the body's centre to the barrel's tip
    std::string sound{};
    bool burns_powder = true;  // firing shows a muzzle flash and ejects a casing
};

enum class Shine { None, Glow, Sparkle };
inline constexpr Names<3> kShineNames{"none", "glow", "sparkle"};

// How often a relic is offered.
enum class Rarity { Common, Uncommon, Rare };
inline constexpr Names<3> kRarityNames{"common", "uncommon", "rare"};

struct ItemKind {
    std::string sprite{};  // if empty, the item is drawn as a gem
    Color color{};
    Shine shine = Shine::None;
    float shadow_width = 0.0f;
    std::string sound{};  // played on pickup
    std::int32_t max_stack = 1;
    std::int32_t pool = 0;
    bool goes_in_bag = true;
    bool powerup = false;    // held ready to throw; its count is its number of charges
    bool treasure = false;   // its worth rises with each kill that it makes
    bool relic = false;      // shared by all players, and kept until the run ends
    bool good = false;       // a grave good, which joins every pile and sells for its price
    bool is_key = false;     // the lodestone cannot pull it from where the level places it
    std::int32_t price = 0;  // per unit, at a stall
    Volley volley{};
    std::vector<DrawRule> draw_rules{};
    std::vector<Effect> effects{};
    std::optional<WeaponKind> weapon{};
    // These are for relics only.
    std::optional<Id<RelicFamily>> family{};
    Rarity rarity = Rarity::Common;
    bool cursed = false;  // it has a drawback, so it is never a prize
    std::int32_t max_rank = 1;
};

struct LootTableEntry {
    std::variant<ItemId, LootTableId> result{};
    double weight = 1.0;
    // The range of the item's count. For a nested table, it multiplies that table's count.
    std::int32_t min_count = 1;
    std::int32_t max_count = 1;
    SourceLocation where{};
};

struct LootTable {
    double nothing = 0.0;  // the chance of no drop, rolled before the weights
    std::vector<LootTableEntry> entries{};
};

// The projectile is thrown in an arc over everyone, and stops at the point aimed at.
struct Lob {
    float rise = 0.0f;
    float friction = 0.0f;
};

// The projectile waits where it lands, and ends when someone comes within reach.
struct Trap {
    float reach = 0.0f;
    bool lures = false;  // attracts greedy enemies
};

struct OilSpill {
    std::int32_t puddles = 1;
    std::int32_t ticks = 0;
    bool lit = false;
};

// The projectile circles the player who created it.
struct Orbit {
    float radius = 0.0f;
    float degrees = 0.0f;  // per tick
};

// A cloud that periodically heals its owner's side and damages the other side.
struct Aura {
    float radius = 0.0f;
    std::int32_t every_ticks = 1;
    std::int32_t heal = 0;
    std::int32_t damage = 0;
    float pull = 0.0f;  // the knock-back toward its centre
    StatusEffect effect{};
};

// A ring of child projectiles. The children may not have shards of their own.
struct Shards {
    ProjectileKindId projectile{};
    std::int32_t count = 1;
    SourceLocation where{};
};

// Anything that is shot or thrown. Each optional component adds one behaviour, and they can be
// combined freely.
struct ProjectileKind {
    std::string sprite{};
    bool spins = false;    // its frames are an animation, not directions
    std::string impact{};  // the sprite shown when it ends
    std::string impact_sound{};
    std::string bounce_sound{};
    Color glow{};
    float speed = 0.0f;
    std::int32_t life_ticks = 0;
    float radius = 0.0f;
    std::int32_t damage = 0;
    float knock = 0.0f;           // the knock-back speed
    std::int32_t bounces = 0;     // it breaks on the first hit after this many bounces
    std::int32_t pierces = 0;     // the targets that it passes through before a hit counts
    bool as_loot = false;         // guards and relics treat its damage as volleyed loot's
    float homing_degrees = 0.0f;  // per tick, toward the opponent that was nearest at launch
    bool ignites = false;         // ignites oil that it passes over
    std::int32_t burn_ticks = 0;  // how long an enemy that it hits is on fire
    std::optional<Lob> lob{};
    std::optional<Trap> trap{};
    std::optional<Orbit> orbit{};
    std::optional<Aura> aura{};
    std::optional<Shards> shards{};  // spawned when it ends
    std::optional<Burst> burst{};    // set off when it ends
    std::optional<OilSpill> oil{};   // spilled when it ends

    // Returns true for a stationary projectile that an enemy spawns under its target, to burst
    // there.
    bool is_mark() const { return speed == 0.0f && burst; }
};

enum class HazardStyle { Floor, Blade, Pit, Oil, Current };
inline constexpr Names<5> kHazardStyleNames{"floor", "blade", "pit", "oil", "current"};

// Floor and Blade hazards cycle through rest, warning and strike. For a Pit, the warning is the
// time spent on the edge and the strike is the fall. A Current only pushes things along.
struct HazardKind {
    HazardStyle style = HazardStyle::Floor;
    std::string look{};  // the prefix of its sprite and sound ids
    std::int32_t rest_ticks = 0;
    std::int32_t warn_ticks = 0;
    std::int32_t strike_ticks = 0;
    std::int32_t damage = 0;
    float knock = 0.0f;
    float radius = 0.0f;  // for Blade
    bool reaches_flyers = false;
    Vec2 flow{};                 // for Current
    bool draws_upright = false;  // the strike is drawn upright, not flat on the ground
    bool ignites = false;
};

}  // namespace gg
