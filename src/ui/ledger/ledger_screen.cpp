#include "ui/ledger/ledger_screen.hpp"

#include <fmt/format.h>

#include "sim/runs/unlocks.hpp"
#include "ui/ledger/ledger_pages.hpp"
#include "ui/ledger/paper.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr Box kLedgerCover{{5.0f, 20.0f}, {475.0f, 247.0f}};
constexpr Box kLeftSheet{{10.0f, 24.0f}, {241.0f, 242.0f}};
constexpr Box kRightSheet{{239.0f, 24.0f}, {470.0f, 242.0f}};
constexpr Box kLeftPage = inflated(kLeftSheet, -9.0f);
constexpr Box kRightPage = inflated(kRightSheet, -9.0f);
constexpr float kLedgerHeadingHeight = 14.0f;
constexpr Box kEntryArea{{kLeftPage.min.x, kLeftPage.min.y + kLedgerHeadingHeight + 3},
                         {kLeftPage.max.x, kLeftPage.max.y + 2}};
constexpr auto kLedgerTabCount = static_cast<std::int32_t>(kLedgerTabNames.size());

// The cells of the left page.
struct EntryGrid {
    std::int32_t columns = 1;
    std::int32_t rows = 1;  // that are visible at once

    // `place` counts from the first visible cell.
    Box cell(std::int32_t place) const {
        const Vec2 size{std::floor(size_of(kEntryArea).x / static_cast<float>(columns)),
                        std::floor(size_of(kEntryArea).y / static_cast<float>(rows))};
        const std::int32_t row = place / columns;
        const Vec2 corner = kEntryArea.min + Vec2{size.x * static_cast<float>(place % columns),
                                                  size.y * static_cast<float>(row)};
        return {corner, corner + size};
    }
};

// In the order of LedgerTab.
constexpr std::array<EntryGrid, kLedgerTabNames.size()> kEntryGrids{
    {{6, 5}, {6, 5}, {3, 2}, {8, 7}, {6, 5}, {4, 4}, {1, 1}}};

Box ledger_tab_box(std::int32_t tab) {
    constexpr float kWidth = 66.0f;
    const Vec2 corner{9.0f + kWidth * static_cast<float>(tab), 5.0f};
    return {corner, corner + Vec2{kWidth - 1, 18.0f}};
}

void draw_ledger_heading(const Canvas& canvas, const UiContext& ctx, const Box& page,
                         std::string_view text) {
    const Box heading = band_of(page, -1.0f, kLedgerHeadingHeight);
    draw_text_line(canvas, ctx, text, band_of(heading, 0.0f, kLedgerHeadingHeight - 2),
                   TextRole::Label, aligned(kRedInkText, Align::Centre));
    draw_paper_rule(canvas, heading, kRedInk);
}

// A picture that is too large loses its feet and its sides.
void draw_entry_picture(const Canvas& canvas, const LedgerEntry& entry, const Box& box, float ms) {
    render::Pose pose = entry.picture;
    pose.frame = render::AtTime{ms};
    if (!entry.is_found) {
        pose.silhouette = true;
        pose.tint = render::kBoneShade;
    }
    const Box bounds = canvas.sprite_bounds(pose, {});
    const float y = std::max(centre_of(box).y - centre_of(bounds).y, box.min.y - bounds.min.y);
    canvas.draw_clipped(pose, {centre_of(box).x - centre_of(bounds).x, y}, box);
}

// Draws the picture on a plate of its own size.
void draw_entry_plate(const Canvas& canvas, const UiContext& ctx, const LedgerEntry& entry) {
    constexpr Box kRoom = band_of(kRightPage, 17.0f, 90.0f);
    constexpr float kMargin = 12.0f;
    const Vec2 size = size_of(canvas.sprite_bounds(entry.picture, {}));
    const Vec2 half{std::floor(std::max(size.x, size.y) / 2) + kMargin,
                    std::min(std::floor(size.y / 2) + kMargin, size_of(kRoom).y / 2)};
    const Box plate = box_around(render::snapped(centre_of(kRoom)), half);
    canvas.draw_nine_slice("ledger.cell", inflated(plate, 2.0f));
    if (entry.is_found) canvas.draw_nine_slice("ledger.plate", plate);
    draw_entry_picture(canvas, entry, inflated(plate, -2.0f), ctx.render_state.time_ms());
}

