#include "ui/shift/market_panel.hpp"

#include "render/run_icons.hpp"
#include "sim/loot/goods.hpp"
#include "sim/loot/pile.hpp"
#include "sim/object_info.hpp"
#include "sim/runs/progression.hpp"
#include "ui/hud/hud.hpp"
#include "ui/run/job_hud.hpp"
#include "ui/run/run_text.hpp"
#include "ui/shift/next_unlock.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr float kMarketLeft = 24.0f;
constexpr float kMarketRight = 456.0f;
constexpr float kMarketInset = 5.0f;
constexpr float kGoodRowHeight = 32.0f;
constexpr float kGoldRowHeight = 60.0f;
constexpr float kReminderHeight = 13.0f;
constexpr float kDoneRowHeight = 26.0f;

std::string what_gold_buys(const UiContext& ctx, std::int32_t gold) {
    const Tuning& tuning = ctx.rules().tuning;
    const std::int32_t pieces = pieces_supplied(gold, ctx.rules());
    std::string_view size = name_in(kVolleyTierNames, tier_of(pieces, tuning));
    if (pieces == tuning.shovel.stake) size = "full";
    if (pieces == 0) size = "nothing";
    return ctx.text_with_count(fmt::format("market.buys.{}", size), pieces);
}

// Returns what the bank receives, which depends on the difficulty.
std::int64_t deposit_of(const UiContext& ctx, const MarketChoice& choice) {
    if (!current_stop(ctx.game).banks) return 0;
    const double gold = gold_after_sales(ctx, choice) - gold_to_keep(ctx, choice);
    return static_cast<std::int64_t>(gold * difficulty_of(ctx.game, ctx.rules()).bank);
}

void draw_sell_switch(const Canvas& canvas, const UiContext& ctx, const Box& box, bool sells) {
    const float middle = centre_of(box).x;
    for (const bool is_sell : {false, true}) {
        const Box half =
            is_sell ? Box{{middle, box.min.y}, box.max} : Box{box.min, {middle, box.max.y}};
        const bool is_on = is_sell == sells;
        canvas.fill(half, render::kInk);
        canvas.fill(inflated(half, -1.0f), is_on ? render::kGold : render::kSlateDark);
        draw_text_line(canvas, ctx, ctx.text(is_sell ? "market.sell" : "market.keep"),
                       inflated(half, -2.0f), TextRole::Label,
                       {.color = is_on ? render::kInk : render::kStone,
                        .align = Align::Centre,
                        .outlined = false});
    }
}

void draw_good_row(const Canvas& canvas, const UiContext& ctx, const MarketChoice& choice,
                   const MarketRow& row) {
    constexpr float kPriceWidth = 80.0f;
    const Rules& rules = ctx.rules();
    const Stack& good = ctx.scene().players[choice.player].goods[row.slot];
    const Box tile = box_around({row.box.min.x + 28, centre_of(row.box).y}, 10.0f);
    draw_icon_tile(canvas, tile);
    canvas.draw_centred(ctx.icon_of(good), centre_of(tile));

    const float top = row.box.min.y + 2;
    const float text_left = tile.max.x + 5;
    const float price_right = row.control.min.x - 6;
    const float price_left = price_right - kPriceWidth;
    draw_text_line(canvas, ctx, item_name(rules, good.item),
                   {{text_left, top}, {price_left, top + 11}}, TextRole::Label, kPlainText);
    draw_text_block(canvas, ctx, item_description(rules, good.item),
                    {{text_left, top + 11}, {price_left, top + 27}}, kMutedText);

    const Box price{{price_left, top + 2}, {price_right - 12, top + 15}};
    draw_text_line(canvas, ctx, std::to_string(good_price(good, rules)), price, TextRole::Label,
                   aligned(kGoldText, Align::Right));
    canvas.draw_centred(ctx.icon_of(rules.tuning.supplies.coin),
                        {price_right - 4, centre_of(price).y});
    const std::int32_t gain = good.data.price_gain;
    draw_text_line(canvas, ctx,
                   ctx.text_with_count(gain > 0 ? "market.gain" : "market.no_gain", gain),
                   {{price_left, price.max.y}, {price_right, price.max.y + 9}}, TextRole::Body,
                   {.color = gain > 0 ? render::kRot : render::kStone, .align = Align::Right});
    draw_sell_switch(canvas, ctx, row.control, choice.sells[row.slot]);
}

