// Achievements, the debt and the last grave, from one night shift to the next.
#include "sim/runs/last_grave.hpp"
#include "sim/runs/unlocks.hpp"
#include "support/folder_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::Contains;

// Feeds events to a tracker, as if they had happened in the first night.
class Achievements : public FolderTest {
protected:
    Achievements() {
        start_mode(session, Mode::Night);
        win_level(session);
        tracker.begin_game({});
    }

    void happen(const Events& events, const Input& input = {}) {
        tracker.after_step(session.loop().simulation(), input, events);
    }
    EnemyDied death_of(const std::string& kind) const {
        return {0, rules().enemies.find(kind).value(), 0, Cause::Loot, {}, {}};
    }
    const Rules& rules() const { return session.context().rules; }
    const IdList& earned() const { return progress.savings.achievements; }

    static constexpr PlayerHurt kHurt{0, Cause::Claw, 5, 0, {}, {}};
    Session session{shipped_assets()};
    persistence::Progress progress;
    AchievementTracker tracker{progress};
};

TEST_F(Achievements, ACareerGoalAddsUpOverGamesAndUnlocksItsCharacter) {
    const Id<Character> medium = rules().characters.find("medium").value();
    const Id<Achievement> lock = character_lock(progress.savings, rules(), medium).value();
    const std::int64_t needed = rules().achievements[lock].goals.front().min;
    happen(Events(needed - 1, death_of("ghost")));
    happen({death_of("zombie")});
    EXPECT_TRUE(character_lock(progress.savings, rules(), medium));

    tracker.begin_game({});
    happen({death_of("ghost")});
    EXPECT_FALSE(character_lock(progress.savings, rules(), medium));
    EXPECT_THAT(tracker.log().earned, ElementsAre("anybody_there"));
}

TEST_F(Achievements, AnUpperLimitIsJudgedAfreshInEachLevelButNotOnAPartialLog) {
    happen({kHurt, death_of("tax_collector")});
    EXPECT_THAT(earned(), IsEmpty()) << "it was hurt";

    tracker.restore({});
    happen({death_of("tax_collector")});
    EXPECT_THAT(earned(), IsEmpty()) << "it may have been hurt";

    tracker.begin_game({});
    happen({kHurt});
    tracker.begin_level();
    happen({death_of("bone_golem")});
    EXPECT_THAT(earned(), ElementsAre("clean_hands"));
}

TEST_F(Achievements, ACheatEndsTheCountingForTheRestOfTheGame) {
    happen({}, {.commands = {DebugCommand{SetStat{0, Stat::Hp, 100}}}});
    happen({NightEnded{true, false}});
    EXPECT_EQ(progress, persistence::Progress{});

    tracker.begin_game({});
    happen({NightEnded{true, false}});
    EXPECT_THAT(earned(), ElementsAre("clocking_off"));
}

TEST_F(Achievements, NeitherTheSandboxNorAWatchedBotCounts) {
    start_mode(session, Mode::Sandbox);
    happen({death_of("tax_collector")});
    EXPECT_EQ(progress, persistence::Progress{});

    Session watched(shipped_assets(), {.mode = Mode::Night}, {.plays_all_seats = true});
    watched.start_mode();
    watched.step();
    EXPECT_EQ(watched.progress().get().records, Records{});
}

TEST_F(Achievements, AContinuedGameKeepsItsLogAndItsCheats) {
    for (const bool cheats : {false, true}) {
        SavedSession saved(file(cheats ? "cheat" : "honest"));
        start_mode(saved.session, Mode::Night);
        run_lines(saved.session, cheats ? "set coins 5\nstep 2" : "step 2");
        saved.flush();
        const persistence::RunLog before = saved.session.progress().achievements().log();
        EXPECT_EQ(before.counts, !cheats);
        saved.resume_latest(Mode::Night);
        EXPECT_EQ(saved.session.progress().achievements().log(), before);
    }
}

