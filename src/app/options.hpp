#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gg::app {

enum ExitStatus : int {
    Fine = 0,
    CheckFailed = 1,  // an expectation or a check
    BadInput = 2,     // arguments, a file or a failed write
};

// The command line, parsed.
struct Options {
    enum class Command { Title, Play, Run, Test, Inspect, Render };

    Command command = Command::Title;
    std::string level{};               // or the map, for inspect and render
    std::vector<std::string> files{};  // for test
    std::string script{};              // "-" is standard input
    std::optional<std::int32_t> ticks{};
    std::string output{};  // the picture or the JUnit report

    std::optional<std::uint64_t> seed{};
    std::int32_t players = 1;
    std::vector<std::string> mods{};
};

// The status to exit with, in place of options, after --help, --version or a mistake.
std::variant<Options, ExitStatus> parse_options(int count, const char* const* arguments);

}  // namespace gg::app
