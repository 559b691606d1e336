#include "ui/screens/menus.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr Box kCreditsPanel{{24.0f, 32.0f}, {456.0f, 243.0f}};

// Draws the characters marching in a loop along the bottom of the panel.
void draw_parade(const Canvas& canvas, const UiContext& ctx) {
    constexpr std::array kCast{"hero0.run.side",  "ghoul.move.side", "skeleton.move.side",
                               "ghost.move.side", "mimic.move.side", "zombie.move.side"};
    constexpr float kPixelsPerMs = 0.02f;
    constexpr float kFadeWidth = 16.0f;
    const Box inside = inflated(kCreditsPanel, -22.0f);
    const float path_length = size_of(inside).x;
    const float ms = ctx.render_state.time_ms();
    for (std::size_t index = 0; index < kCast.size(); ++index) {
        const float offset = path_length * static_cast<float>(index) / kCast.size();
        const float x = std::fmod(ms * kPixelsPerMs + path_length - offset, path_length);
        const Color tint = render::with_opacity({}, std::min(x, path_length - x) / kFadeWidth);
        canvas.draw({.sprite = kCast[index], .frame = render::AtTime{ms}, .tint = tint},
                    {inside.min.x + x, kCreditsPanel.max.y - 6});
    }
}

class CreditsScreen : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& /*ctx*/) override {
        const bool closes =
            event.is_cancel() || event.kind == UiEvent::Accept || clicks_back(event);
        return closes ? go_back() : Requests{};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        constexpr float kLabelHeight = 16.0f;
        constexpr float kSectionHeight = 54.0f;
        draw_page(canvas, ctx, ctx.text("menu.credits"), kCreditsPanel);
        const Box inside = inflated(kCreditsPanel, -8.0f);
        float top = inside.min.y;
        for (const std::string id : {"credits.made", "credits.libraries", "credits.tools"}) {
            draw_text_line(canvas, ctx, ctx.text(id),
                           {{inside.min.x, top}, {inside.max.x, top + kLabelHeight}},
                           TextRole::Label, aligned(kGoldText, Align::Centre));
            const float height = line_height(body_face(ctx)) * 3;
            draw_text_block(
                canvas, ctx, ctx.text(id + ".words"),
                {{inside.min.x, top + kLabelHeight}, {inside.max.x, top + kLabelHeight + height}},
                {.align = Align::Centre});
            top += kSectionHeight;
        }
        draw_parade(canvas, ctx);
        draw_footer(canvas, ctx, {});
    }
};

}  // namespace

std::shared_ptr<Screen> credits_screen() {
    return std::make_shared<CreditsScreen>();
}

}  // namespace gg::ui
