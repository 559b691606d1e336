#include "view/world_painter.hpp"

#include "core/overloaded.hpp"
#include "sim/world/night.hpp"

namespace gg::view {
namespace {

constexpr Color kDawnLight{255, 222, 205};
constexpr Color kPropShadow{160, 158, 198};
constexpr Color kActorShadow{132, 126, 170};
// Each light is drawn twice: it multiplies the scene at the first strength, and is added at the
// second.
constexpr float kLightStrength = 0.7f;
constexpr float kGlowStrength = 0.2f;
constexpr float kFogDrift = 5.0f;  // pixels to either side
constexpr Box kWholeFrame{{}, kFrameSize};

Vec2 anchor_of(const Figure& figure, const Box& area) {
    return snapped(figure.ground) + figure.offset - area.min;
}

void draw_instance(const Canvas& canvas, const Figure& figure, const Box& area) {
    canvas.draw(figure.pose, anchor_of(figure, area));
}

void draw_lines(const Canvas& canvas, std::span<const Stroke> lines, const Box& area) {
    for (const auto& [line, color] : lines)
        canvas.line(line.from - area.min, line.to - area.min, color);
}

// Redraws the warning lines above the lighting and the actors, with a dark underline so that they
// show on any ground.
void draw_warnings(const Canvas& canvas, std::span<const Stroke> marks, const Box& area) {
    for (const auto& [color, below] : {std::pair{kInk, 1.0f}, std::pair{kHex, 0.0f}}) {
        const Vec2 shift = Vec2{0.0f, below} - area.min;
        for (const Stroke& mark : marks) {
            if (mark.color == kHex)
                canvas.line(mark.line.from + shift, mark.line.to + shift, color);
        }
    }
}

// Returns 0 until the dawn warning starts, then rises to 1 at dawn.
float dawn_progress(const Moment& moment) {
    const std::optional<std::int32_t> remaining = ticks_to_dawn(moment.scene);
    const std::int32_t warning = moment.tuning().night.warning_seconds * kTicksPerSecond;
    if (!remaining || *remaining >= warning) return 0.0f;
    return 1.0f - static_cast<float>(*remaining) / static_cast<float>(warning);
}

}  // namespace

struct WorldPainter::Pass {
    const Picture& picture;
    const Moment& moment;
    media::MapView view;
    std::vector<Upright> uprights;
    std::vector<const Cel*> cels;  // one for each y-sorted instance
};

media::Texture new_frame_target(SDL_Renderer& renderer) {
    return media::own(SDL_CreateTexture(&renderer, media::kPixelFormat, SDL_TEXTUREACCESS_TARGET,
                                        kFrameWidth, kFrameHeight));
}

WorldPainter::WorldPainter(const Canvas& canvas, const Stage& stage)
    : canvas_(&canvas),
      scenery_(canvas, stage.level, stage.rules),
      stencils_(canvas.renderer()),
      layer_(new_frame_target(canvas.renderer())),
      mask_(new_frame_target(canvas.renderer())) {
    SDL_SetTextureBlendMode(mask_.get(), SDL_BLENDMODE_BLEND);
}

template <class Callback>
void WorldPainter::through_layer(SDL_BlendMode mode, const Callback& callback) {
    SDL_Renderer* const renderer = &canvas_->renderer();
    SDL_Texture* const previous_target = SDL_GetRenderTarget(renderer);
    SDL_SetRenderTarget(renderer, layer_.get());
    callback();
    SDL_SetRenderTarget(renderer, previous_target);
    SDL_SetTextureBlendMode(layer_.get(), mode);
    SDL_RenderCopy(renderer, layer_.get(), nullptr, nullptr);
}

void WorldPainter::paint(const Picture& picture, const Moment& moment) {
    const Box area = moment.area();
    const media::MapView view{area, static_cast<std::int64_t>(std::max(0.0f, moment.ms()))};
    Pass pass{picture, moment, view, scenery_.uprights_in(view), {}};
    for (const Figure& figure : picture.standing) pass.cels.push_back(canvas_->cel_of(figure.pose));

    scenery_.draw_ground(moment.scene, view);
    for (const Patch& patch : picture.patches)
        canvas_->draw_frame(patch.sprite, moved(patch.box, -area.min));
    for (const Figure& figure : picture.ground) draw_instance(*canvas_, figure, area);
    paint_shadows(pass);
    draw_lines(*canvas_, picture.ground_marks, area);
    paint_standing(pass);
    paint_hidden(pass);
    scenery_.draw_above(view);
    paint_light(pass);
    draw_warnings(*canvas_, picture.ground_marks, area);
    draw_lines(*canvas_, picture.streaks, area);
    for (const Figure& figure : picture.over) draw_instance(*canvas_, figure, area);
}

void WorldPainter::paint_threats(const Picture& picture, const Moment& moment,
                                 std::span<const Box> labels) {
    constexpr float kVignetteTicks = 20.0f;
    constexpr float kVignetteOpacity = 0.5f;
    const Box area = moment.area();
    for (const Figure& figure : picture.standing) {
        if (!figure.hostile || labels.empty()) continue;
        const Box box = canvas_->box_of(figure.pose, figure.ground + figure.offset - area.min);
        const auto covers = [&](const Box& label) { return overlap(label, box); };
        if (std::any_of(labels.begin(), labels.end(), covers))
            draw_instance(*canvas_, figure, area);
    }
    for (const Figure& figure : picture.threats) draw_instance(*canvas_, figure, area);

    // In versus play a red vignette would not show which player was hurt.
    if (moment.scene.terms.rivalry) return;
    int since_hurt = PlayerCues::kLongAgo;
    for (const PlayerCues& cues : moment.decor.players)
        since_hurt = std::min(since_hurt, cues.hurt);
    const float vignette =
        (1.0f - static_cast<float>(since_hurt) / kVignetteTicks) * moment.decor.comfort.flashes;
    if (vignette > 0.0f) stencils_.blend_edges(with_opacity(kRed, vignette * kVignetteOpacity));
}

// All shadows are drawn on one layer, so that overlapping shadows do not get darker.
void WorldPainter::paint_shadows(const Pass& pass) {
    through_layer(SDL_BLENDMODE_MOD, [&] {
        canvas_->fill(kWholeFrame, {});
        for (const Upright& upright : pass.uprights)
            scenery_.draw_shadow(upright, pass.view, kPropShadow);
        for (const Shadow& shadow : pass.picture.shadows) {
            stencils_.draw_shadow(shadow.centre - pass.view.area.min, shadow.width, kActorShadow);
        }
    });
}

void WorldPainter::paint_standing(const Pass& pass) {
    const Box& area = pass.view.area;

    // Merge the three lists by ground y. On a tie, scenery comes first, then fog, then sprites.
    using SortedEntry = std::variant<const Upright*, const Fog*, const Figure*>;
    std::vector<std::pair<float, SortedEntry>> order;
    for (const Upright& upright : pass.uprights) order.emplace_back(upright.box.max.y, &upright);
    for (const Fog& fog : pass.moment.scene.fogs) {
        if (overlap(grown(fog.area, kFogDrift), area))
            order.emplace_back(centre_of(fog.area).y, &fog);
    }
    for (const Figure& figure : pass.picture.standing) order.emplace_back(figure.ground.y, &figure);
    std::stable_sort(order.begin(), order.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });

