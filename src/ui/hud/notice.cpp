#include "ui/hud/notice.hpp"

#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {

void draw_notice(const Canvas& canvas, const UiContext& ctx, const EditorNotice& notice) {
    constexpr Vec2 kCorner{20.0f, 46.0f};
    constexpr Vec2 kInset{8.0f, 7.0f};
    constexpr float kWidth = render::kFrameSize.x - 2 * kCorner.x;
    constexpr float kHeadingHeight = 12.0f;
    // The full text goes to standard error, and the game must stay visible underneath.
    constexpr std::size_t kMaxLines = 6;

    std::vector<std::string> lines =
        canvas.font(FontFace::Small).wrap(notice.text, render::pixel(kWidth - 2 * kInset.x));
    if (lines.size() > kMaxLines) {
        lines.resize(kMaxLines);
        lines.back() = ctx.text("watch.more");
    }
    const float height = kHeadingHeight +
                         line_height(FontFace::Small) * static_cast<float>(lines.size()) +
                         2 * kInset.y - 2;
    canvas.draw_nine_slice("panel.gold", {kCorner, kCorner + Vec2{kWidth, height}},
                           render::with_opacity({}, 0.92f));

    const Vec2 at = kCorner + kInset;
    canvas.draw_text(
        ctx.text(notice.heading_id), at,
        {.color = notice.is_error ? render::kRed : render::kGold, .face = FontFace::Bold});
    draw_paragraph(canvas, {std::move(lines)}, at + Vec2{0.0f, kHeadingHeight}, {});
}

void draw_toast(const Canvas& canvas, const UiContext& ctx, const Toast& toast) {
    constexpr float kMaxWidth = 280.0f;
    constexpr float kTop = 3.0f;
    constexpr float kMaxLines = 4.0f;
    constexpr Vec2 kInset{7.0f, 4.0f};
    const FontFace face = body_face(ctx);
    const Vec2 text_size = wrap_paragraph(canvas, toast.text, kMaxWidth, face).size;
    const Vec2 size =
        Vec2{text_size.x + 2, std::min(text_size.y, kMaxLines * line_height(face))} + kInset * 2;
    const Vec2 corner = render::snapped({kFrameCentre.x - size.x / 2, kTop});
    canvas.draw_nine_slice("panel.gold", {corner, corner + size});
    draw_text_block(canvas, ctx, toast.text, {corner + kInset, corner + size - kInset},
                    {.align = Align::Centre});
}

}  // namespace gg::ui
