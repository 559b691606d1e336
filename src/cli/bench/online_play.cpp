#include "cli/bench/online_play.hpp"

#include <set>

#include "cli/bench/time_samples.hpp"
#include "net/fake/simulated_party.hpp"
#include "sim/audit.hpp"

namespace gg::cli {
namespace {

using net::LinkConditions;
using net::SimulatedGuest;
using script::Json;

constexpr LinkConditions kPoorLink{.round_trip = 0.15, .jitter = 0.02, .loss = 0.05f};
constexpr LinkConditions kBadLink{.round_trip = 0.3, .jitter = 0.04, .loss = 0.1f};

double to_thousandths(double value) {
    return std::round(value * 1000.0) / 1000.0;
}

net::GuestOptions one_player() {
    return {.choice = {.characters = {""}}};
}

// Four bots in a game that has just started.
struct BotParty : net::SimulatedParty {
    BotParty(const AssetPaths& assets, const Setup& setup, const LinkConditions& link,
             std::size_t guest_count = kMaxPlayers - 1)
        : SimulatedParty(assets, setup, {.plays_all_seats = true}) {
        for (std::size_t guest = 0; guest < guest_count; ++guest) add_guest(link, one_player());
        run_until([&] { return host.roster().members.size() > guest_count; }, 10.0);
        start_game();
        run_until([&] { return session.game().tick > 0; }, 15.0);
    }

    bool is_over() const { return outcome_of(session.game()) != Outcome::Playing; }

    // Returns what must hold after any run.
    Json verdict() {
        const bool has_settled = settle();
        std::set hashes{hash_of(session.game())};
        std::int32_t repairs = 0;
        std::int32_t dropped = 0;
        for (SimulatedGuest& machine : guests) {
            hashes.insert(hash_of(machine.session.game()));
            repairs += machine.guest.follower().resyncs();
            dropped += machine.guest.failure() || machine.guest.seats().empty() ? 1 : 0;
        }
        return {{"one_hash", has_settled && hashes.size() == 1},
                {"repairs", repairs},
                {"dropped", dropped},
                {"audit_faults", audit(session.game().scene, session.context()).size()}};
    }
};

// Times a rollback of 8 ticks, in which everyone holds what they held.
class RollbackTimer {
public:
    void measure(const SimulatedGuest& machine) {
        constexpr std::int32_t kDepth = 8;
        if (!machine.guest.follower().is_following()) return;
        const net::ConfirmedGame confirmed = machine.guest.follower().confirmed();
        const auto predict = [&] {
            predictor_.predict(confirmed, {}, confirmed.next_frame + kDepth);
        };
        predictor_.invalidate();
        // The first rollback in a level also loads it.
        if (std::exchange(level_, confirmed.simulation.shared_context()) !=
            confirmed.simulation.shared_context()) {
            predict();
        } else {
            times.measure(predict);
        }
    }