// The page has room for the larger face, unless the text is long.
void draw_entry_description(const Canvas& canvas, const UiContext& ctx, const LedgerEntry& entry) {
    const Box box = band_of(kRightPage, 112.0f, entry.progress ? 44.0f : 68.0f);
    const render::TextStyle style = aligned(kInkText, Align::Centre);
    const Paragraph bold =
        wrap_paragraph(canvas, entry.description, size_of(box).x, FontFace::Bold);
    if (bold.size.y <= size_of(box).y) {
        draw_paragraph(canvas, bold, {centre_of(box).x, box.min.y + 2}, style);
    } else {
        draw_text_block(canvas, ctx, entry.description, box, style);
    }
}

void draw_entry_page(const Canvas& canvas, const UiContext& ctx, const LedgerEntry& entry) {
    constexpr Box kBar = box_around(centre_of(band_of(kRightPage, 172.0f, 7.0f)), {66.5f, 3.5f});
    draw_ledger_heading(canvas, ctx, kRightPage, entry.name);
    draw_entry_plate(canvas, ctx, entry);
    draw_entry_description(canvas, ctx, entry);
    if (entry.progress) {
        draw_text_line(canvas, ctx,
                       ctx.text("ledger.count", {{"count", ctx.number(entry.progress->value)},
                                                 {"total", ctx.number(entry.progress->needed)}}),
                       band_of(kRightPage, 159.0f, 11.0f), TextRole::Body,
                       aligned(kFadedInkText, Align::Centre));
        draw_bar(canvas, kBar, entry.progress->ratio(), render::kGold);
    }
    if (entry.note.empty()) return;
    draw_paper_rule(canvas, band_of(kRightPage, 184.0f, 1.0f));
    draw_text_line(canvas, ctx, entry.note, band_of(kRightPage, 187.0f, 13.0f), TextRole::Body,
                   aligned(kRedInkText, Align::Centre));
}

void draw_records_page(const Canvas& canvas, const UiContext& ctx, const Box& page,
                       std::string_view heading_id, std::span<const LedgerRecord> records) {
    constexpr float kRowHeight = 16.0f;
    draw_ledger_heading(canvas, ctx, page, ctx.text(heading_id));
    Box row = band_of(page, kLedgerHeadingHeight + 3, kRowHeight);
    for (const LedgerRecord& record : records) {
        draw_paper_row(canvas, ctx, row, record.label, record.value);
        row = translated(row, {0.0f, kRowHeight});
    }
}

class LedgerScreen final : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        if (event.is_cancel() || clicks_back(event)) return go_back();
        const std::pair before{tab_, selected_};
        const auto count = static_cast<std::int32_t>(ledger_entries(tab(), ctx).size());
        if (event.kind == UiEvent::Page) turn_to(tab_ + event.amount);
        if (event.kind == UiEvent::Scroll) move_by_rows(event.amount, count);
        if (event.kind == UiEvent::Up) move_by_rows(-1, count);
        if (event.kind == UiEvent::Down) move_by_rows(1, count);
        if (event.kind == UiEvent::Left) move_along_row(-1, count);
        if (event.kind == UiEvent::Right) move_along_row(1, count);
        if (event.is_pointer()) point_at(event, count);
        if (before == std::pair{tab_, selected_}) return {};
        return {PlayUiSound{before.first == tab_ ? "menu.move" : "ledger.page"}};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        dim_frame(canvas, 0.7f);
        draw_tabs(canvas, ctx);
        canvas.draw_nine_slice("ledger.cover", kLedgerCover);
        canvas.draw_nine_slice("ledger.page", kLeftSheet);
        canvas.draw_nine_slice("ledger.page", kRightSheet);
        if (tab() == LedgerTab::Records) {
            draw_records_page(canvas, ctx, kLeftPage, "ledger.bests", ledger_bests(ctx));
            draw_records_page(canvas, ctx, kRightPage, "ledger.totals", ledger_totals(ctx));
        } else {
            const std::vector<LedgerEntry> entries = ledger_entries(tab(), ctx);
            draw_ledger_heading(canvas, ctx, kLeftPage, summary(entries, ctx));
            draw_grid(canvas, ctx, entries);
            if (selected_ < std::ssize(entries)) draw_entry_page(canvas, ctx, entries[selected_]);
        }
        const std::array hints{Hint{"page", ctx.text("ledger.turn")}};
        draw_footer(canvas, ctx, hints);
    }

