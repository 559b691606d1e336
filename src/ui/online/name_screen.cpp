#include "core/text.hpp"
#include "ui/online/online_screens.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr Box kNamePanel{{74.0f, 68.0f}, {406.0f, 216.0f}};
constexpr Box kNameField{{84.0f, 78.0f}, {396.0f, 104.0f}};
// The fonts have only capitals.
constexpr std::string_view kNameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
constexpr std::size_t kNameColumns = 13;

// The keys are numbered row by row. These three share the row below the letters.
constexpr std::size_t kSpaceKey = kNameLetters.size();
constexpr std::size_t kEraseKey = kSpaceKey + 1;
constexpr std::size_t kDoneKey = kSpaceKey + 2;
constexpr std::array kWideKeyTextIds{"online.name.space", "seed.erase", "join.done"};

Box name_key_box(std::size_t key) {
    constexpr Vec2 kCorner{84.0f, 112.0f};
    const std::size_t row = key / kNameColumns;
    const Vec2 pitch{key < kSpaceKey ? 24.0f : 104.0f, 24.0f};
    const Vec2 corner = kCorner + Vec2{pitch.x * static_cast<float>(key % kNameColumns),
                                       pitch.y * static_cast<float>(row)};
    return inflated({corner, corner + pitch}, -1.0f);
}

std::optional<std::size_t> name_key_at(Vec2 point) {
    for (std::size_t key = 0; key <= kDoneKey; ++key) {
        if (contains(inflated(name_key_box(key), 1.0f), point)) return key;
    }
    return std::nullopt;
}

// Returns the key beside `key`. The rows and the columns wrap round.
std::size_t next_name_key(std::size_t key, UiEvent::EventKind direction) {
    constexpr std::size_t kRows = kSpaceKey / kNameColumns + 1;
    const std::int32_t step = direction == UiEvent::Left || direction == UiEvent::Up ? -1 : 1;
    const std::size_t column = key % kNameColumns;
    if (direction == UiEvent::Left || direction == UiEvent::Right)
        return key - column +
               wrap_index(column, step, key < kSpaceKey ? kNameColumns : kWideKeyTextIds.size());
    const Box row = name_key_box(wrap_index(key / kNameColumns, step, kRows) * kNameColumns);
    return name_key_at({centre_of(name_key_box(key)).x, centre_of(row).y}).value_or(key);
}

// Edits the name by typing, or with keys on the screen. Every way of closing it keeps the name.
class NameScreen : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        // W, E, P and the like also work menus, but here they only type.
        if (event.is_typing) return {};
        if (event.is_cancel() || clicks_back(event)) return finish(ctx);
        if (event.kind == UiEvent::Erase) return erase(ctx);
        if (event.kind == UiEvent::Accept) return press(ctx);
        if (event.is_direction()) return select(next_name_key(selected_, event.kind));
        if (event.kind == UiEvent::Text) {
            selected_ = kDoneKey;
            return type(static_cast<char32_t>(event.amount), ctx);
        }
        const std::optional<std::size_t> key = name_key_at(event.pointer);
        if (!event.is_pointer() || !key) return {};
        const Requests moved = select(*key);
        return event.kind == UiEvent::Click ? press(ctx) : moved;
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        draw_page(canvas, ctx, ctx.text("online.name"), kNamePanel);
        draw_field(canvas, ctx);
        for (std::size_t key = 0; key <= kDoneKey; ++key) {
            const Box box = name_key_box(key);
            const std::string label = key < kSpaceKey ? std::string(1, kNameLetters[key])
                                                      : ctx.text(kWideKeyTextIds[key - kSpaceKey]);
            canvas.draw_nine_slice(key == selected_ ? "panel.gold" : "panel", box);
            draw_text_line(canvas, ctx, label, inflated(box, -2.0f), TextRole::Label,
                           aligned(key == selected_ ? kGoldText : kPlainText, Align::Centre));
        }
        const std::array hints{Hint{"erase", ctx.text("seed.erase")},
                               Hint{"accept", ctx.text("menu.hint.choose")}};
        draw_footer(canvas, ctx, hints);
    }

    bool captures_text() const override { return true; }

private:
    std::string name(const UiContext& ctx) const {
        return edited_.value_or(net::clean_name(ctx.settings->name));
    }

    void draw_field(const Canvas& canvas, const UiContext& ctx) const {
        const std::string text = name(ctx);
        const Vec2 at{kNameField.min.x + 8, kNameField.min.y + 6};
        const int scale =
            2 * canvas.text_width(text, FontFace::Bold) < size_of(kNameField).x - 20 ? 2 : 1;
        canvas.fill(kNameField, render::kSlate);
        canvas.fill(inflated(kNameField, -1.0f), render::kInk);
        const float width = canvas.draw_text(
            text, at, {.color = render::kGold, .face = FontFace::Bold, .scale = scale});
        canvas.fill({at + Vec2{width + 2, -1.0f}, at + Vec2{width + 4, 15.0f}}, render::kBone);
        if (text.empty()) {
            draw_text_line(canvas, ctx, ctx.text("online.name.prompt"),
                           {kNameField.min + Vec2{18.0f, 0.0f}, kNameField.max}, TextRole::Body,
                           kMutedText);
        }
    }

    Requests select(std::size_t key) {
        if (std::exchange(selected_, key) == key) return {};
        return {PlayUiSound{"menu.move"}};
    }

    Requests press(const UiContext& ctx) {
        if (selected_ == kDoneKey) return finish(ctx);
        if (selected_ == kEraseKey) return erase(ctx);
        return type(selected_ == kSpaceKey ? U' ' : static_cast<char32_t>(kNameLetters[selected_]),
                    ctx);
    }

    Requests type(char32_t character, const UiContext& ctx) {
        std::string longer = name(ctx);
        append_utf8(longer, character);
        // A space at the end is kept for now, since another word may follow.
        const bool is_allowed =
            character == U' ' ? longer.size() > 1 : net::clean_name(longer) == longer;
        if (!is_allowed || decode_utf8(longer).size() > net::kMaxNameLength)
            return {PlayUiSound{"menu.refuse"}};
        edited_ = std::move(longer);
        return {PlayUiSound{"menu.move"}};
    }

    Requests erase(const UiContext& ctx) {
        std::u32string characters = decode_utf8(name(ctx));
        if (characters.empty()) return {};
        characters.pop_back();
        std::string shorter;
        for (const char32_t character : characters) append_utf8(shorter, character);
        edited_ = std::move(shorter);
        return {PlayUiSound{"menu.back"}};
    }

    Requests finish(const UiContext& ctx) const {
        ChangeSettings change{*ctx.settings};
        change.settings.name = net::clean_name(name(ctx));
        return {PlayUiSound{"menu.accept"}, change, CloseScreen{}};
    }

    std::optional<std::string> edited_;  // none until the first change
    std::size_t selected_ = 0;
};

}  // namespace

std::shared_ptr<Screen> name_screen() {
    return std::make_shared<NameScreen>();
}

}  // namespace gg::ui
