#include "ui/lettering.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"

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

    Requests handle(const Gesture& event, const Shown& /*ctx*/) override {
        if (event.leaves() || event.kind == Gesture::Accept || clicks_back(event)) return go_back();
        const std::pair before{digits_, cursor_};
        if (event.is_pointer()) handle_pointer(event);
        if (event.kind == Gesture::Left) cursor_ = wrapped(cursor_, -1, kSeedDigits);
        if (event.kind == Gesture::Right) cursor_ = wrapped(cursor_, 1, kSeedDigits);
        if (event.kind == Gesture::Up) step_digit(1);
        if (event.kind == Gesture::Down) step_digit(-1);
        if (event.kind == Gesture::Scroll) step_digit(-event.amount);
        if (event.kind == Gesture::Erase) digits_ = "0" + digits_.substr(0, kSeedDigits - 1);
        if (event.kind == Gesture::Digit) type_digit(event.amount);
        if (before == std::pair{digits_, cursor_}) return {};

        on_change_(std::stoull(digits_));
        return {MakeSound{"menu.move"}};
    }

    void draw(const Canvas& canvas, const Shown& ctx) const override {
        draw_page(canvas, ctx, ctx.text("setup.seed"), kSeedPanel);
        const std::size_t first_significant =
            std::min(digits_.find_first_not_of('0'), kSeedDigits - 1);
        for (std::size_t index = 0; index < kSeedDigits; ++index) {
            const Box box = digit_box(index);
            const bool selected = index == cursor_;
            view::TextStyle style = index < first_significant ? kGreyedText : kPlainText;
            if (selected) style = kGoldText;
            canvas.draw_frame(selected ? "panel.gold" : "panel", box);
            write_line(canvas, ctx, digits_.substr(index, 1), box, Role::Heading,
                       aligned(style, Align::Centre));
            for (const Vec2 direction : {Vec2{0, -1}, Vec2{0, 1}}) {
                canvas.draw({.sprite = "arrow",
                             .frame = view::Pointing{direction},
                             .tint = view::with_opacity({}, selected ? 1.0f : 0.2f)},
                            centre_of(box) + direction * kDigitArrowOffset);
            }
        }
        const Box inside = grown(kSeedPanel, -8.0f);
        write_block(canvas, ctx, ctx.text("seed.words"),
                    {{inside.min.x, inside.max.y - 36}, inside.max},
                    aligned(kQuietText, Align::Centre));
        const std::array hints{Hint{"erase", ctx.text("seed.erase")},
                               Hint{"accept", ctx.text("join.done")}};
        draw_footer(canvas, ctx, hints);
    }

private:
    void step_digit(std::int32_t step) {
        constexpr std::string_view kDigits = "0123456789";
        digits_[cursor_] = kDigits[wrapped(kDigits.find(digits_[cursor_]), step, kDigits.size())];
    }

    // As on a calculator, the first digit typed starts a new number.
    void type_digit(std::int32_t digit) {
        if (!std::exchange(typing_, true)) digits_.assign(kSeedDigits, '0');
        if (digits_.front() == '0') digits_ = digits_.substr(1) + std::to_string(digit);
        cursor_ = kSeedDigits - 1;
    }

    void handle_pointer(const Gesture& event) {
        for (std::size_t index = 0; index < kSeedDigits; ++index) {
            const Vec2 middle = centre_of(digit_box(index));
            const Vec2 half{size_of(digit_box(index)).x / 2, 1.5f * kDigitArrowOffset};
            if (!contains(box_around(middle, half), event.pointer)) continue;
            cursor_ = index;
            if (event.kind == Gesture::Click) step_digit(event.pointer.y < middle.y ? 1 : -1);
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
