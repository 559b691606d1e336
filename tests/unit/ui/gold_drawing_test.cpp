#include <gmock/gmock.h>

#include "support/rendered_playtest.hpp"

namespace gg::testing {
namespace {

using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

class GoldDrawing : public ::testing::Test, protected RenderedPlaytest {
protected:
    const Tuning& tuning() const { return context().rules.tuning; }

    void heap_up(std::int32_t pieces) {
        run("set coins 5000\naim 500 240\nhold shovel");
        for (int tick = 0; tick < 20 * kTicksPerSecond && player().pile.pieces < pieces; ++tick)
            run("step 1");
        ASSERT_GE(player().pile.pieces, pieces);
    }

    int heap_width() { return shipped_sprites().find(first_sprite("heap").pose.sprite)->first.w; }
    std::string grave_sprite() {
        return sprites_with_prefix(draw_list().ground, "grave.").at(0).pose.sprite;
    }

    void dig_open_grave() {
        run("place grave 340 240 rolls=0\nhold interact");
        run(fmt::format("step {}\nrelease interact", tuning().grave.dig_ticks + 2));
    }
};

TEST_F(GoldDrawing, ALargePileIsOneHeapThatGrows) {
    heap_up(tuning().fan.pieces);
    const int small = heap_width();
    heap_up(tuning().shovel.stake);
    EXPECT_GT(heap_width(), small * 3 / 2);
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "coin"), IsEmpty());
}

TEST_F(GoldDrawing, APileWithLittleGoldIsAHeapOfBones) {
    for (int bone = 0; bone < 20; ++bone)
        run(fmt::format("place loot 360 {} item=bone", 230 + bone));
    run("hold shovel\nstep 20");
    EXPECT_TRUE(shipped_sprites().find(first_sprite("bone_heap").pose.sprite));
}

TEST_F(GoldDrawing, CoinsStreamOnlyWhileTheWalletSuppliesThem) {
    heap_up(tuning().fan.pieces);
    EXPECT_THAT(sprites_with_prefix(draw_list().overlay, "coin"), Not(IsEmpty()));
    run("set coins 0\nstep 30");
    EXPECT_THAT(sprites_with_prefix(draw_list().overlay, "coin"), IsEmpty());
}

TEST_F(GoldDrawing, ThePlayerIsDrawnAboveAFullHeap) {
    heap_up(tuning().shovel.stake);
    EXPECT_THAT(sprites_with_prefix(draw_list().foreground, "hero0"), Not(IsEmpty()));
}

class ToolDrawing : public GoldDrawing {
protected:
    void become(std::string_view id) {
        scene().players[0].character = require_character(context().rules, id);
    }
    static const render::Sprite* sprite_of(const render::Pose& pose) {
        return shipped_sprites().find(pose);
    }
};

TEST_F(ToolDrawing, AMalletsPileIsOneBallThatGrowsAndFliesWithItsPiecesInside) {
    become("croquet");
    heap_up(tuning().fan.pieces);
    const int small = sprite_of(first_sprite("gold_ball").pose)->first.w;
    heap_up(tuning().shovel.stake);
    const int large = sprite_of(first_sprite("gold_ball").pose)->first.w;
    EXPECT_GT(large, small * 3 / 2);

    run("release shovel\nstep 8");
    EXPECT_EQ(sprite_of(first_sprite("gold_ball").pose)->first.w, large);
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "coin"), IsEmpty());
    run("step 25");
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "gold_ball"), IsEmpty());
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "coin"), Not(IsEmpty()));
}

TEST_F(ToolDrawing, ARingIsDrawnPieceByPieceWithItsOwnerOnTop) {
    become("medium");
    heap_up(tuning().shock.pieces);
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "heap"), IsEmpty());
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "coin"), Not(IsEmpty()));
    EXPECT_THAT(sprites_with_prefix(draw_list().foreground, "medium0"), Not(IsEmpty()));
}

TEST_F(ToolDrawing, EveryCharacterHasEveryPoseOfTheGravediggerAndItsOwnTool) {
    const Rules& rules = context().rules;
    for (const auto id : rules.characters.ids()) {
        const Character& character = rules.characters[id];
        EXPECT_TRUE(shipped_sprites().find(character.tool.look + ".held")) << character.id;
        for (const auto& [name, sprite] : shipped_sprites().sprites) {
            if (!name.starts_with("hero")) continue;
            EXPECT_TRUE(shipped_sprites().find(character.look + name.substr(4))) << name;
        }
    }
}

TEST_F(ToolDrawing, ALookFallsBackToItsOnePictureAndThenToTheGravedigger) {
    Character& character = scene().players[0].character;
    character.look = "urn";
    EXPECT_EQ(sprite_of(first_sprite("urn0").pose), shipped_sprites().find("urn"));

    character.look = "gone";
    character.tool.look = "lost";
    run("hold shovel\nstep 2");
    EXPECT_EQ(sprite_of(first_sprite("gone0").pose), shipped_sprites().find("hero0.windup.side"));
    EXPECT_EQ(sprite_of(first_sprite("lost").pose), shipped_sprites().find("shovel.held"));
}

TEST_F(GoldDrawing, OnlyTheTopTierMakesAWave) {
    heap_up(tuning().shock.pieces);
    run("release shovel\nstep 6");
    EXPECT_THAT(draw_list().overlay_shapes, Not(IsEmpty()));
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "gold_crest"), IsEmpty());
    run("step 60");
    heap_up(tuning().wave.pieces);
    run("release shovel\nstep 6");
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "gold_crest"), Not(IsEmpty()));
}

