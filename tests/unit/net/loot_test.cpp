// Who gets the loot, and what a guest sees meanwhile.
#include "sim/loot/bag.hpp"
#include "unit/net/party_fixture.hpp"

namespace gg::testing {
namespace {

class OnlineLoot : public PartyTest {
protected:
    std::int32_t potions(PlayerIndex seat) {
        return count_in_bag(player(seat).bag, item_named("potion"));
    }
    std::int32_t potion_slot(PlayerIndex seat) {
        Bag& bag = player(seat).bag;
        return std::int32_t(last_slot_of(bag, item_named("potion")) - bag.data());
    }

    net::SimulatedGuest& ann = join();
    EventLog seen{ann.guest.view().loop()};
    EventLog decided{party.session.loop()};
};

TEST_F(OnlineLoot, OwnMovementAndShotsShowAtOnceAndAreNeverCorrected) {
    start_room("player 1\nteleport 100 100");
    party.run(1.0);
    const Vec2 before = player(1).position;
    controls(ann) = {.move = {1.0f, 0.0f}, .aim = Vec2{600, 100}, .pressed = bit(Button::Fire)};
    party.run((ann.guest.input_delay() + 1) / 60.0);
    EXPECT_GT(seen_by(ann).scene.players[1].position.x, before.x);
    EXPECT_EQ(seen.count<ShotFired>(), 1U);
    EXPECT_EQ(player(1).position, before);

    std::map<std::int32_t, Vec2> shown;
    for (int frame = 0; frame < 60; ++frame) {
        shown[seen_by(ann).tick] = seen_by(ann).scene.players[1].position;
        if (frame == 20) controls(ann).move = {0.0f, 1.0f};
        party.run_frame();
        if (shown.contains(game().tick)) {
            EXPECT_EQ(shown[game().tick], player(1).position);
        }
    }
    EXPECT_EQ(seen.count<ShotFired>(), 1U);
}

TEST_F(OnlineLoot, EveryShotOfAnotherPlayerIsShownOnce) {
    start_room("give ammo 20");
    for (int shot = 0; shot < 5; ++shot) {
        run_lines(party.session, "press fire");
        party.run(0.5);
    }
    EXPECT_EQ(decided.count<ShotFired>(), 5U);
    EXPECT_EQ(seen.count<ShotFired>(), 5U);
}

TEST_F(OnlineLoot, ATickWithADropIsSimulatedManyTimesAndGivesOneDropAndOneSound) {
    start_room("player 1\nteleport 100 100\nplace chest 120 100");
    controls(ann).aim = Vec2{120.0f, 100.0f};
    controls(ann).pressed = bit(Button::Interact);
    wait_for([&] { return seen.count<ChestOpened>() == 1; });
    EXPECT_EQ(decided.count<ChestOpened>(), 0U);
    EXPECT_EQ(loot_count(seen_by(ann).scene), 0U) << "the contents wait for the host";
    party.run(0.5);
    EXPECT_GT(loot_count(seen_by(ann).scene), 0U);
    party.run(3.0);
    EXPECT_EQ(seen.count<ChestOpened>(), 1U);
    EXPECT_GT(decided.count<LootLanded>(), 0U);
    EXPECT_EQ(seen.count<LootLanded>(), decided.count<LootLanded>());
    EXPECT_EQ(seen.count<LootCollected>(), decided.count<LootCollected>());
    expect_one_game();
}

TEST_F(OnlineLoot, AContestedItemHasOneOwnerAndTheLoserSeesItGoToThem) {
    start_room("teleport 218 100\nplayer 1\nteleport 150 100");
    rearrange([&] {
        run_lines(party.session, "place loot 200 100 item=potion");
        for_each_loot(game().scene,
                      [](Loot& loot) { loot.dropped_by_player = true; });  // no magnet
    });
    const std::int32_t owned = potions(0) + potions(1);
    const std::int32_t anns = potions(1);
    const auto shown_potion = [&]() -> const Loot* {
        const Pool<Loot>& pool = seen_by(ann).scene.loot[item_named("potion").index];
        return pool.size() == 0 ? nullptr : &*pool.begin();
    };
    // The host's player sets out just in time, which Ann cannot know for another 150 ms.
    controls(ann).move = {1.0f, 0.0f};
    wait_for([&] { return player(1).position.x > 176.0f; });
    run_lines(party.session, "move -1 0");

    bool has_flown_to_ann = false;
    Vec2 last_seen;
    for (int frame = 0; frame < 60; ++frame) {
        EXPECT_EQ(count_in_bag(seen_by(ann).scene.players[1].bag, item_named("potion")), anns);
        if (const Loot* const potion = shown_potion()) {
            const std::vector<Player>& players = seen_by(ann).scene.players;
            has_flown_to_ann |= potion->z > 0 && within(potion->position, players[1].position, 12);
            last_seen = potion->position - players[0].position;
        }
        if (decided.count<LootCollected>() == 1) run_lines(party.session, "move 1 0");
        party.run_frame();
    }
    EXPECT_TRUE(has_flown_to_ann);
    EXPECT_EQ(last_seen, Vec2{});
    ASSERT_EQ(seen.count<LootCollected>(), 1U);
    EXPECT_EQ(seen.all<LootCollected>()[0].player, 0);
    EXPECT_EQ(potions(0) + potions(1), owned + 1);
    expect_one_game();
}

TEST_F(OnlineLoot, ExactTiesDoNotAlwaysGoToTheHost) {
    start_room();
    std::array<int, 2> wins{};
    for (int round = 0; round < 9; ++round) {
        run_lines(
            party.session,
            "teleport 92 100\nplayer 1\nteleport 108 100\nplace loot 100 100 item=coin\nstep 1");
    }
    for (const LootCollected& taken : decided.all<LootCollected>()) ++wins.at(taken.player);
    EXPECT_THAT(wins, ::testing::Each(::testing::Ge(4)));
}

TEST_F(OnlineLoot, APickUpThatTheHostNeverHeardOfIsNotKept) {
    start_room("player 1\nteleport 100 100\nplace loot 146 100 item=potion");
    const std::int32_t owned = potions(1);
    ann.link.conditions.is_down = true;
    controls(ann).move = {1.0f, 0.0f};
    party.run(1.5);
    EXPECT_GT(seen_by(ann).scene.players[1].position.x, 100.0f);
    EXPECT_TRUE(ann.guest.is_lagging());
    controls(ann).move = {};
    party.run(0.3);
    ann.link.conditions.is_down = false;
    party.run(2.0);
    EXPECT_EQ(potions(1), owned);
    EXPECT_EQ(seen.count<LootCollected>(), 0U);
    EXPECT_EQ(loot_count(seen_by(ann).scene), 1U);
    expect_one_game();
}

TEST_F(OnlineLoot, APickUpJustBeforeTheCableIsPulledHasOneOwner) {
    start_room("player 1\nteleport 100 100\nplace loot 160 100 item=potion");
    const std::int32_t owned = potions(1);
    controls(ann).move = {1.0f, 0.0f};
    wait_for([&] { return decided.count<LootCollected>() == 1; });
    ann.link.conditions.is_down = true;
    party.run(5.0);
    ann.link.conditions.is_down = false;
    party.run(3.0);
    EXPECT_EQ(potions(1), owned + 1);
    EXPECT_EQ(loot_count(game().scene), 0U);
    expect_one_game();
}

TEST_F(OnlineLoot, AnItemUsedInALagSpikeCostsAndHealsTogetherOnce) {
    start_room("player 1\ngive potion 3\nset hp 1");
    const std::int32_t owned = potions(1);
    ann.link.conditions.is_down = true;
    ann.guest.execute(UseSlot{1, potion_slot(1)});
    party.run(1.5);
    EXPECT_EQ(count_in_bag(seen_by(ann).scene.players[1].bag, item_named("potion")), owned);
    ann.link.conditions.is_down = false;
    for (int frame = 0; frame < 120; ++frame) {
        party.run_frame();
        EXPECT_EQ(player(1).hp > 1, potions(1) < owned);
    }
    EXPECT_EQ(potions(1), owned - 1);
    EXPECT_EQ(seen.count<ItemUsed>(), 1U);
    expect_one_game();
}

TEST_F(OnlineLoot, NoCommandIsLostOrDoubledByLossOrByNewConnections) {
    start_room();
    ann.link.conditions = {.round_trip = 0.3, .jitter = 0.04, .loss = 0.1f};
    constexpr int kCommands = 300;
    for (int command = 0; command < kCommands; ++command) {
        ann.guest.execute(MarkSpot{1, {float(command), 0.0f}});
        if (command % 100 == 50) ann.guest.reconnect();
        party.run(0.04);
    }
    party.run(5.0);
    const std::vector<SpotMarked> marks = decided.all<SpotMarked>();
    ASSERT_EQ(std::ssize(marks), kCommands);
    for (int command = 0; command < kCommands; ++command)
        EXPECT_EQ(marks[command].position.x, float(command));
    expect_one_game();
}

TEST_F(OnlineLoot, ADeathIsShownOnlyOnceTheHostHasConfirmedIt) {
    start_room("player 1\nteleport 100 100\nset hp 1\nplace enemy 200 100 kind=zombie");
    wait_for([&] { return !seen_by(ann).scene.players[1].alive(); });
    EXPECT_FALSE(ann.session.game().scene.players[1].alive());
    party.run(1.0);
    EXPECT_EQ(seen.count<PlayerDied>(), 1U);
}

TEST(ErrorSmoothing, EasesOverSixTicksAndSnapsBeyond48Pixels) {
    for (const float error : {24.0f, 49.0f}) {
        net::ErrorSmoothing smoothing;
        const auto shown_x = [&](float x) {
            Scene scene{.players = {{.position = {x, 0.0f}, .last_position = {x, 0.0f}}}};
            smoothing.apply(scene);
            return scene.players[0].position.x;
        };
        shown_x(0.0f);
        for (int tick = 1; tick <= 6; ++tick)
            EXPECT_FLOAT_EQ(shown_x(error), error > 48.0f ? error : 4.0f * float(tick));
    }
}

}  // namespace
}  // namespace gg::testing
