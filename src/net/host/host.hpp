#pragma once

#include "net/host/lobby.hpp"
#include "net/host/stand_in.hpp"
#include "session/session.hpp"

namespace gg::net {

struct HostOptions {
    std::string name{};
    std::vector<std::string> characters{};  // one for each player at the host's machine
    GameInfo game{};
    bool uses_threads = true;  // false makes every run over a fake link the same
};

// Orders everyone's input into frames, and runs them on the one game that counts. It never waits
// for a guest and never rolls back. Its owner calls receive, then step for each tick that is due,
// and then flush. Times are in seconds.
class Host {
public:
    // The link must outlive this object.
    Host(Link& link, HostOptions options);

    Lobby& lobby() { return lobby_; }
    const Lobby& lobby() const { return lobby_; }
    const Roster& roster() const { return lobby_.roster(); }

    // Sets the players and their characters for a new game, from the lobby.
    void fill_setup(Setup& setup);
    // Shares the session's game, which has just been started or loaded as an OnlineRun. The
    // session's input sources play the host's seats. It must stay until end_game.
    void start_game(Session& session);
    // Returns everyone to the lobby.
    void end_game();
    bool has_game() const { return session_ != nullptr; }
    FrameNumber next_frame() const { return next_frame_; }
    // Returns true if the last frame passed time.
    bool is_running() const { return frame_.passes_time; }

    void receive(double now);
    // Runs one frame. Throws InputError if the next level cannot be loaded.
    void step();
    void flush(double now);

    // Gives a command for one of the host's own seats, in the next frame.
    void execute(const PlayerCommand& command);

private:
    const Game& game() const { return session_->game(); }
    const std::string& run_id() const { return session_->progress().online_run().value().id; }
    void forget_seats_of_other_runs();
    bool is_starting();
    Input gather_input();
    void add_guest_input(RemoteGuest& guest, Input& input, SeatSet& unplayed) const;
    void send_world(RemoteGuest& guest, const Game* snapshot);
    void send_snapshots();

    Lobby lobby_;
    Session* session_ = nullptr;
    FrameNumber next_frame_ = 0;
    Frame frame_;
    std::vector<PlayerCommand> own_commands_;
    std::array<std::optional<StandIn>, kMaxPlayers> stand_ins_;
    std::int32_t start_ticks_left_ = 0;
    double now_ = 0.0;
};

// Returns what a lobby shows of the game that `setup` describes. `savings` is null to lock nothing.
GameInfo describe_game(const Setup& setup, const Rules& rules, const Savings* savings);

}  // namespace gg::net
