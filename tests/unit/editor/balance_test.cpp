#include <gmock/gmock.h>

#include "app/commands.hpp"
#include "cli/balance/report.hpp"
#include "gfx/images.hpp"
#include "support/playtest.hpp"

namespace gg {
namespace {

using testing::item_named;
using testing::Playtest;
using testing::project_path;
using testing::shipped_rules;

// Short games in which the seed matters.
app::SweepConfig starter_trial(std::uint64_t seed) {
    return {.assets = testing::shipped_library(),
            .rules = shipped_rules(),
            .setup = {.seed = seed, .explicit_level = true},
            .level = project_path("levels/starter.tmx"),
            .skill = bot::Skill::Novice,
            .audit_enabled = true};
}

script::Json runs_of(const app::SweepResults& sweep) {
    return app::balance_json(
        app::compute_balance_stats(sweep.records, shipped_rules(), Mode::Level), sweep)["each_run"];
}

// It took `relic` at one stop, and played one more.
app::RunRecord run_with(const std::string& relic, std::size_t stop, bool won) {
    return {.won = won,
            .ticks = 1,
            .levels = std::vector<app::LevelRecord>(stop + 2),
            .picks = {{item_named(relic), stop}}};
}

double win_effect(const std::vector<app::RunRecord>& records, const std::string& relic) {
    for (const app::ItemEffect& effect :
         app::compute_balance_stats(records, shipped_rules(), Mode::Night).effects) {
        if (effect.item == relic) return effect.wins.value;
    }
    throw std::out_of_range(relic);
}

TEST(Balance, ASweepIsTheSameOnAnyNumberOfJobsAndCanBeSplit) {
    const script::Json whole = runs_of(app::play_sweep(starter_trial(5), 3, 1));
    EXPECT_EQ(runs_of(app::play_sweep(starter_trial(5), 3, 3)), whole);
    EXPECT_EQ(runs_of(app::play_sweep(starter_trial(7), 1, 1))[0], whole[2]);
    EXPECT_NE(whole[0]["ticks"], whole[2]["ticks"]);
}

TEST(Balance, AGiftIsThereFromTheStart) {
    app::SweepConfig armed = starter_trial(5);
    armed.gifts = {item_named("shotgun")};
    EXPECT_NE(runs_of(app::play_sweep(armed, 1, 1)),
              runs_of(app::play_sweep(starter_trial(5), 1, 1)));
    EXPECT_THROW(app::measure_balance({.gifts = {"blunderbuss"}}), InputError);
}

TEST(Balance, AnItemGetsNoCreditForTurningUpLate) {
    const std::vector records{run_with("iron_boots", 2, false), run_with("leech_jar", 2, false),
                              run_with("long_handle", 12, true), run_with("heavy_heart", 12, true)};
    EXPECT_EQ(win_effect(records, "long_handle"), 0.0);
}

TEST(Balance, AnItemGetsCreditForBeatingOthersAtItsStop) {
    const std::vector records{run_with("iron_boots", 2, true), run_with("leech_jar", 2, false),
                              run_with("leech_jar", 2, true)};
    EXPECT_EQ(win_effect(records, "iron_boots"), 50.0);
    EXPECT_EQ(win_effect(records, "leech_jar"), -50.0);
}

TEST(Balance, RefusesAnUnknownHabit) {
    EXPECT_THROW(app::measure_balance({.habit = "camping"}), InputError);
}

TEST(Balance, PrintsJsonAndDrawsAChart) {
    const testing::Scratch scratch;
    const std::string chart = scratch.folder() / "chart.png";
    ::testing::internal::CaptureStdout();
    const ExitStatus status =
        app::measure_balance({.mode = Mode::Arena,
                              .runs = 2,
                              .audit = true,
                              .output = chart,
                              .json = true,
                              .mods = {project_path("tests/play/mods/short_modes")}});
    const auto json = script::Json::parse(::testing::internal::GetCapturedStdout());
    EXPECT_EQ(status, Success);
    EXPECT_EQ(json["runs"], 2);
    EXPECT_EQ(json["stuck"], 0);
    EXPECT_GT(json["median_minutes"], 0.0);
    EXPECT_GT(gfx::load_image(disk(), chart)->w, 0);
}

TEST(CheckWithBot, ReportsWinsAndTime) {
    ::testing::internal::CaptureStdout();
    const ExitStatus status = app::check_levels({.runs = 2, .files = {"levels/starter.tmx"}});
    EXPECT_THAT(::testing::internal::GetCapturedStdout(),
                ::testing::HasSubstr("starter.tmx: the expert bot won 2 of 2, in a median of "));
    EXPECT_EQ(status, Success);
}

TEST(Bot, NeedsOnlyItsMindToCarryOn) {
    constexpr std::string_view kScene =
        "place wall 380 240 width=16 height=300\nplace chest 460 240\n"
        "place enemy 100 100 kind=skeleton\nbot on\n";
    Playtest kept;
    Playtest resumed;
    kept.run(kScene);
    resumed.run(kScene);
    std::optional<bot::Bot>& seat = resumed.session.bots[0];
    for (int ticks = 0; ticks < 600; ++ticks) {
        if (seat) seat = bot::Bot{seat->skill, seat->state};
        step(kept.session);
        step(resumed.session);
    }
    EXPECT_EQ(kept.scene().chests_opened, 1);
    EXPECT_EQ(hash_of(resumed.session.game), hash_of(kept.session.game));
}

TEST(Bot, RecoversFromAMindFullOfNonsense) {
    constexpr std::int32_t kHuge = std::numeric_limits<std::int32_t>::max();
    const std::array<bot::BotState, 3> minds{{
        {.stop = 0, .route = {.goal = {460, 240}, .count = kHuge, .passed = kHuge - 1}},
        {.stop = 0, .route = {.goal = {460, 240}, .count = kHuge, .passed = -kHuge}},
        {.stop = 0, .goal = {bot::Task::Use, {1e30f, -1e30f}}, .next_plan_at = kHuge},
    }};
    for (const bot::BotState& mind : minds) {
        Playtest test;
        test.run("place wall 380 240 width=16 height=100\nplace chest 460 240");
        test.session.bots[0] = bot::Bot{.state = mind};
        test.run("step 400\nexpect chests.0.state == open");
    }
}

}  // namespace
}  // namespace gg
