#include "app/hit_stop.hpp"

#include <gtest/gtest.h>

namespace gg::testing {
namespace {

TEST(HitStop, ARunOfKillsStopsTheGameOnceUnlessAHeavierHitComes) {
    app::HitStop hit_stop;
    const Events kill{EnemyDied{}};
    int stops = 0;
    for (int tick = 0; tick < 120; ++tick)
        stops += hit_stop.seconds_for(tick % 4 == 0 ? kill : Events{}) > 0.0f ? 1 : 0;
    EXPECT_EQ(stops, 1);
    EXPECT_GT(hit_stop.seconds_for({PlayerHurt{}}), 0.0f);

    for (int tick = 0; tick < 30; ++tick) hit_stop.seconds_for({});
    EXPECT_GT(hit_stop.seconds_for(kill), 0.0f);
}

}  // namespace
}  // namespace gg::testing
