#include "ui/shift/shift_prompts.hpp"

#include "sim/loot/goods.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/seats.hpp"
#include "sim/runs/unlocks.hpp"
#include "ui/hud/adventure.hpp"
#include "ui/ledger/fence_remarks.hpp"

namespace gg::ui {
namespace {

bool is_person(const UiContext& ctx, const Player& player) {
    return is_human_playing(ctx.game, player.index) && !ctx.has_bot[player.index] &&
           ctx.is_local(player.index);
}

// Any player who reaches the gate takes the whole party through it.
bool is_anyone_near_gate(const Scene& scene) {
    constexpr float kGateRange = 32.0f;  // several ticks of a dodge
    for (const Exit& exit : scene.exits) {
        if (!is_way_out(exit)) continue;
        for (const Player& player : scene.players) {
            if (player.alive() && contains(inflated(exit.area, kGateRange), player.position))
                return true;
        }
    }
    return false;
}

// The lodge and the markets have no accounts worth showing.
bool earns_receipt(const Game& game) {
    const Scene& scene = game.scene;
    return traits_of(game.mode).uses_bank && scene.outcome == Outcome::Won && !is_lodge(scene) &&
           !current_stop(game).banks && (scene.modifiers.quota > 0 || scene.kills > 0);
}

bool settles_debt(const Events& events, const UiContext& ctx) {
    const auto is_payment = [](const Event& event) {
        return std::holds_alternative<DebtPaid>(event);
    };
    return std::any_of(events.begin(), events.end(), is_payment) &&
           !next_instalment(ctx.scene().savings, ctx.rules());
}

// A screen releases the shovel, which would throw the gold and goods that the screen is about.
Requests pick_up_piles(const Scene& scene, std::span<const MarketVisit> visits) {
    Requests requests;
    for (const MarketVisit& visit : visits) {
        if (scene.players[visit.player].gathering())
            requests.emplace_back(Command{PickUpPile{visit.player}});
    }
    return requests;
}

}  // namespace

MarketVisit ShiftPrompts::begin_visit(const Scene& scene, const Player& player) {
    const bool was_asked =
        std::exchange(spent_when_asked_[player.index], scene.gold_spent).has_value();
    return {player.index, was_asked || player.keep > 0};
}

// A player is asked once, and again only if a purchase has changed the sums.
bool ShiftPrompts::must_ask(const Scene& scene, const Player& player) const {
    const bool has_choice =
        gold_in_hand(player) > 0 || (holds_goods(player) && can_sell_goods(scene));
    return has_choice && spent_when_asked_[player.index] != scene.gold_spent;
}

Requests ShiftPrompts::after_tick(const Events& events, const UiContext& ctx) {
    const Scene& scene = ctx.scene();
    if (std::exchange(stop_, ctx.game.run.stop) != ctx.game.run.stop) spent_when_asked_ = {};
    if (std::none_of(scene.players.begin(), scene.players.end(),
                     [&](const Player& player) { return is_person(ctx, player); })) {
        bill_ = {};
        return {};
    }
    // The debt is the host's.
    if (!ctx.is_guest()) bill_.after_tick(ctx);
    if (!ctx.is_guest() && settles_debt(events, ctx))
        return {PlayUiSound{"debt.settled"}, OpenScreen{debt_paid_screen()}};

    std::vector<MarketVisit> visits = std::exchange(delayed_visits_, {});
    const bool was_delayed = !visits.empty();
    for (const Event& event : events) {
        if (std::holds_alternative<NightEnded>(event) && earns_receipt(ctx.game))
            return {OpenScreen{receipt_screen(ctx)}};
        const auto* const greeting = std::get_if<TraderGreeted>(&event);
        if (greeting && is_person(ctx, scene.players[greeting->player])) {
            visits.push_back(begin_visit(scene, scene.players[greeting->player]));
            visits.back().came_to_sell = true;
        }
    }
    if (scene.outcome != Outcome::Playing) return {};
    if (current_stop(ctx.game).banks && is_anyone_near_gate(scene)) {
        for (const Player& player : scene.players) {
            if (is_person(ctx, player) && must_ask(scene, player))
                visits.push_back(begin_visit(scene, player));
        }
    }
    if (visits.empty()) return {};
    if (Requests requests = pick_up_piles(scene, visits); !requests.empty() && !was_delayed) {
        delayed_visits_ = std::move(visits);
        return requests;
    }
    return {PlayUiSound{"menu.accept"}, OpenScreen{market_screen(std::move(visits), ctx)}};
}

void ShiftPrompts::handle(const UiEvent& event) {
    const bool is_press = event.kind == UiEvent::Accept || event.kind == UiEvent::Click;
    if (is_press && bill_.is_visible()) bill_.dismiss();
}

void ShiftPrompts::draw(const Canvas& canvas, const UiContext& ctx) const {
    if (bill_.is_visible()) {
        bill_.draw(canvas, ctx);
    } else if (!ctx.is_guest()) {
        draw_fence_remark(canvas, ctx);
    }
}

}  // namespace gg::ui
