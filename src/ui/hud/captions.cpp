#include "ui/hud/captions.hpp"

#include <fmt/format.h>

#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kCaptionSeconds = 2.5f;
constexpr std::size_t kMaxCaptions = 4;
constexpr float kHearingRange = 400.0f;

}  // namespace

bool add_caption(Captions& captions, std::string_view sound, std::optional<Vec2> position,
                 Vec2 listener, const Strings& strings) {
    fmt::memory_buffer buffer;  // unlike a string, it holds the id without allocating
    fmt::format_to(std::back_inserter(buffer), "caption.{}", sound);
    const std::string_view text_id(buffer.data(), buffer.size());
    if (!strings.has(text_id)) return false;
    if (position && !within(*position, listener, kHearingRange)) return true;

    auto slot = std::find_if(captions.begin(), captions.end(),
                             [&](const Caption& existing) { return existing.text_id == text_id; });
    if (slot == captions.end() && captions.size() == kMaxCaptions) {
        slot = std::max_element(
            captions.begin(), captions.end(),
            [](const Caption& a, const Caption& b) { return a.age_seconds < b.age_seconds; });
    }
    // A replacement keeps the old caption's position, so that the lines being read do not jump.
    Caption& caption = slot == captions.end() ? captions.emplace_back() : *slot;
    caption.text_id = text_id;
    caption.position = position;
    caption.age_seconds = 0.0f;
    return true;
}

void age_captions(Captions& captions, float seconds) {
    for (Caption& caption : captions) caption.age_seconds += seconds;
    std::erase_if(captions,
                  [](const Caption& caption) { return caption.age_seconds > kCaptionSeconds; });
}

// Captions go at the right edge, above the ammo, where they hide the least.
void draw_captions(const Canvas& canvas, const UiContext& ctx, const Captions& captions) {
    constexpr Vec2 kCorner{475.0f, 208.0f};
    constexpr float kHeight = 14.0f;
    constexpr float kArrowSpace = 16.0f;
    constexpr float kMaxWidth = 220.0f;
    const Vec2 listener = ctx.has_one_local_player() ? ctx.viewed_player().position
                                                     : centre_of(ctx.render_state.visible_area());
    float bottom = kCorner.y;
    for (const Caption& caption : captions) {
        const std::string text = ctx.text(caption.text_id);
        const float width = std::min(canvas.text_width(text, body_face(ctx)), kMaxWidth);
        const Box text_box{{kCorner.x - kArrowSpace - width, bottom - kHeight},
                           {kCorner.x - kArrowSpace, bottom}};
        canvas.fill({text_box.min - Vec2{4.0f, 0.0f}, {kCorner.x, bottom}},
                    render::with_opacity(render::kInk, 0.8f));
        draw_text_line(canvas, ctx, text, text_box, TextRole::Body, {.color = render::kWhite});

        const Vec2 icon_centre{kCorner.x - kArrowSpace / 2, centre_of(text_box).y};
        if (caption.position) {
            canvas.draw({"arrow", render::AtDirection{*caption.position - listener}}, icon_centre);
        } else {
            canvas.draw_centred({"star"}, icon_centre);
        }
        bottom -= kHeight + 1;
    }
}

}  // namespace gg::ui