    const Overloaded draw_entry{[&](const Upright* upright) { scenery_.draw(*upright, pass.view); },
                                [&](const Fog* fog) { paint_fog(pass, *fog); },
                                [&](const Figure* figure) { paint_figure(pass, *figure); }};
    for (const auto& [y, entry] : order) std::visit(draw_entry, entry);
}

void WorldPainter::paint_figure(const Pass& pass, const Figure& figure) {
    const Cel* const cel = pass.cels[&figure - pass.picture.standing.data()];
    if (!cel) return;
    draw_cel(canvas_->renderer(), *cel, anchor_of(figure, pass.view.area), figure.pose.tint,
             figure.pose.silhouette);
}

void WorldPainter::paint_fog(const Pass& pass, const Fog& fog) {
    constexpr float kDriftRadiansPerMs = 0.0004f;
    const auto seed = static_cast<int>(&fog - pass.moment.scene.fogs.data());
    const float phase = pass.moment.ms() * kDriftRadiansPerMs + static_cast<float>(seed);
    const Vec2 drift{kFogDrift * std::sin(phase), 0.0f};
    stencils_.add_fog(moved(fog.area, drift - pass.view.area.min), fog.power, seed);
}

// Redraws players and enemies translucently where tall scenery hides them.
void WorldPainter::paint_hidden(const Pass& pass) {
    constexpr float kMinOccluderHeight = 36.0f;
    constexpr float kOccludedOpacity = 0.4f;
    for (const Figure& figure : pass.picture.standing) {
        const auto occludes = [&](const Upright& upright) {
            const Vec2 middle = figure.ground + figure.offset - Vec2{0.0f, kMinOccluderHeight / 3};
            return size_of(upright.box).y > kMinOccluderHeight &&
                   upright.box.max.y > figure.ground.y && contains(upright.box, middle);
        };
        if (!figure.vital || std::none_of(pass.uprights.begin(), pass.uprights.end(), occludes))
            continue;
        Figure faint = figure;
        faint.pose.tint = with_opacity(faint.pose.tint, kOccludedOpacity);
        draw_instance(*canvas_, faint, pass.view.area);
    }
}