TEST_F(GoldDrawing, OnlyTheShovelsWaveIsACrest) {
    for (const std::string_view character : {"croquet", "medium", "miser"}) {
        SCOPED_TRACE(character);
        player().character = require_character(context().rules, character);
        heap_up(tuning().wave.pieces);
        run("release shovel\nstep 20");
        ASSERT_THAT(scene().shockwaves, Not(IsEmpty()));
        EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "gold_crest"), IsEmpty());
        EXPECT_THAT(draw_list().overlay_shapes, Not(IsEmpty()));
        run("step 60");
    }
}

TEST_F(GoldDrawing, AnEnemyBehindAHeapIsDrawnOverIt) {
    heap_up(tuning().wave.pieces);
    const Vec2 heap = first_sprite("heap").ground;
    run(fmt::format("place enemy {} {} kind=zombie\nstep 1", heap.x + 150, heap.y));
    EXPECT_THAT(draw_list().revealed, IsEmpty());
    for (Enemy& enemy : scene().enemies) enemy.position = enemy.last_position = heap;
    EXPECT_THAT(sprites_with_prefix(draw_list().revealed, "zombie"), Not(IsEmpty()));
}

TEST_F(GoldDrawing, WarningsOnOneSpotShareAnOutline) {
    constexpr Vec2 kSpot{400.0f, 240.0f};
    const auto warning_lines = [&](int worms) {
        scene().enemies = {};
        for (int worm = 0; worm < worms; ++worm)
            run(fmt::format("place enemy {} {} kind=worm",
                            kSpot.x + 5.0f * static_cast<float>(worm), kSpot.y));
        for (Enemy& enemy : scene().enemies) enemy.state = EnemyState::Warning;
        EXPECT_THAT(draw_list().danger_zones, SizeIs(worms));
        return draw_list().ground_marks.size();
    };
    const std::size_t alone = warning_lines(1);
    EXPECT_LT(warning_lines(4), alone * 3 / 2);
}

TEST_F(GoldDrawing, AGoodLiesOnTheHeapAndFliesAboveTheVolley) {
    run("give crown");
    heap_up(tuning().shock.pieces);
    EXPECT_EQ(sprites_with_prefix(draw_list().overlay, "good.crown").at(0).ground,
              first_sprite("heap").ground);
    run("release shovel\nstep 6");
    EXPECT_THAT(sprites_with_prefix(draw_list().foreground, "good.crown.flying"), Not(IsEmpty()));
}

TEST_F(GoldDrawing, EveryGoodAndTreasureHasASpriteForFlight) {
    const Rules& rules = context().rules;
    for (const ItemId item : rules.items.ids()) {
        const ItemKind& kind = rules.items[item];
        if (kind.sprite.empty() || !(kind.good || kind.treasure)) continue;
        EXPECT_TRUE(shipped_sprites().find(kind.sprite + ".flying")) << rules.items.name(item);
    }
}

TEST_F(GoldDrawing, LockedLootIsFaintAndRicherLootIsMarked) {
    run("place loot 200 200 item=coin");
    Loot& coin = *scene().loot[item_named("coin").index].begin();
    EXPECT_THAT(sprites_with_prefix(draw_list().overlay, "worth"), IsEmpty());
    coin.stack.data.worth = 2;
    EXPECT_THAT(sprites_with_prefix(draw_list().overlay, "worth"), SizeIs(1));
    coin.locked_ticks = 30;
    EXPECT_LT(first_sprite("coin").pose.tint.alpha, Color{}.alpha);
}

TEST_F(GoldDrawing, EachStatusHasItsOwnIcon) {
    run("place enemy 400 240");
    Enemy& enemy = *scene().enemies.begin();
    std::set<std::string> icons;
    for (const Status status : {Status::Stunned, Status::Blinded, Status::Slowed, Status::Afraid}) {
        enemy.status = status;
        enemy.status_ticks = 10;
        const std::string icon = draw_list().overlay.at(0).pose.sprite;
        EXPECT_TRUE(shipped_sprites().find(icon)) << icon;
        icons.insert(icon);
    }
    EXPECT_THAT(icons, SizeIs(4));
}

TEST_F(GoldDrawing, AnArrowMarksThePlayerOnlyInAHorde) {
    EXPECT_THAT(sprites_with_prefix(draw_list().foreground, "pointer"), IsEmpty());
    for (int enemy = 0; enemy < 60; ++enemy) run(fmt::format("place enemy {} 280", 290 + enemy));
    EXPECT_THAT(sprites_with_prefix(draw_list().foreground, "pointer"), SizeIs(1));
}

TEST_F(GoldDrawing, ADiggerFacesTheGraveWhateverTheAim) {
    run("place grave 340 240\naim 100 240");
    EXPECT_EQ(grave_sprite(), "grave.intact");
    run(fmt::format("hold interact\nstep {}", tuning().grave.dig_ticks / 2));
    EXPECT_EQ(grave_sprite(), "grave.digging");
    EXPECT_EQ(first_sprite("hero0").pose.sprite, "hero0.dig.side");
    EXPECT_FALSE(first_sprite("hero0").pose.flipped);
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "earth"), Not(IsEmpty()));
}

TEST_F(GoldDrawing, AGraveLooksOpenUntilItsVictimHasSunk) {
    dig_open_grave();
    run("place enemy 345 240\nstep 20");
    ASSERT_EQ(scene().graves.at(0).state, GraveState::Filled);
    EXPECT_EQ(grave_sprite(), "grave.open");
    EXPECT_GT(first_sprite("zombie.hurt").pose.sunk_px, 0);
    run("step 30");
    EXPECT_EQ(grave_sprite(), "grave.filled");
    EXPECT_THAT(sprites_with_prefix(draw_list().y_sorted, "zombie"), IsEmpty());
}

}  // namespace
}  // namespace gg::testing
