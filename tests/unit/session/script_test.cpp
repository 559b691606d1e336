// Paths, waits, walks, resets and replies.
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "script/state/entry_keys.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::HasSubstr;

// The player starts at 320 240. A wall with a door in it shuts off everything east of x = 420.
constexpr std::string_view kNamedThings = R"(
<object id="2" type="wall" x="420" y="0" width="16" height="200"/>
<object id="3" type="wall" x="420" y="232" width="16" height="248"/>
<object id="4" type="door" name="Gate" x="420" y="200" width="16" height="32">
  <properties><property name="when" value="lever"/></properties></object>
<object id="5" type="switch" name="lever" x="100" y="100"/>
<object id="6" type="wall" x="200" y="60" width="16" height="260"/>
<object id="7" type="chest" name="old chest" x="560" y="400"/>
<object id="8" type="loot" name="tonic" x="320" y="400">
  <properties><property name="item" value="potion"/></properties></object>
<object id="9" name="corner" x="30" y="450"><point/></object>
<object id="10" type="plate" name="slab" x="340" y="40" width="32" height="32"/>
<object id="11" type="chest" name="prize" x="560" y="60">
  <properties><property name="when" value="slab"/></properties></object>)";

class Scripts : public ::testing::Test, protected Scratch {
protected:
    Scripts() {
        test_script.reply.emplace();
        test_script.folder = folder();
        write("room.tmx", room_with(kNamedThings));
        play("level room.tmx");
    }

    script::Json reply_to(const std::string& line) {
        printed.str("");
        script::run_line(test_script, line, {"t.play", 7});
        return script::Json::parse(printed.str());
    }
    void play(std::string_view lines) {
        for (const std::string_view line : split_lines(lines))
            EXPECT_EQ(reply_to(std::string(line)).value("error", ""), "") << line;
    }
    script::Json value_at(const std::string& path) {
        const script::Json reply = reply_to("state \"" + path + "\"");
        return reply.contains("value") ? reply["value"] : reply;
    }
    std::string error_of(const std::string& line) { return reply_to(line).value("error", "none"); }
    Vec2 position() const { return session.game().scene.players.front().position; }

    Session session{shipped_assets()};
    std::ostringstream printed;
    int failures = 0;
    script::Script test_script{session, printed,
                               [this](const std::string& /*text*/) { ++failures; }};
};

TEST_F(Scripts, EachKeyAloneIsWhatTheWholeStateHas) {
    make_busy(session);
    play("step 30");
    const script::Json whole = reply_to("state")["value"];
    ASSERT_EQ(whole.size(), script::state_keys().size());
    for (const auto& entry : whole.items()) EXPECT_EQ(value_at(entry.key()), entry.value());
}

// Returns how many keys it has checked, in the lists under `json`.
int expect_known_entry_keys(const script::Json& json, const std::string& key) {
    if (!json.is_structured()) return 0;
    int checked = 0;
    for (const auto& child : json.items()) {
        checked += expect_known_entry_keys(child.value(), child.key());
        if (!json.is_array() || !child.value().is_object()) continue;
        for (const auto& member : child.value().items()) {
            EXPECT_THAT(script::entry_keys(key), ::testing::Contains(member.key())) << key;
            ++checked;
        }
    }
    return checked;
}

TEST_F(Scripts, EveryKeyOfAListsEntriesCanFilterIt) {
    make_busy(session);
    add_unscripted_entities(session.game().scene, session.context().rules);
    play("hold fire\nstep 20");
    for (const char* const list : {"look", "events"})
        EXPECT_GT(expect_known_entry_keys(value_at(list), list), 10);
    EXPECT_GT(expect_known_entry_keys(reply_to("state")["value"], ""), 1000);
}

