#pragma once

#include <list>

#include "net/host/acceptor.hpp"
#include "net/host/guest_channel.hpp"
#include "net/host/input_queue.hpp"
#include "net/host/seat_assignment.hpp"

namespace gg::net {

// In a game, a guest gives up sooner than this.
inline constexpr double kForgetSilentGuestSeconds = 35.0;

// A member of the roster other than the host.
struct RemoteGuest {
    std::int32_t id = 0;
    Secret token{};
    std::unique_ptr<GuestChannel> channel{};  // a new connection replaces it
    bool is_admitted = false;
    std::string former_run{};  // the run that its former seats were in, if that had another host

    InputQueue inputs{};
    ControlsCodec controls{};
    FrameNumber controls_frame = 0;       // the frame that its next controls are for
    std::optional<InputTiming> timing{};  // of its newest controls, until that is reported

    bool needs_snapshot = true;
    double snapshot_at = -1.0;
    std::int32_t worlds_loading = 0;
};

// Who is connected to a host: it admits, refuses, reconnects and removes guests, reads all that
// they send, and keeps every machine's roster up to date. It lasts from game to game.
class Lobby {
public:
    // The link must outlive this object.
    Lobby(Link& link, Roster roster, bool uses_threads);

    // Anyone with the first gets in. The second only lets a joiner ask for consent.
    const Secret& code_secret() const { return code_secret_; }
    const Secret& lan_secret() const { return lan_secret_; }
    Roster& roster() { return roster_; }
    const Roster& roster() const { return roster_; }
    FormerSeats& former_seats() { return former_seats_; }
    std::list<RemoteGuest>& guests() { return guests_; }
    const std::list<RemoteGuest>& guests() const { return guests_; }

    // `next_frame` is the first frame that the host has not run.
    void receive(FrameNumber next_frame, double now);
    void flush(double now);

    void set_has_game(bool has_game);
    bool is_silent(const RemoteGuest& guest) const;
    void choose(std::int32_t id, PlayerChoice choice);
    void release_seat(std::int32_t id, PlayerIndex seat);
    void pause(std::int32_t id, PauseAction action);
    void admit(std::int32_t id);
    // If the member had been admitted, the code changes too.
    void remove(std::int32_t id);
    // Tells everyone that the host is leaving. Go on calling receive and flush until is_closed.
    void close();
    bool is_closed() const { return is_closing_ && closing_.empty(); }

private:
    // A connection that has yet to say who it is.
    struct Newcomer {
        std::unique_ptr<GuestChannel> channel;
        Secret secret;
        double since;
        bool has_same_version = false;
        std::optional<JoinRequest> request{};
    };
    // A connection that stays until its last message has arrived.
    struct ClosingChannel {
        std::unique_ptr<GuestChannel> channel;
        double since;
    };

    void route(const Datagram& datagram);
    void read_newcomer(Newcomer& newcomer);
    bool may_be_replacing_someone(const Newcomer& newcomer) const;
    void join(Newcomer& newcomer, const JoinRequest& request);
    // Returns false if the guest has gone.
    bool read_guest(RemoteGuest& guest, FrameNumber next_frame);
    void handle(RemoteGuest& guest, GuestMessage message, FrameNumber next_frame);
    void welcome(RemoteGuest& guest);
    std::int32_t free_seats(std::int32_t for_member) const;
    void update_status(const RemoteGuest& guest);
    void drop(std::int32_t id, const std::optional<Failure>& reason);
    void retire(std::unique_ptr<GuestChannel> channel, const std::optional<Failure>& reason);
    void announce();
    Member& member(std::int32_t id);

    Link* link_;
    bool uses_threads_;
    Secret code_secret_ = random_secret();
    Secret lan_secret_ = random_secret();
    Acceptor acceptor_;
    std::list<Newcomer> newcomers_;
    std::list<RemoteGuest> guests_;
    std::list<ClosingChannel> closing_;

    Roster roster_;
    Roster announced_;  // with no pings
    FormerSeats former_seats_;
    std::array<std::string, kMaxPlayers> leavers_;  // the name of who last left each seat
    std::int32_t last_id_ = kHostMachine;
    double now_ = 0.0;
    double pings_sent_at_ = 0.0;
    bool has_game_ = false;
    bool is_closing_ = false;
};

}  // namespace gg::net