void draw_gold_row(const Canvas& canvas, const UiContext& ctx, const MarketChoice& choice,
                   const MarketRow& row) {
    const std::int32_t kept = gold_to_keep(ctx, choice);
    const std::int32_t banked = gold_after_sales(ctx, choice) - kept;
    const Box& track = row.control;
    const float middle = centre_of(track).y;
    const Box keep_box{{row.box.min.x + 43, middle - 7}, {track.min.x - 6, middle + 7}};
    const Box bank_box{{track.max.x + 6, middle - 7}, {row.box.max.x - 32, middle + 7}};
    canvas.draw_centred({"shovel"}, {row.box.min.x + 28, middle});
    canvas.draw_centred({"bank"}, {row.box.max.x - 19, middle});
    draw_text_line(canvas, ctx, ctx.text_with_count("market.kept", kept), keep_box, TextRole::Label,
                   kGoldText);
    draw_text_line(canvas, ctx, ctx.text_with_count("market.banked", banked), bank_box,
                   TextRole::Label, {.color = render::kSpectre, .align = Align::Right});
    if (const std::int64_t deposit = deposit_of(ctx, choice); deposit != banked) {
        draw_text_line(canvas, ctx, ctx.text_with_count("market.bank_bonus", deposit),
                       {bank_box.min + Vec2{-40.0f, 10.0f}, bank_box.max + Vec2{0.0f, 10.0f}},
                       TextRole::Body, aligned(kMutedText, Align::Right));
    }

    // The knob divides the gold: what is left of it is kept, and the rest is banked.
    const float knob = std::lerp(track.min.x + 1, track.max.x - 1, choice.keep_share);
    draw_bar(canvas, track, 1.0f, render::kSpectre);
    if (knob > track.min.x + 1)
        draw_bar(canvas, {track.min, {knob + 1, track.max.y}}, 1.0f, render::kAmber);
    canvas.draw_centred({"slider.knob"}, {knob, middle});

    const Box line{{row.box.min.x + 6, row.box.min.y + 31},
                   {row.box.max.x - 6, row.box.min.y + 42}};
    draw_text_line(canvas, ctx, what_gold_buys(ctx, kept), line, TextRole::Body,
                   aligned(kPlainText, Align::Centre));
    draw_text_line(canvas, ctx, ctx.text("market.risk"), translated(line, {0.0f, 11.0f}),
                   TextRole::Body, aligned(kMutedText, Align::Centre));
}

struct MarketReminder {
    render::Pose icon;
    std::string text;
    Color color = render::kAmber;
};

// These name what is still on offer, while there is time to turn back for it.
std::vector<MarketReminder> market_reminders(const UiContext& ctx) {
    const Rules& rules = ctx.rules();
    std::vector<MarketReminder> reminders;
    if (awaits_relic_choice(ctx.scene()))
        reminders.push_back({{"mark.failed"}, ctx.text("market.no_relic")});
    if (awaits_job_choice(ctx.scene()))
        reminders.push_back({{"mark.failed"}, ctx.text("market.no_job")});
    if (const std::optional<JobOffer>& offer = ctx.scene().next_job)
        reminders.push_back({render::job_icon(rules, offer->job),
                             ctx.text("market.job", {{"name", job_name(rules, offer->job)},
                                                     {"prize", prize_label(offer->prize, rules)}}),
                             render::kBone});
    return reminders;
}

// Draws as many as `box` has room for.
void draw_market_reminders(const Canvas& canvas, const UiContext& ctx, const Box& box) {
    constexpr float kIconWidth = 16.0f;
    Box line{box.min, {box.max.x, box.min.y + kReminderHeight}};
    for (const MarketReminder& reminder : market_reminders(ctx)) {
        if (line.max.y > box.max.y) break;
        canvas.draw_centred(reminder.icon, {line.min.x + kIconWidth / 2, centre_of(line).y});
        draw_text_line(canvas, ctx, reminder.text,
                       {line.min + Vec2{kIconWidth + 7, 0.0f}, line.max}, TextRole::Body,
                       {.color = reminder.color});
        line = translated(line, {0.0f, kReminderHeight});
    }
}

void draw_done_row(const Canvas& canvas, const UiContext& ctx, const MarketChoice& choice,
                   const MarketRow& row, bool is_selected) {
    const Box& button = row.control;
    draw_market_reminders(canvas, ctx,
                          {row.box.min + Vec2{20.0f, 2.0f}, {button.max.x, button.min.y}});
    if (current_stop(ctx.game).banks) {
        draw_next_unlock(canvas, ctx,
                         {{row.box.min.x + 18, button.min.y}, {row.box.min.x + 250, button.max.y}},
                         deposit_of(ctx, choice));
    }
    canvas.draw_nine_slice(is_selected ? "panel.gold" : "panel", button);
    draw_text_line(canvas, ctx, ctx.text("market.done"), inflated(button, -4.0f), TextRole::Label,
                   aligned(is_selected ? kGoldText : kPlainText, Align::Centre));
    if (is_selected) draw_selection_mark(canvas, ctx, {button.min.x + 10, centre_of(button).y});
}

}  // namespace

