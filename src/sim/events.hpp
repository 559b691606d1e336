#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/state/loot.hpp"

// Gives an event its name in scripts, and lists its fields.
#define GG_EVENT(name, ...)                         \
    static constexpr std::string_view kType = name; \
    GG_FIELDS(__VA_ARGS__)

// What happened in a tick, for picture, sound and scripts. An event carries all that a listener
// needs, because its subject may be gone by then. No rule reads events.
namespace gg {

struct LootCollected {
    PlayerIndex player;
    ItemId item;
    std::int32_t count;
    std::int32_t worth;
    bool stays_taken;  // it has a save_id
    Vec2 position;
    GG_EVENT("loot_collected", player, item, count, worth, stays_taken, position)
};
struct LootDropped {
    PlayerIndex player;
    ItemId item;
    std::int32_t count;
    Vec2 position;
    GG_EVENT("loot_dropped", player, item, count, position)
};
struct LootVanished {
    ItemId item;
    std::int32_t count;
    Vec2 position;
    GG_EVENT("loot_vanished", item, count, position)
};
struct LootLanded {
    ItemId item;
    Vec2 position;
    GG_EVENT("loot_landed", item, position)
};
struct LootBanked {
    ItemId item;
    Vec2 position;
    GG_EVENT("loot_banked", item, position)
};
struct WorthRaised {
    PlayerIndex player;
    ItemId item;
    std::int32_t worth;
    bool banked;
    Vec2 position;
    GG_EVENT("worth_raised", player, item, worth, banked, position)
};
struct ItemUsed {
    PlayerIndex player;
    ItemId item;
    Vec2 position;
    GG_EVENT("item_used", player, item, position)
};

enum class Cause { Shot, Shovel, Loot, Claw, Burst, Hazard, Fire, Fall };
inline constexpr Names<8> kCauseNames{"shot",  "shovel", "loot", "claw",
                                      "burst", "hazard", "fire", "fall"};

enum class Gait { Walk, Run };
inline constexpr Names<2> kGaitNames{"walk", "run"};

struct Footstep {
    PlayerIndex player;
    std::string surface;  // "default" where the level names none
    Gait gait;
    Vec2 position;
    GG_EVENT("footstep", player, surface, gait, position)
};
struct PlayerDodged {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("player_dodged", player, position)
};
struct PlayerHurt {
    PlayerIndex player;
    Cause cause;
    std::int32_t damage;
    std::int32_t shielded;  // the part of it that her shield took
    Vec2 direction;
    Vec2 position;
    GG_EVENT("player_hurt", player, cause, damage, shielded, direction, position)

