// What the HUD says of players who are out of view, or out of the game.
#include <gmock/gmock.h>

#include "media/images.hpp"
#include "support/pictured_playtest.hpp"
#include "ui/hud.hpp"
#include "ui/labels.hpp"

namespace gg::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Not;

class PartyHud : public ::testing::Test {
protected:
    std::vector<view::Mark> marks_of_hud() {
        std::vector<view::Mark> marks;
        const ui::Shown shown{.moment = game.moment(), .game = game.session.game};
        canvas.trace_into(&marks);
        ui::draw_labels(canvas, shown);
        ui::draw_hud(canvas, shown);
        canvas.trace_into(nullptr);
        return marks;
    }
    std::vector<std::string> words() {
        std::vector<std::string> texts;
        for (const view::Mark& mark : marks_of_hud()) texts.push_back(mark.text);
        return texts;
    }

    media::Surface frame = media::new_surface(view::kFrameWidth, view::kFrameHeight);
    decltype(media::own(SDL_CreateSoftwareRenderer(nullptr))) renderer =
        media::own(SDL_CreateSoftwareRenderer(frame.get()));
    view::Canvas canvas{*renderer, asset_roots(shipped_library())};
    PicturedPlaytest game{"players 2"};
};

TEST_F(PartyHud, AFriendWhoFellOutOfViewHasAnArrowAndLeavesNoLabel) {
    game.run("teleport 40 240\nplayer 1\nteleport 600 240\nset hp 0\nstep 200");
    EXPECT_THAT(words(), Not(Contains("Pistol")));

    const auto is_at_right_edge = [](const view::Mark& mark) {
        return mark.text == "P2" && contains(Box{{420, 100}, {480, 190}}, centre_of(mark.box));
    };
    EXPECT_EQ(std::ranges::count_if(marks_of_hud(), is_at_right_edge), 1);
}

TEST_F(PartyHud, ALivingFriendOutOfViewLeavesNoPromptAtTheEdge) {
    game.run(
        "teleport 40 240\nplayer 1\nteleport 600 240\nplace chest 620 240\naim 620 240\nstep 200");
    EXPECT_THAT(words(), Not(Contains(::testing::HasSubstr("Chest"))));
    game.run("player 0\nteleport 500 240\nstep 200");
    EXPECT_THAT(words(), Contains(::testing::HasSubstr("Chest")));
}

TEST_F(PartyHud, AnAbsentPlayerIsNotShownButTheGoldIs) {
    game.run("set coins 300\nplayer 1\nset coins 21");
    EXPECT_THAT(words(), Contains("P1"));
    game.run("player 0\ndrop_out\nstep 1");
    EXPECT_THAT(words(), Not(Contains("P1")));
    EXPECT_THAT(words(), Contains("321"));
    EXPECT_THAT(figures_of(game.picture().standing, "hero0"), ElementsAre());
}

}  // namespace
}  // namespace gg::testing
