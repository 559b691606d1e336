#include <gmock/gmock.h>

#include "render/looks.hpp"
#include "support/rendered_playtest.hpp"

namespace gg::testing {
namespace {

class WiringPictures : public ::testing::Test, protected RenderedPlaytest {
protected:
    std::vector<Vec2> feet_of(std::string_view prefix) {
        std::vector<Vec2> feet;
        for (const auto& instance : sprites_with_prefix(draw_list().y_sorted, prefix))
            feet.push_back(instance.ground);
        return feet;
    }

    void use() { run("press interact\nstep 2"); }
};

TEST(WiringLooks, EachAreaHasEverySpriteThatALookNeeds) {
    const auto expect_look = [](const std::string& look, const auto& suffixes) {
        for (const std::string_view suffix : suffixes)
            EXPECT_TRUE(shipped_sprites().find(look + std::string(suffix))) << look << suffix;
    };
    for (const std::string area : {"", "_catacombs", "_chapel"}) {
        expect_look("switch" + area, render::kSwitchSuffixes);
        expect_look("switch" + area, render::kTargetSuffixes);
        expect_look("plate" + area, render::kPlateSuffixes);
        expect_look("plate" + area, render::kGoldPlateSuffixes);
        expect_look("door" + area, render::kDoorSuffixes);
        expect_look("barricade" + area, render::kBreakableSuffixes);
    }
    for (const char* const look : {"sexton", "bone_clerk", "nun"})
        expect_look(look, render::kNpcSuffixes);
}

TEST_F(WiringPictures, ADoorsSectionsCoverItsBoxWhateverItsLength) {
    run("place door 200 200 width=40 height=16\nplace door 400 200 width=16 height=32");
    EXPECT_THAT(feet_of("door.shut"),
                ::testing::ElementsAre(Vec2{188, 204}, Vec2{200, 204}, Vec2{212, 204}));
    EXPECT_THAT(feet_of("door.side.shut"), ::testing::ElementsAre(Vec2{400, 200}, Vec2{400, 216}));
}

TEST_F(WiringPictures, AnUnlockedDoorLosesItsLockAndSinks) {
    run("place door 320 220 width=32 key=iron_key\ngive iron_key");
    EXPECT_EQ(first_sprite("iron_key.lock").pose.tint,
              context().rules.items[item_named("iron_key")].color);
    use();
    EXPECT_TRUE(feet_of("iron_key.lock").empty());
    EXPECT_EQ(feet_of("door.opening").size(), 2U);
    run("step 30");
    EXPECT_EQ(feet_of("door.").size(), feet_of("door.post").size());
}

TEST_F(WiringPictures, ABarricadeShowsItsDamageAndLeavesItsOwnDebris) {
    run("place breakable 360 240 solid=true look=barricade_chapel hp=40 height=32\nstep 1");
    EXPECT_TRUE(feet_of("urn").empty());
    for (Breakable& barricade : scene().breakables) barricade.hp = 1;
    EXPECT_EQ(feet_of("barricade_chapel.damaged").size(), 2U);
    run("aim 360 240\npress fire\nstep 20");
    EXPECT_TRUE(feet_of("barricade_chapel.damaged").empty());
    EXPECT_FALSE(feet_of("barricade_chapel.parts").empty());
    EXPECT_TRUE(feet_of("urn").empty());
}

TEST_F(WiringPictures, AMissingLookIsThePlaceholder) {
    run("place door 200 200 look=nil\nplace switch 300 200 look=nil\nplace npc 400 200 look=nil "
        "dialogue=Hello\nplace breakable 200 300 solid=true look=nil");
    const auto instances = sprites_with_prefix(draw_list().y_sorted, "nil");
    EXPECT_EQ(instances.size(), 6U);
    for (const render::SpriteInstance& instance : instances) {
        EXPECT_EQ(shipped_sprites().find_or_placeholder(instance.pose),
                  shipped_sprites().find(render::kPlaceholderSprite));
    }
}

TEST_F(WiringPictures, ACharacterIsMarkedUntilHeard) {
    run("place npc 320 225 dialogue=Hello\nstep 1");
    EXPECT_EQ(sprites_with_prefix(draw_list().overlay, "news").size(), 1U);
    use();
    EXPECT_EQ(first_sprite("sexton").pose.sprite, "sexton.talking");
    run("teleport 420 240\nstep 2");
    EXPECT_EQ(first_sprite("sexton").pose.sprite, "sexton");
    EXPECT_TRUE(sprites_with_prefix(draw_list().overlay, "news").empty());
}

TEST_F(WiringPictures, ALightAndAnExitFollowTheirWhen) {
    run("place switch 320 225 name=lever\nplace light 200 200 when=lever\n"
        "place exit 450 200 when=lever look=stairs_down\nstep 2");
    const auto is_lit = [&] {
        return std::ranges::any_of(draw_list().glows, [](const render::Glow& glow) {
            return glow.centre == Vec2{200, 200};
        });
    };
    EXPECT_FALSE(is_lit());
    EXPECT_EQ(first_sprite("stairs_down").pose.sprite, "stairs_down.shut");
    use();
    run("step 60");
    EXPECT_TRUE(is_lit());
    EXPECT_EQ(first_sprite("stairs_down").pose.sprite, "stairs_down.open");
    EXPECT_EQ(first_sprite("switch").pose.sprite, "switch.on");
}

}  // namespace
}  // namespace gg::testing
