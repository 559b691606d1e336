#include "session/replay_player.hpp"
#include "sim/audit.hpp"
#include "support/folder_fixture.hpp"
#include "support/random_play.hpp"

namespace gg::testing {
namespace {

// `attributes` has the class and the place. Each property is a name and a value.
std::string map_object(int id, std::string_view attributes,
                       std::initializer_list<std::pair<const char*, const char*>> properties = {}) {
    std::string text = fmt::format(R"(<object id="{}" {}><properties>)", id, attributes);
    for (const auto& [name, value] : properties)
        text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    return text + "</properties></object>\n";
}

std::string exit_to(const char* map, const char* start = "") {
    return map_object(90, R"(type="exit" x="32" y="32" width="16" height="16")",
                      {{"to", map}, {"at", start}, {"needs_quota", "false"}});
}

// The yard's door reads a lever in the crypt, which is in another folder and has a longer way back.
class LinkedMaps : public FolderTest {
protected:
    LinkedMaps() {
        write("levels/yard.tmx", room_with(yard));
        write("caves/crypt.tmx", room_with(crypt));
    }

    void start(Session& game) const { game.start_level(file("levels/yard.tmx")); }
    static void travel(Session& game) { run_lines(game, "teleport 40 40\nstep 21"); }
    std::string error_with_yard(const std::string& objects) {
        write("levels/yard.tmx", room_with(objects));
        return error_from([&] { start(session); });
    }

