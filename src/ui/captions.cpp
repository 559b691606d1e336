#include "ui/captions.hpp"

#include "ui/lettering.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kCaptionSeconds = 2.5f;
constexpr std::size_t kMostCaptions = 4;
constexpr float kHeardWithin = 400.0f;

}  // namespace

void add_caption(Captions& captions, std::span<const std::string> sounds,
                 std::optional<Vec2> position, Vec2 ear, const Strings& strings) {
    if (position && !within(*position, ear, kHeardWithin)) return;
    const auto sound = std::find_if(sounds.begin(), sounds.end(), [&](const std::string& id) {
        return strings.has("caption." + id);
    });
    if (sound == sounds.end()) return;

    const Caption caption{"caption." + *sound, position};
    auto place = std::find_if(captions.begin(), captions.end(), [&](const Caption& shown) {
        return shown.text_id == caption.text_id;
    });
    if (place == captions.end() && captions.size() == kMostCaptions) {
        place = std::max_element(
            captions.begin(), captions.end(),
            [](const Caption& a, const Caption& b) { return a.age_seconds < b.age_seconds; });
    }
    // In the old one's place, so that the lines being read do not jump.
    if (place == captions.end()) {
        captions.push_back(caption);
    } else {
        *place = caption;
    }
}

void age_captions(Captions& captions, float seconds) {
    for (Caption& caption : captions) caption.age_seconds += seconds;
    std::erase_if(captions,
                  [](const Caption& caption) { return caption.age_seconds > kCaptionSeconds; });
}

// At the right edge, above the ammo, where they hide least.
void draw_captions(const Canvas& canvas, const Shown& shown, const Captions& captions) {
    constexpr Vec2 kCorner{475.0f, 208.0f};
    constexpr float kHeight = 14.0f;
    constexpr float kArrowRoom = 16.0f;
    constexpr float kWidest = 220.0f;
    const Vec2 listener = shown.has_one_player() ? first_in_level(shown.scene()).position
                                                 : centre_of(shown.moment.area());
    float bottom = kCorner.y;
    for (const Caption& caption : captions) {
        const std::string text = shown.text(caption.text_id);
        const float width = std::min(canvas.width_of(text, body_face(shown)), kWidest);
        const Box words{{kCorner.x - kArrowRoom - width, bottom - kHeight},
                        {kCorner.x - kArrowRoom, bottom}};
        canvas.fill({words.min - Vec2{4.0f, 0.0f}, {kCorner.x, bottom}},
                    view::with_opacity(view::kInk, 0.8f));
        write_line(canvas, shown, text, words, Role::Body, {.color = view::kWhite});

        const Vec2 mark{kCorner.x - kArrowRoom / 2, centre_of(words).y};
        if (caption.position) {
            canvas.draw({"arrow", view::Pointing{*caption.position - listener}}, mark);
        } else {
            canvas.draw_centred({"star"}, mark);
        }
        bottom -= kHeight + 1;
    }
}

}  // namespace gg::ui