TEST_F(Scripts, FiltersKeepMatchingEntries) {
    play(
        "place enemy 60 400 kind=bat\nplace enemy 90.5 400 kind=bat name=a.b\n"
        "place enemy 120 400 kind=zombie\ngive potion 2");
    EXPECT_EQ(value_at("enemies.[kind=bat].length"), 2);
    EXPECT_EQ(value_at("enemies[kind!=bat].0.x"), 120);
    EXPECT_EQ(value_at("enemies.[kind=bat].[x>60].last.name"), "a.b");
    EXPECT_EQ(value_at("enemies.[x=90.5].kind"), "bat");
    EXPECT_EQ(value_at("enemies.[name=a.b].x"), 90.5);
    EXPECT_EQ(value_at("enemies.[name=nobody].length"), 0);
    EXPECT_EQ(value_at("doors.[name=GATE].open"), false);
    EXPECT_EQ(value_at("chests.[name=old chest].state"), "closed");
    EXPECT_EQ(value_at("players.0.bag.[item=potion].count"), 2);
    EXPECT_EQ(value_at("players.[weapon.item=shotgun].length"), 0);
    EXPECT_EQ(value_at("signals.a.b"), false);
}

TEST_F(Scripts, ABadPathSaysWhatIsWrongAndWhere) {
    play("place enemy 60 400 kind=bat\nplace enemy 90 400 kind=bat\nstep 3");
    EXPECT_EQ(error_of("state playrs"),
              R"(t.play:7: the state has no "playrs"; did you mean "players"? (tick 3))");
    EXPECT_THAT(error_of("expect enemies.[knd=bat].length == 0"),
                HasSubstr(R"(did you mean "kind")"));
    EXPECT_THAT(error_of("expect events.enemy_died.[knd=bat].length == 0"),
                HasSubstr(R"(did you mean "kind")"));
    EXPECT_THAT(error_of("expect enemies.[item=bat].length == 0"), HasSubstr(R"(have no "item")"));
    EXPECT_EQ(value_at("events.enemy_died.[cause=loot].[direction.x>0].length"), 0);
    EXPECT_THAT(error_of("state enemies.[kind=bat].hp"), HasSubstr("is a list of 2"));
    EXPECT_THAT(error_of("state enemies.[kind=bat"), HasSubstr("a ] to close its filter"));
    EXPECT_THAT(error_of("state enemies.[bat]"), HasSubstr("expected [KEY=VALUE]"));
    EXPECT_THAT(error_of("state enemies.[hp=lots]"), HasSubstr("expected a number"));
    EXPECT_THAT(error_of("state run.[id=0]"), HasSubstr("is not a list"));
    EXPECT_THAT(error_of("expect enemies.[price>0].length == 0"), HasSubstr(R"(have no "price")"));
    EXPECT_THAT(error_of("expect events.chest_opened.[hp>0].length == 0"),
                HasSubstr(R"(have no "hp")"));
    EXPECT_THAT(error_of("expect doors.[name=nosuch] != null"), HasSubstr("such as .length"));
}

TEST_F(Scripts, AWaitEndsOnTheFirstTickOnWhichItHolds) {
    play("step until tick >= 25\nstep until tick > 0 within 0\nstep until tick == 30 within 5");
    EXPECT_EQ(session.game().tick, 30);
    EXPECT_EQ(failures, 0);

    EXPECT_EQ(error_of("step until tick == 36 within 5"),
              "t.play:7: expected tick == 36 within 5 ticks, but found 35 (tick 35)");
    EXPECT_THAT(error_of("step until enemies.0.hp == 1"), HasSubstr("is a list of 0"));
    EXPECT_EQ(session.game().tick, 35 + 3600);
    EXPECT_EQ(failures, 2);
}

TEST_F(Scripts, AWaitCountsEachFilteredEventOnce) {
    play(
        "move 1 0\nstep 15\nmove -1 0\nstep until events.footstep.[tick>15].[gait=run].length == "
        "3");
    EXPECT_EQ(value_at("events.footstep.[tick>15].length"), 3);
    EXPECT_EQ(value_at("events.footstep.last.tick"), session.game().tick);
}

TEST_F(Scripts, AWaitThatCanNeverEndFailsAtOnce) {
    for (const char* const line :
         {"step until tik > 5", "step until events.chest_opend.length > 0",
          "step until tick > soon", "step until tick > 5 before 9", "step until tick > 5 within"})
        EXPECT_NE(error_of(line), "none") << line;
    EXPECT_EQ(session.game().tick, 0);
    EXPECT_THAT(error_of("step until tik > 5"),
                HasSubstr("expected tik > 5, but the state has no"));
}

