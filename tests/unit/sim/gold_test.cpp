// Gold is conserved while it is used as a weapon, and no trick makes it without limit.
#include "sim/loot/gold.hpp"

#include <gmock/gmock.h>

#include <set>

#include "content/rules/loot_tables.hpp"
#include "script/json.hpp"
#include "sim/audit.hpp"
#include "sim/combat/bounty.hpp"
#include "sim/loot/goods.hpp"
#include "sim/world/night.hpp"
#include "sim/world/receipt.hpp"
#include "support/playtest.hpp"

namespace gg::testing {
namespace {

std::string with_gold_mods(std::string_view lines = {}) {
    return fmt::format("mod \"{0}/kit\"\nmod \"{0}/gold\"\n{1}",
                       project_path("tests/play/mods").string(), lines);
}

// Counts the gold in wallets, in the world and in bellies.
std::int64_t all_gold(const Scene& scene, const Rules& rules) {
    std::int64_t gold = gold_carried(scene);
    for_each_loot(scene, [&](const Loot& loot) { gold += gold_value(loot.stack, rules); });
    for (const Enemy& enemy : scene.enemies) {
        for (const Stack& stack : enemy.eaten_loot) gold += gold_value(stack, rules);
    }
    return gold;
}

// Players who wind up, recall, dig and sell at random, among enemies that keep coming.
class RandomFight {
public:
    static constexpr std::int32_t kGraveGold = 9;

    explicit RandomFight(std::uint64_t seed)
        : game(fmt::format("seed {}\nplayers {}\nmod \"{}\"", seed, 1 + seed % kMaxPlayers,
                           project_path("tests/play/mods/kit").string())),
          rng_{seed} {
        game.run("place trader 40 40\nplace wall 420 200 width=16 height=120");
        game.run("place hazard 200 330 kind=pit width=48 height=32");
        for (Player& player : game.scene().players)
            player.coins = std::array{2000, 200, 20}[(seed + player.index) % 3];
    }

    const Events& step() {
        input_.commands.clear();
        for (const Player& player : game.scene().players) act(player);
        if (once_in(50) && game.scene().enemies.size() < 8) add_enemy();
        if (once_in(500)) input_.commands.emplace_back(DropOut{roll_int(rng_, 1, kMaxPlayers - 1)});
        if (once_in(300)) input_.commands.emplace_back(DropIn{});
        events_.clear();
        tick(game.session.game(), game.context(), input_, events_);
        return events_;
    }

    Playtest game;

private:
    bool once_in(std::int32_t ticks) { return roll_int(rng_, 1, ticks) == 1; }
    Vec2 any_step(float length) { return unit_vector(roll_degrees(rng_)) * length; }

    void toggle(Controls& controls, Button button, std::int32_t held_ticks,
                std::int32_t idle_ticks) {
        const bool held = controls.holds(button);
        if (once_in(held ? held_ticks : idle_ticks)) controls.set(bit(button), !held);
    }

    void act(const Player& player) {
        Controls& controls = input_.controls[player.index];
        controls.pressed = 0;
        toggle(controls, Button::Shovel, 70, 40);
        toggle(controls, Button::Recall, 40, 90);
        toggle(controls, Button::Dodge, 2, 400);
        toggle(controls, Button::Interact, 150, 400);
        if (once_in(40)) controls.move = any_step(1.0f);
        for (const Enemy& enemy : game.scene().enemies) controls.aim = enemy.position;
        if (player.digging) controls.move = {};
        if (controls.presses(Button::Interact) && player.alive()) add_grave(player);

        if (player.hp < 60 && (player.index == 0 || once_in(300)))
            input_.commands.emplace_back(SetStat{player.index, Stat::Hp, 100});
        if (once_in(400))
            input_.commands.emplace_back(SellGood{player.index, roll_int(rng_, 0, 3)});
        if (once_in(200)) give_good(player);
    }

    void give_good(const Player& player) {
        const Rules& rules = game.context().rules;
        const Drop drop = roll_table(rules.tables, *rules.tables.find("heirloom"), rng_).value();
        input_.commands.emplace_back(Give{player.index, drop.item, 1});
    }

    void add_grave(const Player& player) {
        const Rules& rules = game.context().rules;
        GraveDef grave{.table = *rules.tables.find("coins"), .rolls = kGraveGold};
        if (once_in(2)) grave.occupant = rules.enemies.find("zombie");
        input_.commands.emplace_back(PlaceObject{{grave, player.position}});
    }

