#include "ui/notice.hpp"

#include "ui/lettering.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {

void draw_notice(const Canvas& canvas, const Shown& ctx, const Notice& notice) {
    constexpr Vec2 kCorner{20.0f, 46.0f};
    constexpr Vec2 kInset{8.0f, 7.0f};
    constexpr float kWidth = view::kFrameSize.x - 2 * kCorner.x;
    constexpr float kHeadingHeight = 12.0f;
    // The full text goes to standard error, and the game must stay visible underneath.
    constexpr std::size_t kMostLines = 6;

    std::vector<std::string> lines =
        canvas.font(Face::Small).wrap(notice.text, view::pixel(kWidth - 2 * kInset.x));
    if (lines.size() > kMostLines) {
        lines.resize(kMostLines);
        lines.back() = ctx.text("watch.more");
    }
    const float height = kHeadingHeight +
                         line_height(Face::Small) * static_cast<float>(lines.size()) +
                         2 * kInset.y - 2;
    canvas.draw_frame("panel.gold", {kCorner, kCorner + Vec2{kWidth, height}},
                      view::with_opacity({}, 0.92f));

    const Vec2 at = kCorner + kInset;
    canvas.write(ctx.text(notice.heading_id), at,
                 {.color = notice.is_error ? view::kRed : view::kGold, .face = Face::Bold});
    write_paragraph(canvas, {std::move(lines)}, at + Vec2{0.0f, kHeadingHeight}, {});
}

void draw_toast(const Canvas& canvas, const Shown& ctx, const Toast& toast) {
    constexpr float kMaxWidth = 280.0f;
    constexpr float kTop = 3.0f;
    constexpr float kMostLines = 4.0f;
    constexpr Vec2 kInset{7.0f, 4.0f};
    const Face face = body_face(ctx);
    const Vec2 text_size = paragraph_of(canvas, toast.text, kMaxWidth, face).size;
    const Vec2 size =
        Vec2{text_size.x + 2, std::min(text_size.y, kMostLines * line_height(face))} + kInset * 2;
    const Vec2 corner = view::snapped({kFrameCentre.x - size.x / 2, kTop});
    canvas.draw_frame("panel.gold", {corner, corner + size});
    write_block(canvas, ctx, toast.text, {corner + kInset, corner + size - kInset},
                {.align = Align::Centre});
}

}  // namespace gg::ui