TEST_F(Scripts, AWalkGoesRoundWallsAtARunAndStops) {
    play("walk_to 150.5 200");
    EXPECT_LT(distance(position(), {150.5f, 200.0f}), 0.5f);
    // The way round the wall is at least 280 px long, and the player runs 1.5 px a tick.
    EXPECT_THAT(session.game().tick, ::testing::AllOf(::testing::Gt(180), ::testing::Lt(240)));
    const Vec2 arrived = position();
    play("step 10");
    EXPECT_EQ(position(), arrived);
    EXPECT_GT(value_at("events.footstep.length"), 10);
}

TEST_F(Scripts, AWalkEndsWhereTheThingCanBeUsed) {
    play(
        "walk_to gate\naim 0 0\nwalk_to LEVER\npress interact\nstep until signals.Gate == true "
        "within 2\n"
        "walk_to \"old chest\"\npress interact\nstep 1\nexpect events.chest_opened.length == 1\n"
        "walk_to tonic\nexpect players.0.bag.[item=potion].count >= 1\n"
        "walk_to slab\nexpect signals.slab == true\nwalk_to prize\nwalk_to corner");
    EXPECT_LT(distance(position(), {30.0f, 450.0f}), 0.5f);
}

TEST_F(Scripts, AWalkEndsOnLootThatCannotBeTakenAndBesideAChestInTheWay) {
    play(
        "set slots 0\nwalk_to tonic\nexpect loot.[name=tonic].length == 1\nexpect players.0.y == "
        "400 0.5\n"
        "place chest 320 300\nwalk_to 320 300\npress interact\nstep 1\nexpect chests.last.state == "
        "open");
}

TEST_F(Scripts, AWalkThatCannotBeMadeFailsAndSaysWhy) {
    EXPECT_EQ(error_of("walk_to 560 240"),
              "t.play:7: expected to walk to 560 240, but no path leads there (the nearest shut "
              "door is Gate); the player is at 320 240 (tick 0)");
    EXPECT_THAT(error_of("walk_to prize"), HasSubstr("prize has not appeared yet"));
    EXPECT_THAT(error_of("walk_to lever within 20"), HasSubstr("20 ticks were not enough"));
    EXPECT_EQ(session.game().tick, 20);
    play("walk_to tonic");
    EXPECT_THAT(error_of("walk_to tonic"), HasSubstr("tonic is not in the level now"));
    for (int degrees = 0; degrees < 360; degrees += 20) {
        const Vec2 urn = Vec2{100.0f, 400.0f} + unit_vector(static_cast<float>(degrees)) * 30;
        play(fmt::format("place breakable {} {}", urn.x, urn.y));
    }
    EXPECT_THAT(error_of("walk_to 100 400"), HasSubstr("something is in the way"));
    play("set hp 0");
    EXPECT_THAT(error_of("walk_to corner"), HasSubstr("the player is dead"));
    EXPECT_EQ(failures, 6);

    EXPECT_THAT(error_of("walk_to leevr"),
                HasSubstr(R"(nothing in room.tmx is named "leevr"; did you mean "lever"?)"));
    play("bot on");
    EXPECT_THAT(error_of("walk_to lever"), HasSubstr("bot off"));
    EXPECT_EQ(failures, 6);
}

