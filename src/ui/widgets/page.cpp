#include "ui/widgets/page.hpp"

#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr Box kBackButton{{6.0f, 249.0f}, {106.0f, 267.0f}};
constexpr float kPageHeadingHeight = 24.0f;
constexpr float kPageInset = 7.0f;

struct PageLayout {
    Box panel{};
    Box body{};
    Box picture{};
    Box sidebar{};
    Box rows{};
    Box help{};
};

bool has_help(const Page& page) {
    return std::any_of(page.rows.begin(), page.rows.end(),
                       [](const ListRow& row) { return !row.help.empty() || !row.cells.empty(); });
}

// The panel is as tall as its rows need, limited to the space between the heading and the footer.
PageLayout lay_out_page(const Page& page, const UiContext& ctx) {
    constexpr float kTop = kPageHeadingHeight + 4;
    constexpr float kMaxHeight = kBackButton.min.y - 3 - kTop;
    const float line = line_height(body_face(ctx));
    const float body = page.body.empty() ? 0.0f : line * page.body_lines + 4;
    const float help =
        has_help(page) ? line * (page.help_lines + (ctx.large_text() ? 1.0f : 0.0f)) + 5 : 0.0f;
    const float fixed = body + page.picture_height + help + 2 * kPageInset;
    const float wanted_rows =
        std::max(static_cast<float>(page.rows.size()), page.sidebar ? page.sidebar_rows : 0.0f);
    const float rows =
        row_height(ctx) * std::min(wanted_rows, std::floor((kMaxHeight - fixed) / row_height(ctx)));

    const float width =
        std::min(page.width * (ctx.large_text() ? 1.25f : 1.0f), render::kFrameSize.x - 12);
    const Vec2 corner =
        render::snapped({kFrameCentre.x - width / 2, kTop + (kMaxHeight - fixed - rows) / 2});
    PageLayout layout{.panel = {corner, corner + Vec2{std::floor(width), fixed + rows}}};
    const Box inside = inflated(layout.panel, -kPageInset);
    const float rows_top = inside.min.y + body + page.picture_height;
    const float rows_left = inside.min.x + (page.sidebar ? page.sidebar_width + kPageInset : 0.0f);
    layout.body = {inside.min, {inside.max.x, inside.min.y + body - 4}};
    layout.picture = {{inside.min.x, inside.min.y + body}, {inside.max.x, rows_top}};
    layout.sidebar = {{inside.min.x, rows_top},
                      {inside.min.x + page.sidebar_width, rows_top + rows}};
    layout.rows = {{rows_left, rows_top}, {inside.max.x, rows_top + rows}};
    layout.help = {{inside.min.x + 2, rows_top + rows + 5}, {inside.max.x - 2, inside.max.y + 2}};
    return layout;
}

std::vector<Hint> hints_for(const ListRow& row, const UiContext& ctx) {
    if (row.is_disabled) return {};
    if (row.on_step) return {{"horizontal", ctx.text("menu.hint.change")}};
    if (row.on_press) return {{"accept", ctx.text("menu.hint.choose")}};
    return {};
}

class PageScreen : public Screen {
public:
    PageScreen(std::function<Page(const UiContext&)> build_page, std::size_t first_selected)
        : build_page_(std::move(build_page)), list_{.selected = first_selected} {}

    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        const Page page = build_page_(ctx);
        if (event.is_cancel() || clicks_back(event)) return page.on_back;
        list_.area = lay_out_page(page, ctx).rows;
        return handle_event(list_, page.rows, event, ctx);
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        const Page page = build_page_(ctx);
        const PageLayout layout = lay_out_page(page, ctx);
        draw_page(canvas, ctx, page.heading, layout.panel);
        if (!page.body.empty())
            draw_text_block(canvas, ctx, page.body, layout.body, {.align = Align::Centre});
        if (page.picture) page.picture(canvas, layout.picture);
        if (page.sidebar) page.sidebar(canvas, layout.sidebar);

        ListWidget list = list_;
        list.area = layout.rows;
        list.centred = page.centred;
        draw_list(canvas, ctx, list, page.rows);
        if (has_help(page)) {
            const Box& help = layout.help;
            canvas.fill({{help.min.x, help.min.y - 2}, {help.max.x, help.min.y - 1}},
                        render::kSlateDark);
            draw_text_block(canvas, ctx, selected_help(list, page.rows), help,
                            aligned(kMutedText, Align::Centre));
        }
        std::vector<Hint> hints;
        if (list.selected < page.rows.size()) hints = hints_for(page.rows[list.selected], ctx);
        draw_footer(canvas, ctx, hints, page.back_text_id);
    }

private:
    std::function<Page(const UiContext&)> build_page_;
    ListWidget list_;
};

}  // namespace

std::shared_ptr<Screen> page_screen(std::function<Page(const UiContext&)> build_page,
                                    std::size_t first_selected) {
    return std::make_shared<PageScreen>(std::move(build_page), first_selected);
}

void draw_page(const Canvas& canvas, const UiContext& ctx, std::string_view heading,
               const Box& panel) {
    dim_frame(canvas, 0.55f);
    canvas.fill(translated(inflated(panel, -1.0f), {0.0f, 4.0f}),
                render::with_opacity(render::kInk, 0.5f));
    canvas.draw_nine_slice("panel", panel);
    for (const float x : {panel.min.x + 2, panel.max.x - 2})
        canvas.draw_centred({"skull_small"}, {x, panel.min.y + 1});
    draw_text_line(canvas, ctx, heading,
                   {{kPageInset, panel.min.y - kPageHeadingHeight},
                    {render::kFrameSize.x - kPageInset, panel.min.y}},
                   TextRole::Heading, aligned(kGoldText, Align::Centre));
}

void draw_footer(const Canvas& canvas, const UiContext& ctx, std::span<const Hint> hints,
                 std::string_view back_text_id) {
    const bool hovered = ctx.pointer && contains(kBackButton, *ctx.pointer);
    canvas.draw_nine_slice(hovered ? "panel.gold" : "panel", kBackButton);
    const std::array back{Hint{"back", ctx.text(back_text_id)}};
    draw_hints(canvas, ctx, back, ctx.menu_device, centre_of(kBackButton), size_of(kBackButton).x);

    const Box rest{{kBackButton.max.x, kBackButton.min.y},
                   {render::kFrameSize.x, kBackButton.max.y}};
    const float width = std::min(hints_width(canvas, ctx, hints, ctx.menu_device), size_of(rest).x);
    const Vec2 centre{std::max(kFrameCentre.x, rest.min.x + width / 2 + kPageInset),
                      centre_of(rest).y};
    draw_hints(canvas, ctx, hints, ctx.menu_device, centre, size_of(rest).x);
}

bool clicks_back(const UiEvent& event) {
    return event.kind == UiEvent::Click && contains(kBackButton, event.pointer);
}

}  // namespace gg::ui
