#include "ui/hud/diagnostics.hpp"

#include <fmt/format.h>

#include <numeric>

#include "sim/world/ground.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

struct ShapeDrawer {
    const Canvas& canvas;
    Box area;

    void line(Vec2 from, Vec2 to, Color color) const {
        canvas.line(from - area.min, to - area.min, color);
    }

    void box(const Box& box, Color color) const {
        if (!overlap(box, area)) return;
        for (const Segment& edge : edges_of(outline_of(box))) line(edge.from, edge.to, color);
    }

    void circle(Vec2 centre, float radius, Color color) const {
        constexpr int kSides = 10;
        constexpr float kSideDegrees = 360.0f / kSides;
        for (int side = 0; side < kSides && contains(inflated(area, radius), centre); ++side) {
            const float start = kSideDegrees * static_cast<float>(side);
            line(centre + unit_vector(start) * radius,
                 centre + unit_vector(start + kSideDegrees) * radius, color);
        }
    }
};

// Movement colliders are white, walls are blue, hitboxes are gold, and hazards and projectiles are
// magenta.
void draw_collision_shapes(const Canvas& canvas, const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    const Rules& rules = ctx.rules();
    const Tuning& tuning = rules.tuning;
    const ShapeDrawer drawer{canvas, ctx.render_state.visible_area()};
    for (const Segment& edge : ctx.render_state.context.terrain.walls.edges_near(drawer.area))
        drawer.line(edge.from, edge.to, render::kSpectre);
    for_each_obstacle(scene, tuning, [&](const physics::CircleObstacle& post) {
        drawer.circle(post.position, post.radius, render::kSpectre);
    });
    for (const Barrel& barrel : scene.barrels)
        drawer.circle(barrel.position, tuning.barrel.radius, render::kWhite);
    for (const Hazard& hazard : scene.hazards) drawer.box(hazard.area, render::kHex);
    for (const Exit& exit : scene.exits) drawer.box(exit.area, render::kRot);
    for (const Enemy& enemy : scene.enemies) {
        drawer.circle(enemy.position, rules.enemies[enemy.kind].radius, render::kWhite);
        drawer.box(translated(rules.enemies[enemy.kind].body, enemy.position), render::kGold);
    }
    for (const Player& player : scene.players) {
        drawer.circle(player.position, tuning.player.radius, render::kWhite);
        drawer.box(translated(tuning.player.body, player.position), render::kGold);
    }
    for (const Projectile& shot : scene.projectiles)
        drawer.circle(shot.position - Vec2{0.0f, shot.z}, rules.projectiles[shot.kind].radius,
                      render::kHex);
}

using StatLines = std::vector<std::pair<std::string, std::string>>;

StatLines collect_stats(const UiContext& ctx, const Timings& timings) {
    constexpr std::size_t kMaxStatLines = 20;
    StatLines stats;
    const auto add_time = [&](std::string_view name, float ms) {
        stats.emplace_back(ctx.text(fmt::format("diagnostics.{}", name)),
                           fmt::format("{:.2f}", ms));
    };
    const auto add_pool = [&](std::string name, const auto& pool) {
        if (stats.size() < kMaxStatLines)
            stats.emplace_back(std::move(name), fmt::format("{}/{}", pool.size(), pool.capacity()));
    };
    add_time("frame", timings.frame);
    add_time("slowest", timings.slowest_frame);
    add_time("drawing", timings.drawing);
    add_time("tick", std::accumulate(timings.tick.begin(), timings.tick.end(), 0.0f));
    for (std::size_t part = 0; part < timings.tick.size(); ++part)
        add_time(kTickPartNames[part], timings.tick[part]);

    const Scene& scene = ctx.scene();
    add_pool(ctx.text("diagnostics.enemy_pool"), scene.enemies);
    add_pool(ctx.text("diagnostics.shot_pool"), scene.projectiles);
    for (const ItemId item : ctx.rules().items.ids()) {
        if (scene.loot[item.index].size() > 0)
            add_pool(item_name(ctx.rules(), item), scene.loot[item.index]);
    }
    return stats;
}

}  // namespace

void draw_diagnostics(const Canvas& canvas, const UiContext& ctx, const Timings& timings) {
    constexpr Vec2 kCorner{4.0f, 58.0f};
    constexpr float kWidth = 108.0f;
    constexpr float kInset = 3.0f;
    draw_collision_shapes(canvas, ctx);
    const StatLines stats = collect_stats(ctx, timings);
    const float height = line_height(FontFace::Small) * static_cast<float>(stats.size()) + kInset;
    canvas.fill({kCorner, kCorner + Vec2{kWidth, height}},
                render::with_opacity(render::kInk, 0.8f));
    Vec2 at = kCorner + Vec2{kInset, kInset};
    for (const auto& [name, value] : stats) {
        canvas.draw_text(name, at, {.color = render::kMoonlit});
        canvas.draw_text(value, at + Vec2{kWidth - 2 * kInset, 0.0f}, {.align = Align::Right});
        at.y += line_height(FontFace::Small);
    }
}

}  // namespace gg::ui
