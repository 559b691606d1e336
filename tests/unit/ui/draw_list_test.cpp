#include <gmock/gmock.h>

#include "gfx/images.hpp"
#include "support/random_play.hpp"
#include "support/rendered_playtest.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/hud/vitals.hpp"

namespace gg::testing {
namespace {

using render::SpriteInstance;
using ::testing::ElementsAre;

class DrawLists : public ::testing::Test, protected RenderedPlaytest {
protected:
    Loot& coin() { return *scene().loot[item_named("coin").index].begin(); }

    float shadow_width_at(Vec2 ground) {
        for (const render::Shadow& shadow : draw_list().shadows) {
            if (shadow.centre == ground) return shadow.width;
        }
        return 0.0f;
    }

    std::vector<std::string> sorted_sprite_ids() {
        std::vector<std::string> sprites;
        for (const SpriteInstance& instance : draw_list().y_sorted)
            sprites.push_back(instance.pose.sprite);
        return sprites;
    }
};

TEST_F(DrawLists, LootIsDrawnAboveItsShadowWhichShrinksWithHeight) {
    run("toss coin 1 200 200 0 0 1");
    for (const auto& [z, width] : {std::pair{0.0f, 12.0f}, {20.0f, 6.0f}, {60.0f, 3.0f}}) {
        coin().z = z;
        const SpriteInstance instance = first_sprite("coin");
        EXPECT_EQ(instance.ground, (Vec2{200, 200}));
        EXPECT_EQ(instance.offset, (Vec2{0, -z}));
        EXPECT_FLOAT_EQ(shadow_width_at({200, 200}), width);
    }
}

TEST_F(DrawLists, RestingLootBobsOnlyVisuallyAndItsShadowFollows) {
    run("place loot 200 200 item=coin");
    std::vector<float> heights;
    for (int tick = 0; tick < 2 * kTicksPerSecond; ++tick) {
        run("step 1");
        heights.push_back(-first_sprite("coin").offset.y);
        ASSERT_FLOAT_EQ(shadow_width_at({200, 200}), 12 / (1 + heights.back() / 20));
        ASSERT_EQ(coin().z, 0.0f);
    }
    EXPECT_NEAR(std::ranges::min(heights), 0.0f, 0.01f);
    EXPECT_GE(std::ranges::max(heights), 2.0f);
}

TEST_F(DrawLists, PositionsAreInterpolatedBetweenTicks) {
    run("toss coin 1 200 200 2 0 4\nstep 1");
    const SpriteInstance instance =
        sprites_with_prefix(render::build_draw_list(render_state(0.25f)).y_sorted, "coin").at(0);
    EXPECT_EQ(instance.ground, (Vec2{200.5f, 200}));
    EXPECT_EQ(instance.offset, (Vec2{0, -1}));
}

TEST_F(DrawLists, AllAreDrawnInOneListByGroundYWhateverTheirHeight) {
    run("toss coin 1 200 260 0 0 1\n"
        "place chest 200 250\n"
        "place enemy 200 230 asleep=true\n"
        "place loot 200 220 item=ammo");
    coin().z = 80.0f;
    EXPECT_THAT(sorted_sprite_ids(), ElementsAre("ammo", "zombie.sleep", "hero0.idle.side",
                                                 "pistol.held", "chest.closed", "coin"));
}

TEST_F(DrawLists, SpritesAtTheSameYKeepTheirOrder) {
    // More than a sort handles by insertion, which would be stable by luck.
    constexpr int kCoins = 40;
    for (int index = 0; index < kCoins; ++index)
        run(fmt::format("place loot {} 200 item=coin", 200 + index));
    const std::vector<SpriteInstance> coins = sprites_with_prefix(draw_list().y_sorted, "coin");
    ASSERT_EQ(coins.size(), kCoins);
    EXPECT_TRUE(
        std::ranges::is_sorted(coins, {}, [](const SpriteInstance& f) { return f.ground.x; }));
}

TEST(Gems, AnItemWithNoSpriteIsOneThatGlowsInItsColour) {
    const Scratch mod;
    mod.write("data/herbs.xml",
              R"(<content><item id="herb" color="#6fbf4a"/><item id="salt"/></content>)");
    RenderedPlaytest game(fmt::format("mod \"{}\"", mod.folder().string()));
    game.run("place loot 200 200 item=herb\nplace loot 200 210 item=salt");

    constexpr Color kGreen{0x6f, 0xbf, 0x4a};
    const render::DrawList draw_list = game.draw_list();
    const std::vector<SpriteInstance> gems = sprites_with_prefix(draw_list.y_sorted, "gem");
    ASSERT_EQ(gems.size(), 2U);
    EXPECT_EQ(gems[0].pose.tint, kGreen);
    EXPECT_EQ(gems[1].pose.tint, (Color{255, 255, 255}));
    EXPECT_THAT(draw_list.glows,
                ::testing::Contains(::testing::Field(&render::Glow::color, kGreen)));
}

TEST_F(DrawLists, AnEnemyFlashesBrieflyWhenHit) {
    run("place enemy 400 240\naim 400 240\npress fire");
    const Enemy& zombie = *scene().enemies.begin();
    const std::int32_t whole = zombie.hp;
    while (zombie.hp == whole && scene().tick < kTicksPerSecond) {
        ASSERT_FALSE(first_sprite("zombie").pose.flashing);
        run("step 1");
    }
    EXPECT_TRUE(first_sprite("zombie").pose.flashing);
    run("step 10");
    EXPECT_FALSE(first_sprite("zombie").pose.flashing);
}

TEST_F(DrawLists, APlayerFlashesBrieflyWhenHit) {
    run("place enemy 340 240");
    while (player().hp == 100 && scene().tick < 3 * kTicksPerSecond) {
        ASSERT_FALSE(first_sprite("hero0").pose.flashing);
        run("step 1");
    }
    EXPECT_TRUE(first_sprite("hero0").pose.flashing);
    run("step 10");
    EXPECT_FALSE(first_sprite("hero0").pose.flashing);
}

TEST_F(DrawLists, TheHeartsFlashWhenThePlayerIsHitUnlessFlashesAreOff) {
    const gfx::Surface frame = gfx::new_surface(render::kFrameWidth, render::kFrameHeight);
    const auto renderer = gfx::take_ownership(SDL_CreateSoftwareRenderer(frame.get()));
    const render::Canvas canvas(*renderer, asset_roots(shipped_assets()));
    const auto row_through_hearts = [&] {
        constexpr int kRow = 10;
        canvas.fill({{}, render::kFrameSize}, render::kInk);
        ui::draw_vitals(canvas, {.render_state = render_state(), .game = session.game()}, player());
        SDL_RenderFlush(renderer.get());
        const std::span<Uint32> row = gfx::pixel_row(*frame, kRow);
        return std::vector<Uint32>(row.begin(), row.end());
    };
    const std::vector<Uint32> unhurt = row_through_hearts();
    vfx.players[0].since_hurt = 0;
    EXPECT_NE(row_through_hearts(), unhurt);
    vfx.comfort.flashes = 0.0f;
    EXPECT_EQ(row_through_hearts(), unhurt);
}

TEST_F(DrawLists, BlockedHitsShowOnePopupAtATime) {
    const EnemyKindId warden = context().rules.enemies.require({"enemy", "warden", {"test"}});
    for (Serial id = 1; id < render::kPopupTicks; ++id) {
        render::spawn_vfx(vfx, {HitBlocked{id, warden, {1.0f, 0.0f}, {}}}, scene(), context());
        ASSERT_EQ(vfx.popups.size(), 1U);
        render::update_vfx(vfx, scene(), context());
    }
}

// Of the four frames of a run, the first and third have the legs apart.
TEST_F(DrawLists, AFootstepSoundsJustAsEachStrideBegins) {
    const auto frame_shown = [&] {
        const render::Pose pose = first_sprite("hero0.run").pose;
        const render::Sprite& sprite = *shipped_sprites().find(pose);
        return (render::frame_of(sprite, pose.frame).x - sprite.first.x) / sprite.first.w;
    };
    run("move 1 0\nstep 1");
    int steps = 0;
    while (scene().tick < 2 * kTicksPerSecond) {
        const int before = frame_shown();
        test_script.history.take_new();
        run("step 1");
        const bool sounded = std::ranges::any_of(
            test_script.history.take_new(),
            [](const auto& timed) { return std::holds_alternative<Footstep>(timed.event); });
        ASSERT_EQ(sounded, frame_shown() != before && frame_shown() % 2 == 0) << scene().tick;
        if (sounded) ++steps;
    }
    EXPECT_GE(steps, 4);
}

TEST_F(DrawLists, TheCameraLeadsTheAimButKeepsThePlayerInView) {
    run("aim 320 240\nstep 90");
    const Vec2 level = centre_of(render_state().visible_area());
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const Vec2 far_off = player().position + way * 5000.0f;
        run(fmt::format("aim {} {}\nstep 90", far_off.x, far_off.y));
        EXPECT_GT(dot(centre_of(render_state().visible_area()) - level, way), 16.0f);
        EXPECT_TRUE(contains(inflated(render_state().visible_area(), -48.0f), player().position));
    }
}

TEST_F(DrawLists, TheCameraLeavesTheMapOnlyToShowTheWholePlayer) {
    const Box map = context().level.bounds;
    const Box body{{-17, -39}, {17, 3}};
    for (const Vec2 corner : outline_of(inflated(map, -48.0f)).points) {
        run(fmt::format("teleport {0} {1}\naim {0} {1}\nstep 90", corner.x, corner.y));
        EXPECT_TRUE(contains(map, render_state().visible_area().min) &&
                    contains(map, render_state().visible_area().max));
    }
    for (const Vec2 corner : outline_of(map).points) {
        run(fmt::format("teleport {0} {1}\naim {0} {1}\nstep 90", corner.x, corner.y));
        EXPECT_TRUE(contains(render_state().visible_area(), player().position + body.min));
        EXPECT_TRUE(contains(render_state().visible_area(), player().position + body.max));
    }
}

TEST(Camera, WithPlayersFarApartTheFirstKeepsTheFrame) {
    Scene scene{
        .players = {{.position = {500, 500}, .hp = 1}, {.position = {1500, 1500}, .hp = 1}}};
    const LevelContext context(shipped_rules(), {.bounds = {{0, 0}, {2000, 2000}}});
    const render::Camera camera = render::camera_on_players(scene, context);
    EXPECT_TRUE(
        contains(box_around(camera.centre, render::kFrameSize / 2), scene.players[0].position));
}

TEST(Camera, AMapSmallerThanTheFrameSitsInItsMiddle) {
    EXPECT_EQ(render::camera_at({10, 10}, {{0, 0}, {200, 100}}).centre, (Vec2{100, 50}));
}

// Computes the boxes of enemies and their shots independently of the code under test.
std::vector<Box> threats_in_frame(const render::RenderState& render_state) {
    const Vec2 corner = render_state.visible_area().min;
    const Vec2 raised{0.0f, -render_state.tuning().fighting.shot_height};
    std::vector<Box> threats;
    for (const Enemy& enemy : render_state.scene.enemies)
        threats.push_back(
            translated(render_state.rules().enemies[enemy.kind].body, enemy.position - corner));
    for (const Projectile& shot : render_state.scene.projectiles) {
        if (!shot.owner) threats.push_back(box_around(shot.position + raised - corner, {4, 4}));
    }
    return threats;
}

TEST(Labels, TheyStayInTheFrameAndCoverNeitherEachOtherNorAThreat) {
    const gfx::Surface frame = gfx::new_surface(render::kFrameWidth, render::kFrameHeight);
    const auto renderer = gfx::take_ownership(SDL_CreateSoftwareRenderer(frame.get()));
    const render::Canvas canvas(*renderer, asset_roots(shipped_assets()));
    RandomPlay play(5, 4);
    const render::VfxState vfx = render::make_vfx_state(play.game.scene, *play.context);
    const ui::UiContext ctx{.render_state = {play.game.scene, *play.context, vfx},
                            .game = play.game};

    std::size_t max_at_once = 0;
    while (play.game.scene.tick < 20 * kTicksPerSecond) {
        play.run(5);
        std::vector<Box> taken = ui::boxes_to_keep_clear(ctx);
        const std::vector<ui::Label> labels = ui::lay_out_loot_labels(canvas, ctx, taken);
        max_at_once = std::max(max_at_once, labels.size());

        std::vector<Box> covered = threats_in_frame(ctx.render_state);
        for (const auto& [text, box] : labels) {
            ASSERT_GE(size_of(box).x, canvas.text_width(text));
            ASSERT_TRUE(contains(Box{{}, render::kFrameSize - size_of(box)}, box.min)) << text;
            for (const Box& other : covered) ASSERT_FALSE(overlap(box, other)) << text;
            covered.push_back(box);
        }
    }
    EXPECT_GE(max_at_once, 3U);
}

}  // namespace
}  // namespace gg::testing
