#include <SDL.h>
#include <gmock/gmock.h>

#include "platform/files.hpp"
#include "settings/settings_file.hpp"
#include "support/playtest.hpp"

namespace gg::settings {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Scratch;

// Every option at a value other than its usual one.
Settings unusual_settings() {
    Settings settings;
    for (const Option& option : all_options()) {
        const bool is_number = option.choices.empty();
        const std::size_t next =
            is_number ? 0 : (choice_of(settings, option) + 1) % option.choices.size();
        set_value(settings, option, is_number ? option.min : option.choices[next].value);
    }
    settings.bindings[InputAction::Fire] = {
        Binding{Binding::Key, SDL_SCANCODE_EQUALS}, Binding{},
        Binding{Binding::PadButton, SDL_CONTROLLER_BUTTON_PADDLE1}};
    settings.mods = {"/mods/a = b", "/mods/#2"};
    return settings;
}

TEST(SettingsFile, EverySettingComesBack) {
    const Scratch scratch;
    write_settings(scratch.folder() / "settings.txt", unusual_settings());
    const LoadedSettings reading = read_settings(scratch.folder() / "settings.txt");
    EXPECT_EQ(reading.settings, unusual_settings());
    EXPECT_THAT(reading.errors, ElementsAre());
}

TEST(SettingsFile, EveryKeyHasANameOfItsOwn) {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_ENDCALL; ++code) {
        const Binding key{Binding::Key, code};
        if (!fits_slot(key, FirstKey)) continue;
        EXPECT_EQ(parse_binding(name_of(key), FirstKey), key) << name_of(key);
    }
}

TEST(SettingsFile, DamageCostsOnlyTheDamagedEntries) {
    const Scratch scratch;
    const LoadedSettings reading = read_settings(scratch.write("settings.txt",
                                                               "shake = 30\n"
                                                               "music_volume = loud\n"
                                                               "\x01\x02 {} %s\n"
                                                               "game_speed = 0\n"
                                                               "key.fire = lefttrigger\n"
                                                               "colour = red\n"
                                                               "  Captions=ON\r\n"
                                                               "vsync = of"));
    EXPECT_EQ(reading.settings, (Settings{.captions = true, .shake = 30}));
    EXPECT_THAT(reading.errors,
                ElementsAre(HasSubstr("settings.txt:2: music_volume is \"loud\""),
                            HasSubstr(":3: "), HasSubstr("from 30 to 100"), HasSubstr(":5: "),
                            HasSubstr("no setting \"colour\""), HasSubstr("one of off, on")));
}

TEST(Bindings, TheDefaultsHaveNoConflict) {
    const Bindings usual = default_bindings();
    for (const Slots& slots : usual.slots) {
        for (const Binding binding : slots)
            EXPECT_LE(actions_of(usual, binding).size(), 1U) << name_of(binding);
    }
}

TEST(Settings, EachHasItsStringsAndIsInTheManual) {
    const Strings& strings = testing::shipped_rules().strings;
    const std::string manual = read_text(testing::project_path("docs/options.md"));
    for (const Option& option : all_options()) {
        EXPECT_TRUE(strings.has(fmt::format("option.{}", option.name))) << option.name;
        EXPECT_TRUE(strings.has(fmt::format("option.{}.help", option.name))) << option.name;
        EXPECT_THAT(manual, HasSubstr(fmt::format("`{}`", option.name)));
    }
    for (const std::string_view action : kActionNames) {
        EXPECT_TRUE(strings.has(fmt::format("bind.{}", action))) << action;
        EXPECT_THAT(manual, HasSubstr(fmt::format("`{}`", action)));
    }
}

}  // namespace
}  // namespace gg::settings
