#pragma once

#include <span>

#include "content/kinds.hpp"

namespace gg {

inline constexpr std::int32_t kTicksPerSecond = 60;
inline constexpr std::int32_t kTicksPerMinute = 60 * kTicksPerSecond;
inline constexpr std::int32_t kMostPlayers = 4;

// A time given in seconds. Any that is more than none is at least a tick.
std::int32_t ticks_in(const Value& seconds);

// The numbers of the rules. Their values and their meanings are in assets/data/tuning.xml.
struct Tuning {
    struct Flight {
        float gravity, bounce, bounce_loss, least_bounce, friction, wall_bounce, radius;
        float shadow_halving_height;
    } flight;

    struct Fountain {
        float least_speed, most_speed, least_rise, most_rise, least_height;
        float spill_share;
    } fountain;

    struct Taking {
        float reach, magnet_reach, magnet_gain, magnet_speed, drop_distance;
        std::int32_t bag_slots, most_coins;
    } taking;

    struct Supplies {
        ItemId coin, clip, potion, grenade, first_weapon;
        std::int32_t short_rounds;
        float short_ammo_weight;
    } supplies;

    struct Player {
        std::int32_t hp, most_shield, grace_ticks;
        float radius, run_speed, walk_share, totter_share, stride, run_noise, walk_noise;
        Box body;
    } player;

    struct Dodge {
        std::int32_t ticks, cooldown_ticks;
        float speed;
    } dodge;

    struct Jetpack {
        std::int32_t most_fuel, ticks_per_fuel;
        float speed_share, height;
    } jetpack;

    struct Guns {
        std::int32_t drop_hold_ticks, most_upgrades;
        float upgrade_damage, drop_speed, drop_rise, drop_spin, spin_kept;
    } guns;

    struct Fighting {
        float shot_height, knock_kept, burst_share_to_players, burst_noise;
        std::int32_t stagger_ticks, hazard_grace_ticks, press_memory_ticks;
    } fighting;

    struct Shovel {
        float gather_reach, gather_speed, pile_distance, pile_radius, pile_height, move_share;
        std::int32_t wind_up_ticks, swing_ticks, damage, stake;
        float reach, arc_degrees, knock, noise;
    } shovel;

    struct Volley {
        float speed, fan_degrees, radius, knock, seek_reach, home_reach, turn_degrees,
            scatter_degrees, hop_speed, hop_rise;
        std::int32_t ticks, damage, kill_gain, bank_factor, most_worth;
    } volley;

    struct Lodestone {
        float reach, pull_gain, pull_speed, damage_share;
        std::int32_t charge_ticks, start_cost_ticks;
        float recharge;
    } lodestone;

    struct Interaction {
        float reach, cone_degrees, pointer_reach, touch_reach;
    } interaction;

    struct Bosses {
        ProjectileKindId mark;
        float mark_reach;
        std::int32_t patience_ticks, mark_every_ticks;
    } bosses;

    struct Chest {
        TableId table;
        std::int32_t rolls, rattle_ticks, pour_ticks;
        float radius, height, noise;
    } chest;

    struct ItemBox {
        TableId table;
        std::int32_t rolls, open_ticks, cooldown_ticks;
        float offer_distance, offer_gap;
    } item_box;

    struct Crates {
        TableId table;
        std::int32_t return_ticks;
        float reach;
    } crates;

    struct Oil {
        float half_width, half_height, grip;
        std::int32_t burn_ticks, spread_ticks, damage;
    } oil;

    struct Barrel {
        std::int32_t hp, fuse_ticks;
        float radius, friction, bounce, bursts_at_speed;
        Burst burst;
        Box body;
    } barrel;

    struct Breakable {
        TableId table;
        std::int32_t rolls, hp;
        float radius, height, noise;
        Box body;
    } breakable;

    struct Enemies {
        std::int32_t rise_ticks, wake_ticks, burst_gap_ticks, most_spawned;
        float sight, earshot, shove, spawn_scatter;
    } enemies;

    struct Night {
        float danger_per_minute, danger_per_chest, haste_per_danger;
        std::int32_t dawn_seconds, warning_seconds;
    } night;
};

namespace xml {
class Element;
}
struct Rules;

// Reads the <tuning> elements of all data files; a later one changes only what it names.
// A number that none of them gives is reported at `home`.
Tuning read_tuning(std::span<const xml::Element> elements, const Rules& rules, const Where& home);

}  // namespace gg
