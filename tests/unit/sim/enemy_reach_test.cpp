// Enemies must be able to reach every player, wherever each stands.
#include <gmock/gmock.h>

#include "support/playtest.hpp"

namespace gg::testing {
namespace {

// Two ways to cut the room's left end off from a boss at its right.
constexpr std::array kBarriers{"place wall 140 240 width=16 height=480",
                               "place hazard 300 240 kind=chasm width=440 height=480"};

bool hurts_player(Playtest& game, const std::string& boss, std::int32_t phase,
                  const char* barrier) {
    game.session.start_level(game.scratch.folder() / "room.tmx");
    game.run(fmt::format("teleport 40 240\n{}\nplace enemy 600 240 kind={}", barrier, boss));
    (*game.scene().enemies.begin()).phase = phase;
    // One that hovers needs this long to drift over the chasm.
    for (int second = 0; second < 15; ++second) {
        game.run("step 60");
        if (game.player().hp < game.player().max_hp) return true;
    }
    return false;
}

TEST(Bosses, EachHurtsAPlayerWhomItCannotWalkToInEveryPhase) {
    Playtest game;
    game.scratch.write("mod/data/brute.xml", R"(<content><enemy id="brute" boss="true" hp="99">
        <move style="chase" speed="1"/><attack range="30" warn_ticks="20" reach="30" damage="5"/>
        </enemy></content>)");
    game.run(fmt::format("mod {}\nlevel {}", (game.scratch.folder() / "mod").string(),
                         (game.scratch.folder() / "room.tmx").string()));
    const Rules rules = game.context().rules;
    int fights = 0;
    for (const EnemyKindId id : rules.enemies.ids()) {
        if (!rules.enemies[id].boss) continue;
        for (std::int32_t phase = 0; phase <= std::ssize(rules.enemies[id].phases); ++phase) {
            for (const char* const barrier : kBarriers) {
                EXPECT_TRUE(hurts_player(game, rules.enemies.name(id), phase, barrier))
                    << rules.enemies.name(id) << ", phase " << phase << ", " << barrier;
                ++fights;
            }
        }
    }
    EXPECT_GE(fights, 20);
}

// How many of an Endless horde rise nearest to each seat.
std::array<int, kMaxPlayers> horde_shares(std::string_view players, std::string_view actions) {
    Playtest game(players);
    game.scratch.write("mod/data/horde.xml",
                       fmt::format(R"(<content><enemy id="straw" hp="1"/>
        <endless level="{}" relic_seconds="99" rise_distance="50" most_enemies="2000">
        <wave kind="straw" per_minute="72000"/></endless></content>)",
                                   (game.scratch.folder() / "room.tmx").string()));
    game.run(fmt::format("mod {}\nmode endless", (game.scratch.folder() / "mod").string()));
    constexpr std::array<Vec2, kMaxPlayers> kCorners{
        {{120, 100}, {520, 100}, {120, 380}, {520, 380}}};
    for (const Player& player : game.scene().players)
        game.session.execute(Teleport{player.index, kCorners[player.index]});
    game.run(actions);

    std::array<int, kMaxPlayers> shares{};
    for (int ticks = 0; ticks < 60; ++ticks) {
        game.run("step 1");
        for (const Enemy& enemy : game.scene().enemies) {
            if (enemy.state == EnemyState::Rising && enemy.state_ticks == 0)
                ++shares[(enemy.position.x > 320 ? 1 : 0) + (enemy.position.y > 240 ? 2 : 0)];
        }
    }
    return shares;
}

TEST(Hordes, EachLivingPlayerGetsAnEvenShare) {
    using ::testing::ElementsAre;
    const auto third = ::testing::AllOf(::testing::Gt(340), ::testing::Lt(460));
    EXPECT_THAT(horde_shares("players 3", ""), ElementsAre(third, third, third, 0));
    EXPECT_THAT(horde_shares("players 4", "set hp 0"), ElementsAre(0, third, third, third));
    EXPECT_THAT(horde_shares("players 4", "player 2\ndrop_out"),
                ElementsAre(third, third, 0, third));
}

}  // namespace
}  // namespace gg::testing
