#include "ui/screens/setup_sidebar.hpp"

#include "sim/modes/game_mode.hpp"
#include "ui/characters/character_choice.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

void draw_with_shadow(const Canvas& canvas, const render::Pose& pose, Vec2 foot) {
    draw_menu_shadow(canvas, foot);
    canvas.draw(pose, foot);
}

}  // namespace

void draw_landscape(const Canvas& canvas, const UiContext& ctx, const Box& box, float horizon) {
    constexpr Color kHaze{62, 86, 122};
    constexpr Color kFir{30, 48, 66};
    constexpr Color kTurf{52, 96, 88};
    constexpr Color kTuft{74, 124, 98};
    constexpr float kBand = 4.0f;
    constexpr float kFirPitch = 11.0f;
    constexpr int kSpecks = 26;
    const int bands = render::pixel((horizon - box.min.y) / kBand);
    for (int band = 0; band < bands; ++band) {
        canvas.fill(
            {{box.min.x, box.min.y + kBand * static_cast<float>(band)}, {box.max.x, horizon}},
            render::mixed(render::kInk, kHaze, fraction(band, bands)));
    }
    canvas.fill({{box.min.x, horizon}, box.max}, kTurf);

    // The seed is the same every frame, so that nothing moves.
    Random rng{1};
    const auto random_point = [&](float top, float bottom) {
        const float x = std::lerp(box.min.x + 1, box.max.x - 3, roll_fraction(rng));
        return render::snapped({x, std::lerp(top, bottom, roll_fraction(rng))});
    };
    for (int speck = 0; speck < kSpecks; ++speck) {
        const Vec2 star = random_point(box.min.y, horizon - 2);
        const Vec2 tuft = random_point(horizon, box.max.y - 2);
        canvas.fill({star, star + Vec2{1, 1}},
                    render::with_opacity(
                        render::kMoonlit,
                        render::flicker_factor(ctx.render_state.time_ms(), 0.5f, star) / 2));
        canvas.fill({tuft, tuft + Vec2{2, 1}}, kTuft);
    }
    canvas.draw({"moon"}, {box.max.x - 18, box.min.y + 20});
    for (int fir = 1; kFirPitch * static_cast<float>(fir + 1) < size_of(box).x + 3; ++fir) {
        const float x = box.min.x + kFirPitch * static_cast<float>(fir);
        const float height = 14 + 16 * roll_fraction(rng);
        canvas.fill(Outline{{{x - 9, horizon}, {x, horizon - height}, {x + 9, horizon}}}, {}, kFir);
    }
}

void draw_party_preview(const Canvas& canvas, const UiContext& ctx, const GameConfig& config,
                        const Box& box) {
    constexpr float kPitch = 29.0f;
    const float horizon = box.max.y - 38;
    canvas.fill(box, render::kInk);
    draw_landscape(canvas, ctx, inflated(box, -1.0f), horizon);
    draw_with_shadow(canvas, {"chest.closed", render::AtTime{ctx.render_state.time_ms()}},
                     {box.min.x + 22, horizon + 7});
    draw_with_shadow(canvas, {"urn"}, {box.max.x - 16, horizon + 6});

    const std::int32_t count = config.players + config.rivals;
    for (std::int32_t index = 0; index < count; ++index) {
        const Vec2 foot{centre_of(box).x + kPitch * (static_cast<float>(index) -
                                                     static_cast<float>(count - 1) / 2),
                        box.max.y - 14};
        if (index < config.players) {
            draw_portrait(canvas, chosen_character(ctx, index), index, "idle",
                          ctx.render_state.time_ms(), foot);
        } else {
            // A bot's character is not known until the game starts.
            draw_silhouette(canvas, Character{}, index, foot, render::kInk);
            canvas.draw_centred({"device.bot"}, foot + Vec2{0.0f, 6.0f});
        }
    }
    if (traits_of(config.mode).uses_bank) {
        draw_text_line(canvas, ctx, ctx.text_with_count("setup.bank", ctx.menu_data->savings.bank),
                       {box.min + Vec2{4.0f, 3.0f}, {box.max.x - 4, box.min.y + 17}},
                       TextRole::Body, aligned(kGoldText, Align::Centre));
    }
}

void draw_best_scores(const Canvas& canvas, const UiContext& ctx, const std::string& difficulty,
                      const Box& box) {
    constexpr std::size_t kRanks = 5;
    const float pitch = std::floor((size_of(box).y - 6) / (kRanks + 1));
    canvas.fill(box, render::kInk);
    Box line{box.min + Vec2{7.0f, 3.0f}, {box.max.x - 7, box.min.y + 3 + pitch}};
    const std::string heading =
        ctx.text(ctx.menu_data->scores_are_with_mods ? "setup.best_with_mods" : "setup.best",
                 {{"difficulty", display_name(ctx.rules(), "difficulty", difficulty)}});
    draw_text_line(canvas, ctx, heading, line, TextRole::Body, aligned(kMutedText, Align::Centre));

    const auto scores = ctx.menu_data->best_scores(difficulty);
    for (std::size_t rank = 0; rank < kRanks; ++rank) {
        line = translated(line, {0.0f, pitch});
        const bool has_score = rank < scores.size();
        const render::TextStyle style = rank == 0 ? kGoldText : kPlainText;
        draw_text_line(canvas, ctx, std::to_string(rank + 1), line, TextRole::Label, kGreyedText);
        draw_text_line(canvas, ctx, has_score ? ctx.number(scores[rank]) : ctx.text("cap.none"),
                       line, TextRole::Label,
                       aligned(has_score ? style : kGreyedText, Align::Right));
        if (has_score && rank == 0)
            canvas.draw_centred({"crown"}, {line.min.x + 18, centre_of(line).y});
    }
}

}  // namespace gg::ui