    const std::string yard = exit_to("../caves/crypt.tmx", "Stairs") +
                             map_object(2, R"(type="player_start" name="back" x="40" y="40")") +
                             map_object(3, R"(type="chest" name="box" x="500" y="240")") +
                             map_object(4, R"(type="door" name="gate" x="400" y="400")",
                                        {{"when", "../caves/crypt.tmx:lever"}}) +
                             map_object(5, R"(type="enemy" x="600" y="440")", {{"asleep", "true"}});
    const std::string crypt =
        exit_to(R"(..\Levels\yard.tmx)", "back") +
        map_object(2, R"(type="player_start" name="stairs" x="100" y="100")") +
        map_object(3, R"(type="switch" name="lever" x="120" y="100")") +
        map_object(4, R"(type="chest" x="300" y="300")") +
        map_object(5, R"(type="loot" x="500" y="100")", {{"item", "potion"}});
    Session session{shipped_assets()};
};

TEST_F(LinkedMaps, ThePlayersBringWhatTheyCarryAndFindEachMapAsTheyLeftIt) {
    start(session);
    run_lines(session, "open 1\nstep 200\nset hp 7\nset coins 33\ngive iron_key");
    const std::size_t spilled = loot_count(session.game().scene);
    ASSERT_GT(spilled, 0);
    travel(session);
    run_lines(session,
              "expect level == crypt.tmx\nexpect players.0.x == 100\nexpect players.0.hp == 7\n"
              "expect players.0.coins == 33\nexpect players.0.bag.0.item == iron_key\n"
              "expect enemies.length == 0\nexpect run.chests == 1\n"
              "aim 120 100\npress interact\nstep 1");
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());
    travel(session);
    run_lines(session,
              "expect level == yard.tmx\nexpect signals.box == true\nexpect signals.gate == true\n"
              "expect enemies.length == 1\nexpect players.0.bag.0.count == 1");
    EXPECT_EQ(loot_count(session.game().scene), spilled);
    EXPECT_THAT(audit(session.game().scene, session.context()), IsEmpty());
}

TEST_F(LinkedMaps, PlayersWhoArriveOnAnExitMustStepOffItFirst) {
    start(session);
    travel(session);
    travel(session);
    run_lines(session, "step 100\nexpect level == yard.tmx\nteleport 200 200\nstep 1");
    travel(session);
    run_lines(session, "expect level == crypt.tmx");
}

TEST_F(LinkedMaps, AGameBeginsAtTheUnnamedStartsAndHasNoDawn) {
    session.setup().players = 2;
    start(session);
    run_lines(session, "expect players.1.x == 320\nplayer 1\nset hp 0");
    EXPECT_EQ(session.game().scene.modifiers.dawn_ticks, 0);
    travel(session);
    run_lines(session, "expect players.1.hp > 0\nexpect players.1.x == 100");
}

TEST_F(LinkedMaps, ASaveHoldsEveryMapAndPlaysOnExactly) {
    start(session);
    run_lines(session, "open 1\nstep 30");
    travel(session);
    session.save(file("save"));
    std::filesystem::remove_all(file("levels"));
    std::filesystem::remove_all(file("caves"));

    Session loaded(shipped_assets());
    loaded.load(file("save"));
    EXPECT_EQ(hash_of(loaded.game()), hash_of(session.game()));
    for (Session* const game : {&session, &loaded}) {
        travel(*game);
        run_lines(*game, "step 100\nexpect level == yard.tmx\nexpect signals.box == true");
    }
    EXPECT_EQ(hash_of(loaded.game()), hash_of(session.game()));
}

TEST_F(LinkedMaps, RandomPlayAcrossMapsLosesNothingAndReplaysExactly) {
    RecordedSession recorded(file("replay"));
    recorded.setup().players = 2;
    start(recorded);
    RandomInput random_input(5);
    for (int tick = 1; tick <= 600; ++tick) {
        recorded.script_input() = random_input.next(recorded.game().scene, recorded.context());
        recorded.step();
        if (tick % 100 != 0) continue;
        ASSERT_TRUE(recorded.go_to_map(tick % 200 == 0 ? "levels/yard.tmx" : "caves/crypt.tmx"));
        ASSERT_THAT(audit(recorded.game().scene, recorded.context()), IsEmpty());
    }
    recorded.step();
    recorded.finish_replay();

    ReplayPlayer replay_player(shipped_assets(), file("replay"));
    replay_player.seek(replay_player.length());
    EXPECT_EQ(hash_of(replay_player.game()), hash_of(recorded.game()));
    replay_player.seek(0);
    while (replay_player.step()) {
    }
    EXPECT_FALSE(replay_player.approximate());
    EXPECT_EQ(hash_of(replay_player.game()), hash_of(recorded.game()));
}

TEST_F(LinkedMaps, ThingsOfAMissingModStayWithTheirOwnMap) {
    write("mod/data/mod.xml", R"(<content><item id="herb"/></content>)");
    const auto reopen_with = [&](std::vector<std::filesystem::path> mods) {
        session.save(file("save"));
        session.assets().mods = std::move(mods);
        session.load(file("save"));
    };
    session.assets().mods = {file("mod")};
    start(session);
    run_lines(session, "place loot 600 100 item=herb count=3");
    reopen_with({});
    travel(session);
    reopen_with({file("mod")});
    run_lines(session, "expect pools.herb.count == 0");
    travel(session);
    run_lines(session, "expect pools.herb.count == 3");
}

TEST_F(LinkedMaps, ACampaignUsesItsOwnModsMapAndNothingOfTheProfile) {
    write("data/mod.xml", R"(<content><campaign id="tale" start="levels/yard.tmx"/></content>)");
    write("levels/yard.tmx", room_with(yard + std::string(kPersistentClips)));
    write("other/levels/yard.tmx", room_with());
    session.assets().mods = {folder(), file("other")};
    const persistence::Progress progress{.loot_left = {{"hoard", 0}}, .savings = {.bank = 70}};
    session.progress().set(progress);
    run_lines(session,
              "campaign tale\nstep 5\nexpect campaign == tale\nexpect chests.length == 1\n"
              "expect players.0.clips > 0\nplace exit 320 240\nstep 3\nexpect outcome == won");
    EXPECT_EQ(session.progress().get(), progress);
}

TEST_F(LinkedMaps, ABrokenLinkStopsTheGameFromStartingAndNamesItsLine) {
    EXPECT_THAT(error_with_yard(exit_to("cript.tmx")),
                AllOf(HasSubstr("yard.tmx:4:"), HasSubstr("cript.tmx")));
    EXPECT_THAT(error_with_yard(exit_to("../caves/crypt.tmx", "stars")),
                AllOf(HasSubstr("yard.tmx:4:"), HasSubstr(R"(did you mean "stairs")")));
    EXPECT_THAT(error_with_yard(exit_to("/caves/crypt.tmx")), HasSubstr("relative to this one"));
    EXPECT_THAT(error_with_yard(with_replaced(yard, "tmx:lever", "tmx:levr")),
                AllOf(HasSubstr("yard.tmx:7:"), HasSubstr(R"(did you mean "lever")")));
}

TEST_F(LinkedMaps, ABrokenWhenNamesItsLineAndItsCause) {
    const auto error_of = [&](const char* when) {
        return error_with_yard(map_object(2, R"(type="door")", {{"when", when}}) +
                               map_object(3, R"(type="switch" name="lever")") +
                               map_object(4, R"(type="barrel" name="keg")"));
    };
    EXPECT_THAT(error_of("levr"), AllOf(HasSubstr("yard.tmx:4:"), HasSubstr("did you mean")));
    EXPECT_THAT(error_of("keg"), HasSubstr("is never on or off"));
    EXPECT_THAT(error_of("(lever"), HasSubstr("a closing bracket"));
    EXPECT_THAT(error_of("lever and"), HasSubstr("the name of an object"));
    EXPECT_THAT(error_of("lever not lever"), HasSubstr(R"("and" or "or" before "not")"));
}

TEST_F(LinkedMaps, AnObjectReferenceNeedsNoNameAndMakesSceneryAppear) {
    enter_room(session, R"(<object id="2" type="trigger" x="100" y="100" width="16" height="16"/>
        <object id="3" x="350" y="0" width="16" height="480"><properties>
        <property name="solid" value="true"/><property name="when" type="object" value="2"/>
        </properties></object>
        <object id="4" type="chest" x="50" y="50"><properties>
        <property name="when" type="object" value="0"/></properties></object>)");
    run_lines(session,
              "expect chests.length == 1\nmove 1 0\nstep 60\nexpect players.0.x > 370\n"
              "teleport 108 108\nstep 1\nteleport 320 240\nstep 60\nexpect players.0.x < 350");
}

TEST(SignalConditions, NotBindsTightestAndThenAnd) {
    const SignalCondition condition =
        parse_condition({"when", R"x(NOT a AND Iron  Gate or not (a or "c and (d)"))x", {}});
    for (unsigned bits = 0; bits < 8; ++bits) {
        const std::map<std::string, bool> on{{"a", (bits & 1U) != 0},
                                             {"iron gate", (bits & 2U) != 0},
                                             {"c and (d)", (bits & 4U) != 0}};
        const bool expected =
            (!on.at("a") && on.at("iron gate")) || !(on.at("a") || on.at("c and (d)"));
        EXPECT_EQ(
            evaluate(condition, [&](const ConditionTerm& term) { return on.at(term.signal); }),
            expected);
    }
    EXPECT_THAT(error_from([] {
                    parse_condition({"when", std::string(100'000, '('), {}});
                }),
                HasSubstr("levels of brackets"));
}

}  // namespace
}  // namespace gg::testing
