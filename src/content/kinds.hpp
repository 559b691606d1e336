#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/effect.hpp"
#include "content/enemy_kind.hpp"
#include "core/color.hpp"
#include "core/geometry.hpp"

// What the data files define. Lengths are pixels and speeds are pixels per tick.
namespace gg {

// Plain loot stops at the first enemy. A ricochet turns on the nearest after each hit, piercing
// loot flies straight on, and homing loot curves toward the nearest from the start.
enum class VolleyStyle { Plain, Ricochet, Pierce, Home };
inline constexpr Names<4> kVolleyStyleNames{"plain", "ricochet", "pierce", "home"};

inline constexpr std::int32_t kMostVolleyHits = 12;

struct Volley {
    VolleyStyle style = VolleyStyle::Plain;
    std::optional<std::int32_t> damage{};  // with none, the tuning's
    std::int32_t hits = 1;                 // its flight ends with the last
};

enum class WeaponSlot { Sidearm, Long };
inline constexpr Names<2> kWeaponSlotNames{"sidearm", "long"};
constexpr const auto& names_of(WeaponSlot /*any*/) {
    return kWeaponSlotNames;
}

// The finish of one gun. Each but the first is a suffix to the ids of its sprites.
enum class Look { Plain, Gilded, Rusted };
inline constexpr Names<3> kLookNames{"plain", "gilded", "rusted"};
constexpr const auto& names_of(Look /*any*/) {
    return kLookNames;
}

struct WeaponKind {
    WeaponSlot slot = WeaponSlot::Sidearm;
    ProjectileKindId projectile{};
    std::int32_t rounds = 1;  // that one clip gives
    std::int32_t reload_ticks = 0;
    std::int32_t cooldown_ticks = 0;
    bool automatic = false;  // fires for as long as the button is held
    std::int32_t pellets = 1;
    float spread_degrees = 0.0f;
    float recoil = 0.0f;
    float noise = 0.0f;              // how far a shot is heard
    std::int32_t despawn_ticks = 0;  // after a player drops it; 0 for never
    std::string held_sprite{};
    std::string round_sprite{};  // in the HUD
    float muzzle = 0.0f;         // from the body's middle to the end of the drawn barrel
    std::string sound{};
    bool burns_powder = true;  // a shot has a flash and throws a casing
};

enum class Shine { None, Glow, Sparkle };
inline constexpr Names<3> kShineNames{"none", "glow", "sparkle"};

struct ItemKind {
    std::string sprite{};  // with none it is drawn as a gem
    Color color{};
    Shine shine = Shine::None;
    float shadow_width = 0.0f;
    std::string sound{};  // of being taken
    std::int32_t max_stack = 1;
    std::int32_t pool = 0;
    bool goes_in_bag = true;
    bool powerup = false;    // it is held ready to throw, and its count is its charges
    bool treasure = false;   // its worth rises with the kills it makes
    bool relic = false;      // it is kept by all the players together, to the end of the run
    std::int32_t price = 0;  // of one, at a stall
    Volley volley{};
    std::vector<Effect> effects{};
    std::optional<WeaponKind> weapon{};
};

struct TableEntry {
    std::variant<ItemId, TableId> gives{};
    double weight = 1.0;
    std::int32_t least = 1;  // of the item, or times the count that the other table gives
    std::int32_t most = 1;
    Where where{};
};

struct Table {
    double nothing = 0.0;  // the chance of it, rolled before the weights
    std::vector<TableEntry> entries{};
};

// Thrown in an arc to stop at the point aimed at. It sails over everyone.
struct Lob {
    float rise = 0.0f;
    float friction = 0.0f;
};

// Once at rest it waits, and ends when someone comes within reach.
struct Trap {
    float reach = 0.0f;
    bool lures = false;  // the greedy go for it
};

struct Spillage {
    std::int32_t puddles = 1;
    std::int32_t ticks = 0;
    bool lit = false;
};

// It circles the player who made it.
struct Orbit {
    float radius = 0.0f;
    float degrees = 0.0f;  // a tick
};

// A cloud that every so often heals its maker's side and hurts the other.
struct Aura {
    float radius = 0.0f;
    std::int32_t every_ticks = 1;
    std::int32_t heal = 0;
    std::int32_t damage = 0;
};

// A ring of other projectiles, which have no shards of their own.
struct Shards {
    ProjectileKindId projectile{};
    std::int32_t count = 1;
    Where where{};
};

// Anything shot or thrown. Each optional part adds one behaviour, and any can be combined.
struct ProjectileKind {
    std::string sprite{};
    bool spins = false;    // its frames are an animation, not directions
    std::string impact{};  // the sprite of its end
    std::string impact_sound{};
    std::string bounce_sound{};
    Color glow{};
    float speed = 0.0f;
    std::int32_t life_ticks = 0;
    float radius = 0.0f;
    std::int32_t damage = 0;
    float knock = 0.0f;           // the speed it gives to whom it hits
    std::int32_t bounces = 0;     // it breaks on the hit that exceeds these
    std::int32_t pierces = 0;     // it passes through this many before a hit counts as that
    bool as_loot = false;         // to guards and relics its blows are those of volleyed loot
    float homing_degrees = 0.0f;  // a tick, toward the foe that was nearest when it was thrown
    bool ignites = false;         // oil that it passes over
    std::optional<Lob> lob{};
    std::optional<Trap> trap{};
    std::optional<Orbit> orbit{};
    std::optional<Aura> aura{};
    std::optional<Shards> shards{};  // at its end
    std::optional<Burst> burst{};    // at its end
    std::optional<Spillage> oil{};   // at its end

    // Whether an enemy lays it under its prey, to burst there.
    bool is_mark() const { return speed == 0.0f && burst; }
};

enum class HazardStyle { Floor, Blade, Pit, Oil, Current };
inline constexpr Names<5> kHazardStyleNames{"floor", "blade", "pit", "oil", "current"};

// A floor or a blade rests, warns and strikes, round and round. A pit warns whoever is on its
// brink, and strikes while she falls. A current only carries things along.
struct HazardKind {
    HazardStyle style = HazardStyle::Floor;
    std::string look{};  // the start of its sprites' and sounds' ids
    std::int32_t rest_ticks = 0;
    std::int32_t warn_ticks = 0;
    std::int32_t strike_ticks = 0;
    std::int32_t damage = 0;
    float knock = 0.0f;
    float radius = 0.0f;  // of a blade
    bool reaches_flyers = false;
    Vec2 flow{};          // of a current
    bool towers = false;  // its strike is drawn standing up from the ground
    bool ignites = false;
};

}  // namespace gg