    bool wholly_shielded() const { return shielded > 0 && shielded == damage; }
};
struct PlayerHealed {
    PlayerIndex player;
    std::int32_t amount;
    Vec2 position;
    GG_EVENT("player_healed", player, amount, position)
};
struct PlayerTottered {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("player_tottered", player, position)
};
struct PlayerFell {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("player_fell", player, position)
};
struct PlayerDied {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("player_died", player, position)
};

struct ShotFired {
    PlayerIndex player;
    ItemId item;
    Vec2 direction;
    Vec2 position;
    GG_EVENT("shot_fired", player, item, direction, position)
};
struct WeaponSwapped {
    PlayerIndex player;
    ItemId item;
    Vec2 position;
    GG_EVENT("weapon_swapped", player, item, position)
};
struct GunClicked {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("gun_clicked", player, position)
};
struct ReloadStarted {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("reload_started", player, position)
};
struct ReloadFinished {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("reload_finished", player, position)
};
struct ProjectileThrown {
    PlayerIndex player;
    ProjectileKindId kind;
    Vec2 position;
    GG_EVENT("projectile_thrown", player, kind, position)
};
struct ProjectileBounced {
    ProjectileKindId kind;
    Vec2 position;
    GG_EVENT("projectile_bounced", kind, position)
};
struct ProjectileBroke {
    ProjectileKindId kind;
    bool on_target;
    Vec2 position;
    GG_EVENT("projectile_broke", kind, on_target, position)
};

struct ShovelRaised {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("shovel_raised", player, position)
};
struct ShovelReadied {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("shovel_readied", player, position)
};
struct ShovelSwung {
    PlayerIndex player;
    std::int32_t launched;  // stacks, the staked ones included
    std::int32_t staked;
    Vec2 direction;
    Vec2 position;
    GG_EVENT("shovel_swung", player, launched, staked, direction, position)
};
struct LodestoneDrained {
    PlayerIndex player;
    Vec2 position;
    GG_EVENT("lodestone_drained", player, position)
};

struct EnemyRose {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_EVENT("enemy_rose", id, kind, position)
};
struct EnemyWoke {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_EVENT("enemy_woke", id, kind, position)
};
struct EnemyWarned {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_EVENT("enemy_warned", id, kind, position)
};
struct EnemyAttacked {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_EVENT("enemy_attacked", id, kind, position)
};
struct EnemyFootstep {
    Serial id;
    EnemyKindId kind;
    std::string surface;
    Gait gait;
    Vec2 position;
    GG_EVENT("enemy_footstep", id, kind, surface, gait, position)
};
struct EnemyAte {
    Serial id;
    EnemyKindId kind;
    ItemId item;
    std::int32_t count;
    Vec2 position;
    GG_EVENT("enemy_ate", id, kind, item, count, position)
};
struct EnemyHurt {
    Serial id;
    EnemyKindId kind;
    std::optional<PlayerIndex> player;
    Cause cause;
    std::int32_t damage;
    Vec2 direction;
    Vec2 position;
    GG_EVENT("enemy_hurt", id, kind, player, cause, damage, direction, position)
};
struct EnemyDied {
    Serial id;
    EnemyKindId kind;
    std::optional<PlayerIndex> player;
    Cause cause;
    Vec2 direction;
    Vec2 position;
    GG_EVENT("enemy_died", id, kind, player, cause, direction, position)
};

struct ChestOpened {
    PlayerIndex player;
    Serial id;
    Vec2 position;
    GG_EVENT("chest_opened", player, id, position)
};
struct BoxOpened {
    PlayerIndex player;
    Serial id;
    Vec2 position;
    GG_EVENT("box_opened", player, id, position)
};
struct BoxClosed {
    Serial id;
    Vec2 position;
    GG_EVENT("box_closed", id, position)
};
struct BoxReadied {
    Serial id;
    Vec2 position;
    GG_EVENT("box_readied", id, position)
};
struct CrateAppeared {
    Serial id;
    Vec2 position;
    GG_EVENT("crate_appeared", id, position)
};
struct CrateTaken {
    PlayerIndex player;
    std::optional<ItemId> item;
    std::int32_t count;
    Vec2 position;
    GG_EVENT("crate_taken", player, item, count, position)
};
struct BreakableHit {
    Serial id;
    bool smashed;
    Vec2 direction;
    Vec2 position;
    GG_EVENT("breakable_hit", id, smashed, direction, position)
};

struct BarrelHit {
    Serial id;
    bool lit;
    Vec2 position;
    GG_EVENT("barrel_hit", id, lit, position)
};
struct BarrelFell {
    Serial id;
    Vec2 position;
    GG_EVENT("barrel_fell", id, position)
};
struct Exploded {
    float radius;
    Vec2 position;
    GG_EVENT("exploded", radius, position)
};
struct OilLit {
    Vec2 position;
    GG_EVENT("oil_lit", position)
};
struct HazardWarned {
    HazardKindId kind;
    Vec2 position;
    GG_EVENT("hazard_warned", kind, position)
};
struct HazardStruck {
    HazardKindId kind;
    Vec2 position;
    GG_EVENT("hazard_struck", kind, position)
};

struct GateOpened {
    Vec2 position;
    GG_EVENT("gate_opened", position)
};
struct DawnNeared {
    std::int32_t seconds;
    GG_EVENT("dawn_neared", seconds)
};
struct NightEnded {
    bool won;
    GG_EVENT("night_ended", won)
};

using Event =
    std::variant<LootCollected, LootDropped, LootVanished, LootLanded, LootBanked, WorthRaised,
                 ItemUsed, Footstep, PlayerDodged, PlayerHurt, PlayerHealed, PlayerTottered,
                 PlayerFell, PlayerDied, ShotFired, WeaponSwapped, GunClicked, ReloadStarted,
                 ReloadFinished, ProjectileThrown, ProjectileBounced, ProjectileBroke, ShovelRaised,
                 ShovelReadied, ShovelSwung, LodestoneDrained, EnemyRose, EnemyWoke, EnemyWarned,
                 EnemyAttacked, EnemyFootstep, EnemyAte, EnemyHurt, EnemyDied, ChestOpened,
                 BoxOpened, BoxClosed, BoxReadied, CrateAppeared, CrateTaken, BreakableHit,
                 BarrelHit, BarrelFell, Exploded, OilLit, HazardWarned, HazardStruck, GateOpened,
                 DawnNeared, NightEnded>;
using Events = std::vector<Event>;

}  // namespace gg