void WorldPainter::draw_mask(const Pass& pass) {
    SDL_Renderer& renderer = canvas_->renderer();
    SDL_Texture* const previous_target = SDL_GetRenderTarget(&renderer);
    SDL_SetRenderTarget(&renderer, mask_.get());
    SDL_SetRenderDrawColor(&renderer, UINT8_MAX, UINT8_MAX, UINT8_MAX, SDL_ALPHA_TRANSPARENT);
    SDL_RenderClear(&renderer);
    for (std::size_t index = 0; index < pass.cels.size(); ++index) {
        const Figure& figure = pass.picture.standing[index];
        if (figure.bright && pass.cels[index])
            draw_cel(renderer, *pass.cels[index], anchor_of(figure, pass.view.area), {}, true);
    }
    SDL_SetRenderTarget(&renderer, previous_target);
}

// In the software renderer, this fill and a plain copy are faster than one tinted copy.
void WorldPainter::blacken_mask() {
    SDL_Renderer& renderer = canvas_->renderer();
    SDL_Texture* const previous_target = SDL_GetRenderTarget(&renderer);
    SDL_SetRenderTarget(&renderer, mask_.get());
    SDL_SetRenderDrawBlendMode(&renderer, SDL_BLENDMODE_MOD);
    SDL_SetRenderDrawColor(&renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(&renderer, nullptr);
    SDL_SetRenderTarget(&renderer, previous_target);
}

// The mask of unlit sprites is copied into both light layers, so that neither darkness nor lamps
// affect actors and loot.
void WorldPainter::paint_light(const Pass& pass) {
    constexpr Color kDawnGlow{46, 24, 6};
    const Box& area = pass.view.area;
    const float dawn = dawn_progress(pass.moment);
    std::vector<Glow> glows = pass.picture.glows;
    scenery_.add_glows(glows, pass.moment);
    std::erase_if(
        glows, [&](const Glow& glow) { return !contains(grown(area, glow.radius), glow.centre); });

    const auto draw_glows = [&](float strength) {
        for (const Glow& glow : glows) stencils_.add_glow(glow, glow.centre - area.min, strength);
    };
    draw_mask(pass);
    const auto copy_mask = [&] {
        SDL_RenderCopy(&canvas_->renderer(), mask_.get(), nullptr, nullptr);
    };

    through_layer(SDL_BLENDMODE_MOD, [&] {
        stencils_.lay_ambient(mixed(pass.moment.stage.level.moonlight, kDawnLight, dawn),
                              dawn == 0.0f);
        draw_glows(kLightStrength);
        copy_mask();
    });
    blacken_mask();
    through_layer(SDL_BLENDMODE_ADD, [&] {
        canvas_->fill(kWholeFrame, dimmed(kDawnGlow, dawn));
        draw_glows(kGlowStrength);
        for (const Rays& rays : pass.picture.rays)
            stencils_.add_rays(rays.foot - area.min, rays.power);
        copy_mask();
    });
}

}  // namespace gg::view
