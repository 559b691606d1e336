#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "content/bounds.hpp"
#include "content/rules/run/character.hpp"
#include "sim/state/cause.hpp"
#include "sim/state/controls.hpp"
#include "sim/state/gait.hpp"
#include "sim/state/loot.hpp"
#include "sim/state/pile.hpp"
#include "sim/state/rally.hpp"

namespace gg {

using Bag = std::vector<Stack>;

inline constexpr std::size_t kGoodSlots = 4;
// The machine whose profile the game began with. In an offline game every seat is on it.
inline constexpr std::int32_t kHostMachine = 0;

// Says whether a seat's player is still in the game. See sim/runs/seats.hpp.
enum class Presence {
    Present,
    Absent,    // dropped out; the seat keeps its items but is not in the level
    Replaced,  // dropped out of the arena; a bot plays the seat
};
inline constexpr Names<3> kPresenceNames{"present", "absent", "replaced"};
constexpr const auto& names_of(Presence /*any*/) {
    return kPresenceNames;
}

// Unless a comment says otherwise, a field ending in _ticks counts down to 0.
struct Player {
    PlayerIndex index = 0;
    Controls controls{};
    // The input buffer. For each button, it holds the ticks for which an unhandled press stays
    // valid.
    std::array<std::int32_t, kButtonNames.size()> buffered_presses{};

    Vec2 position{};
    Vec2 last_position{};
    Vec2 velocity{};       // the player's own movement, without knockback
    Vec2 knock{};          // knockback from hits and shoves; it decays
    Vec2 aim{1.0f, 0.0f};  // a unit vector
    Vec2 aim_point{};
    float gait = 0.0f;  // the walk cycle, from 0 to 2; a foot lands at each whole number

    std::int32_t hp = 0;
    std::int32_t max_hp = 0;
    std::int32_t shield = 0;
    std::int32_t grace_ticks = 0;
    std::int32_t coins = 0;
    Bag bag{};
    Stack powerup{};                  // its count is the number of charges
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
    std::int32_t flight_ticks = 0;  // progress through the current unit of fuel; 0 on the ground
    std::int32_t totter_ticks = 0;  // counts up while tottering over a pit and then falling
    bool falling = false;
    Vec2 firm_ground{};  // the last position that was well clear of any pit

    bool recalling = false;
    float lodestone_charge = 0.0f;  // in ticks of use

    bool scooping = false;  // the current dodge is gathering a pile
    std::optional<Killer> killer{};
    std::int32_t revive_ticks = 0;  // counts up while an ally stands over the fallen player
    std::int32_t rivals_slain = 0;
    Presence presence = Presence::Present;
    std::int32_t excess_hp = 0;  // hp above max_hp, kept while the mod that gave it is off

    Pile pile{};
    Rally rally{};
    std::array<Stack, kGoodSlots> goods{};  // a slot is empty while its grave good is thrown
    std::int32_t keep = 0;                  // the gold that is not banked on leaving this market
    std::optional<Serial> digging{};        // the grave that the player is digging
    Character character{};
    std::int32_t spilt_gold = 0;  // knocked out of the wallet, and not yet dropped as loot
    // The damage that can still land during the grace after a rival's hit, in hundredths of a
    // point.
    std::int32_t grace_damage = 0;
    std::int32_t machine = kHostMachine;  // the one that the seat is played on, in an online game

    GG_FIELDS(index, controls, saved_as("unspent_presses", buffered_presses), position,
              last_position, velocity, knock, aim, aim_point, gait, hp, max_hp, shield, grace_ticks,
              coins, bag, powerup, interact_ticks, weapons, hand, fire_cooldown_ticks, reload_ticks,
              dodge_ticks, dodge_cooldown_ticks, dodge_direction, wind_up_ticks, swing_ticks, fuel,
              flight_ticks, saved_as("brink_ticks", totter_ticks), falling, firm_ground, recalling,
              lodestone_charge, scooping, killer, revive_ticks, rivals_slain, presence,
              saved_as("hp_set_aside", excess_hp), pile, rally, goods, keep, digging, character,
              spilt_gold, grace_damage, machine)

    void clamp_to(const Bounds& bounds) {
        bounds.clamp_position(position);
        bounds.clamp_position(firm_ground);
        clamp_velocities(velocity, knock);
        clamp_directions(aim, dodge_direction);
        clamp_durations(grace_ticks, interact_ticks, fire_cooldown_ticks, reload_ticks, dodge_ticks,
                        dodge_cooldown_ticks, wind_up_ticks, swing_ticks, flight_ticks,
                        totter_ticks, revive_ticks);
        clamp_range(gait, 0.0f, kGaitCycle);
        clamp_range(max_hp, 1, kMaxCount);
        for (std::int32_t* const number : {&hp, &excess_hp, &shield, &fuel})
            clamp_range(*number, 0, kMaxCount);
        clamp_range(coins, 0, kMaxTotal);
        clamp_range(grace_damage, 0, kMaxTotal);
        clamp_range(keep, 0, kMaxTotal);
        clamp_range(spilt_gold, 0, kMaxTotal);
        for (Stack& slot : goods) clamp_range(slot.count, 0, 1);
        bag.resize(std::min<std::size_t>(bag.size(), kMaxBagSlots));
        for (Stack& slot : bag) clamp_range(slot.count, 0, kMaxCount);
    }

    // Exactly one of these three is true.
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
    // Returns the weapon in the player's hand.
    std::optional<Stack>& weapon() { return weapon_in(hand); }
    const std::optional<Stack>& weapon() const { return weapon_in(hand); }
    // Returns true if a press of the button is buffered, and clears it.
    bool consume_press(Button button) {
        return std::exchange(buffered_presses[static_cast<std::size_t>(button)], 0) > 0;
    }
};

}  // namespace gg
