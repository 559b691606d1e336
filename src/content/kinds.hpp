#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/catalog.hpp"
#include "core/color.hpp"
#include "core/geometry.hpp"

// What the data files define. Lengths are pixels and speeds are pixels per tick.
// Each list of names spells its enum's values as the files do.
namespace gg {

struct ItemKind;
struct Table;
struct EnemyKind;
struct ProjectileKind;
struct HazardKind;
using ItemId = Id<ItemKind>;
using TableId = Id<Table>;
using EnemyKindId = Id<EnemyKind>;
using ProjectileKindId = Id<ProjectileKind>;
using HazardKindId = Id<HazardKind>;

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

template <class Enum, std::size_t Count>
constexpr std::string_view name_in(const Names<Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

enum class Trigger { Taken, Used };
inline constexpr Names<2> kTriggerNames{"taken", "used"};

enum class Condition { Always, Hurt, Whole };
inline constexpr Names<3> kConditionNames{"always", "hurt", "whole"};

enum class Action { Heal, Pay, Shield, Fuel, Upgrade, Throw };
inline constexpr Names<6> kActionNames{"heal", "pay", "shield", "fuel", "upgrade", "throw"};

// What one of an item does. Doing it uses that one up.
struct Effect {
    Trigger trigger = Trigger::Used;
    Condition condition = Condition::Always;
    Action action = Action::Heal;
    std::int32_t amount = 1;
    ProjectileKindId projectile{};  // what is thrown
};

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

// The finish of one gun. Each but the first is a suffix to the ids of its sprites.
enum class Look { Plain, Gilded, Rusted };
inline constexpr Names<3> kLookNames{"plain", "gilded", "rusted"};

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
};

// Adding black light changes nothing.
inline constexpr Color kNoGlow{0, 0, 0};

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
    bool powerup = false;   // it is held ready to throw, and its count is its charges
    bool treasure = false;  // its worth rises with the kills it makes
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

// An explosion. It hurts everyone in its radius, and sets oil alight.
struct Burst {
    float radius = 0.0f;
    std::int32_t damage = 0;
    float knock = 0.0f;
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
    float homing_degrees = 0.0f;  // a tick, toward the foe that was nearest when it was thrown
    bool ignites = false;         // oil that it passes over
    std::optional<Lob> lob{};
    std::optional<Trap> trap{};
    std::optional<Burst> burst{};   // at its end
    std::optional<Spillage> oil{};  // at its end
};

enum class HazardStyle { Floor, Blade, Pit, Oil };
inline constexpr Names<4> kHazardStyleNames{"floor", "blade", "pit", "oil"};

// A floor or a blade rests, warns and strikes, round and round. A pit warns whoever is on its
// brink, and strikes while she falls.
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
    bool ignites = false;
};

// What an enemy does once it has a clear way to its prey.
enum class Approach { Chase, KeepAway, Circle };
inline constexpr Names<3> kApproachNames{"chase", "keep_away", "circle"};

// A dash with no projectile hurts whom it runs into.
struct Attack {
    float range = 0.0f;
    std::int32_t warn_ticks = 0;
    std::int32_t ticks = 0;
    std::int32_t recover_ticks = 0;
    std::int32_t cooldown_ticks = 0;
    float dash_speed = 0.0f;
    float reach = 0.0f;
    std::int32_t damage = 0;
    float knock = 0.0f;
    std::optional<ProjectileKindId> projectile{};
    std::int32_t shots = 1;
    float spread_degrees = 0.0f;
};

// It goes for loot before players, eats it, and gives it back with interest when it dies.
struct Greed {
    float sight = 0.0f;
    std::int32_t eat_ticks = 0;
    std::int32_t most_stacks = 0;
    std::int32_t hp_per_stack = 0;
    std::int32_t interest_per_thousand = 0;  // added to its treasure, rounded up
};

struct EnemyKind {
    std::string look{};  // the start of its sprites' and sounds' ids
    std::int32_t hp = 1;
    float radius = 0.0f;  // of its feet, among other enemies
    float mass = 1.0f;    // divides knock-back
    float hover = 0.0f;   // how high it is drawn, and drops its loot from
    Box body{};           // all that is drawn of it, measured on the screen from its feet
    std::optional<TableId> table{};
    Approach approach = Approach::Chase;
    float speed = 0.0f;
    float keep_distance = 0.0f;
    float stride = 0.0f;  // between footsteps; 0 for none
    bool passes_walls = false;
    bool disguised = false;  // asleep it passes for a chest, and no noise wakes it
    Color glow{};
    Attack attack{};
    std::optional<Greed> greed{};
};

}  // namespace gg
