#include "support/random_play.hpp"

#include <gmock/gmock.h>

#include <ranges>
#include <set>

#include "script/json.hpp"
#include "sim/audit.hpp"
#include "sim/loot/gold.hpp"
#include "sim/loot/spawning.hpp"

namespace gg::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;

using Wallets = std::array<std::int32_t, kMaxPlayers>;

void follow_gold(Wallets& wallets, const Event& event, const Event* previous, const Rules& rules) {
    if (const auto* const taken = std::get_if<LootCollected>(&event)) {
        wallets[taken->player] +=
            taken->count * taken->worth * gold_value(rules.items[taken->item]);
    } else if (const auto* const acted = std::get_if<RelicActed>(previous);
               acted && std::holds_alternative<PlayerRevived>(event)) {
        constexpr std::int32_t kRansom = 50;
        std::int32_t owed = rules.items.name(acted->item) == "last_rites" ? kRansom : 0;
        for (const PlayerIndex payer : {acted->player, 0, 1, 2, 3}) {
            const std::int32_t part = std::min(owed, wallets[payer]);
            wallets[payer] -= part;
            owed -= part;
        }
    }
}

// No event reports what a pile draws from a wallet. It is the new loot that earns no interest.
void follow_draws(Wallets& wallets, const Scene& scene, LevelContext& context) {
    context.on_part_finished = [&, newest = Serial{}](TickPart part) mutable {
        if (part == TickPart::Commands) newest = scene.last_serial;
        if (part != TickPart::Players) return;
        for_each_loot(scene, [&](const Loot& loot) {
            if (loot.id > newest && loot.stack.data.interest_paid)
                wallets[loot.trip.player] -= gold_value(loot.stack, context.rules);
        });
    };
}

// The audit asks the NavGrid what can be reached. This uses the room's known layout instead.
std::vector<std::string> stranded_loot(const Scene& scene, const LevelContext& context) {
    std::vector<std::string> faults;
    for_each_loot(scene, [&](const Loot& loot) {
        if (loot.motion != LootMotion::Resting || loot.magnet_speed > 0.0f || loot.placed_by_level)
            return;
        const auto holds_it = [&](const Box& place) { return contains(place, loot.position); };
        if (holds_it(context.level.bounds) && std::ranges::none_of(kPlacesOutOfReach, holds_it))
            return;
        faults.push_back(fmt::format("{} at {}, {}", context.rules.items.name(loot.stack.item),
                                     loot.position.x, loot.position.y));
    });
    return faults;
}

void play_and_audit(std::uint64_t seed, std::set<std::string_view>& types_seen) {
    constexpr int kTicks = 30 * kTicksPerSecond;
    RandomPlay play(seed, static_cast<std::int32_t>(1 + seed % kMaxPlayers));
    const Scene& scene = play.game.scene;
    Wallets wallets{};
    follow_draws(wallets, scene, *play.context);
    while (scene.tick < kTicks) {
        const Event* previous = nullptr;
        for (const Event& event : play.step()) {
            follow_gold(wallets, event, std::exchange(previous, &event), play.context->rules);
            types_seen.insert(script::type_of(event));
        }
        SCOPED_TRACE(fmt::format("seed {}, tick {}", seed, scene.tick));
        ASSERT_THAT(audit(scene, *play.context), IsEmpty());
        ASSERT_THAT(stranded_loot(scene, *play.context), IsEmpty());
        for (const Player& player : scene.players) ASSERT_EQ(player.coins, wallets[player.index]);
    }
}

// For a longer search, set GRAVEGOODS_TEST_SEEDS to how many games to play.
TEST(RandomPlay, EveryItemIsAccountedForAndInReachAfterEveryTick) {
    const char* const wanted = std::getenv("GRAVEGOODS_TEST_SEEDS");
    const std::uint64_t seeds = wanted ? std::stoull(wanted) : 12;
    std::set<std::string_view> types_seen;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) play_and_audit(seed, types_seen);

    // The games prove little unless loot went by all these ways.
    EXPECT_THAT(
        types_seen,
        IsSupersetOf({"loot_collected", "loot_dropped", "loot_vanished", "worth_raised",
                      "item_used", "reload_finished", "projectile_thrown", "enemy_ate",
                      "enemy_died", "chest_opened", "box_closed", "crate_taken", "breakable_hit",
                      "exploded", "player_fell", "player_died", "player_left", "player_joined"}));
}

class Audit : public ::testing::Test, protected Playtest {
protected:
    Audit() {
        run("give ammo 4\n"
            "toss coin 3 100 100 0 0 0\n"
            "step 2");
        EXPECT_THAT(faults(), IsEmpty());
    }

    std::vector<std::string> faults() { return audit(scene(), context()); }
    Loot& coins() { return *scene().loot[item_named("coin").index].begin(); }
};

TEST_F(Audit, ReportsLootThatWasLost) {
    remove_loot(scene(), coins());
    EXPECT_THAT(faults(), ElementsAre("coin: 3 made, but 0 used up and 0 found"));
}

TEST_F(Audit, ReportsAStackThatWasCopied) {
    player().bag[1] = player().bag[0];
    EXPECT_THAT(faults(), ElementsAre("ammo: 4 made, but 0 used up and 8 found"));
}

TEST_F(Audit, ReportsACountOutOfBounds) {
    player().bag[0].count = 11;
    player().bag[1] = {item_named("ammo"), -7};
    player().coins = -1;
    EXPECT_THAT(faults(), ElementsAre(HasSubstr("the wallet is -1"), HasSubstr("count is 11"),
                                      HasSubstr("count is -7")));
}

