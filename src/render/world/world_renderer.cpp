#include "render/world/world_renderer.hpp"

#include "core/overloaded.hpp"
#include "gfx/blending.hpp"
#include "gfx/images.hpp"
#include "sim/world/night.hpp"

namespace gg::render {
namespace {

constexpr Color kDawnLight{255, 222, 205};
constexpr Color kPropShadow{160, 158, 198};
constexpr Color kActorShadow{132, 126, 170};
// Each light is drawn twice: it multiplies the scene at the first strength, and is added at the
// second.
constexpr float kLightStrength = 0.7f;
constexpr float kGlowStrength = 0.2f;
constexpr float kFogDrift = 5.0f;  // pixels to either side

Vec2 anchor_of(const SpriteInstance& instance, const Box& area) {
    return snapped(instance.ground) + instance.offset - area.min;
}

void draw_instance(const Canvas& canvas, const SpriteInstance& instance, const Box& area) {
    canvas.draw(instance.pose, anchor_of(instance, area));
}

// A label as tall as a card takes time to read, so the sprite shows through it only faintly.
void draw_over_labels(const Canvas& canvas, const SpriteInstance& instance, const Box& area,
                      std::span<const Box> labels) {
    constexpr float kMinCardHeight = 60.0f;
    constexpr float kOpacityOverCard = 0.22f;
    const Box box = canvas.sprite_bounds(instance.pose, anchor_of(instance, area));
    std::optional<float> tallest;
    for (const Box& label : labels) {
        if (overlap(label, box)) tallest = std::max(tallest.value_or(0.0f), size_of(label).y);
    }
    if (!tallest) return;
    const Canvas::Fade fade(canvas, *tallest < kMinCardHeight ? 1.0f : kOpacityOverCard);
    draw_instance(canvas, instance, area);
}

void draw_lines(const Canvas& canvas, std::span<const ColoredLine> lines, const Box& area) {
    for (const auto& [line, color] : lines)
        canvas.line(line.from - area.min, line.to - area.min, color);
}

void draw_shapes(const Canvas& canvas, std::span<const FilledShape> shapes, const Box& area) {
    for (const auto& [outline, color] : shapes) canvas.fill(outline, -area.min, color);
}

// Redraws the warning lines above the lighting and the actors. To a colour-blind player magenta can
// match the floor, so each line has a white stripe and dark edges.
void draw_warnings(const Canvas& canvas, std::span<const ColoredLine> marks, const Box& area) {
    constexpr std::array kStripes{std::pair{kInk, -2.0f}, std::pair{kInk, 1.0f},
                                  std::pair{kHex, 0.0f}, std::pair{kWhite, -1.0f}};
    for (const auto& [color, offset] : kStripes) {
        for (const ColoredLine& mark : marks) {
            if (mark.color != kHex) continue;
            const Vec2 run = mark.line.to - mark.line.from;
            const bool is_steep = std::abs(run.y) > std::abs(run.x);
            const Vec2 shift = (is_steep ? Vec2{offset, 0.0f} : Vec2{0.0f, offset}) - area.min;
            canvas.line(mark.line.from + shift, mark.line.to + shift, color);
        }
    }
}

// Returns 0 until the dawn warning starts, then rises to 1 at dawn.
float dawn_progress(const RenderState& state) {
    const std::optional<std::int32_t> remaining = ticks_to_dawn(state.scene);
    const std::int32_t warning = state.tuning().night.warning_seconds * kTicksPerSecond;
    if (!remaining || *remaining >= warning) return 0.0f;
    return 1.0f - static_cast<float>(*remaining) / static_cast<float>(warning);
}

// Returns 0 on an ordinary night, and 1 in total darkness. Dawn lifts it.
float darkness_of(const RenderState& state) {
    return (1.0f - state.vfx.job.light.value_or(state.scene.modifiers.light)) *
           (1.0f - dawn_progress(state));
}

// Returns how dark the picture is, from 0 to 1, while the players pass between linked maps.
float travel_fade(const RenderState& state) {
    constexpr int kArrivalTicks = 12;
    const Scene& scene = state.scene;
    if (scene.departure) return 1.0f - fraction(scene.departure->ticks_left, kDepartureTicks);
    if (scene.entered_at == 0) return 0.0f;
    return 1.0f - fraction(scene.tick - scene.entered_at, kArrivalTicks);
}

}  // namespace

struct WorldRenderer::WorldPass {
    const DrawList& list;
    const RenderState& state;
    gfx::MapView view;
    std::vector<UprightTile> uprights;
    std::vector<const SpriteFrame*> sprite_frames;  // one for each y-sorted instance
};

gfx::Texture new_frame_target(SDL_Renderer& renderer) {
    return gfx::take_ownership(SDL_CreateTexture(
        &renderer, gfx::kPixelFormat, SDL_TEXTUREACCESS_TARGET, kFrameWidth, kFrameHeight));
}

WorldRenderer::WorldRenderer(const Canvas& canvas, const LevelContext& context)
    : canvas_(&canvas),
      scenery_(canvas, context.level, context.rules),
      light_textures_(canvas.renderer()),
      compositor_(canvas.renderer(), kFrameWidth, kFrameHeight),
      multiplied_layer_(gfx::new_surface(kFrameWidth, kFrameHeight)),
      added_layer_(gfx::new_surface(kFrameWidth, kFrameHeight)),
      mask_(kFrameWidth, kFrameHeight) {}

void WorldRenderer::draw_world(const DrawList& list, const RenderState& state) {
    const Box area = state.visible_area();
    const gfx::MapView view{area, static_cast<std::int64_t>(std::max(0.0f, state.time_ms()))};
    scenery_.hide_pending(state.scene);
    WorldPass pass{list, state, view, scenery_.uprights_in(view), {}};
    for (const SpriteInstance& instance : list.y_sorted)
        pass.sprite_frames.push_back(canvas_->find_frame(instance.pose));

    scenery_.draw_ground(state.scene, view);
    for (const NineSlice& nine_slice : list.nine_slices)
        canvas_->draw_nine_slice(nine_slice.sprite, translated(nine_slice.box, -area.min));
    for (const SpriteInstance& instance : list.ground) draw_instance(*canvas_, instance, area);
    draw_shadows(pass);
    draw_shapes(*canvas_, list.ground_shapes, area);
    draw_lines(*canvas_, list.ground_marks, area);
    draw_y_sorted(pass);
    draw_occluded(pass);
    scenery_.draw_above(view);
    draw_lighting(pass);
    draw_shapes(*canvas_, list.overlay_shapes, area);
    draw_lines(*canvas_, list.streaks, area);
    for (const SpriteInstance& instance : list.overlay) draw_instance(*canvas_, instance, area);
    for (const SpriteInstance& instance : list.revealed) draw_instance(*canvas_, instance, area);
    draw_warnings(*canvas_, list.ground_marks, area);
}

void WorldRenderer::draw_threats(const DrawList& list, const RenderState& state,
                                 std::span<const Box> labels) {
    constexpr float kVignetteTicks = 20.0f;
    constexpr float kVignetteOpacity = 0.5f;
    const Box area = state.visible_area();
    for (const SpriteInstance& instance : list.y_sorted) {
        if (!instance.above_labels || labels.empty()) continue;
        draw_over_labels(*canvas_, instance, area, labels);
    }
    for (const SpriteInstance& instance : list.foreground) draw_instance(*canvas_, instance, area);
    for (const SpriteInstance& instance : list.threats) draw_instance(*canvas_, instance, area);
    if (const float fade = travel_fade(state); fade > 0.0f)
        canvas_->fill({{}, kFrameSize}, with_opacity(kInk, fade));

    // In versus play a red vignette would not show which player was hurt.
    if (state.scene.modifiers.pvp) return;
    int since_hurt = PlayerAnimState::kLongAgo;
    for (const Player& player : state.scene.players) {
        if (state.vfx.camera.local_seats[player.index])
            since_hurt = std::min(since_hurt, state.vfx.players[player.index].since_hurt);
    }
    const float vignette =
        (1.0f - static_cast<float>(since_hurt) / kVignetteTicks) * state.vfx.comfort.flashes;
    if (vignette > 0.0f)
        light_textures_.draw_vignette(with_opacity(kRed, vignette * kVignetteOpacity));
}

// All shadows are drawn on one layer, so that overlapping shadows do not get darker.
void WorldRenderer::draw_shadows(const WorldPass& pass) {
    gfx::fill_surface(*multiplied_layer_, {});
    mask_.clear();
    for (const UprightTile& upright : pass.uprights)
        scenery_.draw_shadow(mask_, upright, pass.view);
    gfx::fill_masked(*multiplied_layer_, mask_, kPropShadow);

    mask_.clear();
    for (const Shadow& shadow : pass.list.shadows)
        light_textures_.draw_shadow(mask_, shadow.centre - pass.view.area.min, shadow.width);
    gfx::fill_masked(*multiplied_layer_, mask_, kActorShadow);
    compositor_.multiply(*multiplied_layer_);
}

void WorldRenderer::draw_y_sorted(const WorldPass& pass) {
    const Box& area = pass.view.area;

    // Merge the three lists by ground y. On a tie, scenery comes first, then fog, then sprites.
    using SortedEntry = std::variant<const UprightTile*, const Fog*, const SpriteInstance*>;
    std::vector<std::pair<float, SortedEntry>> order;
    for (const UprightTile& upright : pass.uprights)
        order.emplace_back(upright.box.max.y, &upright);
    for (const Fog& fog : pass.state.scene.fogs) {
        if (overlap(inflated(fog.area, kFogDrift), area))
            order.emplace_back(centre_of(fog.area).y, &fog);
    }
    const auto is_behind = [](const auto& a, const auto& b) { return a.first < b.first; };
    std::stable_sort(order.begin(), order.end(), is_behind);
    // The sprites are already sorted.
    const std::ptrdiff_t first_sprite = std::ssize(order);
    for (const SpriteInstance& instance : pass.list.y_sorted)
        order.emplace_back(instance.ground.y, &instance);
    std::inplace_merge(order.begin(), order.begin() + first_sprite, order.end(), is_behind);

    const Overloaded draw_entry{
        [&](const UprightTile* upright) { scenery_.draw(*upright, pass.view); },
        [&](const Fog* fog) { draw_fog(pass, *fog); },
        [&](const SpriteInstance* instance) { draw_sorted_instance(pass, *instance); }};
    for (const auto& [y, entry] : order) std::visit(draw_entry, entry);
}

void WorldRenderer::draw_sorted_instance(const WorldPass& pass, const SpriteInstance& instance) {
    const SpriteFrame* const sprite_frame =
        pass.sprite_frames[&instance - pass.list.y_sorted.data()];
    if (!sprite_frame) return;
    draw_sprite_frame(canvas_->renderer(), *sprite_frame, anchor_of(instance, pass.view.area),
                      instance.pose);
}

void WorldRenderer::draw_fog(const WorldPass& pass, const Fog& fog) {
    constexpr float kDriftRadiansPerMs = 0.0004f;
    const auto seed = static_cast<int>(&fog - pass.state.scene.fogs.data());
    const float phase = pass.state.time_ms() * kDriftRadiansPerMs + static_cast<float>(seed);
    const Vec2 drift{kFogDrift * std::sin(phase), 0.0f};
    light_textures_.draw_fog(translated(fog.area, drift - pass.view.area.min), fog.power, seed);
}

// Redraws players and enemies translucently where tall scenery hides them.
void WorldRenderer::draw_occluded(const WorldPass& pass) {
    constexpr float kMinOccluderHeight = 36.0f;
    constexpr float kOccludedOpacity = 0.4f;
    for (const SpriteInstance& instance : pass.list.y_sorted) {
        const auto occludes = [&](const UprightTile& upright) {
            const Vec2 middle =
                instance.ground + instance.offset - Vec2{0.0f, kMinOccluderHeight / 3};
            return size_of(upright.box).y > kMinOccluderHeight &&
                   upright.box.max.y > instance.ground.y && contains(upright.box, middle);
        };
        if (!instance.shows_through ||
            std::none_of(pass.uprights.begin(), pass.uprights.end(), occludes))
            continue;
        SpriteInstance faint = instance;
        faint.pose.tint = with_opacity(faint.pose.tint, kOccludedOpacity);
        draw_instance(*canvas_, faint, pass.view.area);
    }
}

void WorldRenderer::draw_unlit_mask(const WorldPass& pass, bool has_characters) {
    mask_.clear();
    for (std::size_t index = 0; index < pass.sprite_frames.size(); ++index) {
        const SpriteInstance& instance = pass.list.y_sorted[index];
        if (instance.unlit && (has_characters || !instance.shows_through) &&
            pass.sprite_frames[index])
            draw_sprite_mask(mask_, *pass.sprite_frames[index],
                             anchor_of(instance, pass.view.area));
    }
}

// Characters keep a little light, so that their shapes can be made out beyond the players' pools.
void WorldRenderer::draw_darkness(const WorldPass& pass, float darkness) {
    constexpr Color kDimmestCharacter{46, 50, 96};
    constexpr Color kPoolLight{255, 226, 170};
    constexpr float kPoolRadius = 132.0f;
    constexpr Vec2 kToPool{0.0f, -8.0f};
    gfx::fill_masked(*multiplied_layer_, mask_, mixed({}, kDimmestCharacter, darkness));
    for (const Player& player : pass.state.scene.players) {
        if (player.absent()) continue;
        const Glow pool{pass.state.position_of(player) + kToPool, kPoolRadius, kPoolLight};
        light_textures_.add_glow(*multiplied_layer_, pool, pool.centre - pass.view.area.min,
                                 darkness);
    }
}

// The two layers are made in memory for every renderer, which saves a draw call for each sprite and
// light. The mask of unlit sprites is blended into both, so that neither night nor lamps affect
// actors and loot. Only real darkness dims the actors.
void WorldRenderer::draw_lighting(const WorldPass& pass) {
    constexpr Color kDawnGlow{46, 24, 6};
    constexpr Color kDarkestLight{0, 0, 14};
    const Box& area = pass.view.area;
    const float darkness = darkness_of(pass.state);
    const float dawn = dawn_progress(pass.state);
    std::vector<Glow> glows = pass.list.glows;
    scenery_.add_glows(glows, pass.state);
    std::erase_if(glows, [&](const Glow& glow) {
        return !contains(inflated(area, glow.radius), glow.centre);
    });

    gfx::fill_surface(*multiplied_layer_, {0, 0, 0});
    gfx::fill_surface(*added_layer_, dimmed(kDawnGlow, dawn));
    const Color moonlight = mixed(pass.state.context.level.moonlight, kDawnLight, dawn);
    light_textures_.add_ambient(*multiplied_layer_, mixed(moonlight, kDarkestLight, darkness));
    draw_unlit_mask(pass, true);
    if (darkness > 0.0f) draw_darkness(pass, darkness);
    for (const Glow& glow : glows) {
        light_textures_.add_glow(*multiplied_layer_, glow, glow.centre - area.min,
                                 kLightStrength * (1.0f + darkness));
        light_textures_.add_glow(*added_layer_, glow, glow.centre - area.min, kGlowStrength);
    }
    for (const LightRays& rays : pass.list.rays)
        light_textures_.add_rays(*added_layer_, rays.foot - area.min, rays.power);

    gfx::fill_masked(*added_layer_, mask_, {0, 0, 0});
    if (darkness > 0.0f) draw_unlit_mask(pass, false);
    gfx::fill_masked(*multiplied_layer_, mask_, {});
    compositor_.multiply_and_add(*multiplied_layer_, *added_layer_);
}

}  // namespace gg::render
