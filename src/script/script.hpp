#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "script/event_history.hpp"
#include "script/json.hpp"
#include "session/session.hpp"

namespace gg::script {

enum class ScreenChoice { Play, Inventory, Pause };
inline constexpr Names<3> kScreenChoiceNames{"play", "bag", "pause"};

// The state of a running script. An invalid line throws InputError. A failed expectation is
// reported, and the script continues.
struct Script {
    using FailureHandler = std::function<void(const std::string&)>;

    // The session and the stream must outlive this object.
    Script(Session& played, std::ostream& output, FailureHandler on_failure);
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;
    ~Script();

    Session& session;
    std::ostream& out;  // receives what the script asks to see
    FailureHandler report_failure;
    // Saves the frame as a PNG. It is empty if nothing can draw.
    std::function<void(const std::filesystem::path&, ScreenChoice, PlayerIndex)> screenshot;
    // Returns the `net` of the state. It is empty unless the game is a guest's.
    std::function<Json()> net_state;

    std::filesystem::path folder;  // searched first for the levels and mods that it names
    PlayerIndex player = 0;        // the player that its commands address
    EventHistory history;
    std::int64_t commands_run = 0;
};

Json state_json(const Script& script);

void run_line(Script& script, std::string_view line, const SourceLocation& where);

void run_file(Script& script, const std::filesystem::path& path);

// Runs a line that has not come from a file, and flushes its answer.
void run_streamed_line(Script& script, const std::string& line, const SourceLocation& where);

// Answers each line before it reads the next, so that another program can drive the game.
void run_stream(Script& script, std::istream& in, const std::string& name);

// Returns the commands as the manual writes them, such as "step N".
std::vector<std::string_view> command_usages();

}  // namespace gg::script