    TimeSamples times;

private:
    net::Predictor predictor_{{}};
    std::shared_ptr<LevelContext> level_;
};

// Counts the commands that a bot gives on a guest, and those that the host runs for that seat.
Json count_commands(const BotParty& party) {
    std::int64_t sent = 0;
    std::int64_t received = 0;
    for (const SimulatedGuest& machine : party.guests) sent += machine.guest.commands_sent();
    for (const net::RemoteGuest& guest : party.host.lobby().guests())
        received += guest.inputs.counts().commands;
    return {{"sent", sent}, {"received", received}};
}

Json late_percent(const BotParty& party) {
    net::InputCounts total;
    for (const net::RemoteGuest& guest : party.host.lobby().guests()) {
        total.controls += guest.inputs.counts().controls;
        total.late_controls += guest.inputs.counts().late_controls;
    }
    return to_thousandths(100.0 * static_cast<double>(total.late_controls) /
                          static_cast<double>(std::max<std::int64_t>(total.controls, 1)));
}

Json run_shift(const AssetPaths& assets, std::uint64_t seed, double max_seconds) {
    BotParty party(assets, {.seed = seed, .mode = Mode::Night}, kPoorLink);
    const net::Traffic& traffic = party.guests.front().guest.connection().traffic();
    const net::Traffic before = traffic;
    const double started_at = party.network.now();
    RollbackTimer rollbacks;
    party.run_until(
        [&] {
            rollbacks.measure(party.guests.front());
            return party.is_over();
        },
        max_seconds);
    const double seconds = party.network.now() - started_at;
    const auto rate = [&](std::uint64_t bytes) {
        return to_thousandths(static_cast<double>(bytes) / 1000.0 / seconds);
    };
    Json result{{"outcome", name_in(kOutcomeNames, outcome_of(party.session.game()))},
                {"seconds", std::round(seconds)},
                {"stops", party.session.game().run.stop + 1},
                {"late_percent", late_percent(party)},
                {"kb_per_second_down", rate(traffic.bytes_in - before.bytes_in)},
                {"kb_per_second_up", rate(traffic.bytes_out - before.bytes_out)},
                {"rollback_ms_median", to_thousandths(rollbacks.times.percentile(50))},
                {"rollback_ms_99th_percentile", to_thousandths(rollbacks.times.percentile(99))}};
    result.update(party.verdict());
    result["commands"] = count_commands(party);
    return result;
}

Json run_delays(const AssetPaths& assets, std::uint64_t seed, double seconds) {
    Json delays;
    for (const int ping_ms : {0, 33, 100, 150, 300}) {
        BotParty party(assets, {.seed = seed, .mode = Mode::Night}, {ping_ms / 1000.0}, 1);
        party.run(2.0);
        std::int32_t most = 0;
        party.run_until(
            [&] {
                most = std::max(most, party.guests.front().guest.input_delay());
                return false;
            },
            seconds);
        delays[std::to_string(ping_ms)] = most;
    }
    return {{"most_delay_ticks_by_ping_ms", delays}};
}

// Each guest in turn is cut off for 2 s in every 10.
Json run_outages(const AssetPaths& assets, std::uint64_t seed, double seconds) {
    BotParty party(assets, {.seed = seed, .mode = Mode::Night}, kBadLink);
    const double started_at = party.network.now();
    std::int32_t outages = 0;
    while (party.network.now() - started_at < seconds && !party.is_over()) {
        SimulatedGuest& victim = *std::next(party.guests.begin(), outages++ % (kMaxPlayers - 1));
        victim.link.conditions.is_down = true;
        party.run(2.0);
        victim.link.conditions.is_down = false;
        party.run(8.0);
    }
    const double ticks_due = (party.network.now() - started_at) * kTicksPerSecond;
    Json result{{"outages", outages},
                {"host_ticks_missed", std::lround(ticks_due) + 1 - party.session.game().tick},
                {"late_percent", late_percent(party)}};
    result.update(party.verdict());
    return result;
}

Json run_joining(const AssetPaths& assets, std::uint64_t seed, double play_seconds) {
    constexpr LinkConditions kLink{.round_trip = 0.1, .bytes_per_second = 250'000.0};
    BotParty party(assets, {.seed = seed, .mode = Mode::Night}, kLink, 2);
    party.run(play_seconds);
    // The fake network's clock stands still while a machine works, so long frames are added.
    const auto time_until = [&](const std::function<bool()>& is_done) {
        const double started_at = party.network.now();
        TimeSamples frames;
        do {
            frames.measure([&] { party.run_frame(); });
        } while (!is_done() && party.network.now() - started_at < 30.0);
        return to_thousandths(party.network.now() - started_at +
                              frames.total_above(1000.0 / kTicksPerSecond) / 1000.0);
    };

    SimulatedGuest& joiner = party.add_guest(kLink, one_player());
    const net::Follower& follower = joiner.guest.follower();
    const auto is_playing = [&] {
        const net::Member* const member = party.host.roster().find(joiner.guest.member());
        return member && member->status == net::MemberStatus::Connected &&
               !joiner.guest.seats().empty() && follower.is_following() &&
               !joiner.guest.is_reconnecting(party.network.now());
    };
    Json result{{"join_seconds", time_until(is_playing)}};
    result["join_kb"] = joiner.guest.connection().traffic().bytes_in / 1000;
    party.run(2.0);

    joiner.link.conditions.is_down = true;
    party.run(6.0);
    joiner.link.rebind();
    joiner.link.conditions = kLink;
    // The old connection would simply resume, so it is taken from the host as well.
    joiner.guest.reconnect();
    result["rejoin_seconds"] = time_until(is_playing);
    party.run(2.0);

    ++joiner.session.game().scene.kills;
    result["repair_seconds"] = time_until([&] { return follower.resyncs() > 0; });
    result.update(party.verdict());
    return result;
}

void cause_fault(BotParty& party, Random& rng) {
    SimulatedGuest& victim = *std::next(party.guests.begin(), roll_int(rng, 0, kMaxPlayers - 2));
    const std::int32_t fault = roll_int(rng, 0, 4);
    victim.link.conditions.is_down = fault == 0;
    victim.is_frozen = fault == 1;
    party.is_host_frozen = fault == 2;
    if (fault == 3) victim.link.rebind();
    if (fault == 4) victim.guest.reconnect();
    party.run(roll_between(rng, 0.2f, 4.0f));
    victim.link.conditions.is_down = victim.is_frozen = party.is_host_frozen = false;
}

Json run_faults(const AssetPaths& assets, std::uint64_t first_seed, std::int32_t runs) {
    constexpr std::array kModes{Mode::Night, Mode::Endless, Mode::Arena, Mode::Campaign};
    constexpr int kFaultsPerRun = 6;
    const Json sound{{"one_hash", true}, {"repairs", 0}, {"dropped", 0}, {"audit_faults", 0}};
    Json failed = Json::object();
    std::int64_t ticks = 0;
    for (std::uint64_t seed = first_seed; seed - first_seed < std::uint64_t(runs); ++seed) {
        Random rng{seed};
        const LinkConditions link{.round_trip = roll_between(rng, 0.02f, 0.3f),
                                  .jitter = roll_between(rng, 0.0f, 0.04f),
                                  .loss = roll_between(rng, 0.0f, 0.1f)};
        BotParty party(assets, {.seed = seed, .mode = kModes[seed % kModes.size()]}, link);
        for (int fault = 0; fault < kFaultsPerRun; ++fault) {
            cause_fault(party, rng);
            party.run(8.0);
        }
        ticks += party.session.game().tick;
        Json verdict = party.verdict();
        if (verdict != sound) failed[std::to_string(seed)] = std::move(verdict);
    }
    return {{"runs", runs}, {"faults", runs * kFaultsPerRun}, {"ticks", ticks}, {"failed", failed}};
}

}  // namespace

Json run_online_play(const AssetPaths& assets, OnlineScene scene, std::uint64_t seed,
                     std::optional<std::int32_t> size) {
    switch (scene) {
        case OnlineScene::Shift:
            return run_shift(assets, seed, size.value_or(60 * 60));
        case OnlineScene::Delay:
            return run_delays(assets, seed, size.value_or(20));
        case OnlineScene::Outages:
            return run_outages(assets, seed, size.value_or(300));
        case OnlineScene::Joining:
            return run_joining(assets, seed, size.value_or(60));
        case OnlineScene::Faults:
            return run_faults(assets, seed, size.value_or(100));
    }
    return {};
}

}  // namespace gg::cli
