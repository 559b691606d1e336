#pragma once

#include <list>

#include "net/fake/fake_network.hpp"
#include "net/guest/guest.hpp"
#include "net/host/host.hpp"

namespace gg::net {

struct SimulatedGuest {
    SimulatedGuest(FakeLink& own_link, AssetPaths assets, BotOptions bots, GuestOptions options,
                   double now)
        : link(own_link),
          session(std::move(assets), {}, bots),
          guest(link, session, std::move(options), now),
          clock(now) {}

    FakeLink& link;
    Session session;
    Guest guest;
    double clock;
    double ticks_due = 0.0;
    bool is_frozen = false;  // its process is busy, or dead
};

// A host and its guests on a FakeNetwork. Like windows, each of them runs 60 frames a second.
class SimulatedParty {
public:
    // The host has `setup.players` players, which may be none.
    SimulatedParty(AssetPaths assets, const Setup& setup, BotOptions bots);

    // Adds a guest who has the code and is ready, unless `options` has a secret of its own.
    SimulatedGuest& add_guest(const LinkConditions& conditions, GuestOptions options,
                              std::optional<AssetPaths> assets = {});
    // Starts the setup's mode, or `level` in that mode, with those who are in the lobby.
    void start_game(const std::filesystem::path& level = {});

    void run_frame();
    void run(double seconds);
    // Returns false if `is_done` has not held within the time.
    bool run_until(const std::function<bool()>& is_done, double max_seconds);
    // Stops the host's ticks, and runs until every guest has had all its frames.
    bool settle();

    FakeNetwork network;
    FakeLink& host_link = network.add_link();
    Session session;
    Host host;
    std::list<SimulatedGuest> guests;
    bool is_host_frozen = false;

private:
    BotOptions bots_;
    bool host_ticks_ = true;
};

}  // namespace gg::net
