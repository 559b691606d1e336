#include "ui/lettering.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"

namespace gg::ui {
namespace {

constexpr Box kCreditsPanel{{24.0f, 32.0f}, {456.0f, 243.0f}};

// The cast, marching along the foot of the panel and round again.
void draw_procession(const Canvas& canvas, const Shown& shown) {
    constexpr std::array kCast{"hero0.run.side",  "ghoul.move.side", "skeleton.move.side",
                               "ghost.move.side", "mimic.move.side", "zombie.move.side"};
    constexpr float kPixelsPerMs = 0.02f;
    constexpr float kFadeWidth = 16.0f;
    const Box inside = grown(kCreditsPanel, -22.0f);
    const float way = size_of(inside).x;
    const float ms = shown.moment.ms();
    for (std::size_t index = 0; index < kCast.size(); ++index) {
        const float behind = way * static_cast<float>(index) / kCast.size();
        const float along = std::fmod(ms * kPixelsPerMs + way - behind, way);
        const Color tint = view::with_opacity({}, std::min(along, way - along) / kFadeWidth);
        canvas.draw({.sprite = kCast[index], .frame = view::AtTime{ms}, .tint = tint},
                    {inside.min.x + along, kCreditsPanel.max.y - 6});
    }
}

class CreditsScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& /*shown*/) override {
        const bool leaves =
            gesture.leaves() || gesture.kind == Gesture::Accept || clicks_back(gesture);
        return leaves ? go_back() : Requests{};
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        constexpr float kLabelHeight = 16.0f;
        constexpr float kPartHeight = 54.0f;
        draw_page(canvas, shown, shown.text("menu.credits"), kCreditsPanel);
        const Box inside = grown(kCreditsPanel, -8.0f);
        float top = inside.min.y;
        for (const std::string id : {"credits.made", "credits.libraries", "credits.tools"}) {
            write_line(canvas, shown, shown.text(id),
                       {{inside.min.x, top}, {inside.max.x, top + kLabelHeight}}, Role::Label,
                       aligned(kGoldText, Align::Centre));
            const float height = line_height(body_face(shown)) * 3;
            write_block(
                canvas, shown, shown.text(id + ".words"),
                {{inside.min.x, top + kLabelHeight}, {inside.max.x, top + kLabelHeight + height}},
                {.align = Align::Centre});
            top += kPartHeight;
        }
        draw_procession(canvas, shown);
        draw_footer(canvas, shown, {});
    }
};

}  // namespace

std::shared_ptr<Screen> credits_screen() {
    return std::make_shared<CreditsScreen>();
}

}  // namespace gg::ui
