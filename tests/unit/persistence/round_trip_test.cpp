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
        add_unscripted_entities(game().scene, context().rules);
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

// A moment in a fight with gold: the lines that reach it, and those that play on from it.
struct FightMoment {
    std::string_view name;
    std::string_view before;
    std::string_view after;
};

constexpr std::array kFightMoments{
    FightMoment{"pile", "hold shovel\nstep 60\nexpect players.0.pile > 25",
                "step 60\nrelease shovel\nstep 60\nexpect kills > 0"},
    FightMoment{"volley", "hold shovel\nstep 130\nrelease shovel\nstep 8\nexpect kills == 0",
                "step 200\nexpect kills >= 3"},
    FightMoment{"statuses",
                "hold shovel\nstep 25\nrelease shovel\nstep 60\nexpect enemies.0.status != null",
                "step 200\nexpect players.0.goods.length > 0"},
    FightMoment{"spill",
                "hold shovel\nstep 60\nplace enemy 320 300 kind=striker\nstep 40\n"
                "expect events.pile_spilled.length == 1",
                "step 120\nexpect players.0.pile > 0"},
    FightMoment{
        "dig", "hold interact\nstep 50\nexpect players.0.digging == true",
        "step 200\nexpect graves.0.state != intact\nexpect players.0.weapon.item == pistol"},
    FightMoment{"rally",
                "hold shovel\nstep 60\nrelease shovel\nstep 40\nhold shovel\nhold recall\nstep 15\n"
                "expect players.0.rally == 1",
                "step 30\nplace enemy 400 240 kind=straw\nrelease shovel\nstep 30\n"
                "expect players.0.rally == 2"}};

TEST(Saves, AFightWithGoldResumesExactlyFromAnyMoment) {
    const AssetPaths assets{GG_PROJECT_DIR, {project_path("tests/play/mods/kit")}};
    const Scratch scratch;
    for (const FightMoment& moment : kFightMoments) {
        SCOPED_TRACE(moment.name);
        Session first{assets};
        first.start_level(scratch.write("room.tmx", room_with()));
        run_lines(first, R"(set coins 3000
            give crown
            give dentures
            give pocket_watch
            give rosary
            place grave 340 240 occupant=walker
            place enemy 450 240 kind=dummy
            place enemy 440 215 kind=straw
            place enemy 440 265 kind=straw
            place enemy 470 240 kind=straw
            aim 640 240)");
        run_lines(first, moment.before);
        first.save(scratch.folder() / "save");
        Session second{assets};
        second.load(scratch.folder() / "save");

        EXPECT_EQ(hash_of(second.game()), hash_of(first.game()));
        for (Session* const session : {&first, &second}) run_lines(*session, moment.after);
        EXPECT_EQ(hash_of(second.game()), hash_of(first.game()));
    }
}

TEST(Saves, KeptGoldStaysOutOfTheQuota) {
    const std::filesystem::path mods = project_path("tests/play/mods");
    const AssetPaths assets{GG_PROJECT_DIR, {mods / "short_shift"}};
    const Scratch scratch;
    const auto reload_after = [&](Session& session, std::string_view lines) {
        run_lines(session, lines);
        session.save(scratch.folder() / "save");
        session.load(scratch.folder() / "save");
    };
    Session session{assets};
    reload_after(session, "mode night 1\nset coins 500\nkeep 300");
    reload_after(session, "teleport 416 240\nstep 45");
    EXPECT_NO_THROW(run_lines(session, R"(step 1
        expect players.0.coins == 300
        expect gate_open == false
        expect receipt.gained == 0)"));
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
