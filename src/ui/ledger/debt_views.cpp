#include "ui/ledger/debt_views.hpp"

#include <fmt/format.h>

#include "sim/runs/unlocks.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/ledger/paper.hpp"
#include "ui/screens/ending.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr std::int32_t kBillSlideTicks = 24;
constexpr Vec2 kBillSize{206.0f, 196.0f};
constexpr Vec2 kBillHintCentre{kFrameCentre.x, 254.0f};

// Starts fast and slows to a stop.
float slowing(float progress) {
    const float rest = 1.0f - std::clamp(progress, 0.0f, 1.0f);
    return 1.0f - rest * rest * rest;
}

render::Pose collector_pose(std::string_view action, Vec2 facing, float ms) {
    return render::facing_pose("tax_collector", action, facing, render::AtTime{ms});
}

// The items are shares of the debt, so that they add up whatever a mod makes it.
void draw_bill(const Canvas& canvas, const UiContext& ctx, Vec2 corner) {
    constexpr std::array kSharesPerMille{473, 286, 139, 64, 38};
    constexpr float kRowHeight = 15.0f;
    const Box sheet{corner, corner + kBillSize};
    const Box page = inflated(sheet, -12.0f);
    canvas.fill(translated(inflated(sheet, -1.0f), {3.0f, 4.0f}),
                render::with_opacity(render::kInk, 0.5f));
    canvas.draw_nine_slice("ledger.page", sheet);
    draw_text_line(canvas, ctx, ctx.text("bill.title"), band_of(page, 0.0f, 16.0f),
                   TextRole::Heading, aligned(kRedInkText, Align::Centre));
    draw_text_line(canvas, ctx, ctx.text("bill.to"), band_of(page, 18.0f, 10.0f), TextRole::Body,
                   aligned(kFadedInkText, Align::Centre));
    draw_paper_rule(canvas, band_of(page, 31.0f, 1.0f), kRedInk);

    const std::int64_t total = debt_of(ctx.scene().savings, ctx.rules()).total;
    std::int64_t unlisted = total;
    Box row = band_of(page, 33.0f, kRowHeight);
    for (std::size_t item = 1; item <= kSharesPerMille.size(); ++item) {
        const std::int64_t gold =
            item == kSharesPerMille.size() ? unlisted : total * kSharesPerMille[item - 1] / 1000;
        draw_paper_row(canvas, ctx, row, ctx.text(fmt::format("bill.item.{}", item)), gold);
        unlisted -= gold;
        row = translated(row, {0.0f, kRowHeight});
    }
    draw_paper_row(canvas, ctx, row, ctx.text("bill.total"), total, kRedInkText);
    draw_paper_rule(canvas, translated(row, {0.0f, 2.0f}), kRedInk);
    draw_text_block(canvas, ctx, ctx.text("bill.terms"),
                    {{page.min.x, row.max.y + 6}, page.max - Vec2{28.0f, -2.0f}}, kInkText);
    canvas.draw_centred({"bill.seal"}, page.max - Vec2{10.0f, 14.0f});
}

// Each press shows the next line, and the morning moves on with it.
class DebtPaidScreen final : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& /*ctx*/) override {
        // The key that paid is likely to be pressed again.
        constexpr float kMinSeconds = 0.7f;
        if (seconds_ < kMinSeconds) return {};
        if (event.is_cancel()) return go_back();
        if (event.kind != UiEvent::Accept && event.kind != UiEvent::Click) return {};
        if (line_ + 1 == kLines) return go_back();
        ++line_;
        seconds_ = 0.0f;
        return {PlayUiSound{"menu.accept"}};
    }

    // An online game runs on, and the others may leave for the next stop.
    Requests after_tick(const Events& /*events*/, const UiContext& ctx) override {
        const std::int32_t stop = ctx.game.run.stop;
        if (std::exchange(stop_, stop).value_or(stop) != stop) return {CloseScreen{}};
        return {};
    }

    Requests update(float seconds) override {
        seconds_ += seconds;
        return {};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        constexpr float kSecondsPerLine = 1.8f;
        constexpr Box kWords{{244.0f, 56.0f}, {466.0f, 104.0f}};
        const float step = std::min(1.0f, seconds_ / kSecondsPerLine);
        draw_dawn_landscape(canvas, (static_cast<float>(line_) + step) / kLines);
        draw_figures(canvas, ctx, step);

        draw_bill(canvas, ctx, {22.0f, 20.0f});
        draw_stamp(canvas, ctx);
        draw_text_line(canvas, ctx, ctx.text("debt.ending.title"), band_of(kWords, -30.0f, 24.0f),
                       TextRole::Heading, aligned(kGoldText, Align::Centre));
        render::TextStyle style = aligned(kPlainText, Align::Centre);
        const std::string words = ctx.text(fmt::format("debt.ending.{}", line_ + 1));
        draw_paragraph(canvas, wrap_paragraph(canvas, words, size_of(kWords).x, FontFace::Bold),
                       {centre_of(kWords).x, kWords.min.y}, style);
        const std::array hints{Hint{"accept", ctx.text("debt.ending.next")}};
        draw_hints(canvas, ctx, hints, ctx.menu_device, kBillHintCentre);
    }

