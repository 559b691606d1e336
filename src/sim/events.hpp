#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/state/cause.hpp"
#include "sim/state/loot.hpp"
#include "sim/state/pile.hpp"

// Events report what happened in a tick, for rendering, audio and scripts. An event carries all the
// data that a listener needs, because its subject may no longer exist. No rule reads events.
namespace gg {

enum class Gait { Walk, Run };
inline constexpr Names<2> kGaitNames{"walk", "run"};
constexpr const auto& names_of(Gait /*any*/) {
    return kGaitNames;
}

// Loot and items.

struct LootCollected {
    PlayerIndex player;
    ItemId item;
    std::int32_t count;
    std::int32_t worth;
    bool stays_taken;  // true if the loot has a save_id
    Vec2 position;
    Serial id = 0;
    GG_TAGGED("loot_collected", player, item, count, worth, stays_taken, position, id)
};
struct LootDropped {
    PlayerIndex player;
    ItemId item;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("loot_dropped", player, item, count, position)
};
struct LootVanished {
    ItemId item;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("loot_vanished", item, count, position)
};
struct LootLanded {
    ItemId item;
    Vec2 position;
    GG_TAGGED("loot_landed", item, position)
};
struct LootBanked {
    ItemId item;
    Vec2 position;
    GG_TAGGED("loot_banked", item, position)
};
struct WorthRaised {
    PlayerIndex player;
    ItemId item;
    std::int32_t worth;
    bool banked;
    Vec2 position;
    GG_TAGGED("worth_raised", player, item, worth, banked, position)
};
struct ItemUsed {
    PlayerIndex player;
    ItemId item;
    Vec2 position;
    GG_TAGGED("item_used", player, item, position)
};
struct RelicTaken {
    PlayerIndex player;
    ItemId item;
    Vec2 position;
    GG_TAGGED("relic_taken", player, item, position)
};
struct RelicActed {
    PlayerIndex player;
    ItemId item;
    Vec2 position;
    GG_TAGGED("relic_acted", player, item, position)
};
struct Purchased {
    PlayerIndex player;
    ItemId item;
    std::int32_t count;
    std::int32_t price;
    bool is_unlock;
    Vec2 position;
    GG_TAGGED("purchased", player, item, count, price, is_unlock, position)
};
struct PurchaseRefused {
    PlayerIndex player;
    ItemId item;
    std::int32_t price;
    Vec2 position;
    GG_TAGGED("purchase_refused", player, item, price, position)
};

// Players.

struct Footstep {
    PlayerIndex player;
    std::string surface;  // "default" where the level names none
    Gait gait;
    Vec2 position;
    GG_TAGGED("footstep", player, surface, gait, position)
};
struct PlayerDodged {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("player_dodged", player, position)
};
struct PlayerHurt {
    PlayerIndex player;
    Cause cause;
    std::int32_t damage;
    std::int32_t shielded;  // the part of the damage that the shield absorbed
    Vec2 direction;
    Vec2 position;
    GG_TAGGED("player_hurt", player, cause, damage, shielded, direction, position)