    void add_enemy() {
        constexpr std::array kKinds{"zombie", "zombie", "skeleton", "ghoul", "bat", "necromancer"};
        const char* const name = kKinds[roll_int(rng_, 0, kKinds.size() - 1)];
        const Vec2 place = game.player().position + any_step(110.0f);
        input_.commands.emplace_back(
            PlaceObject{{EnemyDef{*game.context().rules.enemies.find(name)}, place}});
    }

    Random rng_;
    Input input_;
    Events events_;
};

// Returns the gold that the event brought into the scene, other than by a kill.
std::int32_t gold_found(const Event& event) {
    if (const auto* const sold = std::get_if<GoodSold>(&event)) return sold->price;
    return std::holds_alternative<GraveOpened>(event) ? RandomFight::kGraveGold : 0;
}

// A kill's reward is reported just before the death.
void expect_rewards_within_bounties(const Events& events, const Rules& rules) {
    for (std::size_t index = 0; index < events.size(); ++index) {
        const auto* const earned = std::get_if<BountyEarned>(&events[index]);
        if (!earned) continue;
        const EnemyKind& kind = rules.enemies[std::get<EnemyDied>(events.at(index + 1)).kind];
        EXPECT_LE(earned->gold, scale_count(kind.bounty, rules.tuning.rally.max_multiplier));
    }
}

void fight_and_count(std::uint64_t seed, std::set<std::string>& seen) {
    RandomFight fight(seed);
    const Scene& scene = fight.game.scene();
    const Rules& rules = fight.game.context().rules;
    std::int64_t found = all_gold(scene, rules);
    while (scene.tick < kTicksPerMinute) {
        const Events& events = fight.step();
        for (const Event& event : events) {
            found += gold_found(event);
            seen.emplace(script::type_of(event));
            if (const auto* const swung = std::get_if<ShovelSwung>(&event))
                seen.emplace(name_in(kVolleyTierNames, swung->tier));
        }
        SCOPED_TRACE(fmt::format("seed {}, tick {}", seed, scene.tick));
        expect_rewards_within_bounties(events, rules);
        ASSERT_EQ(all_gold(scene, rules), found + scene.volley_stats.earned);
        ASSERT_EQ(receipt_of(scene, rules).dug_up, found);
        if (scene.tick % 10 != 0) continue;
        ASSERT_THAT(audit(scene, fight.game.context()), ::testing::IsEmpty());
    }
}

// For a longer search, set GRAVEGOODS_TEST_SEEDS to how many games to play.
TEST(Gold, EveryCoinWasBroughtDugUpEarnedOrPaidForAGood) {
    const char* const wanted = std::getenv("GRAVEGOODS_TEST_SEEDS");
    const std::uint64_t seeds = wanted ? std::stoull(wanted) : 6;
    std::set<std::string> seen;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) fight_and_count(seed, seen);