private:
    LedgerTab tab() const { return static_cast<LedgerTab>(tab_); }
    const EntryGrid& grid() const { return kEntryGrids[tab_]; }
    std::int32_t first_visible() const { return first_row_ * grid().columns; }
    std::int32_t end_of_visible(std::int32_t count) const {
        return std::min(count, first_visible() + grid().columns * grid().rows);
    }

    void turn_to(std::int32_t next) {
        tab_ = (next % kLedgerTabCount + kLedgerTabCount) % kLedgerTabCount;
        selected_ = 0;
        first_row_ = 0;
    }

    void move_by_rows(std::int32_t rows, std::int32_t count) {
        const std::int32_t columns = grid().columns;
        const std::int32_t row = selected_ / columns + rows;
        if (row < 0 || row * columns >= count) return;
        selected_ = std::min(selected_ + rows * columns, count - 1);
        first_row_ = std::clamp(first_row_, row - grid().rows + 1, row);
    }

    // Moving off the side of the grid turns the page.
    void move_along_row(std::int32_t step, std::int32_t count) {
        const std::int32_t column = selected_ % grid().columns + step;
        if (column < 0 || column >= grid().columns || selected_ + step >= count) {
            turn_to(tab_ + step);
        } else {
            selected_ += step;
        }
    }

    void point_at(const UiEvent& event, std::int32_t count) {
        for (std::int32_t index = first_visible(); index < end_of_visible(count); ++index) {
            if (contains(grid().cell(index - first_visible()), event.pointer)) selected_ = index;
        }
        if (event.kind != UiEvent::Click) return;
        for (std::int32_t each = 0; each < kLedgerTabCount; ++each) {
            if (contains(ledger_tab_box(each), event.pointer)) turn_to(each);
        }
    }

    std::string summary(std::span<const LedgerEntry> entries, const UiContext& ctx) const {
        if (tab() == LedgerTab::Debt) {
            const std::int64_t left = debt_of(ctx.menu_data->savings, ctx.rules()).left();
            return ctx.text_with_count(left > 0 ? "debt.owed" : "debt.settled", left);
        }
        const auto found =
            std::count_if(entries.begin(), entries.end(), std::mem_fn(&LedgerEntry::is_found));
        return ctx.text("ledger.count", {{"count", std::to_string(found)},
                                         {"total", std::to_string(entries.size())}});
    }

    // The open tab stands higher than the others.
    void draw_tabs(const Canvas& canvas, const UiContext& ctx) const {
        for (std::int32_t each = 0; each < kLedgerTabCount; ++each) {
            const bool is_open = each == tab_;
            Box box = ledger_tab_box(each);
            if (is_open) box.min.y -= 3;
            canvas.draw_nine_slice(is_open ? "ledger.page" : "ledger.cover", box);
            draw_text_line(canvas, ctx, ctx.text(fmt::format("ledger.{}", kLedgerTabNames[each])),
                           {box.min + Vec2{3.0f, 3.0f}, box.max - Vec2{3.0f, 3.0f}}, TextRole::Body,
                           aligned(is_open ? kRedInkText : kPlainText, Align::Centre));
        }
    }

    void draw_grid(const Canvas& canvas, const UiContext& ctx,
                   std::span<const LedgerEntry> entries) const {
        const auto count = static_cast<std::int32_t>(entries.size());
        for (std::int32_t index = first_visible(); index < end_of_visible(count); ++index) {
            const Box cell = inflated(grid().cell(index - first_visible()), -1.0f);
            const bool is_selected = index == selected_;
            canvas.draw_nine_slice(entries[index].is_found ? "ledger.plate" : "ledger.cell", cell);
            draw_entry_picture(canvas, entries[index], inflated(cell, -1.0f),
                               is_selected ? ctx.render_state.time_ms() : 0.0f);
        }
        if (selected_ < count) {
            canvas.draw_nine_slice("ledger.cursor",
                                   inflated(grid().cell(selected_ - first_visible()), 1.0f));
        }
        draw_scroll_bar(canvas, count);
    }

    void draw_scroll_bar(const Canvas& canvas, std::int32_t count) const {
        const std::int32_t rows = (count + grid().columns - 1) / grid().columns;
        if (rows <= grid().rows) return;
        constexpr Box kTrack{{kEntryArea.max.x, kEntryArea.min.y},
                             {kEntryArea.max.x + 2, kEntryArea.max.y}};
        const float height = size_of(kTrack).y;
        canvas.fill(kTrack, render::kBoneShade);
        canvas.fill(band_of(kTrack, height * fraction(first_row_, rows),
                            height * fraction(grid().rows, rows)),
                    kRedInk);
    }

    std::int32_t tab_ = 0;
    std::int32_t selected_ = 0;
    std::int32_t first_row_ = 0;
};

}  // namespace

std::shared_ptr<Screen> ledger_screen() {
    return std::make_shared<LedgerScreen>();
}

}  // namespace gg::ui
