#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/mode.hpp"

namespace gg::app {

enum ExitStatus : int {
    Fine = 0,
    CheckFailed = 1,  // an expectation or a check
    BadInput = 2,     // arguments, a file or a failed write
};

// The command line, parsed.
struct Options {
    enum class Command { Title, Play, Run, Test, Inspect, Render, Odds, Check, Kit };

    Command command = Command::Title;
    std::string level{};  // or the map, for inspect and render
    Mode mode = Mode::Level;
    bool watch = false;
    std::vector<std::string> files{};  // for test and check
    std::string script{};              // "-" is standard input
    std::optional<std::int32_t> ticks{};
    std::string output{};  // the picture, the JUnit report or the kit's folder

    std::string table{};  // for odds
    std::int32_t rolls = 100'000;
    bool json = false;

    std::optional<std::uint64_t> seed{};
    std::int32_t players = 1;
    std::vector<std::string> mods{};
    std::string profile{};  // a folder
};

// The status to exit with, in place of options, after --help, --version or a mistake.
std::variant<Options, ExitStatus> parse_options(int count, const char* const* arguments);

}  // namespace gg::app
