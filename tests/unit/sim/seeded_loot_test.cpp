// A seed gives the same loot whatever was done before. Each test compares two games.
#include <gmock/gmock.h>

#include <map>

#include "sim/object_info.hpp"
#include "sim/relics/offers.hpp"
#include "support/playtest.hpp"

namespace gg::testing {
namespace {

using ItemCounts = std::map<std::string, std::int32_t>;

// A shotgun's pellets each draw from the level's random number generator.
constexpr std::string_view kOtherActions =
    "give shotgun\naim 320 0\npress fire\nstep 40\ngive pistol\n";

ItemCounts ground_loot(Playtest& game) {
    ItemCounts counts;
    for_each_loot(game.scene(), [&](const Loot& loot) {
        counts[game.context().rules.items.name(loot.stack.item)] += loot.stack.count;
    });
    return counts;
}

ItemCounts open_and_count(Playtest& game, std::size_t chest) {
    game.run(fmt::format("clear loot\nopen {}", game.scene().chests.at(chest).id));
    return ground_loot(game);
}

std::vector<std::string> offers_in(const Session& session) {
    std::vector<std::string> offers;
    for (const Stall& stall : session.game().scene.stalls)
        offers.push_back(stall.item ? session.context().rules.items.name(*stall.item) : "");
    return offers;
}

TEST(SeededLoot, AChestOrBoxHoldsTheSameWhateverWasOpenedOrFiredBefore) {
    constexpr std::string_view kChests =
        "place chest 100 100 rolls=40\nplace chest 500 100 rolls=40\nplace item_box 100 400 "
        "rolls=9";
    Playtest first;
    Playtest second("players 3");
    first.run(kChests);
    second.run(kOtherActions);
    second.run(kChests);

    const std::array contents{open_and_count(first, 0), open_and_count(first, 1),
                              open_and_count(first, 2)};
    EXPECT_NE(contents[0], contents[1]);
    for (const std::size_t chest : {2U, 1U, 0U})
        EXPECT_EQ(open_and_count(second, chest), contents[chest]);
}

TEST(SeededLoot, ABoxOffersSomethingElseEachTime) {
    Playtest game;
    game.run("place item_box 100 400 rolls=9");
    const ItemCounts first = open_and_count(game, 0);
    game.scene().chests[0].state = ChestState::Closed;
    EXPECT_NE(open_and_count(game, 0), first);
}

TEST(SeededLoot, UrnsPlacedEnemiesAndLootPointsGiveTheSame) {
    const auto loot_after = [](std::string_view actions) {
        Playtest game;
        game.run("give ammo 9");
        game.run(actions);
        for (int count = 0; count < 12; ++count) {
            game.run("place breakable 100 100 rolls=3\nplace enemy 500 400 table=chest");
            game.run("place loot_point 100 400 table=chest");
        }
        for (Breakable& urn : game.scene().breakables) urn.hp = 0;
        for (Enemy& enemy : game.scene().enemies) enemy.hp = 0;
        game.run("step 1");
        return ground_loot(game);
    };
    EXPECT_GT(loot_after("").size(), 2U);
    EXPECT_EQ(loot_after(kOtherActions), loot_after(""));
}

TEST(SeededLoot, CratesGiveTheSame) {
    const auto powerups_after = [](std::string_view actions) {
        Playtest game;
        game.run(actions);
        game.run("place crate_point 100 100\nplace crate_point 500 100\nplace crate_point 100 400");
        std::vector<std::pair<Vec2, ItemId>> taken;
        for (int count = 0; count < 8; ++count) {
            const Vec2 place =
                std::ranges::find_if(game.scene().crate_points, [](const CratePoint& point) {
                    return point.crate.has_value();
                })->position;
            game.run(fmt::format("teleport {} {}\nstep 1", place.x, place.y));
            taken.emplace_back(place, game.player().powerup.item);
        }
        return taken;
    };
    EXPECT_EQ(powerups_after(kOtherActions), powerups_after(""));
}

class Offers : public ::testing::Test, protected Playtest {
protected:
    // The second wave of a small Endless.
    std::vector<std::string> offered_after(std::string_view actions) {
        session.assets().mods = {project_path("tests/play/mods/short_modes")};
        run("mode endless");
        first_wave = offers_in(session);
        run(actions);
        while (scene().tick < 5 * kTicksPerSecond) run("step 1");
        return offers_in(session);
    }

    std::vector<std::string> first_wave;
};

TEST_F(Offers, EachWaveHasItsOwnWhateverWasDoneBefore) {
    const std::vector<std::string> offers = offered_after("");
    EXPECT_NE(offers, first_wave);
    EXPECT_EQ(offered_after(kOtherActions), offers);
}

TEST_F(Offers, ARelicAtItsLastRankIsNotOffered) {
    const std::string first = offered_after("").at(0);
    EXPECT_THAT(offered_after("give " + first + " 2"),
                ::testing::Each(::testing::Not(::testing::AnyOf(first, ""))));
}

TEST_F(Offers, ARerollReplacesEveryRelicWithANewOne) {
    session.assets().mods = {project_path("tests/play/mods/back_room")};
    run("mode night\nset coins 1000");
    const std::vector<std::string> before = offers_in(session);
    run("buy 1");
    const auto is_new = ::testing::Not(::testing::AnyOfArray(before));
    EXPECT_THAT(offers_in(session), ::testing::ElementsAre(is_new, is_new, ""));
}

TEST_F(Offers, TheyLeanTowardTheFamilyHeld) {
    const Rules& rules = context().rules;
    const auto fire_offers = [&] {
        std::int32_t count = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const auto drop =
                roll_relic(scene(), rules, {seed}, [](ItemId /*any*/) { return true; });
            count += drop && rules.items[drop->item].family == rules.families.find("fire") ? 1 : 0;
        }
        return count;
    };
    const std::int32_t plain = fire_offers();
    run("give tinderbox\ngive bellows\ngive salamander");
    const std::int32_t leaning = fire_offers();
    EXPECT_GT(leaning, plain * 3 / 2);
    EXPECT_LT(leaning, 400);
}

TEST_F(Offers, APrizeIsOfItsFamilyAndNeverCursed) {
    const Rules& rules = context().rules;
    for (const Id<RelicFamily> family : rules.families.ids()) {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const std::optional<ItemId> prize = roll_prize_relic(scene(), rules, {seed}, family);
            EXPECT_TRUE(prize && rules.items[*prize].family == family &&
                        !rules.items[*prize].cursed);
        }
    }
}

TEST_F(Offers, EveryRelicSaysWhatItsSecondRankAdds) {
    const Rules& rules = context().rules;
    for (const ItemId item : rules.items.ids()) {
        EXPECT_EQ(rules.items[item].max_rank > 1, !rank_description(rules, item).empty())
            << rules.items.name(item);
    }
}

}  // namespace
}  // namespace gg::testing
