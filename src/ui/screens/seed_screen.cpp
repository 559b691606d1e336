#include "ui/screens/menus.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

// Enough digits for any seed that the game picks at random, so that a good one can be played again.
constexpr std::size_t kSeedDigits = 10;
constexpr Box kSeedPanel{{80.0f, 76.0f}, {400.0f, 204.0f}};
constexpr float kDigitArrowOffset = 20.0f;  // from a digit's centre to its arrows

Box digit_box(std::size_t index) {
    constexpr Vec2 kSize{26.0f, 26.0f};
    const Vec2 corner =
        kSeedPanel.min + Vec2{21.0f + (kSize.x + 2) * static_cast<float>(index), 28.0f};
    return {corner, corner + kSize};
}

// Edits a seed as a row of digits, which can be stepped up and down or typed.
class SeedScreen : public Screen {
public:
    SeedScreen(std::uint64_t seed, std::function<void(std::uint64_t)> on_change)
        : digits_(fmt::format("{:0{}}", seed, kSeedDigits)), on_change_(std::move(on_change)) {}

    Requests handle(const UiEvent& event, const UiContext& /*ctx*/) override {
        if (event.is_cancel() || event.kind == UiEvent::Accept || clicks_back(event))
            return go_back();
        const std::pair before{digits_, cursor_};
        if (event.is_pointer()) handle_pointer(event);
        if (event.kind == UiEvent::Left) cursor_ = wrap_index(cursor_, -1, kSeedDigits);
        if (event.kind == UiEvent::Right) cursor_ = wrap_index(cursor_, 1, kSeedDigits);
        if (event.kind == UiEvent::Up) step_digit(1);
        if (event.kind == UiEvent::Down) step_digit(-1);
        if (event.kind == UiEvent::Scroll) step_digit(-event.amount);
        if (event.kind == UiEvent::Erase) digits_ = "0" + digits_.substr(0, kSeedDigits - 1);
        if (event.kind == UiEvent::Digit) type_digit(event.amount);
        if (before == std::pair{digits_, cursor_}) return {};

        on_change_(std::stoull(digits_));
        return {PlayUiSound{"menu.move"}};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        draw_page(canvas, ctx, ctx.text("setup.seed"), kSeedPanel);
        const std::size_t first_significant =
            std::min(digits_.find_first_not_of('0'), kSeedDigits - 1);
        for (std::size_t index = 0; index < kSeedDigits; ++index) {
            const Box box = digit_box(index);
            const bool selected = index == cursor_;
            render::TextStyle style = index < first_significant ? kGreyedText : kPlainText;
            if (selected) style = kGoldText;
            canvas.draw_nine_slice(selected ? "panel.gold" : "panel", box);
            draw_text_line(canvas, ctx, digits_.substr(index, 1), box, TextRole::Heading,
                           aligned(style, Align::Centre));
            for (const Vec2 direction : {Vec2{0, -1}, Vec2{0, 1}}) {
                canvas.draw({.sprite = "arrow",
                             .frame = render::AtDirection{direction},
                             .tint = render::with_opacity({}, selected ? 1.0f : 0.2f)},
                            centre_of(box) + direction * kDigitArrowOffset);
            }
        }
        const Box inside = inflated(kSeedPanel, -8.0f);
        draw_text_block(canvas, ctx, ctx.text("seed.words"),
                        {{inside.min.x, inside.max.y - 36}, inside.max},
                        aligned(kMutedText, Align::Centre));
        const std::array hints{Hint{"erase", ctx.text("seed.erase")},
                               Hint{"accept", ctx.text("join.done")}};
        draw_footer(canvas, ctx, hints);
    }

private:
    void step_digit(std::int32_t step) {
        constexpr std::string_view kDigits = "0123456789";
        digits_[cursor_] =
            kDigits[wrap_index(kDigits.find(digits_[cursor_]), step, kDigits.size())];
    }

    // As on a calculator, the first digit typed starts a new number.
    void type_digit(std::int32_t digit) {
        if (!std::exchange(typing_, true)) digits_.assign(kSeedDigits, '0');
        if (digits_.front() == '0') digits_ = digits_.substr(1) + std::to_string(digit);
        cursor_ = kSeedDigits - 1;
    }

    void handle_pointer(const UiEvent& event) {
        for (std::size_t index = 0; index < kSeedDigits; ++index) {
            const Vec2 middle = centre_of(digit_box(index));
            const Vec2 half{size_of(digit_box(index)).x / 2, 1.5f * kDigitArrowOffset};
            if (!contains(box_around(middle, half), event.pointer)) continue;
            cursor_ = index;
            if (event.kind == UiEvent::Click) step_digit(event.pointer.y < middle.y ? 1 : -1);
        }
    }

    std::string digits_;
    std::function<void(std::uint64_t)> on_change_;
    std::size_t cursor_ = kSeedDigits - 1;
    bool typing_ = false;
};

}  // namespace

std::shared_ptr<Screen> seed_screen(std::uint64_t seed,
                                    std::function<void(std::uint64_t)> on_change) {
    return std::make_shared<SeedScreen>(seed, std::move(on_change));
}

}  // namespace gg::ui