TEST_F(Achievements, AMistakeInTheDataNamesItsLine) {
    const auto error_for = [&](std::string_view body) -> std::string {
        write("mod/data/a.xml",
              fmt::format("<content><achievement id='a'>\n{}</achievement></content>", body));
        try {
            load_rules(asset_roots({GG_PROJECT_DIR, {file("mod")}}));
        } catch (const InputError& error) {
            return error.what();
        }
        return {};
    };
    EXPECT_THAT(error_for("<goal stat='kills' of='zombee'/>"), HasSubstr("a.xml:2: unknown enemy"));
    EXPECT_THAT(error_for("<goal stat='chests' of='zombie'/>"), HasSubstr("takes no `of`"));
    EXPECT_THAT(error_for("<goal stat='shots' at_most='0'/>"), HasSubstr("without playing"));
    EXPECT_THAT(error_for("<goal stat='wins'/><reward/>"), HasSubstr("needs one of"));
}

TEST(Locks, BalanceHasEverythingOpenAndNoGift) {
    const Rules& rules = shipped_rules();
    const Savings open = savings_without_locks(rules);
    for (const ItemId item : rules.items.ids()) EXPECT_FALSE(is_item_locked(open, rules, item));
    for (const JobId job : rules.jobs.ids()) EXPECT_FALSE(is_job_locked(open, rules, job));
    EXPECT_THAT(open.unlocked, Not(Contains("spare_clips")));
    EXPECT_THAT(open.achievements, Not(Contains("family_firm")));
}

TEST(Locks, ANewProfileIsOfferedEveryKindOfObjective) {
    const Rules& rules = shipped_rules();
    std::set<std::size_t> objectives;
    for (const JobId job : rules.jobs.ids()) {
        if (!is_job_locked({}, rules, job)) objectives.insert(rules.jobs[job].objective.index());
    }
    EXPECT_EQ(objectives.size(), kObjectiveNames.size());
    EXPECT_TRUE(is_job_locked({}, rules, rules.jobs.find("bride").value()));
}

TEST(Debt, InstalmentsArePaidInOrderOneForEachShift) {
    constexpr std::int32_t kDebtStall = 6;
    const Rules& rules = shipped_rules();
    const Unlock& first = rules.unlocks[next_instalment({}, rules).value()];
    Session session{shipped_assets()};
    session.progress().set({.savings = {.bank = debt_of({}, rules).total}});
    start_mode(session, Mode::Night);
    session.execute(BuyWare{0, kDebtStall});
    session.execute(BuyWare{0, kDebtStall});
    EXPECT_EQ(debt_of(session.progress().get().savings, rules).paid, first.price);
    EXPECT_EQ(session.game().scene.players.front().coins, first.count);

    for (std::int32_t shift = 2; shift <= 20; ++shift) {
        EXPECT_TRUE(next_instalment(session.progress().get().savings, rules));
        start_mode(session, Mode::Night);
        session.execute(BuyWare{0, kDebtStall});
    }
    EXPECT_EQ(session.progress().get().savings.bank, 0);
    EXPECT_THAT(session.progress().get().savings.achievements, ElementsAre("paid_in_full"));
}

TEST(LastGrave, ItHoldsAThirdOfTheGoldLostOnceAndChangesNoOtherGrave) {
    Session session{shipped_assets()};
    run_lines(session, "mode night 1\nstep 1");
    const std::size_t graves = session.game().scene.graves.size();
    run_lines(session, "set coins 300\nset hp 0\nstep 2\nmode night 1\nstep 1");
    const Scene& scene = session.game().scene;
    ASSERT_EQ(scene.graves.size(), graves + 1);
    const Grave& grave = scene.graves.back();
    EXPECT_TRUE(is_last_grave(grave));
    EXPECT_TRUE(shipped_rules().strings.has(grave.def.epitaph));

    const std::int64_t before = gold_at_stake(scene, shipped_rules());
    session.game().scene.players.front().position = grave.position;
    run_lines(session, "hold interact\nstep 150");
    EXPECT_EQ(gold_at_stake(scene, shipped_rules()) - before, 100);
    EXPECT_EQ(session.progress().get().savings.last_run.value().grave_gold, 0);

    run_lines(session, "mode night 1\nstep 1");
    EXPECT_EQ(session.game().scene.graves.size(), graves);
}

}  // namespace
}  // namespace gg::testing