std::int32_t gold_after_sales(const UiContext& ctx, const MarketChoice& choice) {
    const Player& player = ctx.scene().players[choice.player];
    std::int64_t gold = gold_in_hand(player);
    for (std::size_t slot = 0; slot < kGoodSlots; ++slot) {
        if (choice.sells[slot]) gold += good_price(player.goods[slot], ctx.rules());
    }
    return static_cast<std::int32_t>(
        std::min<std::int64_t>(gold, ctx.rules().tuning.taking.max_coins));
}

std::int32_t gold_to_keep(const UiContext& ctx, const MarketChoice& choice) {
    return static_cast<std::int32_t>(
        std::lround(double{choice.keep_share} * gold_after_sales(ctx, choice)));
}

std::vector<MarketRow> market_rows(const UiContext& ctx, PlayerIndex player) {
    std::vector<MarketRow> rows;
    float y = 0.0f;
    // `control` is given from the row's top right corner.
    const auto add_row = [&](MarketRowKind kind, std::size_t slot, float height,
                             const Box& control) {
        rows.push_back({kind,
                        slot,
                        {{kMarketLeft, y}, {kMarketRight, y + height}},
                        translated(control, {kMarketRight, y})});
        y += height;
    };
    for (std::size_t slot = 0; slot < kGoodSlots; ++slot) {
        if (can_sell_goods(ctx.scene()) && ctx.scene().players[player].goods[slot].count > 0)
            add_row(MarketRowKind::Good, slot, kGoodRowHeight, {{-86.0f, 8.0f}, {-6.0f, 24.0f}});
    }
    if (current_stop(ctx.game).banks)
        add_row(MarketRowKind::Gold, 0, kGoldRowHeight, {{-306.0f, 11.0f}, {-116.0f, 18.0f}});
    // With every slot full of goods, the frame has room for only one reminder.
    const std::size_t most = rows.size() > kGoodSlots ? 1 : 2;
    const float reminders =
        kReminderHeight * static_cast<float>(std::min(most, market_reminders(ctx).size()));
    add_row(MarketRowKind::Done, 0, reminders + kDoneRowHeight,
            {{-106.0f, reminders + 4}, {-6.0f, reminders + 24}});

    // The heading needs more room above than the hints do below.
    const Vec2 offset{0.0f, std::floor(kFrameCentre.y - y / 2) + 3};
    for (MarketRow& row : rows) {
        row.box = translated(row.box, offset);
        row.control = translated(row.control, offset);
    }
    return rows;
}

void draw_market(const Canvas& canvas, const UiContext& ctx, const MarketChoice& choice,
                 std::span<const MarketRow> rows, std::size_t selected) {
    const Box panel = inflated(combined(rows.front().box, rows.back().box), kMarketInset);
    draw_page(canvas, ctx,
              ctx.text(ctx.has_one_player() ? "market.title" : "market.title_of",
                       {{"name", player_name(ctx, choice.player)}}),
              panel);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const MarketRow& row = rows[index];
        if (row.kind == MarketRowKind::Done) {
            draw_done_row(canvas, ctx, choice, row, index == selected);
            continue;
        }
        canvas.fill({{row.box.min.x + 2, row.box.max.y - 1}, row.box.max - Vec2{2.0f, 0.0f}},
                    render::kSlateDark);
        if (index == selected) {
            canvas.draw_nine_slice("panel.gold", row.box);
            draw_selection_mark(canvas, ctx, {row.box.min.x + 10, centre_of(row.control).y});
        }
        if (row.kind == MarketRowKind::Good) draw_good_row(canvas, ctx, choice, row);
        if (row.kind == MarketRowKind::Gold) draw_gold_row(canvas, ctx, choice, row);
    }

    const MarketRowKind kind = rows[selected].kind;
    std::vector<Hint> hints;
    if (kind != MarketRowKind::Done) hints.push_back({"horizontal", ctx.text("menu.hint.change")});
    hints.push_back({kind == MarketRowKind::Good ? "back" : "accept", ctx.text("market.done")});
    draw_hints(canvas, ctx, hints, ctx.devices[choice.player], {kFrameCentre.x, panel.max.y + 10});
}

}  // namespace gg::ui
