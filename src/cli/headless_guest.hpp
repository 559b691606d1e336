#pragma once

#include "cli/game_options.hpp"
#include "net/guest/guest.hpp"
#include "online/guest_endpoint.hpp"
#include "script/json.hpp"
#include "script/script.hpp"

namespace gg::cli {

// Joins an online game with no display, and plays it by the clock. While it exists, the session's
// steps and commands go through the host.
class HeadlessGuest final : private RemoteDriver {
public:
    // Waits until the game has begun. It and every other function throw InputError if the host
    // refuses or is lost.
    HeadlessGuest(Session& session, const JoinOptions& options,
                  std::vector<std::string> characters);
    HeadlessGuest(const HeadlessGuest&) = delete;
    HeadlessGuest& operator=(const HeadlessGuest&) = delete;
    ~HeadlessGuest() override;

    // Returns once the confirmed game is one tick further on, or the host has ended it.
    void step() override;
    // Runs a script from standard input, and goes on playing while it waits for each line.
    void follow_standard_input(script::Script& script);
    // Returns once the host has run the script's commands.
    void finish_commands();
    bool has_ended() const { return guest_.games_ended() > 0; }
    PlayerIndex first_seat() const;
    // Returns the `net` of the state.
    script::Json statistics() const;

private:
    HeadlessGuest(Session& session, const JoinOptions& options, std::vector<std::string> characters,
                  const online::Invite& invite);

    void execute(const Command& command) override;
    void run_frame();

    Session* session_;
    online::GuestEndpoint endpoint_;
    net::Guest guest_;
    double next_tick_at_ = 0.0;
    std::int64_t stepped_to_ = 0;  // the tick of the confirmed game that the script has waited for
    bool has_shown_reply_code_ = false;
};

}  // namespace gg::cli
