// A game that is saved and loaded is exactly the same game.
#include <nlohmann/json.hpp>

#include <set>

#include "persistence/serialize/json_node.hpp"
#include "support/folder_fixture.hpp"
#include "support/random_play.hpp"

namespace gg::testing {
namespace {

using Alteration = std::function<void(std::string& json)>;

// Plays two games with one input. The second is saved and loaded before every tick, and has its
// own LevelContext. Returns how they first differed, if they did.
std::string play_twins(Session& session, int ticks, const Alteration& alter) {
    const Rules& rules = session.context().rules;
    LevelContext twin_context(rules, session.context().level);
    Game twin = session.game();
    RandomInput random_input(session.game().seed);

    for (int done = 0; done < ticks; ++done) {
        std::string json = persistence::json_of({twin}, rules);
        alter(json);
        twin = persistence::read_snapshot(json, twin_context, {"twin"}).game;

        const Input& input = random_input.next(session.game().scene, session.context());
        Events events;
        tick(session.game(), session.context(), input, events);
        tick(twin, twin_context, input, events);
        if (hash_of(twin) == hash_of(session.game())) continue;

        const auto difference =
            persistence::first_difference(persistence::json_of({session.game()}, rules),
                                          persistence::json_of({twin}, rules), "game");
        return fmt::format("tick {}: {}", twin.tick, difference ? difference->path : "the hash");
    }
    return {};
}

struct BusySession : Session {
    explicit BusySession(Mode mode) : Session(shipped_assets()) {
        testing::start_mode(*this, mode, 2);
        make_busy(*this);
    }
};

class EveryMode : public ::testing::TestWithParam<std::string_view> {
protected:
    static Mode mode() {
        return static_cast<Mode>(Value{"", std::string(GetParam()), {}}.as_choice(kModeNames));
    }
};

INSTANTIATE_TEST_SUITE_P(Saves, EveryMode, ::testing::ValuesIn(kModeNames),
                         [](const auto& each) { return std::string(each.param); });

TEST_P(EveryMode, ABusyGameSavedAndLoadedAtEveryTickStaysTheSame) {
    BusySession session(mode());
    const auto ticks = static_cast<int>(repeat_count("GRAVEGOODS_SAVED_TICKS", 100));
    EXPECT_EQ(play_twins(session, ticks, [](std::string&) {}), "");
}

TEST_P(EveryMode, BotsCarryOnFromASaveInAnotherSessionExactly) {
    const Scratch scratch;
    Session first{shipped_assets()};
    start_mode(first, mode(), 2);
    run_lines(
        first,
        "bot on\nplayer 1\nmove 1 0.5\nhold shovel\npress dodge\nuse 0\nstep 200\npress fire");
    first.save(scratch.folder() / "save");
    Session second{shipped_assets()};
    second.load(scratch.folder() / "save");

    EXPECT_EQ(hash_of(second.game()), hash_of(first.game()));
    for (Session* const session : {&first, &second}) run_lines(*session, "step 200");
    EXPECT_EQ(hash_of(second.game()), hash_of(first.game()));
}

TEST(Saves, TheBusySceneHasEveryKindOfEntity) {
    BusySession session(Mode::Level);
    std::set<std::string> unseen;
    bool is_first = true;
    play_twins(session, 40, [&](const std::string& json) {
        const nlohmann::json scene = nlohmann::json::parse(json).at("game").at("scene");
        for (const auto& [name, part] : scene.items()) {
            const bool is_empty = part.contains("slots")
                                      ? part["slots"].size() == part["free_slots"].size()
                                      : part.is_array() && part.empty();
            if (is_empty && is_first) unseen.insert(name);
            if (!is_empty) unseen.erase(name);
        }
        is_first = false;
    });
    unseen.erase("occasions");  // they seldom outlast a tick
    EXPECT_THAT(unseen, IsEmpty()) << "tests/support/busy_scene.hpp should place one";
}

// Checks that play_twins can detect a difference.
TEST(Saves, LeavingAFieldOutOfTheSaveIsNoticed) {
    for (const std::string_view field : {"vz", "state_ticks", "random", "last_serial", "knobs"}) {
        BusySession session(Mode::Sandbox);
        const std::string key = fmt::format("\"{}\":", field);
        const auto leave_out = [&](std::string& json) {
            for (std::size_t at = 0; (at = json.find(key, at)) != std::string::npos;)
                json[++at] = '?';
        };
        EXPECT_THAT(play_twins(session, 10, leave_out), StartsWith("tick ")) << field;
    }
}

TEST(Saves, FloatsAndTextComeBackBitForBit) {
    Playtest game;
    Random rng;
    std::vector<float> floats{-0.0f, 1e-45f, 7.038531e-26f, 0.1f, 16777216.0f, -99999992.0f};
    while (floats.size() < 2000) {
        const auto any = std::bit_cast<float>(static_cast<std::uint32_t>(roll_bits(rng)));
        if (std::abs(any) < 1e8f) floats.push_back(any);
    }
    for (const float each : floats) game.scene().signs.push_back({{each, -each}});
    game.scene().signs.front().text = std::string("\"\\\n\0é{},:", 10);
    game.scene().signs.back().text = "not \xFF UTF-8";

    const std::string json = persistence::json_of({game.session.game()}, game.context().rules);
    EXPECT_EQ(hash_of(persistence::read_snapshot(json, game.context(), {}).game),
              hash_of(game.session.game()));
}

}  // namespace
}  // namespace gg::testing
