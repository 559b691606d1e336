#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/exit_status.hpp"
#include "gfx/images.hpp"
#include "online/invite_code.hpp"
#include "session/bot_input.hpp"

namespace gg::app {

// What the command line asks of online play. An option that is set overrides the settings.
struct OnlineLaunch {
    bool hosts = false;
    std::optional<online::Invite> invite{};
    bool spectates = false;
    std::optional<std::string> name{};
    std::optional<std::string> stun_server{};
    std::optional<NetAddress> listen{};
};

// What the command line asks of a script that runs in the window.
struct ScriptLaunch {
    std::string file{};
    Setup setup{};                   // the same as with no display
    std::int64_t skipped_ticks = 0;  // these run before the window shows anything
    gfx::PngWriter save_png = gfx::save_png;
    // Hears of each failed expectation, and of the error that ends the script.
    std::function<void(const std::string&, ExitStatus)> on_failure =
        [](const std::string& /*message*/, ExitStatus /*status*/) {};
};

// What the command line asks of the window.
struct LaunchOptions {
    enum class Start { Title, Game, Replay, Script };

    Start start = Start::Title;
    std::string file{};  // the level or the replay; empty for the mode's own level
    Mode mode = Mode::Level;
    std::string campaign{};  // its id; empty for the first
    std::string difficulty{};
    std::int32_t rivals = kMaxPlayers - 1;
    std::vector<std::string> characters{};  // by seat
    std::int32_t writ = 0;
    bool watch = false;
    OnlineLaunch online{};
    ScriptLaunch script{};

    // These apply to every game, including those started from the menus.
    std::optional<std::uint64_t> seed{};
    std::int32_t players = 1;
    BotOptions bots{};
    std::string record{};   // the replay to write
    std::string profile{};  // the user folder; empty for the system's usual one
};

}  // namespace gg::app
