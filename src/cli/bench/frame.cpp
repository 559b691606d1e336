#include "cli/bench/frame.hpp"

#include "app/scripting/offscreen_renderer.hpp"

namespace gg::cli {
namespace {

// Scatters zombies, skeletons and coins over the screen. They stand still, so all of them stay
// visible.
void fill_screen_with_entities(Session& session, std::int32_t count) {
    constexpr Vec2 kHalfSpread{228.0f, 110.0f};
    const Rules& rules = session.context().rules;
    const Vec2 centre = session.game().scene.players.front().position;
    Random rng{session.setup().seed};
    const auto random_position = [&] {
        const float x = roll_between(rng, -kHalfSpread.x, kHalfSpread.x);
        return centre + Vec2{x, roll_between(rng, -kHalfSpread.y, kHalfSpread.y)};
    };
    for (std::int32_t index = 0; index < count; ++index) {
        const EnemyKindId kind =
            rules.enemies.require({"enemy", index % 2 == 0 ? "zombie" : "skeleton", {"bench"}});
        session.execute(PlaceObject{{EnemyDef{kind}, random_position()}});
        session.execute(TossLoot{rules.tuning.supplies.coin, 1, random_position(), {}, 0.0f});
    }
    // One tick turns the enemies towards the player, so that half of them are drawn flipped.
    session.step();
}

}  // namespace

TimeSamples run_frames(const AssetPaths& assets, const std::string& level, std::int32_t count) {
    constexpr int kFrames = 400;
    Session session(assets, {.mode = Mode::Endless});
    app::OffscreenRenderer renderer(session);
    if (level.empty()) {
        session.start_mode();
    } else {
        session.start_level(find_level(session.assets(), level));
    }
    fill_screen_with_entities(session, count);

    const std::shared_ptr<ui::Screen> screen = ui::play_screen();
    renderer.capture_frame(*screen);
    TimeSamples frames;
    for (int frame = 0; frame < kFrames; ++frame)
        frames.measure([&] { renderer.capture_frame(*screen); });
    return frames;
}

}  // namespace gg::cli
