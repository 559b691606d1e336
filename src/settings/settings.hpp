#pragma once

#include <array>
#include <span>
#include <variant>

#include "content/rules/tuning.hpp"
#include "settings/bindings.hpp"

// The player's preferences. They affect only Input, rendering and sound, never the game's rules.
namespace gg::settings {

inline constexpr std::string_view kDefaultStunServer = "stun.cloudflare.com:3478";

enum class AutoFire { Off, WhileHeld, AtEnemies };

// A number is a percentage unless its comment says otherwise.
struct Settings {
    std::int32_t master_volume = 100;
    std::int32_t music_volume = 100;
    std::int32_t effects_volume = 100;
    bool captions = false;

    bool full_screen = false;
    bool integer_scaling = false;  // false scales the frame to fit the window
    bool vsync = true;
    std::int32_t frame_cap = 0;  // frames per second; 0 uses the display's refresh rate
    bool graphics_card = true;   // read at launch

    bool large_text = false;
    std::int32_t game_speed = 100;
    std::int32_t shake = 100;
    std::int32_t flashes = 100;
    std::int32_t freeze = 100;

    AutoFire auto_fire = AutoFire::Off;
    bool toggle_fire = false;
    bool toggle_shovel = false;
    bool toggle_recall = false;
    bool toggle_jetpack = false;
    bool toggle_walk = false;
    bool pointer_aims = true;  // false aims in the direction of movement

    std::int32_t aim_assist = 50;
    std::int32_t dead_zone = 22;
    std::int32_t rumble = 70;
    bool swap_sticks = false;

    Bindings bindings = default_bindings();
    std::vector<std::string> mods{};  // folders of the enabled mods; later ones take priority

    // The last choices on the setup screen. A seat's id is empty for the default character.
    std::array<std::string, kMaxPlayers> characters{};
    std::int32_t writ = 0;

    std::string name{};  // what others see in an online game; empty for "Player N"
    std::string stun_server{kDefaultStunServer};  // HOST[:PORT]; empty to ask none

    bool operator==(const Settings&) const = default;
};

const Settings& default_settings();

constexpr float percent_to_fraction(std::int32_t percent) {
    return static_cast<float>(percent) / 100.0f;
}

enum class Topic { Sound, Display, Comfort, Controls, Gamepad };
inline constexpr Names<5> kTopicNames{"sound", "display", "comfort", "controls", "gamepad"};

// One entry in an option's list of values. Its label is the string choice.NAME.
struct OptionChoice {
    std::string_view name;
    std::int32_t value;
};

// One setting, described once for both the file and the option screens.
struct Option {
    std::string_view name;  // its strings are option.NAME and option.NAME.help
    Topic topic;
    std::variant<bool Settings::*, std::int32_t Settings::*, AutoFire Settings::*> field;
    std::span<const OptionChoice> choices{};  // empty for a percentage
    std::int32_t min = 0;
    std::int32_t max = 100;
    std::int32_t step = 10;
};

std::span<const Option> all_options();

std::int32_t value_of(const Settings& settings, const Option& option);
void set_value(Settings& settings, const Option& option, std::int32_t value);
// Returns the index of the current value in the option's choices.
std::size_t choice_of(const Settings& settings, const Option& option);

}  // namespace gg::settings
