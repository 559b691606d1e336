#include "sim/runs/progression.hpp"
#include "ui/shift/market_panel.hpp"

namespace gg::ui {
namespace {

// Every way of closing it applies what it shows. Any device can work it, so that nobody is held up
// by a player who has walked away.
class MarketScreen : public Screen {
public:
    MarketScreen(std::vector<MarketVisit> visits, const UiContext& ctx)
        : visits_(std::move(visits)) {
        begin_visit(ctx);
    }

    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        if (have_goods_changed(ctx)) begin_visit(ctx);
        // A key or stick that is still held from walking repeats, and must not move anything.
        if (event.is_movement && std::max(guard_seconds_, walking_seconds_) > 0.0f) {
            walking_seconds_ = kInputGuardSeconds;
            return {};
        }
        if (guard_seconds_ > 0.0f) return {};
        if (event.is_cancel()) return finish_visit(ctx);
        if (event.is_pointer()) return handle_pointer(event, ctx);
        if (event.kind == UiEvent::Up || event.kind == UiEvent::Down)
            return select(wrap_index(selected_, event.kind == UiEvent::Up ? -1 : 1, rows_.size()));

        const MarketRow& row = rows_[selected_];
        if (event.kind == UiEvent::Accept) {
            return row.kind == MarketRowKind::Good ? mark(row.slot, !choice_.sells[row.slot])
                                                   : finish_visit(ctx);
        }
        if (event.kind == UiEvent::Page || event.kind == UiEvent::Scroll) {
            constexpr std::int32_t kPageSteps = 5;
            return step_slider(event.amount * (event.kind == UiEvent::Page ? kPageSteps : -1), ctx);
        }
        if (!event.is_direction() || row.kind == MarketRowKind::Done) return {};
        const bool is_right = event.kind == UiEvent::Right;
        return row.kind == MarketRowKind::Good ? mark(row.slot, is_right)
                                               : step_slider(is_right ? 1 : -1, ctx);
    }

    Requests update(float seconds) override {
        guard_seconds_ -= seconds;
        walking_seconds_ -= seconds;
        return {};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        if (have_goods_changed(ctx)) {
            draw_market(canvas, ctx, {.player = choice_.player}, market_rows(ctx, choice_.player),
                        0);
        } else {
            draw_market(canvas, ctx, choice_, rows_, selected_);
        }
    }

    // An online game runs on until the pause arrives, or if someone resumes it.
    Requests after_tick(const Events& /*events*/, const UiContext& ctx) override {
        if (ctx.scene().outcome != Outcome::Playing || !ctx.is_local(choice_.player))
            return {CloseScreen{}};
        if (have_goods_changed(ctx)) begin_visit(ctx);
        return {};
    }

    bool pauses_online_game() const override { return true; }

private:
    using GoodsHeld = std::array<std::optional<ItemId>, kGoodSlots>;

    GoodsHeld goods_held(const UiContext& ctx) const {
        GoodsHeld held{};
        for (std::size_t slot = 0; slot < kGoodSlots; ++slot) {
            const Stack& good = ctx.scene().players[choice_.player].goods[slot];
            if (good.count > 0) held[slot] = good.item;
        }
        return held;
    }

    bool have_goods_changed(const UiContext& ctx) const { return goods_ != goods_held(ctx); }

    void begin_visit(const UiContext& ctx) {
        const MarketVisit& visit = visits_[visit_];
        const Player& player = ctx.scene().players[visit.player];
        choice_ = {.player = visit.player};
        if (visit.has_chosen && gold_in_hand(player) > 0)
            choice_.keep_share = std::min(1.0f, fraction(player.keep, gold_in_hand(player)));
        rows_ = market_rows(ctx, visit.player);
        goods_ = goods_held(ctx);
        slider_ = {};
        // At the gate the gold is the question, and one press accepts the answer that is offered.
        const auto gold_row = std::find_if(rows_.begin(), rows_.end(), [](const MarketRow& row) {
            return row.kind == MarketRowKind::Gold;
        });
        const bool starts_at_gold = gold_row != rows_.end() && !visit.came_to_sell;
        selected_ = starts_at_gold ? static_cast<std::size_t>(gold_row - rows_.begin()) : 0;
        if (gold_row != rows_.end()) slider_.track = gold_row->control;
        guard_seconds_ = kInputGuardSeconds;
    }

    Requests finish_visit(const UiContext& ctx) {
        Requests requests{PlayUiSound{"menu.accept"}, Command{PickUpPile{choice_.player}}};
        for (std::size_t slot = 0; slot < kGoodSlots; ++slot) {
            if (choice_.sells[slot])
                requests.emplace_back(
                    Command{SellGood{choice_.player, static_cast<std::int32_t>(slot)}});
        }
        if (current_stop(ctx.game).banks)
            requests.emplace_back(Command{KeepGold{choice_.player, gold_to_keep(ctx, choice_)}});
        if (visit_ + 1 == visits_.size()) {
            requests.emplace_back(CloseScreen{});
        } else {
            ++visit_;
            begin_visit(ctx);
        }
        return requests;
    }

    Requests select(std::size_t row) {
        if (std::exchange(selected_, row) == row) return {};
        return {PlayUiSound{"menu.move"}};
    }

    Requests mark(std::size_t slot, bool sells) {
        if (choice_.sells[slot] == sells) return {};
        choice_.sells[slot] = sells;
        return {PlayUiSound{"menu.move"}};
    }

    Requests step_slider(std::int32_t steps, const UiContext& ctx) {
        if (!current_stop(ctx.game).banks) return {};
        return set_share(choice_.keep_share + static_cast<float>(steps) / kSliderSteps);
    }

    Requests set_share(float share) {
        const float step = std::clamp(std::round(share * kSliderSteps), 0.0f, kSliderSteps);
        if (std::exchange(choice_.keep_share, step / kSliderSteps) == step / kSliderSteps)
            return {};
        return {PlayUiSound{"menu.move"}};
    }

    Requests handle_pointer(const UiEvent& event, const UiContext& ctx) {
        if (const std::optional<float> share = handle_event(slider_, event))
            return set_share(*share);
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            const MarketRow& row = rows_[index];
            const bool is_on_control = contains(row.control, event.pointer);
            if (event.kind == UiEvent::Click && is_on_control) {
                selected_ = index;
                if (row.kind == MarketRowKind::Done) return finish_visit(ctx);
                return mark(row.slot, event.pointer.x >= centre_of(row.control).x);
            }
            if (row.kind == MarketRowKind::Done ? is_on_control : contains(row.box, event.pointer))
                return select(index);
        }
        return {};
    }

    static constexpr float kSliderSteps = 20.0f;

    std::vector<MarketVisit> visits_;
    std::size_t visit_ = 0;
    MarketChoice choice_;
    std::vector<MarketRow> rows_;
    GoodsHeld goods_{};  // those that the rows were made for
    std::size_t selected_ = 0;
    Slider slider_;
    float guard_seconds_ = 0.0f;    // until any input counts
    float walking_seconds_ = 0.0f;  // until the movement keys and stick count
};

}  // namespace

std::shared_ptr<Screen> market_screen(std::vector<MarketVisit> visits, const UiContext& ctx) {
    return std::make_shared<MarketScreen>(std::move(visits), ctx);
}

}  // namespace gg::ui
