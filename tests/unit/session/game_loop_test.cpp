// A game depends only on its seed and its input, and not on what steps it or listens to it.
#include "session/replay_player.hpp"
#include "support/folder_fixture.hpp"
#include "support/random_play.hpp"

namespace gg::testing {
namespace {

class SameInput : public FolderTest {
protected:
    static gg::Setup game_setup() { return {.seed = 9, .players = 3, .explicit_level = true}; }
    static std::filesystem::path level_path() { return project_path("tests/support/cramped.tmx"); }
    static Simulation make_simulation() {
        return {std::make_shared<LevelContext>(shipped_rules(),
                                               load_level(disk(), level_path(), shipped_rules())),
                game_setup()};
    }

    // Plays random input through a bare Simulation.
    SameInput() {
        Simulation simulation = make_simulation();
        RandomInput random_input(game_setup().seed);
        while (inputs.size() < kTicks) {
            simulation.step(inputs.emplace_back(
                random_input.next(simulation.game().scene, simulation.context())));
            hashes.push_back(hash_of(simulation.game()));
        }
    }

    static constexpr std::size_t kTicks = 600;
    std::vector<Input> inputs;
    std::vector<std::uint64_t> hashes;  // after each input
};

TEST_F(SameInput, ASimulationASessionAndItsReplayAgreeAfterEveryTick) {
    RecordedSession session(file("replay"));
    session.setup() = game_setup();
    session.start_level(level_path());
    for (std::size_t index = 0; index < kTicks; ++index) {
        session.script_input() = inputs[index];
        session.step();
        ASSERT_EQ(hash_of(session.game()), hashes[index]) << "step " << index;
    }
    session.finish_replay();

    ReplayPlayer replay_player(shipped_assets(), file("replay"));
    std::vector<std::uint64_t> replayed;
    while (replay_player.step()) replayed.push_back(hash_of(replay_player.game()));
    EXPECT_EQ(replayed, hashes);
    EXPECT_FALSE(replay_player.approximate());
}

// The copy runs ahead first, so the caches that the two share belong to a later tick.
TEST_F(SameInput, ACopiedSimulationPlaysOnIdenticallyAndDoesNotDisturbTheOriginal) {
    constexpr std::size_t kCopiedAt = 201;
    Simulation original = make_simulation();
    for (std::size_t index = 0; index < kCopiedAt; ++index) original.step(inputs[index]);

    Simulation copy = original;
    for (Simulation* const simulation : {&copy, &original}) {
        for (std::size_t index = kCopiedAt; index < kTicks; ++index) {
            simulation->step(inputs[index]);
            ASSERT_EQ(hash_of(simulation->game()), hashes[index]) << "step " << index;
        }
    }
}

}  // namespace
}  // namespace gg::testing
