#include <gtest/gtest.h>

#include "platform/thread_usage.hpp"
#include "session/autosaver.hpp"
#include "session/recording.hpp"
#include "support/random_play.hpp"

namespace gg::testing {
namespace {

// The player runs in circles through a real level, volleying and recalling, chased by a crowd.
Input circling(const Game& game) {
    constexpr std::int32_t kLapTicks = 120;
    const std::int32_t lap_tick = game.tick % kLapTicks;
    const Player& player = game.scene.players.front();
    Input input;
    Controls& controls = input.controls[0];
    controls.move = unit_vector(3.0f * static_cast<float>(lap_tick));
    controls.aim = player.position + controls.move * 50.0f;
    controls.held = bit(lap_tick < kLapTicks / 2 ? Button::Shovel : Button::Recall);
    controls.pressed = lap_tick == kLapTicks * 3 / 4 ? bit(Button::Recall) : bit(Button::Fire);
    return input;
}

TEST(SteadyTick, AllocatesNothing) {
    Rules rules = shipped_rules();
    rules.tuning.player.hp = kMaxCount;
    const EnemyKindId zombie = rules.enemies.find("zombie").value();
    rules.enemies[zombie].hp = kMaxCount;
    Level level = load_level(disk(), project_path("levels/endless.tmx"), rules);
    LevelContext context(std::move(rules), std::move(level));
    Game game = new_game(context, {});

    const Vec2 start = game.scene.players.front().position;
    Input setting_up{.commands = {SetStat{0, Stat::Coins, 1000}}};
    for (int placed = 0; placed < 60; ++placed)
        setting_up.commands.emplace_back(
            PlaceObject{{EnemyDef{zombie},
                         start + unit_vector(kGoldenAngle * static_cast<float>(placed)) * 120.0f}});
    Events events;
    events.reserve(1024);
    tick(game, context, setting_up, events);

    // Working space grows until it is large enough. So the same ticks are played a second time.
    std::int64_t counted = 0;
    std::size_t hits = 0;
    for (int round = 0; round < 2; ++round) {
        Game again = game;
        counted = 0;
        for (int ticks = 0; ticks < 720; ++ticks) {
            const Input input = circling(again);
            events.clear();
            const std::int64_t before = thread_allocations();
            tick(again, context, input, events);
            if (ticks >= 360) counted += thread_allocations() - before;
            hits += std::count_if(events.begin(), events.end(), [](const Event& event) {
                return std::holds_alternative<EnemyHurt>(event);
            });
        }
    }
    EXPECT_GT(hits, 50U);
    EXPECT_GT(thread_allocations(), 0);
    EXPECT_EQ(counted, 0);
}

// The player throws full piles with four grave goods at a time, so that every good is thrown.
TEST(SteadyTick, TheLargestVolleysAllocateNothing) {
    Playtest game(fmt::format("mod \"{0}/kit\"\nmod \"{0}/sturdy\"",
                              project_path("tests/play/mods").string()));
    game.run("set coins 5000\nstep 1");
    for (int row = 0; row < 8; ++row)
        game.run(fmt::format("place enemy 420 {} kind=dummy", 170 + 20 * row));
    const Rules& rules = game.context().rules;
    std::vector<ItemId> goods;
    std::ranges::copy_if(rules.items.ids(), std::back_inserter(goods),
                         [&](ItemId item) { return rules.items[item].good; });
    Events events;
    events.reserve(4096);

    const Game start = game.session.game();
    Game playing = start;
    for (std::size_t first = 0; first < goods.size(); first += kGoodSlots) {
        std::int64_t counted = 0;
        for (int round = 0; round < 2; ++round) {
            playing = start;
            for (std::size_t slot = 0; slot < kGoodSlots; ++slot)
                playing.scene.players[0].goods[slot] = {goods[(first + slot) % goods.size()], 1};
            counted = 0;
            Input input;
            input.controls[0].aim = Vec2{640.0f, 240.0f};
            for (int ticks = 0; ticks < 580; ++ticks) {
                input.controls[0].held = ticks < 330 ? bit(Button::Shovel) : 0;
                events.clear();
                const std::int64_t before = thread_allocations();
                tick(playing, game.context(), input, events);
                counted += thread_allocations() - before;
            }
        }
        EXPECT_GE(playing.scene.volley_stats.best_volley, 150);
        EXPECT_EQ(counted, 0) << rules.items.name(goods[first]);
    }
}

// Four bots fight in Endless with every relic, while the game is recorded and autosaved.
TEST(SteadyTick, AllocatesNothingInARealSession) {
    const Scratch scratch;
    persistence::ProfileStore profile(scratch.folder() / "profile");
    Session session(shipped_assets(), {.seed = 3, .players = 4, .mode = Mode::Endless},
                    {.plays_all_seats = true});
    const Autosaver autosaver(session, profile);
    const AutoRecording recording(session, profile.folder());
    session.start_mode();
    for (const ItemId item : shipped_rules().items.ids()) {
        if (shipped_rules().items[item].relic) session.execute(Give{0, item, 1});
    }
    const Vec2 centre = session.game().scene.players.front().position;
    for (const float side : {-150.0f, 150.0f}) {
        session.execute(PlaceObject{
            {EnemyDef{shipped_rules().enemies.find("ghoul").value()}, centre + Vec2{side, 0.0f}}});
        session.execute(TossLoot{item_named("coin"), 1, centre + Vec2{side, 4.0f}, {}, 0.0f});
    }
    session.step();
    const Game start = session.game();

    // Pools and buffers grow until they are large enough, so the ticks are played twice. A round is
    // as long as the time between autosaves, so that the replay's snapshots fall on the same ticks.
    std::int64_t counted = 0;
    bool was_fed = false;
    for (int round = 0; round < 2; ++round) {
        session.game() = start;
        for (PlayerIndex seat = 0; seat < kMaxPlayers; ++seat) session.bots().at(seat)->state = {};
        counted = 0;
        for (std::int32_t ticks = 2; ticks <= kAutosaveTicks + 1; ++ticks) {
            const std::int64_t before = thread_allocations();
            session.step();
            // An autosave copies the game.
            if (ticks != kAutosaveTicks) counted += thread_allocations() - before;
            for (const Enemy& enemy : session.game().scene.enemies)
                was_fed = was_fed || !enemy.eaten_loot.empty();
        }
    }
    EXPECT_GT(session.game().scene.kills, 5);
    EXPECT_TRUE(was_fed);
    EXPECT_EQ(counted, 0);
}

TEST(SteadyTick, SleepingLootChangesNoResult) {
    RandomPlay sleeping(5, 2);
    RandomPlay waking(5, 2);
    for (int ticks = 0; ticks < 2000; ++ticks) {
        waking.game.scene.sleep_state = {};
        sleeping.step();
        waking.step();
        ASSERT_EQ(hash_of(sleeping.game), hash_of(waking.game)) << "at tick " << ticks;
    }
}

TEST(SteadyTick, LootSleepsUntilAPlayerComesNear) {
    Playtest game;
    const auto count_awake = [&] {
        int count = 0;
        for_each_awake_loot(std::as_const(game.scene()), [&](const Loot&) { ++count; });
        return count;
    };
    game.run("place loot 40 40 item=bone\nplace loot 600 40 item=bone\nstep 2");
    EXPECT_EQ(count_awake(), 0);
    game.run("teleport 60 60\nstep 1");
    EXPECT_EQ(count_awake(), 1);
}

}  // namespace
}  // namespace gg::testing