    bool fully_shielded() const { return shielded > 0 && shielded == damage; }
};
struct PlayerHealed {
    PlayerIndex player;
    std::int32_t amount;
    Vec2 position;
    GG_TAGGED("player_healed", player, amount, position)
};
struct PlayerTottered {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("player_tottered", player, position)
};
struct PlayerFell {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("player_fell", player, position)
};
struct PlayerDied {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("player_died", player, position)
};
struct PlayerRevived {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("player_revived", player, position)
};

struct PlayerLeft {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("player_left", player, position)
};

struct PlayerJoined {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("player_joined", player, position)
};

struct SpotMarked {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("spot_marked", player, position)
};

// Weapons.

struct ShotFired {
    PlayerIndex player;
    ItemId item;
    Vec2 direction;
    Vec2 position;
    GG_TAGGED("shot_fired", player, item, direction, position)
};
struct WeaponSwapped {
    PlayerIndex player;
    ItemId item;
    Vec2 position;
    GG_TAGGED("weapon_swapped", player, item, position)
};
struct GunClicked {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("gun_clicked", player, position)
};
struct ReloadStarted {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("reload_started", player, position)
};
struct ReloadFinished {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("reload_finished", player, position)
};
struct ProjectileThrown {
    PlayerIndex player;
    ProjectileKindId kind;
    Vec2 position;
    GG_TAGGED("projectile_thrown", player, kind, position)
};
struct ProjectileBounced {
    ProjectileKindId kind;
    Vec2 position;
    GG_TAGGED("projectile_bounced", kind, position)
};
struct ProjectileBroke {
    ProjectileKindId kind;
    bool on_target;
    Vec2 position;
    GG_TAGGED("projectile_broke", kind, on_target, position)
};
struct ShovelRaised {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("shovel_raised", player, position)
};
struct ShovelReadied {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("shovel_readied", player, position)
};
struct ShovelSwung {
    PlayerIndex player;
    std::int32_t launched;  // stacks, the staked ones included
    std::int32_t staked;
    Vec2 direction;
    Vec2 position;
    VolleyTier tier = VolleyTier::Plain;
    GG_TAGGED("shovel_swung", player, launched, staked, direction, position, tier)
};
struct LodestoneDrained {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("lodestone_drained", player, position)
};

// Piles, rallies and grave goods.

struct PileGrew {
    PlayerIndex player;
    std::int32_t pieces;
    Vec2 position;
    GG_TAGGED("pile_grew", player, pieces, position)
};
struct TierReached {
    PlayerIndex player;
    VolleyTier tier;
    Vec2 position;
    GG_TAGGED("tier_reached", player, tier, position)
};
struct PileSpilled {
    PlayerIndex player;
    std::int32_t pieces;
    Vec2 position;
    GG_TAGGED("pile_spilled", player, pieces, position)
};
struct RallyRaised {
    PlayerIndex player;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("rally_raised", player, count, position)
};
struct RallyEnded {
    PlayerIndex player;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("rally_ended", player, count, position)
};
struct BountyEarned {
    PlayerIndex player;
    std::int32_t gold;  // it includes the worth that the killing piece gained
    Vec2 position;
    GG_TAGGED("bounty_earned", player, gold, position)
};
struct GoodStruck {
    PlayerIndex player;
    ItemId item;
    Vec2 position;
    GG_TAGGED("good_struck", player, item, position)
};
struct GoodSold {
    PlayerIndex player;
    ItemId item;
    std::int32_t price;
    Vec2 position;
    GG_TAGGED("good_sold", player, item, price, position)
};
struct TraderGreeted {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("trader_greeted", player, position)
};

// Enemies.

struct EnemyRose {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_TAGGED("enemy_rose", id, kind, position)
};
struct EnemyWoke {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_TAGGED("enemy_woke", id, kind, position)
};
struct EnemyWarned {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_TAGGED("enemy_warned", id, kind, position)
};
struct EnemyAttacked {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_TAGGED("enemy_attacked", id, kind, position)
};
struct EnemyFootstep {
    Serial id;
    EnemyKindId kind;
    std::string surface;
    Gait gait;
    Vec2 position;
    GG_TAGGED("enemy_footstep", id, kind, surface, gait, position)
};
struct EnemyAte {
    Serial id;
    EnemyKindId kind;
    ItemId item;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("enemy_ate", id, kind, item, count, position)
};
struct EnemyHurt {
    Serial id;
    EnemyKindId kind;
    std::optional<PlayerIndex> player;
    Cause cause;
    std::int32_t damage;
    Vec2 direction;
    Vec2 position;
    GG_TAGGED("enemy_hurt", id, kind, player, cause, damage, direction, position)
};
struct EnemyDied {
    Serial id;
    EnemyKindId kind;
    std::optional<PlayerIndex> player;
    Cause cause;
    Vec2 direction;
    Vec2 position;
    GG_TAGGED("enemy_died", id, kind, player, cause, direction, position)
};
struct HitBlocked {
    Serial id;
    EnemyKindId kind;
    Vec2 direction;
    Vec2 position;
    GG_TAGGED("blow_blocked", id, kind, direction, position)
};
struct PlatesShed {
    Serial id;
    EnemyKindId kind;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("plates_shed", id, kind, count, position)
};
struct EnemyStunned {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_TAGGED("enemy_stunned", id, kind, position)
};
// An enemy began a vacuum or a tide.
struct SweepBegan {
    Serial id;
    bool is_vacuum;
    Vec2 position;
    GG_TAGGED("sweep_began", id, is_vacuum, position)
};
struct PhaseBegan {
    Serial id;
    EnemyKindId kind;
    std::int32_t phase;
    Vec2 position;
    GG_TAGGED("phase_began", id, kind, phase, position)
};

// Props and hazards.

struct ChestOpened {
    PlayerIndex player;
    Serial id;
    Vec2 position;
    GG_TAGGED("chest_opened", player, id, position)
};
struct ChestRefilled {
    Serial id;
    Vec2 position;
    GG_TAGGED("chest_refilled", id, position)
};
// A player threw one spadeful of earth.
struct GraveDug {
    PlayerIndex player;
    Serial id;
    Vec2 position;
    GG_TAGGED("grave_dug", player, id, position)
};
struct GraveOpened {
    PlayerIndex player;
    Serial id;
    Vec2 position;
    GG_TAGGED("grave_opened", player, id, position)
};
struct GraveFilled {
    Serial id;
    Vec2 position;
    GG_TAGGED("grave_filled", id, position)
};
struct BoxOpened {
    PlayerIndex player;
    Serial id;
    Vec2 position;
    GG_TAGGED("box_opened", player, id, position)
};
struct BoxClosed {
    Serial id;
    Vec2 position;
    GG_TAGGED("box_closed", id, position)
};
struct BoxReadied {
    Serial id;
    Vec2 position;
    GG_TAGGED("box_readied", id, position)
};
struct CrateAppeared {
    Serial id;
    Vec2 position;
    GG_TAGGED("crate_appeared", id, position)
};
struct CrateTaken {
    PlayerIndex player;
    std::optional<ItemId> item;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("crate_taken", player, item, count, position)
};
struct BreakableHit {
    Serial id;
    bool smashed;
    Vec2 direction;
    Vec2 position;
    bool solid = false;
    GG_TAGGED("breakable_hit", id, smashed, direction, position, solid)
};
struct BarrelHit {
    Serial id;
    bool lit;
    Vec2 position;
    GG_TAGGED("barrel_hit", id, lit, position)
};
struct BarrelFell {
    Serial id;
    Vec2 position;
    GG_TAGGED("barrel_fell", id, position)
};
struct Exploded {
    float radius;
    Vec2 position;
    BurstStyle style;
    GG_TAGGED("exploded", radius, position, style)
};
struct OilLit {
    Vec2 position;
    GG_TAGGED("oil_lit", position)
};
struct HazardWarned {
    HazardKindId kind;
    Vec2 position;
    GG_TAGGED("hazard_warned", kind, position)
};
struct HazardStruck {
    HazardKindId kind;
    Vec2 position;
    GG_TAGGED("hazard_struck", kind, position)
};

// Wiring.

struct SwitchToggled {
    Serial id;
    bool on;
    bool by_loot;
    Vec2 position;
    GG_TAGGED("switch_toggled", id, on, by_loot, position)
};

// Loot hit a bank-shot switch without bouncing first.
struct SwitchMissed {
    Serial id;
    Vec2 position;
    GG_TAGGED("switch_missed", id, position)
};

struct PlateChanged {
    Serial id;
    bool on;
    Vec2 position;
    GG_TAGGED("plate_changed", id, on, position)
};

// A player put gold from the wallet on a plate.
struct GoldLaid {
    PlayerIndex player;
    std::int32_t gold;
    Vec2 position;
    GG_TAGGED("gold_laid", player, gold, position)
};

struct TriggerEntered {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("trigger_entered", player, position)
};

struct DoorOpened {
    Serial id;
    Vec2 position;
    GG_TAGGED("door_opened", id, position)
};

struct DoorClosed {
    Serial id;
    Vec2 position;
    GG_TAGGED("door_closed", id, position)
};

struct DoorUnlocked {
    PlayerIndex player;
    Serial id;
    ItemId item;
    Vec2 position;
    GG_TAGGED("door_unlocked", player, id, item, position)
};

// A player tried a door that stays shut, or lacked the gold for a plate.
struct UseRefused {
    PlayerIndex player;
    Serial id;
    Vec2 position;
    GG_TAGGED("use_refused", player, id, position)
};

struct ObjectAppeared {
    Vec2 position;
    GG_TAGGED("object_appeared", position)
};

struct NpcSpoke {
    PlayerIndex player;
    Serial id;
    std::int32_t page;
    Vec2 position;
    GG_TAGGED("npc_spoke", player, id, page, position)
};

struct NpcGave {
    PlayerIndex player;
    Serial id;
    ItemId item;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("npc_gave", player, id, item, count, position)
};

struct NpcTook {
    PlayerIndex player;
    Serial id;
    ItemId item;
    std::int32_t count;
    Vec2 position;
    GG_TAGGED("npc_took", player, id, item, count, position)
};

struct MapLeft {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("map_left", player, position)
};

// The night and the run.

struct GateOpened {
    Vec2 position;
    GG_TAGGED("gate_opened", position)
};
struct DawnNeared {
    std::int32_t seconds;
    GG_TAGGED("dawn_neared", seconds)
};
struct NightEnded {
    bool won;
    bool was_round;  // an arena round, for which `won` is false only on a draw
    GG_TAGGED("night_ended", won, was_round)
};
struct WaveBegan {
    std::int32_t wave;
    GG_TAGGED("wave_began", wave)
};
struct RoundBegan {
    std::int32_t round;
    GG_TAGGED("round_began", round)
};
// A night shift or an arena match ended.
struct RunEnded {
    bool won;
    GG_TAGGED("run_ended", won)
};

// Tools.

// A ball of packed treasure broke up.
struct BallBurst {
    PlayerIndex player;
    std::int32_t pieces;
    Vec2 position;
    GG_TAGGED("ball_burst", player, pieces, position)
};
// A hit knocked gold out of a wallet.
struct WalletSpilled {
    PlayerIndex player;
    std::int32_t gold;
    Vec2 position;
    GG_TAGGED("wallet_spilled", player, gold, position)
};

// Jobs, tombs and stalls.

struct JobChosen {
    PlayerIndex player;
    JobId job;
    Vec2 position;
    GG_TAGGED("job_chosen", player, job, position)
};
struct JobEnded {
    JobId job;
    bool done;  // false if the alarm was raised
    GG_TAGGED("job_ended", job, done)
};
struct CoffinBatted {
    PlayerIndex player;
    Vec2 position;
    GG_TAGGED("coffin_batted", player, position)
};
struct CoffinBounced {
    Vec2 position;
    GG_TAGGED("coffin_bounced", position)
};
struct CoffinDelivered {
    Vec2 position;
    GG_TAGGED("coffin_delivered", position)
};
// An enemy woke on a stealth job, and will raise the alarm unless it is killed.
struct AlarmThreatened {
    Vec2 position;
    GG_TAGGED("alarm_threatened", position)
};
struct TombAppeared {
    Serial id;
    Vec2 position;
    GG_TAGGED("tomb_appeared", id, position)
};
struct TombOpened {
    PlayerIndex player;
    Serial id;
    CurseId curse;
    Vec2 position;
    GG_TAGGED("tomb_opened", player, id, curse, position)
};
struct HunterArrived {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_TAGGED("hunter_arrived", id, kind, position)
};
struct StallsRerolled {
    PlayerIndex player;
    std::int32_t price;
    Vec2 position;
    GG_TAGGED("stalls_rerolled", player, price, position)
};
// The players gained the relic that earns a family's bonus.
struct FamilyCompleted {
    PlayerIndex player;
    Id<RelicFamily> family;
    Vec2 position;
    GG_TAGGED("family_completed", player, family, position)
};
struct DebtPaid {
    PlayerIndex player;
    std::int32_t gold;
    Vec2 position;
    GG_TAGGED("debt_paid", player, gold, position)
};

// Bosses.

struct BossEntered {
    Serial id;
    EnemyKindId kind;
    Vec2 position;
    GG_TAGGED("boss_entered", id, kind, position)
};
struct GeyserBegan {
    EnemyKindId kind;
    Vec2 position;
    GG_TAGGED("geyser_began", kind, position)
};

using Event = std::variant<
    LootCollected, LootDropped, LootVanished, LootLanded, LootBanked, WorthRaised, ItemUsed,
    RelicTaken, RelicActed, Purchased, PurchaseRefused, Footstep, PlayerDodged, PlayerHurt,
    PlayerHealed, PlayerTottered, PlayerFell, PlayerDied, PlayerRevived, ShotFired, WeaponSwapped,
    GunClicked, ReloadStarted, ReloadFinished, ProjectileThrown, ProjectileBounced, ProjectileBroke,
    ShovelRaised, ShovelReadied, ShovelSwung, LodestoneDrained, EnemyRose, EnemyWoke, EnemyWarned,
    EnemyAttacked, EnemyFootstep, EnemyAte, EnemyHurt, EnemyDied, HitBlocked, PlatesShed,
    EnemyStunned, SweepBegan, PhaseBegan, ChestOpened, ChestRefilled, BoxOpened, BoxClosed,
    BoxReadied, CrateAppeared, CrateTaken, BreakableHit, BarrelHit, BarrelFell, Exploded, OilLit,
    HazardWarned, HazardStruck, GateOpened, DawnNeared, NightEnded, WaveBegan, RoundBegan, RunEnded,
    PlayerLeft, PlayerJoined, PileGrew, TierReached, PileSpilled, RallyRaised, RallyEnded,
    BountyEarned, GoodStruck, GoodSold, TraderGreeted, GraveDug, GraveOpened, GraveFilled,
    SwitchToggled, SwitchMissed, PlateChanged, GoldLaid, TriggerEntered, DoorOpened, DoorClosed,
    DoorUnlocked, UseRefused, ObjectAppeared, NpcSpoke, NpcGave, NpcTook, MapLeft, BallBurst,
    WalletSpilled, JobChosen, JobEnded, CoffinBatted, CoffinBounced, CoffinDelivered,
    AlarmThreatened, TombAppeared, TombOpened, HunterArrived, StallsRerolled, FamilyCompleted,
    DebtPaid, BossEntered, GeyserBegan, SpotMarked>;
using Events = std::vector<Event>;

}  // namespace gg
