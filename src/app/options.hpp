#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bot/bot.hpp"
#include "core/exit_status.hpp"
#include "sim/modes/mode.hpp"

namespace gg::app {

// The command line, parsed.
struct Options {
    enum class Command {
        Title,
        Play,
        Run,
        Test,
        Replay,
        Inspect,
        Render,
        Odds,
        Check,
        Kit,
        Balance,
        Bench
    };

    Command command = Command::Title;
    std::string level{};  // or the map, for inspect and render; or the replay
    Mode mode = Mode::Level;
    bool watch = false;
    std::string difficulty{};
    std::optional<std::int32_t> rivals{};  // by default, as many as fill the arena
    bool bot = false;
    bot::Skill skill = bot::Skill::Expert;
    std::int32_t runs = 0;             // for balance, and for check --bot
    std::int32_t seeds = 1;            // for check
    std::string habit{};               // for balance
    std::vector<std::string> gifts{};  // for balance

    std::int32_t jobs = 0;  // 0 for one on each core
    bool audit = false;
    std::string benchmark{};
    std::int32_t size = 0;
    bool packed = false;
    std::vector<std::string> files{};  // for test and check
    std::string script{};              // "-" is standard input
    std::optional<std::int32_t> ticks{};
    std::string record{};  // the replay to write
    bool verify = false;
    std::string output{};  // the picture, the JUnit report or the kit's folder

    std::string table{};  // for odds
    std::int32_t rolls = 100'000;
    bool json = false;

    std::optional<std::uint64_t> seed{};
    std::int32_t players = 1;
    std::vector<std::string> mods{};
    std::string profile{};  // a folder
};

// The game that they ask for. The seed is 1 unless one was given.
Setup setup_from(const Options& options);

// The status to exit with, in place of options, after --help, --version or a mistake.
std::variant<Options, ExitStatus> parse_options(int count, const char* const* arguments);

}  // namespace gg::app