TEST_F(Scripts, AWalkGoesRoundAnExitUnlessItLeadsThere) {
    write("other.tmx", room_with());
    write("hall.tmx",
          room_with(
              R"(<object id="2" type="exit" name="stairs" x="380" y="230" width="20" height="20">
        <properties><property name="to" value="other.tmx"/></properties></object>)"));
    play(
        "level hall.tmx\nstep 1\nwalk_to 460 240\nexpect level == hall.tmx\n"
        "walk_to stairs\nexpect level == other.tmx\nreset\nexpect level == hall.tmx");
}

TEST_F(Scripts, AWalkWaitsOutAnArenasCountdown) {
    write("slow/data/a.xml", with_replaced(read_text(project_path("assets/data/arena.xml")),
                                           R"(countdown_seconds="2")", R"(countdown_seconds="5")"));
    play(
        "mod slow\nmode arena\nlevel room.tmx\nplayer 1\nbot off\nplayer 0\nwalk_to corner\nexpect "
        "tick > 300");
}

TEST_F(Scripts, APathFindsAThingThatHasNoName) {
    play(
        "place chest 380 300\nplace loot 260 300 item=coin count=7\nplace exit 320 100 width=32 "
        "height=32\n"
        "walk_to chests.last\npress interact\nstep 1\nexpect chests.last.state == open\n"
        "walk_to loot.[count=7]\nexpect players.0.coins >= 7");
    EXPECT_THAT(error_of("walk_to enemies.0"), HasSubstr("enemies.0 is not in the level now"));
    EXPECT_THAT(error_of("walk_to tick"), HasSubstr("something that has an x and a y"));
    play("walk_to exits\nexpect outcome == won\nwalk_to exits");
    EXPECT_THAT(error_of("walk_to corner"), HasSubstr("the level has ended"));
}

TEST_F(Scripts, AWalkEndsJustInsideATriggerAndBeforeTheMiddleOfADoor) {
    play(
        "place trigger 320 400 width=100 height=100 name=hall\nwalk_to hall\nexpect signals.hall "
        "== true\n"
        "expect players.0.y == 351 2\nplace door 320 60 width=160 height=16 name=wide\n"
        "teleport 400 100\nwalk_to wide\nexpect players.0.x < 350");
}

TEST_F(Scripts, ATeleportToASolidThingLandsBesideIt) {
    play("teleport gate\nexpect players.0.x < 420\nteleport \"old chest\"");
    const Vec2 landed = position();
    play("press interact\nstep 9\nexpect chests.0.state == open");
    EXPECT_EQ(position(), landed);
}

TEST_F(Scripts, OtherCommandsTakeNamesToo) {
    play(
        "teleport corner\nexpect players.0.x == 30\naim lever\nopen \"old chest\"\nstep 1\n"
        "expect \"signals.old chest\" == true");
    EXPECT_EQ(session.game().scene.players.front().aim_point, (Vec2{100.0f, 100.0f}));
    EXPECT_THAT(error_of("open lever"), HasSubstr("expected the id of a chest"));
    EXPECT_THAT(error_of("aim 12x 40"), HasSubstr(R"(X is "12x")"));
}

TEST_F(Scripts, AfterAResetTheSameInputGivesTheSameGame) {
    const std::string start = value_at("hash");
    const auto episode = [this] {
        play(
            "place wall 300 180\nplace loot 320 240 item=coin save_id=kept\nwalk_to lever\n"
            "press interact\nstep 9\nhold fire\nmove 1 0\nbot on\nstep 50");
        return value_at("hash");
    };
    const std::string first = episode();
    std::filesystem::remove(folder() / "room.tmx");
    play("reset");
    EXPECT_EQ(value_at("hash"), start);
    EXPECT_EQ(value_at("events.footstep.length"), 0);
    EXPECT_TRUE(session.progress().get().loot_left.empty());
    EXPECT_EQ(episode(), first);
}

TEST_F(Scripts, AResetReturnsToTheCurrentStopOrToTheFirst) {
    play("mode night 2");
    const std::string first = value_at("hash");
    play("bot on\nstep until run.stop == 3");
    const std::string next = value_at("hash");
    play("step 40\nreset");
    EXPECT_EQ(value_at("hash"), next);
    play("reset game");
    EXPECT_EQ(value_at("hash"), first);
    play("reset");
    EXPECT_EQ(value_at("hash"), first);
}

TEST_F(Scripts, AGameThatCannotStartChangesNothing) {
    play("step 5");
    write("broken.tmx", "<map");
    EXPECT_THAT(error_of("level broken.tmx"), ::testing::EndsWith(" (t.play:7, tick 5)"));
    EXPECT_NE(error_of("mode endless -1"), "none");
    EXPECT_EQ(value_at("tick"), 5);
    EXPECT_NE(error_of("bot on novic"), "none");
    EXPECT_FALSE(session.bots().at(0));
    play(R"(savings {"savings": {"bank": 500, "unlocked": ["#"]}} # rich)");
    play("level room.tmx\nexpect mode == level\nexpect run.bank == 500");
}

}  // namespace
}  // namespace gg::testing
