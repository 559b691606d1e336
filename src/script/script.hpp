#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <set>
#include <string>

#include "script/event_history.hpp"
#include "script/json.hpp"
#include "script/pictures.hpp"
#include "script/restart_points.hpp"
#include "session/session.hpp"

namespace gg::script {

struct Script;

// What a command that lets time pass leaves behind. It is called before each tick, may set the
// controls for that tick, and returns false once the command is over.
using Wait = std::function<bool(Script&)>;

// The answer to the line that is running.
struct Reply {
    std::string value{};  // as JSON; empty if the command prints nothing
    std::string error{};
};

// The state of a running script. An invalid line throws InputError. A failed expectation is
// reported, and the script continues.
struct Script {
    using FailureHandler = std::function<void(const std::string&)>;

    // The session and the stream must outlive this object.
    Script(Session& played, std::ostream& output, FailureHandler on_failure);
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;
    ~Script() { stop_listening(); }

    // Call this once no more lines will run, so that the events of a long game are not kept.
    void stop_listening();
    const Rules& rules() const { return session.context().rules; }

    Session& session;
    std::ostream& out;  // receives what the script asks to see
    FailureHandler report_failure;
    Pictures* pictures = nullptr;  // null if nothing can draw
    // Returns the `net` of the state. It is empty unless the game is a guest's.
    std::function<Json()> net_state;
    // If this is set, run_line answers each line with one line, which also holds any error.
    std::optional<Reply> reply;

    std::filesystem::path folder;       // searched first for the levels and mods that it names
    PlayerIndex player = 0;             // the player that its commands address
    std::set<std::string> screenshots;  // the FILE of each that it has written
    EventHistory history;
    RestartPoints restart_points{session};

    SourceLocation where;  // the line that is running
    Wait wait;             // empty unless that line needs another tick
    std::int64_t commands_run = 0;
    std::int64_t ticks_run = 0;  // in all its games
};

Json state_json(const Script& script);

// These two are for commands. `fail` reports a failed expectation at the line that is running.
void print(Script& script, const Json& value);
void fail(Script& script, const std::string& problem);

// A window runs a line in parts: it calls begin_line, and then run_tick while Script::wait is set.
void begin_line(Script& script, std::string_view line, const SourceLocation& where);
void run_tick(Script& script);

void run_line(Script& script, std::string_view line, const SourceLocation& where);

// `name` is the file that messages name.
void run_text(Script& script, std::string_view text, const std::string& name);
void run_file(Script& script, const std::filesystem::path& path);

// Runs a line that has not come from a file, and flushes its answer.
void run_streamed_line(Script& script, const std::string& line, const SourceLocation& where);

// Answers each line before it reads the next, so that another program can drive the game.
void run_standard_input(Script& script);

}  // namespace gg::script
