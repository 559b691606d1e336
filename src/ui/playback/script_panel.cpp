#include "ui/playback/script_panel.hpp"

#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {

void draw_script_panel(const Canvas& canvas, const UiContext& ctx, const ScriptStatus& script,
                       const Box& below) {
    constexpr Vec2 kInset{8.0f, 5.0f};
    constexpr float kGap = 8.0f;
    constexpr float kMaxFileWidth = 110.0f;
    // The whole message goes to standard error, and the game must stay visible.
    constexpr std::size_t kMaxFailureLines = 3;
    constexpr float kRowHeight = line_height(FontFace::Small) + 1;
    const float width = size_of(below).x - 2 * kInset.x;

    Paragraph failure = wrap_paragraph(canvas, script.failure, width, FontFace::Small);
    if (failure.lines.size() > kMaxFailureLines) {
        failure.lines.resize(kMaxFailureLines);
        failure.lines.back() = ctx.text("watch.more");
    }
    const float height = 2 * kRowHeight +
                         line_height(FontFace::Small) * static_cast<float>(failure.lines.size()) +
                         2 * kInset.y - 2;
    const Box panel{{below.min.x, below.min.y - height}, {below.max.x, below.min.y}};
    canvas.draw_nine_slice(failure.lines.empty() ? "panel" : "panel.gold", panel);

    const auto width_of = [&](const std::string& text) {
        return wrap_paragraph(canvas, text, width, FontFace::Small).size.x;
    };
    const Vec2 top = panel.min + kInset;
    const Vec2 at = top + Vec2{0.0f, kRowHeight};
    const std::string file = shortened(canvas, script.file, kMaxFileWidth);
    const std::string line = ctx.text("script.line", {{"line", std::to_string(script.line)}});
    std::string result;
    if (script.failures > 0) result = ctx.text_with_count("script.failed", script.failures);
    if (script.failures == 0 && script.has_ended) result = ctx.text("script.passed");
    const float left = std::max(width_of(file), width_of(line)) + kGap;

    canvas.draw_text(file, top, kMutedText);
    canvas.draw_text(
        shortened(canvas, script.previous_text, width - left - width_of(result) - kGap),
        top + Vec2{left, 0.0f}, kMutedText);
    canvas.draw_text(
        result, top + Vec2{width, 0.0f},
        {.color = script.failures > 0 ? render::kRed : render::kGold, .align = Align::Right});
    canvas.draw_text(line, at, kMutedText);
    canvas.draw_text(shortened(canvas, script.text, width - left), at + Vec2{left, 0.0f},
                     {.color = render::kBone});
    draw_paragraph(canvas, failure, at + Vec2{0.0f, kRowHeight}, {.color = render::kGold});
}

}  // namespace gg::ui
