#include "ui/page.hpp"

#include "ui/lettering.hpp"

namespace gg::ui {
namespace {

constexpr Box kBackButton{{6.0f, 249.0f}, {106.0f, 267.0f}};
constexpr float kHeadingHeight = 24.0f;
constexpr float kPageInset = 7.0f;
constexpr float kAsideWidth = 124.0f;

struct PageLayout {
    Box panel{};
    Box words{};
    Box aside{};
    Box rows{};
    Box help{};
};

bool has_help(const Page& page) {
    return std::any_of(page.rows.begin(), page.rows.end(),
                       [](const Row& row) { return !row.help.empty() || !row.cells.empty(); });
}

// As tall as its rows need, up to the room between the heading and the footer.
PageLayout lay_out(const Page& page, const Shown& shown) {
    constexpr float kTop = kHeadingHeight + 4;
    constexpr float kRoom = kBackButton.min.y - 3 - kTop;
    constexpr float kLeastBesideAside = 6.0f;  // rows
    const float line = line_height(body_face(shown));
    const float words = page.words.empty() ? 0.0f : line * page.word_lines + 4;
    const float help = has_help(page) ? line * (shown.large_text() ? 3.0f : 2.0f) + 5 : 0.0f;
    const float fixed = words + help + 2 * kPageInset;
    const float wanted =
        std::max(static_cast<float>(page.rows.size()), page.aside ? kLeastBesideAside : 0.0f);
    const float rows =
        row_height(shown) * std::min(wanted, std::floor((kRoom - fixed) / row_height(shown)));

    const float width =
        std::min(page.width * (shown.large_text() ? 1.25f : 1.0f), view::kFrameSize.x - 12);
    const Vec2 corner =
        view::snapped({kFrameCentre.x - width / 2, kTop + (kRoom - fixed - rows) / 2});
    PageLayout layout{.panel = {corner, corner + Vec2{std::floor(width), fixed + rows}}};
    const Box inside = grown(layout.panel, -kPageInset);
    const float rows_top = inside.min.y + words;
    const float rows_left = inside.min.x + (page.aside ? kAsideWidth + kPageInset : 0.0f);
    layout.words = {inside.min, {inside.max.x, rows_top - 4}};
    layout.aside = {{inside.min.x, rows_top}, {inside.min.x + kAsideWidth, rows_top + rows}};
    layout.rows = {{rows_left, rows_top}, {inside.max.x, rows_top + rows}};
    layout.help = {{inside.min.x + 2, rows_top + rows + 5}, {inside.max.x - 2, inside.max.y + 2}};
    return layout;
}

std::vector<Hint> hints_for(const Row& row, const Shown& shown) {
    if (row.turn) return {{"horizontal", shown.text("menu.hint.change")}};
    if (row.press) return {{"accept", shown.text("menu.hint.choose")}};
    return {};
}

class PageScreen : public Screen {
public:
    PageScreen(std::function<Page(const Shown&)> describe, std::size_t first_selected)
        : describe_(std::move(describe)), list_{.selected = first_selected} {}

    Requests handle(const Gesture& gesture, const Shown& shown) override {
        if (gesture.leaves() || clicks_back(gesture)) return go_back();
        const Page page = describe_(shown);
        list_.area = lay_out(page, shown).rows;
        return operate(list_, page.rows, gesture, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        const Page page = describe_(shown);
        const PageLayout layout = lay_out(page, shown);
        draw_page(canvas, shown, page.heading, layout.panel);
        if (!page.words.empty())
            write_block(canvas, shown, page.words, layout.words, {.align = Align::Centre});
        if (page.aside) page.aside(canvas, layout.aside);

        List list = list_;
        list.area = layout.rows;
        list.centred = page.centred;
        draw_list(canvas, shown, list, page.rows);
        if (has_help(page)) {
            const Box& help = layout.help;
            canvas.fill({{help.min.x, help.min.y - 2}, {help.max.x, help.min.y - 1}},
                        view::kSlateDark);
            write_block(canvas, shown, help_for(list, page.rows), help,
                        aligned(kQuietText, Align::Centre));
        }
        std::vector<Hint> hints;
        if (list.selected < page.rows.size()) hints = hints_for(page.rows[list.selected], shown);
        draw_footer(canvas, shown, hints);
    }

private:
    std::function<Page(const Shown&)> describe_;
    List list_;
};

}  // namespace

std::shared_ptr<Screen> page_screen(std::function<Page(const Shown&)> describe,
                                    std::size_t first_selected) {
    return std::make_shared<PageScreen>(std::move(describe), first_selected);
}

void draw_page(const Canvas& canvas, const Shown& shown, std::string_view heading,
               const Box& panel) {
    dim_frame(canvas, 0.55f);
    canvas.fill(moved(grown(panel, -1.0f), {0.0f, 4.0f}), view::with_opacity(view::kInk, 0.5f));
    canvas.draw_frame("panel", panel);
    for (const float x : {panel.min.x + 2, panel.max.x - 2})
        canvas.draw_centred({"skull_small"}, {x, panel.min.y + 1});
    write_line(canvas, shown, heading,
               {{kPageInset, panel.min.y - kHeadingHeight},
                {view::kFrameSize.x - kPageInset, panel.min.y}},
               Role::Heading, aligned(kGoldText, Align::Centre));
}

void draw_footer(const Canvas& canvas, const Shown& shown, std::span<const Hint> hints) {
    const bool pointed = shown.pointer && contains(kBackButton, *shown.pointer);
    canvas.draw_frame(pointed ? "panel.gold" : "panel", kBackButton);
    const std::array back{Hint{"back", shown.text("menu.back_button")}};
    draw_hints(canvas, shown, back, shown.menu_device, centre_of(kBackButton),
               size_of(kBackButton).x);

    const Box rest{{kBackButton.max.x, kBackButton.min.y}, {view::kFrameSize.x, kBackButton.max.y}};
    const float width =
        std::min(hints_width(canvas, shown, hints, shown.menu_device), size_of(rest).x);
    const Vec2 centre{std::max(kFrameCentre.x, rest.min.x + width / 2 + kPageInset),
                      centre_of(rest).y};
    draw_hints(canvas, shown, hints, shown.menu_device, centre, size_of(rest).x);
}

bool clicks_back(const Gesture& gesture) {
    return gesture.kind == Gesture::Click && contains(kBackButton, gesture.pointer);
}

}  // namespace gg::ui