    // The games prove little unless gold went by all these ways.
    EXPECT_THAT(seen, ::testing::IsSupersetOf(
                          {"fan", "shock", "wave", "pile_spilled", "rally_raised", "rally_ended",
                           "bounty_earned", "worth_raised", "good_struck", "good_sold", "enemy_ate",
                           "grave_opened", "grave_filled", "player_fell", "player_left"}));
}

TEST(Gold, AFullerWalletNeverMakesASmallerOrCheaperPile) {
    Playtest game;
    const Game start = game.session.game();
    Pile before;
    for (std::int32_t wallet = 10; wallet < 6000; wallet += 1 + wallet / 12) {
        game.session.game() = start;
        game.run(fmt::format("set coins {}\nhold shovel\nstep 330", wallet));
        const Pile& pile = game.player().pile;
        EXPECT_EQ(pile.pieces, std::min(wallet, 150));
        EXPECT_GE(pile.gold, before.gold) << wallet;
        EXPECT_EQ(pile.gold + game.player().coins, wallet);
        before = pile;
    }
    EXPECT_GT(before.gold, 5 * before.pieces);
}

// Calls `callback` with a session at each stop of the shipped night shift.
template <class Callback>
void for_each_stop(const Callback& callback) {
    const std::vector<Stop>& stops = shipped_rules().modes.shift.stops;
    for (std::int32_t stop = 0; stop < std::ssize(stops); ++stop) {
        SCOPED_TRACE(stops[stop].level.text);
        Session session(shipped_assets(), {.mode = Mode::Night, .stop = stop});
        session.start_mode();
        callback(session.game().scene);
    }
}

TEST(Farming, OnlyAStopThatEndsAtDawnHasALastingSourceOfGold) {
    int untimed = 0;
    for_each_stop([&](const Scene& scene) {
        if (ticks_to_dawn(scene)) return;
        ++untimed;
        EXPECT_TRUE(scene.spawners.empty());
        EXPECT_TRUE(scene.crate_points.empty());
        for (const Chest& chest : scene.chests) EXPECT_FALSE(chest.refill || chest.box);
    });
    EXPECT_GT(untimed, 0);
}

TEST(Farming, NoStallSellsAnythingForLessThanItPays) {
    const Rules& rules = shipped_rules();
    for (const std::optional<LootTableId>& table : rules.modes.shift.wares) {
        if (!table) continue;
        const std::vector<double> odds = exact_odds(rules.tables, *table, rules.items.ids().size());
        for (const ItemId id : rules.items.ids()) {
            if (odds[id.index] == 0.0) continue;
            const ItemKind& item = rules.items[id];
            for (const Stop& stop : rules.modes.shift.stops) {
                EXPECT_GE(scale_count(item.price, stop.prices),
                          item.good ? item.price : gold_value(item))
                    << rules.items.name(id);
            }
        }
    }
}

TEST(Farming, ThrowingAndRecallingAWalletAddsNothing) {
    Playtest game;
    game.run("set coins 2000\naim 640 240\nplace wall 400 240 width=16 height=200");
    for (int round = 0; round < 5; ++round)
        game.run(
            "hold shovel\nstep 150\nrelease shovel\nstep 200\nhold recall\nstep 90\nrelease "
            "recall");
    EXPECT_EQ(game.player().coins, 2000);
}

TEST(Farming, GhoulsPayInterestOnACoinOnlyOnce) {
    Playtest game(with_gold_mods());
    game.run("place loot 450 240 item=coin count=10\naim 640 240");
    const auto feed_a_ghoul = [&] {
        game.run("place enemy 470 240 kind=ghoul table=no_herbs\nstep 60");
        Enemy& ghoul = *game.scene().enemies.begin();
        EXPECT_FALSE(ghoul.eaten_loot.empty());
        ghoul.hp = 0;
        game.run("step 200\nhold recall\nstep 90\nrelease recall");
    };
    feed_a_ghoul();
    const std::int32_t with_interest = game.player().coins;
    EXPECT_GT(with_interest, 10);

    for (int round = 0; round < 3; ++round) {
        game.run("hold shovel\nstep 90\nrelease shovel\nstep 90");
        feed_a_ghoul();
        EXPECT_EQ(all_gold(game.scene(), game.context().rules), with_interest);
    }
}

TEST(Farming, WhatABossSummonsHasNoBounty) {
    const Rules& rules = shipped_rules();
    for (const EnemyKindId kind : rules.enemies.ids()) {
        if (!rules.enemies[kind].boss) continue;
        SCOPED_TRACE(rules.enemies.name(kind));
        Playtest game;
        game.run(fmt::format("place enemy 320 120 kind={}", rules.enemies.name(kind)));
        Pool<Enemy>& enemies = game.scene().enemies;
        (*enemies.begin()).hp /= 10;  // in its last phase it has every attack
        while (enemies.size() == 1 && game.scene().tick < 2 * kTicksPerMinute) {
            game.player().grace_ticks = 2;
            game.session.step();
        }
        ASSERT_GT(enemies.size(), 1U);
        for (const Enemy& enemy : enemies)
            EXPECT_EQ(bounty_of(enemy, game.scene(), rules) > 0, enemy.kind == kind);
    }
}

TEST(Farming, SwappingAndThrowingGoodsNeitherCopiesThemNorChangesTheirPrices) {
    Playtest game(with_gold_mods());
    const Rules& rules = game.context().rules;
    game.run("give cup 3\ngive spoon\nplace loot 335 240 item=dart\naim 640 240");
    game.player().goods[3].data.price_gain = 3;
    const auto prices = [&] {
        std::multiset<std::int32_t> all;
        for (const Stack& slot : game.player().goods) {
            if (slot.count > 0) all.insert(good_price(slot, rules));
        }
        for_each_loose_good(game.scene(), rules,
                            [&](const Loot& loot) { all.insert(good_price(loot.stack, rules)); });
        return all;
    };
    const std::multiset<std::int32_t> before = prices();
    for (int round = 0; round < 6; ++round) {
        game.run("press interact\nstep 30\npress interact\nstep 30");
        EXPECT_EQ(prices(), before);
        game.run("hold shovel\nstep 20\nrelease shovel\nstep 200\nhold recall\nstep 90");
        game.run("release recall\nstep 30\nexpect players.0.goods.length == 4");
        EXPECT_EQ(prices(), before);
    }
    game.run("expect events.loot_dropped.length >= 6");
}

}  // namespace
}  // namespace gg::testing
