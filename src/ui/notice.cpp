#include "ui/notice.hpp"

#include "ui/widgets.hpp"

namespace gg::ui {

void draw_notice(const Canvas& canvas, const Shown& shown, const Notice& notice) {
    constexpr Vec2 kCorner{20.0f, 46.0f};
    constexpr Vec2 kInset{8.0f, 7.0f};
    constexpr float kWidth = view::kFrameSize.x - 2 * kCorner.x;
    constexpr float kHeadingHeight = 12.0f;
    // The whole of it is on standard error, and the game must still show underneath.
    constexpr std::size_t kMostLines = 6;

    std::vector<std::string> lines =
        canvas.font(Face::Small).wrap(notice.text, view::pixel(kWidth - 2 * kInset.x));
    if (lines.size() > kMostLines) {
        lines.resize(kMostLines);
        lines.back() = shown.text("watch.more");
    }
    const float height =
        kHeadingHeight + kLineHeight * static_cast<float>(lines.size()) + 2 * kInset.y - 2;
    canvas.draw_frame("panel.gold", {kCorner, kCorner + Vec2{kWidth, height}},
                      view::with_opacity({}, 0.92f));

    Vec2 at = kCorner + kInset;
    canvas.write(shown.text(notice.heading_id), at,
                 {.color = notice.is_error ? view::kRed : view::kGold, .face = Face::Bold});
    at.y += kHeadingHeight;
    for (const std::string& line : lines) {
        canvas.write(line, at);
        at.y += kLineHeight;
    }
}

}  // namespace gg::ui
