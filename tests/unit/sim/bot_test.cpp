#include <gtest/gtest.h>

#include "bot/steering.hpp"
#include "support/playtest.hpp"

namespace gg::testing {
namespace {

TEST(Bot, ForeseesARollThatAWallWouldTurnIntoAPit) {
    Playtest game;
    enter_level(game.session, game.scratch.write("ledge.tmx", room_with(R"(
        <object id="2" type="wall" x="0" y="200" width="640" height="32"/>
        <object id="3" type="hazard" x="345" y="232" width="16" height="32">
          <properties><property name="kind" value="chasm"/></properties></object>)")));
    game.run("step 1");
    const Vec2 by_the_wall{320.0f, 238.0f};
    EXPECT_TRUE(bot::would_roll_into_pit(game.context(), by_the_wall, unit_vector(-45.0f)));
    EXPECT_FALSE(bot::would_roll_into_pit(game.context(), by_the_wall, unit_vector(-135.0f)));
}

}  // namespace
}  // namespace gg::testing
