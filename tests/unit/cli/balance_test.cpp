#include <gmock/gmock.h>

#include "cli/balance/report.hpp"
#include "cli/program.hpp"
#include "gfx/images.hpp"
#include "support/playtest.hpp"

namespace gg {
namespace {

using testing::item_named;
using testing::project_path;
using testing::shipped_rules;

// Short games in which the seed matters.
cli::SweepConfig starter_sweep(std::uint64_t seed) {
    return {.assets = testing::shipped_assets(),
            .rules = shipped_rules(),
            .setup = {.seed = seed, .explicit_level = true},
            .level = project_path("levels/starter.tmx"),
            .skill = bot::Skill::Novice,
            .audit_enabled = true};
}

script::Json runs_of(const cli::SweepResults& sweep) {
    return cli::balance_json(
        cli::compute_balance_stats(sweep.records, shipped_rules(), Mode::Level), sweep)["each_run"];
}

// It took `relic` at one stop, and played one more.
cli::RunRecord run_with(const std::string& relic, std::size_t stop, bool won) {
    return {.won = won,
            .ticks = 1,
            .levels = std::vector<cli::LevelRecord>(stop + 2),
            .picks = {{item_named(relic), stop}}};
}

double win_effect(const std::vector<cli::RunRecord>& records, const std::string& relic) {
    for (const cli::ItemEffect& effect :
         cli::compute_balance_stats(records, shipped_rules(), Mode::Night).effects) {
        if (effect.item == relic) return effect.wins.value;
    }
    throw std::out_of_range(relic);
}

TEST(Balance, ASweepIsTheSameOnAnyNumberOfJobsAndCanBeSplit) {
    const script::Json whole = runs_of(cli::play_sweep(starter_sweep(5), 3, 1));
    EXPECT_EQ(runs_of(cli::play_sweep(starter_sweep(5), 3, 3)), whole);
    EXPECT_EQ(runs_of(cli::play_sweep(starter_sweep(7), 1, 1))[0], whole[2]);
    EXPECT_NE(whole[0]["ticks"], whole[2]["ticks"]);
}

TEST(Balance, AGiftIsThereFromTheStart) {
    cli::SweepConfig armed = starter_sweep(5);
    armed.gifts = {item_named("shotgun")};
    EXPECT_NE(runs_of(cli::play_sweep(armed, 1, 1)),
              runs_of(cli::play_sweep(starter_sweep(5), 1, 1)));
    EXPECT_THROW(cli::run_program({"balance", "--give", "blunderbuss"}), InputError);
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
    EXPECT_THROW(cli::run_program({"balance", "--habit", "camping"}), InputError);
}

TEST(Balance, ACareerStopsAtItsLimitAndSaysWhatIsStillLocked) {
    ::testing::internal::CaptureStdout();
    cli::run_program({"balance", "--career", "--runs", "2", "--json", "--mod",
                      project_path("tests/play/mods/short_modes")});
    const auto json = script::Json::parse(::testing::internal::GetCapturedStdout());
    EXPECT_EQ(json["each_run"].size(), 2);
    EXPECT_TRUE(json["runs_to_unlock_everything"].is_null());
    EXPECT_EQ(json["still_locked"][0], "spare_clips");
    EXPECT_THROW(cli::run_program({"balance", "--career", "--writ", "3"}), InputError);
}

TEST(Balance, PrintsJsonAndDrawsAChart) {
    const testing::Scratch scratch;
    const std::string chart = scratch.folder() / "chart.png";
    ::testing::internal::CaptureStdout();
    const ExitStatus status =
        cli::run_program({"balance", "--mode", "arena", "--runs", "2", "--audit", "--chart", chart,
                          "--json", "--mod", project_path("tests/play/mods/short_modes")});
    const auto json = script::Json::parse(::testing::internal::GetCapturedStdout());
    EXPECT_EQ(status, Success);
    EXPECT_EQ(json["runs"], 2);
    EXPECT_EQ(json["stuck"], 0);
    EXPECT_GT(json["median_minutes"], 0.0);
    EXPECT_GT(gfx::load_image(disk(), chart)->w, 0);
}

TEST(CheckWithBot, ReportsWinsAndTime) {
    ::testing::internal::CaptureStdout();
    const ExitStatus status = cli::run_program({"check", "levels/starter.tmx", "--bot", "2"});
    EXPECT_THAT(::testing::internal::GetCapturedStdout(),
                ::testing::HasSubstr("starter.tmx: the expert bot won 2 of 2, in a median of "));
    EXPECT_EQ(status, Success);
}

}  // namespace
}  // namespace gg
