#include "app/desktop/pacer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "content/tuning.hpp"

namespace gg::testing {
namespace {

int ticks_due(app::Pacer& pacer, double seconds) {
    pacer.let_pass(seconds);
    int ticks = 0;
    while (pacer.take_tick()) ++ticks;
    return ticks;
}

TEST(Pacer, TheGameMovesEvenlyAtOneSpeedWhateverTheRefreshRate) {
    for (const int hertz : {30, 60, 75, 144}) {
        app::Pacer pacer;
        int ticks = 0;
        for (int frame = 1; frame <= 10 * hertz; ++frame) {
            ticks += ticks_due(pacer, 1.0 / hertz);
            const double shown = ticks + double{pacer.between()};
            ASSERT_NEAR(shown, 1.0 * kTicksPerSecond * frame / hertz, 1e-3) << hertz;
        }
        EXPECT_NEAR(ticks, 10 * kTicksPerSecond, 1) << hertz;
    }
}

TEST(Pacer, AfterAStallItCatchesUpOnlyALittleAndOwesNothing) {
    app::Pacer pacer;
    EXPECT_NEAR(ticks_due(pacer, 30.0), 6, 1);
    EXPECT_EQ(ticks_due(pacer, 0.0), 0);
}

TEST(Pacer, AFreezeHoldsTicksBackAndTheyAreNotMadeUp) {
    app::Pacer pacer;
    pacer.freeze(0.05);
    EXPECT_EQ(ticks_due(pacer, 0.04), 0);
    EXPECT_EQ(ticks_due(pacer, 0.03), 1);
}

TEST(Pacer, FreezesTakeAtMost100MsOfAnySecond) {
    constexpr int kSecondMs = 1000;
    constexpr double kTickMs = 1000.0 / kTicksPerSecond;
    for (const double asked : {0.02, 0.07, 0.5}) {
        app::Pacer pacer;
        int ticks = 0;
        std::vector<double> lost_ms{0.0};  // in all, by each millisecond
        for (int ms = 1; ms <= 6 * kSecondMs; ++ms) {
            pacer.let_pass(1.0 / kSecondMs);
            for (; pacer.take_tick(); ++ticks) pacer.freeze(asked);
            lost_ms.push_back(ms - (ticks + double{pacer.between()}) * kTickMs);
            ASSERT_LE(lost_ms[ms] - lost_ms[std::max(0, ms - kSecondMs)], 100.01) << asked;
        }
        EXPECT_GT(lost_ms.back(), 400.0) << asked;
    }
}

TEST(Pacer, TheGameSpeedScalesTheTicks) {
    for (const double speed : {0.3, 8.0}) {
        app::Pacer pacer;
        int ticks = 0;
        for (int frame = 0; frame < 600; ++frame) {
            pacer.let_pass(1.0 / 60, speed);
            while (pacer.take_tick()) ++ticks;
        }
        EXPECT_NEAR(ticks, 600 * speed, 1);
    }
}

TEST(Metronome, EvensOutAJitteryClockAndLosesNoTime) {
    for (const int hertz : {60, 75, 144}) {
        const double beat = 1.0 / hertz;
        app::Metronome metronome;
        double given = 0.0;
        for (int frame = 0; frame < 1000; ++frame) {
            // The display is also a little slower than it says.
            const double step = metronome.steadied(beat * (frame % 2 == 0 ? 1.21 : 0.81), beat);
            ASSERT_NEAR(step, beat, beat * 0.02);
            given += step;
        }
        EXPECT_NEAR(given, 1000 * beat * 1.01, beat);
        EXPECT_EQ(metronome.steadied(3 * beat, beat), 3 * beat);
    }
}

}  // namespace
}  // namespace gg::testing
