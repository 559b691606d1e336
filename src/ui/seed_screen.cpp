#include "ui/lettering.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"

namespace gg::ui {
namespace {

// Enough for every seed that the game picks at random, so that a good one can be played again.
constexpr std::size_t kSeedDigits = 10;
constexpr Box kSeedPanel{{80.0f, 76.0f}, {400.0f, 204.0f}};
constexpr float kDialReach = 20.0f;  // from a digit's middle to its arrows

Box digit_box(std::size_t place) {
    constexpr Vec2 kSize{26.0f, 26.0f};
    const Vec2 corner =
        kSeedPanel.min + Vec2{21.0f + (kSize.x + 2) * static_cast<float>(place), 28.0f};
    return {corner, corner + kSize};
}

// A row of wheels like a padlock's, which can also be typed into.
class SeedScreen : public Screen {
public:
    SeedScreen(std::uint64_t seed, std::function<void(std::uint64_t)> changed)
        : digits_(fmt::format("{:0{}}", seed, kSeedDigits)), changed_(std::move(changed)) {}

    Requests handle(const Gesture& gesture, const Shown& /*shown*/) override {
        if (gesture.leaves() || gesture.kind == Gesture::Accept || clicks_back(gesture))
            return go_back();
        const std::pair before{digits_, place_};
        if (gesture.is_pointer()) point(gesture);
        if (gesture.kind == Gesture::Left) place_ = wrapped(place_, -1, kSeedDigits);
        if (gesture.kind == Gesture::Right) place_ = wrapped(place_, 1, kSeedDigits);
        if (gesture.kind == Gesture::Up) dial(1);
        if (gesture.kind == Gesture::Down) dial(-1);
        if (gesture.kind == Gesture::Scroll) dial(-gesture.amount);
        if (gesture.kind == Gesture::Erase) digits_ = "0" + digits_.substr(0, kSeedDigits - 1);
        if (gesture.kind == Gesture::Digit) type(gesture.amount);
        if (before == std::pair{digits_, place_}) return {};

        changed_(std::stoull(digits_));
        return {MakeSound{"menu.move"}};
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        draw_page(canvas, shown, shown.text("setup.seed"), kSeedPanel);
        const std::size_t first_that_counts =
            std::min(digits_.find_first_not_of('0'), kSeedDigits - 1);
        for (std::size_t place = 0; place < kSeedDigits; ++place) {
            const Box box = digit_box(place);
            const bool selected = place == place_;
            view::TextStyle style = place < first_that_counts ? kGreyedText : kPlainText;
            if (selected) style = kGoldText;
            canvas.draw_frame(selected ? "panel.gold" : "panel", box);
            write_line(canvas, shown, digits_.substr(place, 1), box, Role::Heading,
                       aligned(style, Align::Centre));
            for (const Vec2 way : {Vec2{0, -1}, Vec2{0, 1}}) {
                canvas.draw({.sprite = "arrow",
                             .frame = view::Pointing{way},
                             .tint = view::with_opacity({}, selected ? 1.0f : 0.2f)},
                            centre_of(box) + way * kDialReach);
            }
        }
        const Box inside = grown(kSeedPanel, -8.0f);
        write_block(canvas, shown, shown.text("seed.words"),
                    {{inside.min.x, inside.max.y - 36}, inside.max},
                    aligned(kQuietText, Align::Centre));
        const std::array hints{Hint{"erase", shown.text("seed.erase")},
                               Hint{"accept", shown.text("join.done")}};
        draw_footer(canvas, shown, hints);
    }

private:
    void dial(std::int32_t step) {
        constexpr std::string_view kWheel = "0123456789";
        digits_[place_] = kWheel[wrapped(kWheel.find(digits_[place_]), step, kWheel.size())];
    }

    // As on a calculator, the first digit typed starts a new number.
    void type(std::int32_t digit) {
        if (!std::exchange(typing_, true)) digits_.assign(kSeedDigits, '0');
        if (digits_.front() == '0') digits_ = digits_.substr(1) + std::to_string(digit);
        place_ = kSeedDigits - 1;
    }

    void point(const Gesture& gesture) {
        for (std::size_t place = 0; place < kSeedDigits; ++place) {
            const Vec2 middle = centre_of(digit_box(place));
            const Vec2 half{size_of(digit_box(place)).x / 2, 1.5f * kDialReach};
            if (!contains(box_around(middle, half), gesture.pointer)) continue;
            place_ = place;
            if (gesture.kind == Gesture::Click) dial(gesture.pointer.y < middle.y ? 1 : -1);
        }
    }

    std::string digits_;
    std::function<void(std::uint64_t)> changed_;
    std::size_t place_ = kSeedDigits - 1;
    bool typing_ = false;
};

}  // namespace

std::shared_ptr<Screen> seed_screen(std::uint64_t seed,
                                    std::function<void(std::uint64_t)> changed) {
    return std::make_shared<SeedScreen>(seed, std::move(changed));
}

}  // namespace gg::ui
