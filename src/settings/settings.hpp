#pragma once

#include <span>
#include <variant>

#include "settings/bindings.hpp"

// How a player has set the game up. None of it changes the rules: it only shapes Input, the
// picture and the sound.
namespace gg::settings {

enum class AutoFire { Off, WhileHeld, AtFoes };

// A number is a percentage unless its comment says otherwise.
struct Settings {
    std::int32_t master_volume = 100;
    std::int32_t music_volume = 100;
    std::int32_t effects_volume = 100;
    bool captions = false;

    bool full_screen = false;
    bool whole_pixels = false;  // or else the frame fits the window
    bool vsync = true;
    std::int32_t frame_cap = 0;  // frames a second; 0 is the display's own rate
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
    bool pointer_aims = true;  // or else she aims the way she moves

    std::int32_t aim_assist = 50;
    std::int32_t dead_zone = 22;
    std::int32_t rumble = 70;
    bool swap_sticks = false;

    Bindings bindings = usual_bindings();
    std::vector<std::string> mods{};  // the folders of those switched on; later ones win

    bool operator==(const Settings&) const = default;
};

const Settings& usual_settings();

constexpr float share_of(std::int32_t percent) {
    return static_cast<float>(percent) / 100.0f;
}

enum class Topic { Sound, Display, Comfort, Controls, Gamepad };
inline constexpr Names<5> kTopicNames{"sound", "display", "comfort", "controls", "gamepad"};

// One setting, described once for both the file and the option screens.
struct Option {
    // A value that is chosen from a list. Its words are choice.NAME.
    struct Choice {
        std::string_view name;
        std::int32_t value;
    };

    std::string_view name;  // its words are option.NAME and option.NAME.help
    Topic topic;
    std::variant<bool Settings::*, std::int32_t Settings::*, AutoFire Settings::*> field;
    std::span<const Choice> choices{};  // none for a percentage
    std::int32_t least = 0;
    std::int32_t most = 100;
    std::int32_t step = 10;
};

std::span<const Option> all_options();

std::int32_t value_of(const Settings& settings, const Option& option);
void set_value(Settings& settings, const Option& option, std::int32_t value);
// The place in the option's choices of the one that is set.
std::size_t choice_of(const Settings& settings, const Option& option);

}  // namespace gg::settings
