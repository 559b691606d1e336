#pragma once

#include "net/guest/follower.hpp"
#include "net/guest/guest_view.hpp"
#include "net/guest/host_connection.hpp"
#include "net/guest/input_clock.hpp"
#include "net/protocol/version.hpp"

namespace gg::net {

struct GuestOptions {
    std::vector<NetAddress> addresses{};  // all are tried at once
    Secret secret{};
    std::string name{};
    PlayerChoice choice{};
    std::vector<PlayerIndex> former_seats{};
    std::string former_run{};
    std::string version{online_version()};
    double connect_seconds = 10.0;  // it gives up after this long with no first answer
    double silence_seconds = 30.0;  // and after this much silence later on
    bool has_view = false;
    Predictor::Stopwatch stopwatch{};
};

enum class GuestStage { Connecting, AwaitingConsent, Lobby, Downloading, Playing, Failed };

// A machine that has joined a host. Its owner calls receive, then step at kTicksPerSecond times
// speed(), and then flush. Times are in seconds.
class Guest {
public:
    // The link and the session must outlive this object. The session gets the confirmed game, and
    // its input sources play this machine's seats.
    Guest(Link& link, Session& session, GuestOptions options, double now);

    // Reads the host's messages, and runs the frames that have arrived.
    void receive(double now);
    // Sends one tick's controls, and predicts.
    void step(double now);
    void flush(double now);
    double speed() const { return clock_.speed(); }

    void execute(const PlayerCommand& command);
    void choose(PlayerChoice choice);
    // A Release waits for the commands given before it, such as those of the market screen.
    void pause(PauseAction action);
    void release_seat(PlayerIndex seat) { connection_.send(SeatRelease{seat}); }
    // Abandons the connection, and makes a new one with the token.
    void reconnect();
    // Tells the host, without waiting for an answer.
    void leave(double now);

    GuestStage stage() const { return stage_; }
    const std::optional<Failure>& failure() const { return failure_; }
    std::int32_t member() const { return member_; }
    const Roster& roster() const { return roster_; }
    std::vector<PlayerIndex> seats() const;
    // Returns how many games the host has ended while this guest was following them.
    std::int32_t games_ended() const { return games_ended_; }
    // Returns true in a game whose host has been silent for a while, or is sending it again.
    bool is_reconnecting(double now) const;
    // Returns true while prediction is at its limit.
    bool is_lagging() const { return is_lagging_; }
    // Returns true until the host has run every command given so far.
    bool has_pending_commands() const;
    std::int64_t commands_sent() const { return commands_given_ - std::ssize(unsent_commands_); }
    std::int32_t input_delay() const { return input_delay_; }

    const HostConnection& connection() const { return connection_; }
    Follower& follower() { return follower_; }
    const Follower& follower() const { return follower_; }
    // Gives the view the current game, with no time passing. The stage must be Playing.
    void refresh_view() { predict(); }
    bool is_moving() const { return stage_ == GuestStage::Playing && view_.is_moving(); }
    // Its loop has a game from the first step or refresh in the stage Playing, if has_view was set.
    GuestView& view() { return view_; }

private:
    void introduce();
    void handle(HostMessage& message);
    void admit(const Admission& admission);
    void load(const WorldMessage& message);
    void run_frame(GameChecksum checksum, const std::string* controls);
    void end_game();
    void fail(Failure failure);
    void send_input(FrameNumber frame);
    void predict();
    void forget_commands(std::int64_t received);

    Session* session_;
    GuestOptions options_;
    Secret token_ = random_secret();
    HostConnection connection_;
    GuestStage stage_ = GuestStage::Connecting;
    std::optional<Failure> failure_;
    bool is_admitted_ = false;  // on the current connection
    std::int32_t member_ = kHostMachine;
    Roster roster_;
    std::int32_t games_ended_ = 0;

    Follower follower_;
    bool has_asked_for_snapshot_ = false;
    std::int32_t worlds_to_acknowledge_ = 0;

    InputClock clock_;
    ControlsCodec sent_controls_;
    std::optional<FrameNumber>
        expected_frame_;  // the one that the host takes the next controls for
    std::deque<PlayerCommand> unsent_commands_;
    // These are kept until the host has counted them, in case the connection is replaced.
    std::deque<PlayerCommand> sent_commands_;
    std::int64_t commands_counted_ = 0;
    std::int64_t commands_given_ = 0;
    FrameNumber last_command_frame_ = -1;
    bool owes_release_ = false;

    Predictor predictor_;
    GuestView view_;
    std::int32_t input_delay_ = 0;
    bool is_lagging_ = false;
};

}  // namespace gg::net
