#include "ui/characters/character_card.hpp"

#include "ui/characters/character_choice.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/characters/tool_demo.hpp"
#include "ui/screens/setup_sidebar.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

// Removes a strip from the top of `box`, and returns it.
Box cut_top(Box& box, float height) {
    const Box strip{box.min, {box.max.x, box.min.y + height}};
    box.min.y += height;
    return strip;
}

void draw_card_stage(const Canvas& canvas, const UiContext& ctx, const Character& character,
                     PlayerIndex player, const Box& stage) {
    constexpr float kMinDemoWidth = 180.0f;
    const Vec2 size = size_of(stage);
    const float ms = ctx.render_state.time_ms();
    const Vec2 middle = render::snapped({centre_of(stage).x, stage.max.y - size.y * 0.42f + 16});
    draw_landscape(canvas, ctx, stage, std::max(stage.min.y + 30, middle.y - 24));
    if (is_locked(ctx, character)) {
        draw_silhouette(canvas, character, player, middle, render::kInk);
    } else if (size.x >= kMinDemoWidth) {
        draw_tool_demo(canvas, character, player, ms, {stage.min.x + 34, middle.y}, size.x - 52);
    } else {
        draw_portrait(canvas, character, player, "run", ms, middle);
    }
}

// Draws the label in the left part of the line, and returns the rest.
Box draw_stat_label(const Canvas& canvas, const UiContext& ctx, std::string_view text_id,
                    const Box& line) {
    const float split = std::floor(line.min.x + size_of(line).x * 0.36f);
    draw_text_line(canvas, ctx, ctx.text(text_id), {line.min, {split - 2, line.max.y}},
                   TextRole::Body, kMutedText);
    return {{split, line.min.y}, line.max};
}

void draw_stat_bar(const Canvas& canvas, const Box& box, float ratio, Color color) {
    const float top = std::floor(centre_of(box).y) - 3;
    draw_bar(canvas, {{box.min.x, top}, {box.max.x, top + 6}}, std::clamp(ratio, 0.05f, 1.0f),
             color);
}

void draw_card_stats(const Canvas& canvas, const UiContext& ctx, const Character& character,
                     Box& rest, float pitch) {
    // The bars have room for a character who is better than the default. A small difference in
    // speed matters more than one in health, so it is magnified.
    constexpr float kUsualRatio = 0.7f;
    constexpr float kSpeedGain = 2.5f;
    const auto next_line = [&](std::string_view text_id) {
        return draw_stat_label(canvas, ctx, text_id, cut_top(rest, pitch));
    };
    draw_stat_bar(canvas, next_line("characters.health"), kUsualRatio * character.hp, render::kRed);
    draw_stat_bar(canvas, next_line("characters.speed"),
                  kUsualRatio + kSpeedGain * (character.run_speed - 1), render::kSpectre);

    const ItemId gun = character.gun.value_or(ctx.rules().tuning.supplies.first_weapon);
    draw_text_line(canvas, ctx, item_name(ctx.rules(), gun), next_line("characters.gun"),
                   TextRole::Body, kPlainText);
}

void draw_unlock_hint(const Canvas& canvas, const UiContext& ctx, const Character& character,
                      Box rest) {
    const std::string& achievement = ctx.menu_data->locked_characters.at(character.id);
    canvas.draw_centred({"lock"}, centre_of(cut_top(rest, 14.0f)));
    draw_text_block(canvas, ctx,
                    ctx.text("characters.locked",
                             {{"name", display_name(ctx.rules(), "achievement", achievement)}}),
                    cut_top(rest, 26.0f), aligned(kPlainText, Align::Centre));
    draw_text_block(canvas, ctx, description_of(ctx.rules(), "achievement", achievement), rest,
                    aligned(kMutedText, Align::Centre));
}

}  // namespace

void draw_character_card(const Canvas& canvas, const UiContext& ctx, const Character& character,
                         PlayerIndex player, const Box& box) {
    constexpr float kMinSideBySide = 300.0f;
    const bool is_wide = size_of(box).x >= kMinSideBySide;
    Box rest = box;
    if (is_wide) {
        const float split = std::floor(centre_of(box).x);
        draw_card_stage(canvas, ctx, character, player, {box.min, {split - 5, box.max.y}});
        rest = inflated({{split, box.min.y}, box.max}, -4.0f);
    } else {
        draw_card_stage(canvas, ctx, character, player, cut_top(rest, 44.0f));
    }

    const bool locked = is_locked(ctx, character);
    draw_text_line(canvas, ctx, character_name(ctx, character),
                   cut_top(rest, is_wide ? 22.0f : 13.0f), TextRole::Label,
                   aligned(locked ? kMutedText : kGoldText, Align::Centre));
    if (locked) {
        draw_unlock_hint(canvas, ctx, character, rest);
        return;
    }
    draw_card_stats(canvas, ctx, character, rest, is_wide ? 14.0f : 8.0f);
    draw_text_block(canvas, ctx, description_of(ctx.rules(), "character", character.id), rest,
                    aligned(kPlainText, Align::Centre));
}

}  // namespace gg::ui
