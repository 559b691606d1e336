#include "ui/characters/character_card.hpp"

#include "ui/characters/character_choice.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/characters/tool_demo.hpp"
#include "ui/ledger/achievement_info.hpp"
#include "ui/screens/setup_sidebar.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kMinDemoWidth = 180.0f;

// Removes a strip from the top of `box`, and returns it.
Box cut_top(Box& box, float height) {
    const Box strip{box.min, {box.max.x, box.min.y + height}};
    box.min.y += height;
    return strip;
}

void draw_headstones(const Canvas& canvas, const Box& stage, float horizon) {
    for (const Vec2 place : {Vec2{0.08f, 7}, Vec2{0.33f, 11}, Vec2{0.71f, 6}, Vec2{0.93f, 9}}) {
        const Vec2 foot{std::lerp(stage.min.x, stage.max.x, place.x), horizon + place.y};
        draw_menu_shadow(canvas, foot);
        canvas.draw({.sprite = "grave.stone", .tint = render::kMoonlit}, foot);
    }
}

void draw_card_stage(const Canvas& canvas, const UiContext& ctx, const Character& character,
                     PlayerIndex player, const Box& stage) {
    const Vec2 size = size_of(stage);
    const bool has_demo = size.x >= kMinDemoWidth;
    const float ms = ctx.render_state.time_ms();
    const Vec2 middle =
        render::snapped({centre_of(stage).x, stage.max.y - (has_demo ? 0.3f * size.y : 4.0f)});
    const float horizon = std::max(stage.min.y + 30, middle.y - 44);
    draw_landscape(canvas, ctx, stage, horizon);
    if (middle.y - horizon > 40) draw_headstones(canvas, stage, horizon);
    if (is_locked(ctx, character)) {
        draw_silhouette(canvas, character, player, middle, render::kInk);
    } else if (has_demo) {
        draw_tool_demo(canvas, character, player, ms, {stage.min.x + 34, middle.y}, size.x - 52);
    } else {
        draw_portrait(canvas, character, player, "run", ms, middle);
    }
}

// Draws the label in the left part of the line, and returns the rest.
Box draw_stat_label(const Canvas& canvas, const UiContext& ctx, std::string_view text_id,
                    const Box& line) {
    const float split = std::floor(line.min.x + size_of(line).x * 0.45f);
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
    const std::string gun_name = item_name(ctx.rules(), gun);
    if (size_of(rest).x >= kMinDemoWidth) {
        draw_text_line(canvas, ctx, gun_name, next_line("characters.gun"), TextRole::Body,
                       kPlainText);
    } else {
        draw_text_line(canvas, ctx, gun_name, cut_top(rest, pitch), TextRole::Body,
                       aligned(kMutedText, Align::Centre));
    }
}

void draw_unlock_hint(const Canvas& canvas, const UiContext& ctx, const Character& character,
                      Box rest) {
    const std::string& achievement = ctx.menu_data->locked_characters.at(character.id);
    // Only the large card has room to say how the character plays.
    if (size_of(rest).x >= kMinDemoWidth && size_of(rest).y >= 110.0f)
        draw_text_block(canvas, ctx, description_of(ctx.rules(), "character", character.id),
                        cut_top(rest, 40.0f), aligned(kPlainText, Align::Centre));
    canvas.draw_centred({"lock"}, centre_of(cut_top(rest, 14.0f)));
    draw_text_block(canvas, ctx,
                    ctx.text("characters.locked",
                             {{"name", display_name(ctx.rules(), "achievement", achievement)}}),
                    cut_top(rest, 24.0f), aligned(kGoldText, Align::Centre));
    const std::optional<Id<Achievement>> id = ctx.rules().achievements.find(achievement);
    const std::optional<GoalProgress> progress =
        id ? achievement_progress(ctx.menu_data->records, ctx.rules(), *id) : std::nullopt;
    if (progress && progress->needed > 1) {
        const Box line{{rest.min.x, rest.max.y - 10}, rest.max};
        rest.max.y = line.min.y;
        const float split = std::floor(centre_of(line).x);
        draw_stat_bar(canvas, {line.min, {split, line.max.y}}, progress->ratio(), render::kGold);
        draw_text_line(canvas, ctx,
                       ctx.text("ledger.count", {{"count", ctx.number(progress->value)},
                                                 {"total", ctx.number(progress->needed)}}),
                       {{split + 4, line.min.y}, line.max}, TextRole::Body, kPlainText);
    }
    draw_text_block(canvas, ctx, description_of(ctx.rules(), "achievement", achievement), rest,
                    aligned(kMutedText, Align::Centre));
}

}  // namespace

void draw_character_card(const Canvas& canvas, const UiContext& ctx, const Character& character,
                         PlayerIndex player, const Box& box) {
    constexpr float kMinSideBySide = 300.0f;
    const bool is_wide = size_of(box).x >= kMinSideBySide;
    const bool has_room = size_of(box).x >= kMinDemoWidth;
    Box rest = box;
    if (is_wide) {
        const float split = std::floor(centre_of(box).x);
        draw_card_stage(canvas, ctx, character, player, {box.min, {split - 5, box.max.y}});
        rest = inflated({{split, box.min.y}, box.max}, -4.0f);
    } else {
        draw_card_stage(canvas, ctx, character, player, cut_top(rest, has_room ? 66.0f : 42.0f));
    }

    const bool locked = is_locked(ctx, character);
    const std::string name = character_name(ctx, character);
    const Box name_box = cut_top(rest, is_wide ? 22.0f : 16.0f);
    const render::TextStyle style = aligned(locked ? kMutedText : kGoldText, Align::Centre);
    if (canvas.text_width(name) <= size_of(name_box).x) {
        draw_text_line(canvas, ctx, name, name_box, TextRole::Label, style);
    } else {
        draw_text_block(canvas, ctx, name, name_box, style);
    }
    if (locked) {
        draw_unlock_hint(canvas, ctx, character, rest);
        return;
    }
    draw_card_stats(canvas, ctx, character, rest, is_wide ? 14.0f : 8.0f);
    draw_text_block(canvas, ctx, description_of(ctx.rules(), "character", character.id), rest,
                    aligned(kPlainText, Align::Centre));
}

}  // namespace gg::ui