TEST_F(Audit, ReportsLootThatRestsBeyondAWall) {
    run("place wall 500 240 width=4 height=480");
    coins().placed_by_level = false;
    EXPECT_THAT(faults(), IsEmpty());

    coins().position = {600, 100};
    EXPECT_THAT(faults(), Contains("coin rests out of reach at 600, 100"));
}

TEST(Determinism, TheSameSeedAndInputsGiveTheSameGame) {
    RandomPlay first(7, 3);
    RandomPlay second(7, 3);
    for (int tick = 0; tick < 600; ++tick) {
        first.step();
        second.step();
        ASSERT_EQ(hash_of(first.game), hash_of(second.game)) << "tick " << tick;
    }
}

TEST(Determinism, AnotherSeedGivesAnotherGame) {
    const auto hash_after_a_fountain = [](std::string_view seed) {
        Playtest game(seed);
        game.run("place chest 200 200");
        game.run(fmt::format("open {}\nstep 60", game.scene().chests.front().id));
        // These would tell the games apart even if no roll had followed the seed.
        game.session.game().seed = 0;
        game.scene().seed = 0;
        game.scene().random = {};
        return hash_of(game.session.game());
    };
    EXPECT_EQ(hash_after_a_fountain("seed 1"), hash_after_a_fountain("seed 1"));
    EXPECT_NE(hash_after_a_fountain("seed 1"), hash_after_a_fountain("seed 2"));
}

TEST(Determinism, ACopiedGameContinuesIdenticallyInAFreshLevelContext) {
    RandomPlay original(11, 4);
    // An odd stretch, so that copies are made at every phase of the paths' renewal.
    constexpr int kStretch = 101;
    for (int copies = 0; copies < 12; ++copies) {
        RandomPlay copy(0, 1);
        copy.game = original.game;
        copy.input = original.input;
        for (int tick = 0; tick < kStretch; ++tick) {
            ASSERT_EQ(copy.step().size(), original.step().size());
            ASSERT_EQ(hash_of(copy.game), hash_of(original.game)) << original.game.scene.tick;
        }
    }
}

// Changes each field of a game in turn, and notes those that leave its hash as it was.
class FieldChanger {
public:
    explicit FieldChanger(Game& game) : game_(&game), hash_(hash_of(game)) { visit(game, "game"); }

    int changed = 0;
    std::vector<std::string> unnoticed;

private:
    template <class T>
    void try_value(T& field, T other, const std::string& path) {
        std::swap(field, other);
        if (hash_of(*game_) == hash_) unnoticed.push_back(path);
        std::swap(field, other);
        ++changed;
    }

    template <class T>
    void visit(T& field, const std::string& path) {
        if constexpr (HasFields<T>) {
            field.for_each_field([&](std::string_view name, auto& inner) {
                this->visit(inner, path + "." + std::string(name));
            });
        } else if constexpr (std::ranges::range<T>) {
            if (field.empty()) return;
            visit(field.front(), path + ".first");
            visit(field.back(), path + ".last");
        } else if constexpr (std::is_floating_point_v<T>) {
            try_value(field, std::nextafter(field, kMaxNumber), path);
        } else if constexpr (!std::is_empty_v<T>) {
            try_value(field, static_cast<T>(static_cast<std::uint64_t>(field) ^ 1U), path);
        }
    }

    template <class T>
    void visit(std::optional<T>& field, const std::string& path) {
        try_value(field, field ? std::nullopt : std::optional(T{}), path);
        if (field) visit(*field, path);
    }

    template <class... Choices>
    void visit(std::variant<Choices...>& field, const std::string& path) {
        std::visit([&](auto& choice) { this->visit(choice, path); }, field);
    }

    static void visit(SourceLocation& /*not_state*/, const std::string& /*path*/) {}

    template <class Kind>
    void visit(Id<Kind>& id, const std::string& path) {
        visit(id.index, path);
    }

    Game* game_;
    std::uint64_t hash_;
};

TEST(Determinism, TheLeastChangeToAnyFieldChangesTheHash) {
    RandomPlay play(3, 2);
    play.run(240);
    const FieldChanger changer(play.game);
    EXPECT_GT(changer.changed, 500);
    EXPECT_THAT(changer.unnoticed, IsEmpty());
}

TEST(Crowd, APackedOneStaysApartAndOutOfWalls) {
    constexpr int kColumns = 30;
    constexpr int kRows = 10;
    const Box pillar = box_around({320, 190}, {24, 16});
    Playtest game;
    game.run(
        "place wall 320 190 width=48 height=32\n"
        "place wall 320 270 width=640 height=0");
    for (int index = 0; index < kColumns * kRows; ++index) {
        game.run(fmt::format("place enemy {} {}", 80 + 16 * (index % kColumns),
                             10 + 16 * (index / kColumns)));
    }
    for (int tick = 0; tick < 900; ++tick) {
        // An invulnerable player is not knocked back, so the crowd presses on one place.
        game.player().grace_ticks = 2;
        game.session.step();
    }

    const Pool<Enemy>& crowd = game.scene().enemies;
    const float touching = 2 * game.context().rules.enemies[(*crowd.begin()).kind].radius;
    std::size_t pairs = 0;
    float overlap_px = 0.0f;
    for (const Enemy& enemy : crowd) {
        EXPECT_FALSE(contains(pillar, enemy.position));
        EXPECT_TRUE(contains(Box{{0, 0}, {640, 270}}, enemy.position));
        for (const Enemy& other : crowd) {
            if (other.id <= enemy.id || !within(enemy.position, other.position, touching)) continue;
            ++pairs;
            overlap_px += touching - distance(enemy.position, other.position);
        }
    }
    ASSERT_GT(pairs, crowd.size()) << "the crowd is not packed";
    EXPECT_LT(overlap_px / static_cast<float>(pairs), 0.4f);
}

}  // namespace
}  // namespace gg::testing
