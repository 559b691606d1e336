#include <gtest/gtest.h>

#include "audio/cues/game_audio.hpp"
#include "platform/thread_usage.hpp"
#include "support/rendered_playtest.hpp"

namespace gg::testing {
namespace {

// The events of a volley through `count` enemies. The enemy's ids are too long for a std::string
// to hold without allocating.
Events volley_events(const Rules& rules, Serial first_id, int count, Vec2 at) {
    const EnemyKindId kind = rules.enemies.find("necromancer_elite").value();
    const Vec2 east{1.0f, 0.0f};
    Events events;
    for (Serial id = first_id; id < first_id + count; ++id) {
        events.emplace_back(EnemyHurt{id, kind, 0, Cause::Loot, 5, east, at});
        if (id % 10 != 0) continue;
        events.emplace_back(EnemyFootstep{id, kind, "gravel", Gait::Run, at});
        events.emplace_back(EnemyDied{id, kind, 0, Cause::Loot, east, at});
        events.emplace_back(LootCollected{0, item_named("coin"), 1, 1, false, at});
        events.emplace_back(LootCollected{0, item_named("potion"), 1, 1, false, at});
    }
    return events;
}

TEST(SteadyEffects, ParticlesAndSoundsAllocateNothing) {
    constexpr int kHits = 100;
    constexpr int kWarmUpTicks = 2 * render::kPopupTicks;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio::Mixer mixer(asset_roots(shipped_assets()));
    ASSERT_TRUE(mixer.audible());
    audio::GameAudio game_audio(mixer);
    RenderedPlaytest play;
    const Scene& scene = play.scene();
    const LevelContext& context = play.context();
    const Vec2 listener = play.vfx.camera.centre;

    std::int64_t counted = 0;
    for (int ticks = 0; ticks < 2 * kWarmUpTicks; ++ticks) {
        const Events events = volley_events(context.rules, ticks * kHits, kHits, listener);
        const std::int64_t before = thread_allocations();
        render::spawn_vfx(play.vfx, events, scene, context);
        game_audio.play_events(events, scene, context, listener);
        render::update_vfx(play.vfx, scene, context);
        if (ticks >= kWarmUpTicks) counted += thread_allocations() - before;
    }
    EXPECT_EQ(counted, 0);
    EXPECT_TRUE(render::is_flashing(play.vfx, 2 * kWarmUpTicks * kHits - 1));
    EXPECT_FALSE(render::is_flashing(play.vfx, kWarmUpTicks * kHits));
}

}  // namespace
}  // namespace gg::testing
