#include "app/fixed_timestep.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "content/rules/tuning.hpp"

namespace gg::testing {
namespace {

int ticks_due(app::FixedTimestep& timestep, double seconds) {
    timestep.advance(seconds);
    int ticks = 0;
    while (timestep.take_tick()) ++ticks;
    return ticks;
}

TEST(FixedTimestep, TheGameMovesEvenlyAtOneSpeedWhateverTheRefreshRate) {
    for (const int hertz : {30, 60, 75, 144}) {
        app::FixedTimestep timestep;
        int ticks = 0;
        for (int frame = 1; frame <= 10 * hertz; ++frame) {
            ticks += ticks_due(timestep, 1.0 / hertz);
            const double shown = ticks + double{timestep.interpolation()};
            ASSERT_NEAR(shown, 1.0 * kTicksPerSecond * frame / hertz, 1e-3) << hertz;
        }
        EXPECT_NEAR(ticks, 10 * kTicksPerSecond, 1) << hertz;
    }
}

TEST(FixedTimestep, AfterAStallItCatchesUpOnlyAFewTicksAndDropsTheRest) {
    app::FixedTimestep timestep;
    EXPECT_NEAR(ticks_due(timestep, 30.0), 6, 1);
    EXPECT_EQ(ticks_due(timestep, 0.0), 0);
}

TEST(FixedTimestep, AFreezeHoldsTicksBackAndTheyAreNotMadeUp) {
    app::FixedTimestep timestep;
    timestep.freeze(0.05);
    EXPECT_EQ(ticks_due(timestep, 0.04), 0);
    EXPECT_EQ(ticks_due(timestep, 0.03), 1);
}

TEST(FixedTimestep, FreezesTakeAtMost100MsOfAnySecond) {
    constexpr int kSecondMs = 1000;
    constexpr double kTickMs = 1000.0 / kTicksPerSecond;
    for (const double asked : {0.02, 0.07, 0.5}) {
        app::FixedTimestep timestep;
        int ticks = 0;
        std::vector<double> lost_ms{0.0};  // in all, by each millisecond
        for (int ms = 1; ms <= 6 * kSecondMs; ++ms) {
            timestep.advance(1.0 / kSecondMs);
            for (; timestep.take_tick(); ++ticks) timestep.freeze(asked);
            lost_ms.push_back(ms - (ticks + double{timestep.interpolation()}) * kTickMs);
            ASSERT_LE(lost_ms[ms] - lost_ms[std::max(0, ms - kSecondMs)], 100.01) << asked;
        }
        EXPECT_GT(lost_ms.back(), 400.0) << asked;
    }
}

TEST(FixedTimestep, TheGameSpeedScalesTheTicks) {
    for (const double speed : {0.3, 8.0}) {
        app::FixedTimestep timestep;
        int ticks = 0;
        for (int frame = 0; frame < 600; ++frame) {
            timestep.advance(1.0 / 60, speed);
            while (timestep.take_tick()) ++ticks;
        }
        EXPECT_NEAR(ticks, 600 * speed, 1);
    }
}

TEST(FrameTimeSmoother, EvensOutAJitteryClockAndLosesNoTime) {
    for (const int hertz : {60, 75, 144}) {
        const double period = 1.0 / hertz;
        app::FrameTimeSmoother smoother;
        double given = 0.0;
        for (int frame = 0; frame < 1000; ++frame) {
            // The display is also a little slower than it says.
            const double step = smoother.smooth(period * (frame % 2 == 0 ? 1.21 : 0.81), period);
            ASSERT_NEAR(step, period, period * 0.02);
            given += step;
        }
        EXPECT_NEAR(given, 1000 * period * 1.01, period);
        EXPECT_EQ(smoother.smooth(3 * period, period), 3 * period);
    }
}

}  // namespace
}  // namespace gg::testing
