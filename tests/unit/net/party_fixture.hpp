#pragma once

#include "net/fake/simulated_party.hpp"
#include "sim/audit.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {

inline constexpr net::LinkConditions kPoorLink{.round_trip = 0.15, .jitter = 0.02, .loss = 0.05f};
inline constexpr net::LinkConditions kSlowLink{.round_trip = 0.15};

inline net::GuestOptions player_named(std::string name = {}) {
    return {.name = std::move(name), .choice = {.characters = {""}}, .has_view = true};
}

// Keeps the events that a loop's listeners hear.
class EventLog final : public GameListener {
public:
    explicit EventLog(GameLoop& loop) : loop_(&loop) { loop.add_listener(*this); }
    ~EventLog() override { loop_->remove_listener(*this); }

    void after_step(const Simulation& /*simulation*/, const Input& /*input*/,
                    const Events& events) override {
        events_.insert(events_.end(), events.begin(), events.end());
    }

    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : events_) {
            if (const auto* const one = std::get_if<Kind>(&event)) found.push_back(*one);
        }
        return found;
    }
    template <class Kind>
    std::size_t count() const {
        return all<Kind>().size();
    }

private:
    GameLoop* loop_;
    Events events_;
};

// A host with one player. Tests play each machine through its session's script input.
class PartyTest : public FolderTest {
protected:
    explicit PartyTest(const gg::Setup& setup = {}, BotOptions bots = {})
        : party(shipped_assets(), setup, bots) {}

    // Returns once the guest is in the lobby, or is playing if there is a game.
    net::SimulatedGuest& join(const net::LinkConditions& link = kSlowLink,
                              net::GuestOptions options = player_named()) {
        const std::size_t players = options.choice.characters.size();
        net::SimulatedGuest& machine = party.add_guest(link, std::move(options));
        wait_for([&] {
            const net::Guest& guest = machine.guest;
            if (!party.host.has_game()) return guest.roster().find(guest.member()) != nullptr;
            return guest.stage() == net::GuestStage::Playing && guest.seats().size() == players;
        });
        return machine;
    }

    // `arrange` may cheat, because the guests have not been sent the game yet.
    void start(const std::filesystem::path& level, std::string_view arrange = {}) {
        party.start_game(level);
        run_lines(party.session, arrange);
        const std::int32_t tick = game().tick;
        wait_for([&] { return game().tick > tick + 30; });
    }
    void start_room(std::string_view arrange = {}) {
        start(write("room.tmx", room_with()), arrange);
    }
    // Cheats on the host, and sends everyone the result.
    void rearrange(const std::function<void()>& change) {
        change();
        party.host.start_game(party.session);
        const std::int32_t tick = game().tick;
        wait_for([&] { return game().tick > tick; });
    }

    void wait_for(const std::function<bool()>& is_done, double seconds = 20.0) {
        if (!party.run_until(is_done, seconds)) throw std::runtime_error("it did not happen");
    }

    void expect_one_game() {
        ASSERT_TRUE(party.settle());
        for (net::SimulatedGuest& machine : party.guests) {
            if (machine.is_frozen || machine.guest.failure()) continue;
            EXPECT_EQ(hash_of(machine.session.game()), hash_of(game()));
            EXPECT_EQ(machine.guest.follower().resyncs(), repairs_caused);
        }
        EXPECT_THAT(audit(game().scene, party.session.context()), IsEmpty());
    }

    Game& game() { return party.session.game(); }
    Player& player(PlayerIndex seat) { return game().scene.players.at(seat); }
    net::Lobby& lobby() { return party.host.lobby(); }
    static Controls& controls(net::SimulatedGuest& machine) {
        return machine.session.script_input().controls[machine.guest.seats().at(0)];
    }
    static const Game& seen_by(net::SimulatedGuest& machine) {
        return machine.guest.view().loop().simulation().game();
    }
    static std::optional<net::FailureKind> failure_of(const net::SimulatedGuest& machine) {
        const std::optional<net::Failure>& failure = machine.guest.failure();
        return failure ? std::optional(failure->kind) : std::nullopt;
    }

    net::SimulatedParty party;
    std::int32_t repairs_caused = 0;
};

}  // namespace gg::testing
