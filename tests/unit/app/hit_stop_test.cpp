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

TEST(HitStop, ALargeSwingOrAHurtPlayerStopsEvenABusyFight) {
    app::HitStop hit_stop;
    const auto stop_for = [&](VolleyTier tier) {
        ShovelSwung swing;
        swing.tier = tier;
        return hit_stop.seconds_for({swing, EnemyDied{}});
    };
    hit_stop.seconds_for({PlayerHurt{}});
    EXPECT_GT(hit_stop.seconds_for({PlayerHurt{}}), 0.0f);
    EXPECT_EQ(stop_for(VolleyTier::Fan), 0.0f);
    EXPECT_GT(stop_for(VolleyTier::Shock), 0.0f);
    EXPECT_GT(stop_for(VolleyTier::Wave), stop_for(VolleyTier::Shock));
}

}  // namespace
}  // namespace gg::testing
