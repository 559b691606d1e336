#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "sim/state/cause.hpp"
#include "sim/state/controls.hpp"
#include "sim/state/loot.hpp"

namespace gg {

using Bag = std::vector<Stack>;

// Whether whoever took a seat is still playing. See sim/runs/seats.hpp.
enum class Presence {
    Present,
    Absent,    // dropped out: the seat keeps its things, and is no part of the level
    Replaced,  // dropped out of the arena: a bot plays the seat
};
inline constexpr Names<3> kPresenceNames{"present", "absent", "replaced"};
constexpr const auto& names_of(Presence /*any*/) {
    return kPresenceNames;
}

// Unless a comment says otherwise, a field ending in _ticks counts down to 0.
struct Player {
    PlayerIndex index = 0;
    Controls controls{};
    // For each button, how much longer a press that could not yet be acted on still counts.
    std::array<std::int32_t, kButtonNames.size()> unspent_presses{};

    Vec2 position{};
    Vec2 last_position{};
    Vec2 velocity{};       // of her own legs
    Vec2 knock{};          // from blows and shoves; it fades
    Vec2 aim{1.0f, 0.0f};  // of length 1
    Vec2 aim_point{};
    float gait = 0.0f;  // from 0 to 2: a foot comes down at each whole number

    std::int32_t hp = 0;
    std::int32_t max_hp = 0;
    std::int32_t shield = 0;
    std::int32_t grace_ticks = 0;
    std::int32_t coins = 0;
    Bag bag{};
    Stack powerup{};                  // its count is its charges
    std::int32_t interact_ticks = 0;  // counts up while the button is held

    std::array<std::optional<Stack>, kWeaponSlotNames.size()> weapons{};
    WeaponSlot hand = WeaponSlot::Sidearm;
    std::int32_t fire_cooldown_ticks = 0;
    std::int32_t reload_ticks = 0;

    std::int32_t dodge_ticks = 0;
    std::int32_t dodge_cooldown_ticks = 0;
    Vec2 dodge_direction{};

    std::int32_t wind_up_ticks = 0;  // counts up while the shovel is held
    std::int32_t swing_ticks = 0;

    std::int32_t fuel = 0;
    std::int32_t flight_ticks = 0;  // into the unit of fuel being burnt; 0 on the ground
    std::int32_t brink_ticks = 0;   // counts up while she totters over a pit, then falls
    bool falling = false;
    Vec2 firm_ground{};  // where she last stood well clear of any pit

    bool recalling = false;
    float lodestone_charge = 0.0f;  // in ticks of use

    bool scooping = false;  // her dodge is gathering a pile
    std::optional<Killer> killer{};
    std::int32_t revive_ticks = 0;  // counts up while a friend stands over her
    std::int32_t rivals_slain = 0;
    Presence presence = Presence::Present;
    std::int32_t hp_set_aside = 0;  // above max_hp, while the mod that gave it is off

    GG_FIELDS(index, controls, unspent_presses, position, last_position, velocity, knock, aim,
              aim_point, gait, hp, max_hp, shield, grace_ticks, coins, bag, powerup, interact_ticks,
              weapons, hand, fire_cooldown_ticks, reload_ticks, dodge_ticks, dodge_cooldown_ticks,
              dodge_direction, wind_up_ticks, swing_ticks, fuel, flight_ticks, brink_ticks, falling,
              firm_ground, recalling, lodestone_charge, scooping, killer, revive_ticks,
              rivals_slain, presence, hp_set_aside)

    // A player is exactly one of these three.
    bool absent() const { return presence == Presence::Absent; }
    bool alive() const { return hp > 0 && !absent(); }
    bool fallen() const { return hp <= 0 && !absent(); }

    bool flying() const { return flight_ticks > 0; }
    bool gathering() const { return wind_up_ticks > 0; }
    bool has_pile() const { return gathering() || scooping; }
    std::optional<Stack>& weapon_in(WeaponSlot slot) {
        return weapons[static_cast<std::size_t>(slot)];
    }
    const std::optional<Stack>& weapon_in(WeaponSlot slot) const {
        return weapons[static_cast<std::size_t>(slot)];
    }
    // The one in her hand.
    std::optional<Stack>& weapon() { return weapon_in(hand); }
    const std::optional<Stack>& weapon() const { return weapon_in(hand); }
    // True once for each recent press of the button.
    bool spend_press(Button button) {
        return std::exchange(unspent_presses[static_cast<std::size_t>(button)], 0) > 0;
    }
};

}  // namespace gg
