#include <gtest/gtest.h>

#include "bot/steering.hpp"
#include "bot/threats.hpp"
#include "support/playtest.hpp"

namespace gg::testing {
namespace {

TEST(Bot, ForeseesARollThatAWallWouldTurnIntoAPit) {
    Playtest game;
    game.session.start_level(game.scratch.write("ledge.tmx", room_with(R"(
        <object id="2" type="wall" x="0" y="200" width="640" height="32"/>
        <object id="3" type="hazard" x="345" y="232" width="16" height="32">
          <properties><property name="kind" value="chasm"/></properties></object>)")));
    game.run("step 1");
    const Vec2 by_the_wall{320.0f, 238.0f};
    EXPECT_TRUE(bot::would_roll_into_pit(game.context(), by_the_wall, unit_vector(-45.0f)));
    EXPECT_FALSE(bot::would_roll_into_pit(game.context(), by_the_wall, unit_vector(-135.0f)));
}

TEST(Bot, SeesALaneAsAThreatAlongItsWholeLength) {
    Playtest game;
    const bot::SkillParams skill = bot::skill_params(bot::Skill::Expert);
    bot::DecisionBuffers buffers;
    const bot::Perception perception = bot::perceive(
        game.session.game(), game.context(), game.player(), skill, bot::Habit::Usual, buffers);
    const std::array lane{
        Threat{.position = {100.0f, 240.0f}, .radius = 8.0f, .extent = {300.0f, 0.0f}}};
    const auto risk_at = [&](Vec2 position) {
        return bot::assess_risk({.start = position}, {lane}, perception).weight;
    };

    EXPECT_GT(risk_at({320.0f, 240.0f}), 0.0f);
    EXPECT_EQ(risk_at({320.0f, 260.0f}), 0.0f);
    EXPECT_EQ(risk_at({420.0f, 240.0f}), 0.0f);
}

// The room in front of the goal has more nodes than one search may visit.
TEST(Bot, FindsItsWayOutOfADeadEndThatIsTooLargeToSearch) {
    const std::vector<Outline> cup{{{{200, 200}, {1800, 200}, {1800, 1800}, {200, 1800}}, false}};
    const physics::Walls walls({{0, 0}, {2000, 2000}}, cup);
    const physics::NavGrid nav_grid(walls, 5.0f);
    const int goal = nav_grid.node_at(walls, {1900, 1000}).value();
    int node = nav_grid.node_at(walls, {1700, 1000}).value();

    bot::PathSearch search;
    int searches = 0;
    for (; node != goal && searches < 20; ++searches)
        node = search.find(nav_grid, walls.grid(), {}, node, goal).back();
    EXPECT_EQ(node, goal);
    EXPECT_GT(searches, 1);
}

TEST(Bot, NeedsOnlyItsSavedStateToContinue) {
    constexpr std::string_view kScene =
        "place wall 380 240 width=16 height=300\nplace chest 460 240\n"
        "place enemy 100 100 kind=skeleton\nbot on\n";
    Playtest kept;
    Playtest resumed;
    kept.run(kScene);
    resumed.run(kScene);
    std::optional<bot::Bot>& seat = resumed.session.bots().at(0);
    for (int ticks = 0; ticks < 600; ++ticks) {
        if (seat) seat = bot::Bot{seat->skill, seat->state};
        kept.session.step();
        resumed.session.step();
    }
    EXPECT_EQ(kept.scene().chests_opened, 1);
    EXPECT_EQ(hash_of(resumed.session.game()), hash_of(kept.session.game()));
}

TEST(Bot, RecoversFromAnInvalidState) {
    constexpr std::int32_t kHuge = std::numeric_limits<std::int32_t>::max();
    const std::array<bot::BotState, 3> states{{
        {.stop = 0, .route = {.goal = {460, 240}, .count = kHuge, .passed = kHuge - 1}},
        {.stop = 0, .route = {.goal = {460, 240}, .count = kHuge, .passed = -kHuge}},
        {.stop = 0, .goal = {bot::Task::Use, {1e30f, -1e30f}}, .next_plan_at = kHuge},
    }};
    for (const bot::BotState& state : states) {
        Playtest test;
        test.run("place wall 380 240 width=16 height=100\nplace chest 460 240");
        test.session.bots().at(0) = bot::Bot{.state = state};
        test.run("step 400\nexpect chests.0.state == open");
    }
}

}  // namespace
}  // namespace gg::testing
