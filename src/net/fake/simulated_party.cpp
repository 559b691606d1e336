#include "net/fake/simulated_party.hpp"

#include <algorithm>

#include "persistence/profile/profile_merge.hpp"

namespace gg::net {
namespace {

constexpr double kFrameSeconds = 1.0 / kTicksPerSecond;

HostOptions simulated_host_options(const AssetPaths& assets, const Setup& setup) {
    return {.name = "Host",
            .characters = std::vector<std::string>(setup.players),
            .game = describe_game(setup, persistence::capture_rules(assets)->rules, nullptr),
            .uses_threads = false};
}

void run_guest_frame(SimulatedGuest& machine, double now) {
    constexpr double kMaxTicksDue = 6.0;
    machine.guest.receive(now);
    const double ticks = (now - std::exchange(machine.clock, now)) * kTicksPerSecond;
    machine.ticks_due = std::min(machine.ticks_due + ticks * machine.guest.speed(), kMaxTicksDue);
    for (; machine.ticks_due >= 1.0; machine.ticks_due -= 1.0) machine.guest.step(now);
    machine.guest.flush(now);
}

}  // namespace

SimulatedParty::SimulatedParty(AssetPaths assets, const Setup& setup, BotOptions bots)
    : network(setup.seed),
      session(std::move(assets), setup, bots),
      host(host_link, simulated_host_options(session.assets(), setup)),
      bots_(bots) {}

SimulatedGuest& SimulatedParty::add_guest(const LinkConditions& conditions, GuestOptions options,
                                          std::optional<AssetPaths> assets) {
    options.addresses = {host_link.address()};
    if (options.secret == Secret{}) options.secret = host.lobby().code_secret();
    options.choice.is_ready = true;
    return guests.emplace_back(network.add_link(conditions),
                               std::move(assets).value_or(AssetPaths{session.assets().home}), bots_,
                               std::move(options), network.now());
}

void SimulatedParty::start_game(const std::filesystem::path& level) {
    host.fill_setup(session.setup());
    session.progress().set_online_run(OnlineRun{persistence::new_id()});
    if (level.empty()) {
        session.start_mode();
    } else {
        session.start_level(level);
    }
    host.start_game(session);
}

// The machines' frames are spread over the sixtieth of a second, as real ones would be.
void SimulatedParty::run_frame() {
    const double share = kFrameSeconds / static_cast<double>(guests.size() + 1);
    network.advance(share);
    if (!is_host_frozen) {
        host.receive(network.now());
        if (host_ticks_) host.step();
        host.flush(network.now());
    }
    for (SimulatedGuest& machine : guests) {
        network.advance(share);
        if (!machine.is_frozen) run_guest_frame(machine, network.now());
    }
}

void SimulatedParty::run(double seconds) {
    run_until([] { return false; }, seconds);
}

bool SimulatedParty::run_until(const std::function<bool()>& is_done, double max_seconds) {
    for (auto left = std::lround(max_seconds / kFrameSeconds); left > 0 && !is_done(); --left)
        run_frame();
    return is_done();
}

bool SimulatedParty::settle() {
    constexpr double kMaxSeconds = 20.0;
    const auto has_all = [this](const SimulatedGuest& machine) {
        const Follower& follower = machine.guest.follower();
        return machine.is_frozen || machine.guest.stage() == GuestStage::Failed ||
               (follower.is_following() && follower.next_frame() == host.next_frame() &&
                !follower.confirmed().simulation.next_level());
    };
    host_ticks_ = false;
    const bool has_settled =
        run_until([&] { return std::all_of(guests.begin(), guests.end(), has_all); }, kMaxSeconds);
    host_ticks_ = true;
    return has_settled;
}

}  // namespace gg::net
