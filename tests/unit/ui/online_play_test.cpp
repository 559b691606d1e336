#include "sim/players/movement.hpp"
#include "ui/hud/indicators.hpp"
#include "ui/shift/shift_screens.hpp"
#include "unit/ui/online_fixture.hpp"

namespace gg::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class OnlinePlay : public OnlineUiTest {
protected:
    Player& seat(PlayerIndex index) { return game.scene().players[index]; }

    void part_company() {
        const Box bounds = inflated(game.context().level.bounds, -60.0f);
        set_player_position(seat(0), bounds.min);
        set_player_position(seat(1), bounds.min);
        set_player_position(seat(2), bounds.max);
        animate(60);
    }
    void animate(int ticks, const Events& events = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            render::spawn_vfx(game.vfx, tick == 0 ? events : Events{}, game.scene(),
                              game.context());
            render::update_vfx(game.vfx, game.scene(), game.context());
        }
    }
    bool sees(PlayerIndex index) {
        return contains(game.render_state().visible_area(), seat(index).position);
    }
};

TEST_F(OnlinePlay, TheCameraFollowsTheLocalSeat) {
    enter_game(2);
    part_company();
    EXPECT_TRUE(sees(2));
    EXPECT_FALSE(sees(0));
    EXPECT_THAT(shown(),
                AllOf(HasSubstr("Ann"), HasSubstr("Bob"), HasSubstr("48ms"), HasSubstr("Space")));
}

TEST_F(OnlinePlay, TheCameraStaysOnAFallenPlayerAWhileAndThenFollowsAnAlly) {
    enter_game(2);
    part_company();
    seat(2).hp = 0;
    animate(30);
    EXPECT_TRUE(sees(2));
    animate(90);
    EXPECT_TRUE(sees(0));
    EXPECT_THAT(shown(), HasSubstr("Watching Ann"));
}

TEST_F(OnlinePlay, ASpectatorFollowsALivingPlayerAndHasNoControls) {
    enter_game(3);
    seat(0).hp = seat(1).hp = 0;
    part_company();
    EXPECT_TRUE(sees(2));
    EXPECT_THAT(shown(), AllOf(HasSubstr("Watching Cyd"), Not(HasSubstr("Tab"))));
    press(ui::UiEvent::Bag);
    press(ui::UiEvent::Mark);
    EXPECT_TRUE(sent.empty());
    EXPECT_EQ(screens.size(), 1U);
}

TEST_F(OnlinePlay, OnlyALocalPlayersWoundsShakeTheScreen) {
    enter_game(2);
    part_company();
    for (const PlayerIndex player : {0, 2}) {
        PlayerHurt hurt{};
        hurt.player = player;
        hurt.damage = 10;
        animate(1, {hurt});
        EXPECT_EQ(game.vfx.camera.shake > 0.0f, player == 2);
    }
}

TEST_F(OnlinePlay, AMarkShowsForFourSeconds) {
    enter_game(2);
    press(ui::UiEvent::Mark);
    const auto mark =
        std::get<MarkSpot>(std::get<PlayerCommand>(find_request<Command>(sent).value()));
    EXPECT_EQ(mark.player, 2);
    EXPECT_EQ(mark.position, ui::reticle_point(online_context(), seat(2)));

    animate(3 * kTicksPerSecond, {SpotMarked{2, mark.position}});
    EXPECT_THAT(shown(), HasSubstr("Cyd"));
    animate(kTicksPerSecond);
    EXPECT_THAT(shown(), Not(HasSubstr("Cyd")));
}

TEST_F(OnlinePlay, ALonePlayerMarksNothing) {
    open(ui::play_screen());
    press(ui::UiEvent::Mark);
    EXPECT_TRUE(sent.empty());
}

TEST_F(OnlinePlay, TheMenuOpensOnlyWhenAskedAndDoesNotPause) {
    enter_game(1);
    press(ui::UiEvent::Interrupt);
    EXPECT_EQ(screens.size(), 1U);
    press(ui::UiEvent::Pause);
    EXPECT_FALSE(screens.back()->pauses_online_game());
    EXPECT_THAT(shown(),
                AllOf(HasSubstr("Not paused"), Not(HasSubstr("lobby")), Not(HasSubstr("Devices"))));

    choose({"Pause for all", "Leave the game"});
    EXPECT_TRUE(find_request<ui::SetPaused>(sent).value().is_paused);
    EXPECT_FALSE(find_request<ui::LeaveOnline>(sent));
    choose({"Yes, leave"});
    EXPECT_TRUE(find_request<ui::LeaveOnline>(sent));
}

TEST_F(OnlinePlay, TheHudSaysWhyTheGameStandsStill) {
    enter_game(0);
    view->roster.members[1].holds_pause = true;
    view->roster.members.push_back({.id = 3, .name = "Dot", .status = net::MemberStatus::Waiting});
    EXPECT_THAT(shown(), AllOf(HasSubstr("Paused by Bob"), HasSubstr("Dot asks to join")));
    view->stage = ui::OnlineStage::Reconnecting;
    view->is_lagging = true;
    EXPECT_THAT(shown(), AllOf(HasSubstr("Reconnecting"), HasSubstr("Poor connection")));
}

TEST_F(OnlinePlay, OnlyTheHostMovesOnFromTheEnding) {
    for (const std::int32_t member : {0, 1}) {
        enter_game(member);
        for (Player& player : game.scene().players) player.hp = 0;
        game.run("step 60");
        press(ui::UiEvent::Accept);
        EXPECT_EQ(find_request<ui::RestartLevel>(sent).has_value(), member == 0);
        EXPECT_THAT(shown(), HasSubstr(member == 0 ? "Back to the lobby" : "Waiting for the host"));
    }
}

TEST_F(OnlinePlay, TheBagClosesWhenItsOwnerFalls) {
    enter_game(1);
    press(ui::UiEvent::Bag);
    EXPECT_THAT(shown(), HasSubstr("not paused"));
    EXPECT_TRUE(screens.back()->after_tick({}, online_context()).empty());
    seat(1).hp = 0;
    EXPECT_TRUE(find_request<ui::CloseScreen>(screens.back()->after_tick({}, online_context())));
}

TEST_F(OnlinePlay, TheMarketOpensOnlyForALocalPlayerAndForgetsAGoodThatIsGone) {
    enter_game(0, "mode night 2\ngive crown");
    EXPECT_TRUE(screens.back()->after_tick({TraderGreeted{1, {}}}, online_context()).empty());
    open(find_request<ui::OpenScreen>(
             screens.back()->after_tick({TraderGreeted{0, {}}}, online_context()))
             .value()
             .screen);
    EXPECT_TRUE(screens.back()->pauses_online_game());
    const std::string crown = item_name(game.context().rules, seat(0).goods[0].item);
    EXPECT_THAT(shown(), HasSubstr(crown));
    seat(0).goods = {};
    EXPECT_THAT(shown(), Not(HasSubstr(crown)));
}

}  // namespace
}  // namespace gg::testing
