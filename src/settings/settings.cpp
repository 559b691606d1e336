#include "settings/settings.hpp"

namespace gg::settings {
namespace {

constexpr std::array kOffOrOn{OptionChoice{"off", 0}, OptionChoice{"on", 1}};
constexpr std::array kHoldOrToggle{OptionChoice{"hold", 0}, OptionChoice{"toggle", 1}};
constexpr std::array kScalings{OptionChoice{"fit", 0}, OptionChoice{"whole", 1}};
constexpr std::array kAims{OptionChoice{"movement", 0}, OptionChoice{"pointer", 1}};
constexpr std::array kAutoFires{OptionChoice{"off", 0}, OptionChoice{"held", 1},
                                OptionChoice{"foes", 2}};
constexpr std::array kFrameCaps{OptionChoice{"display", 0}, OptionChoice{"30", 30},
                                OptionChoice{"60", 60},     OptionChoice{"75", 75},
                                OptionChoice{"120", 120},   OptionChoice{"144", 144},
                                OptionChoice{"240", 240}};

constexpr std::array kOptions{
    Option{"master_volume", Topic::Sound, &Settings::master_volume},
    Option{"music_volume", Topic::Sound, &Settings::music_volume},
    Option{"effects_volume", Topic::Sound, &Settings::effects_volume},

    Option{"full_screen", Topic::Display, &Settings::full_screen, kOffOrOn},
    Option{"scaling", Topic::Display, &Settings::integer_scaling, kScalings},
    Option{"vsync", Topic::Display, &Settings::vsync, kOffOrOn},
    Option{"frame_cap", Topic::Display, &Settings::frame_cap, kFrameCaps},
    Option{"graphics_card", Topic::Display, &Settings::graphics_card, kOffOrOn},

    Option{"large_text", Topic::Comfort, &Settings::large_text, kOffOrOn},
    Option{"captions", Topic::Comfort, &Settings::captions, kOffOrOn},
    Option{
        .name = "game_speed", .topic = Topic::Comfort, .field = &Settings::game_speed, .min = 30},
    Option{"shake", Topic::Comfort, &Settings::shake},
    Option{"flashes", Topic::Comfort, &Settings::flashes},
    Option{"freeze", Topic::Comfort, &Settings::freeze},

    Option{"auto_fire", Topic::Controls, &Settings::auto_fire, kAutoFires},
    Option{"aim", Topic::Controls, &Settings::pointer_aims, kAims},
    Option{"fire", Topic::Controls, &Settings::toggle_fire, kHoldOrToggle},
    Option{"shovel", Topic::Controls, &Settings::toggle_shovel, kHoldOrToggle},
    Option{"lodestone", Topic::Controls, &Settings::toggle_recall, kHoldOrToggle},
    Option{"jetpack", Topic::Controls, &Settings::toggle_jetpack, kHoldOrToggle},
    Option{"walk", Topic::Controls, &Settings::toggle_walk, kHoldOrToggle},

    Option{"aim_assist", Topic::Gamepad, &Settings::aim_assist},
    Option{.name = "dead_zone",
           .topic = Topic::Gamepad,
           .field = &Settings::dead_zone,
           .max = 60,
           .step = 2},
    Option{"rumble", Topic::Gamepad, &Settings::rumble},
    Option{"swap_sticks", Topic::Gamepad, &Settings::swap_sticks, kOffOrOn},
};

}  // namespace

const Settings& default_settings() {
    static const Settings defaults;
    return defaults;
}

std::span<const Option> all_options() {
    return kOptions;
}

std::int32_t value_of(const Settings& settings, const Option& option) {
    return std::visit([&](auto field) { return static_cast<std::int32_t>(settings.*field); },
                      option.field);
}

void set_value(Settings& settings, const Option& option, std::int32_t value) {
    std::visit(
        [&]<class Type>(Type Settings::*field) { settings.*field = static_cast<Type>(value); },
        option.field);
}

std::size_t choice_of(const Settings& settings, const Option& option) {
    for (std::size_t index = 0; index < option.choices.size(); ++index) {
        if (option.choices[index].value == value_of(settings, option)) return index;
    }
    return 0;
}

}  // namespace gg::settings
