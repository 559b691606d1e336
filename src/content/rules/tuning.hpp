#pragma once

#include <span>

#include "content/rules/kinds.hpp"

namespace gg {

inline constexpr std::int32_t kTicksPerSecond = 60;
inline constexpr std::int32_t kTicksPerMinute = 60 * kTicksPerSecond;
inline constexpr std::int32_t kMaxPlayers = 4;

// Converts seconds to ticks. Any positive time gives at least one tick.
std::int32_t parse_seconds_as_ticks(const Value& seconds);

// Each struct below is one section of assets/data/tuning.xml, which holds the values and documents
// them. Members have the names of the XML attributes.

struct FlightTuning {
    float gravity, bounce, bounce_loss, min_bounce, friction, wall_bounce, radius;
    float shadow_halving_height;
};

struct FountainTuning {
    float min_speed, max_speed, min_rise, max_rise, min_height;
    float spill_share;
};

struct PickupTuning {
    float reach, magnet_reach, magnet_gain, magnet_speed, drop_distance;
    std::int32_t bag_slots, max_coins;
};

struct SupplyTuning {
    ItemId coin, clip, potion, grenade, first_weapon;
    std::int32_t short_rounds;
    float short_ammo_weight;
};

struct PlayerTuning {
    std::int32_t hp, max_shield, grace_ticks;
    float radius, run_speed, walk_share, totter_share, stride, run_noise, walk_noise;
    Box body;
};

struct DodgeTuning {
    std::int32_t ticks, cooldown_ticks;
    float speed;
};

struct JetpackTuning {
    std::int32_t max_fuel, ticks_per_fuel;
    float speed_share, height;
};

struct GunTuning {
    std::int32_t drop_hold_ticks, max_upgrades;
    float upgrade_damage, drop_speed, drop_rise, drop_spin, spin_kept;
};

struct CombatTuning {
    float shot_height, knock_kept, burst_share_to_players, burst_noise;
    std::int32_t stagger_ticks, hazard_grace_ticks, press_memory_ticks;
};

struct ShovelTuning {
    float gather_reach, gather_speed, pile_distance, pile_radius, pile_height, move_share;
    std::int32_t wind_up_ticks, swing_ticks, damage, stake;
    float reach, arc_degrees, knock, noise;
};

struct PileTuning {
    float draw_rate, draw_rate_gain, haste_per_gold, max_haste;
    float growth, full_move_share, spill_speed;
    std::int32_t spill_ticks;
};

struct FanTuning {
    std::int32_t pieces;
    float degrees, min_speed_share;
};

struct ShockwaveTuning {
    std::int32_t pieces;
    float reach, speed, arc_degrees, damage_per_piece, knock;
};

struct RallyTuning {
    float gain, max_multiplier, recharge_ticks;
    std::int32_t idle_ticks;
};

struct ToolTuning {
    float ball_damage_share, ball_kept, ball_growth, ball_knock, ball_burst_factor,
        burst_range_share;
    float ring_radius, ring_degrees, ring_damage_per_piece, ring_knock;
    float focus_distance, armour_gold_share;
    std::int32_t ring_ticks;
};

struct GoodTuning {
    std::int32_t price_per_kill;
    float max_price_factor;
};

struct StatusTuning {
    float slowed_share, blinded_share, afraid_share;
};

struct GraveTuning {
    LootTableId table;
    std::int32_t rolls, dig_ticks, spadeful_ticks;
    float noise, half_width, half_height;
};

struct VolleyTuning {
    float speed, fan_degrees, radius, knock, seek_reach, home_reach, turn_degrees, scatter_degrees,
        hop_speed, hop_rise, orbit_radius;
    std::int32_t ticks, damage, kill_gain, bank_factor, max_worth, repeat_ticks;
};

struct LodestoneTuning {
    float reach, pull_gain, pull_speed, damage_share;
    std::int32_t charge_ticks, start_cost_ticks;
    float recharge;
};

struct InteractionTuning {
    float reach, cone_degrees, pointer_reach, touch_reach;
};

struct BossTuning {
    ProjectileKindId mark;
    float mark_reach;
    std::int32_t patience_ticks, mark_every_ticks;
};

struct ChestTuning {
    LootTableId table;
    std::int32_t rolls, rattle_ticks, pour_ticks;
    float radius, height, noise;
};

struct ItemBoxTuning {
    LootTableId table;
    std::int32_t rolls, open_ticks, cooldown_ticks;
    float offer_distance, offer_gap;
};

struct CrateTuning {
    LootTableId table;
    std::int32_t return_ticks;
    float reach;
};

struct OilTuning {
    float half_width, half_height, grip;
    std::int32_t burn_ticks, spread_ticks, damage;
};

struct BarrelTuning {
    std::int32_t hp, fuse_ticks;
    float radius, friction, bounce, bursts_at_speed;
    Burst burst;
    Box body;
};

struct BreakableTuning {
    LootTableId table;
    std::int32_t rolls, hp;
    float radius, height, noise;
    Box body;
};

struct EnemyTuning {
    std::int32_t rise_ticks, wake_ticks, burst_gap_ticks, max_spawned;
    float sight, earshot, shove, spawn_scatter;
};

struct NightTuning {
    float danger_per_minute, danger_per_chest, haste_per_danger;
    std::int32_t dawn_seconds, warning_seconds;
};

struct OfferTuning {
    std::int32_t common_weight, uncommon_weight, rare_weight, rank_weight, family_weight;
    std::int32_t reroll_price, reroll_price_gain;
};

struct BurningTuning {
    std::int32_t damage, every_ticks;
};

// The tunable numbers of the simulation.
struct Tuning {
    FlightTuning flight;
    FountainTuning fountain;
    PickupTuning taking;
    SupplyTuning supplies;
    PlayerTuning player;
    DodgeTuning dodge;
    JetpackTuning jetpack;
    GunTuning guns;
    CombatTuning fighting;
    ShovelTuning shovel;
    PileTuning pile;
    FanTuning fan;
    ShockwaveTuning shock;
    ShockwaveTuning wave;
    RallyTuning rally;
    ToolTuning tools;
    GoodTuning goods;
    StatusTuning statuses;
    GraveTuning grave;
    VolleyTuning volley;
    LodestoneTuning lodestone;
    InteractionTuning interaction;
    BossTuning bosses;
    ChestTuning chest;
    ItemBoxTuning item_box;
    CrateTuning crates;
    OilTuning oil;
    BarrelTuning barrel;
    BreakableTuning breakable;
    EnemyTuning enemies;
    NightTuning night;
    OfferTuning offers;
    BurningTuning burning;
};

namespace xml {
class Element;
}
struct Rules;

// Reads the <tuning> elements of all data files. A later element overrides only the attributes that
// it sets. A missing section is reported at `default_file`.
Tuning read_tuning(std::span<const xml::Element> elements, const Rules& rules,
                   const SourceLocation& default_file);

}  // namespace gg