private:
    static constexpr std::int32_t kLines = 3;

    // The collector leaves during the second line.
    void draw_figures(const Canvas& canvas, const UiContext& ctx, float step) const {
        constexpr Vec2 kPlayerAt{280.0f, 234.0f};
        constexpr Vec2 kCollectorAt{356.0f, 234.0f};
        constexpr float kWalk = 160.0f;
        const float ms = ctx.render_state.time_ms();
        const Player& player = ctx.own_player();
        canvas.draw(portrait_pose(player.character, player.index, "idle", ms), kPlayerAt);
        if (line_ == 0) canvas.draw(collector_pose("idle", {-1.0f, 0.0f}, ms), kCollectorAt);
        if (line_ == 1) {
            canvas.draw(collector_pose("move", {1.0f, 0.0f}, ms),
                        kCollectorAt + Vec2{kWalk * step, 0.0f});
        }
    }

    void draw_stamp(const Canvas& canvas, const UiContext& ctx) const {
        constexpr Box kStamp = box_around({125.0f, 102.0f}, {50.0f, 16.0f});
        constexpr float kFallSeconds = 0.3f;
        const float height = line_ > 0 ? 0.0f : std::max(0.0f, 1.0f - seconds_ / kFallSeconds);
        const Box box = translated(kStamp, {0.0f, -std::floor(120.0f * height)});
        canvas.draw_nine_slice("bill.stamp", box);
        draw_text_line(canvas, ctx, ctx.text("bill.paid"), inflated(box, -5.0f), TextRole::Heading,
                       {.color = render::kRed, .align = Align::Centre, .outlined = false});
    }

    std::optional<std::int32_t> stop_;
    std::int32_t line_ = 0;
    float seconds_ = 0.0f;  // since the line appeared
};

bool is_bill_due(const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    if (ctx.game.tick != 1 || !is_lodge(scene) || scene.savings.last_run) return false;
    const Debt debt = debt_of(scene.savings, ctx.rules());
    return debt.total > 0 && debt.paid == 0;
}

}  // namespace

void draw_debt_bar(const Canvas& canvas, const UiContext& ctx, const Savings& savings,
                   const Box& panel) {
    const Debt debt = debt_of(savings, ctx.rules());
    if (debt.total == 0) return;
    canvas.draw_nine_slice("panel", panel, kTranslucent);
    const Box box{panel.min + Vec2{5.0f, 4.0f}, panel.max - Vec2{6.0f, 4.0f}};
    const Vec2 middle = centre_of(box);
    const auto share = [&](std::int64_t gold) {
        return static_cast<float>(gold) / static_cast<float>(debt.total);
    };
    canvas.draw_centred({"debt_small"}, {box.min.x + 5, middle.y});
    const std::int64_t payable = std::min<std::int64_t>(savings.bank, debt.left());
    std::string_view text_id = debt.left() > 0 ? "debt.owed" : "debt.settled";
    if (payable > 0) text_id = "debt.payable";
    const float split = std::floor(std::lerp(box.min.x, box.max.x, 0.78f));
    draw_text_line(
        canvas, ctx,
        ctx.text(text_id, {{"count", ctx.number(debt.left())}, {"bank", ctx.number(payable)}}),
        {{box.min.x + 14, box.min.y}, {split - 3, box.max.y}}, TextRole::Body,
        debt.left() > 0 ? kPlainText : kGoldText);
    draw_ghost_bar(canvas, {{split, middle.y - 3}, {box.max.x, middle.y + 3}}, share(debt.paid),
                   share(debt.paid + savings.bank), render::kGold);
}

void BillOverlay::after_tick(const UiContext& ctx) {
    if (!is_visible() && !is_bill_due(ctx)) return;
    const std::vector<Player>& players = ctx.scene().players;
    const auto is_moving = [&](const Player& player) {
        return ctx.is_local(player.index) && player.controls.move != Vec2{};
    };
    // A key that is still held from the menus does not dismiss it before it has arrived.
    if (ticks_in_ == kBillSlideTicks && std::any_of(players.begin(), players.end(), is_moving))
        dismiss();
    if (ctx.game.run.stop > 0) dismiss();
    ticks_in_ = std::clamp(ticks_in_ + (is_leaving_ ? -2 : 1), 0, kBillSlideTicks);
}

void BillOverlay::draw(const Canvas& canvas, const UiContext& ctx) const {
    constexpr Vec2 kCorner{188.0f, 30.0f};
    constexpr Box kPortrait{{80.0f, 62.0f}, {176.0f, 152.0f}};
    if (!is_visible()) return;
    const float shown = slowing(fraction(ticks_in_, kBillSlideTicks));
    const float hidden = 1.0f - shown;
    dim_frame(canvas, 0.86f * shown);

    const Box portrait = translated(kPortrait, {-std::floor(kPortrait.max.x * hidden), 0.0f});
    canvas.draw_nine_slice("ledger.plate", portrait);
    canvas.draw_centred(collector_pose("idle", {1.0f, 0.0f}, ctx.render_state.time_ms()),
                        centre_of(portrait));
    draw_text_block(canvas, ctx, ctx.text("bill.greeting"), band_of(portrait, 94.0f, 44.0f),
                    aligned(kPlainText, Align::Centre));
    draw_bill(canvas, ctx, kCorner + Vec2{0.0f, std::floor(render::kFrameSize.y * hidden)});
    if (ticks_in_ < kBillSlideTicks) return;
    const std::array hints{Hint{"move", ctx.text("bill.dismiss")}};
    draw_hints(canvas, ctx, hints, ctx.devices[ctx.own_player().index],
               kBillHintCentre - Vec2{0.0f, 12.0f});
}

std::shared_ptr<Screen> debt_paid_screen() {
    return std::make_shared<DebtPaidScreen>();
}

}  // namespace gg::ui
