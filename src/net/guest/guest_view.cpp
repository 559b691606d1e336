#include "net/guest/guest_view.hpp"

#include <algorithm>

namespace gg::net {
namespace {

void show_confirmed_facts(Game& shown, const Game& confirmed) {
    Scene& scene = shown.scene;
    const Scene& truth = confirmed.scene;
    for (const Player& real : truth.players) {
        Player& player = scene.players[real.index];
        player.coins = real.coins;
        player.bag = real.bag;
        player.goods = real.goods;
        player.powerup = real.powerup;
        if (real.alive() && !player.alive()) {
            player.hp = 1;
            player.killer.reset();
            player.weapons = real.weapons;
        }
    }
    scene.stalls = truth.stalls;
    scene.relics = truth.relics;
    scene.savings = truth.savings;
    scene.next_job = truth.next_job;
    scene.gold_spent = truth.gold_spent;
    scene.outcome = truth.outcome;
    scene.ended_at = truth.ended_at;
    scene.gold_at_end = truth.gold_at_end;
    if (!truth.departure) scene.departure.reset();
    shown.run = confirmed.run;
}

void hide_loot(Scene& scene, const std::vector<SerialRange>& ranges) {
    for (const SerialRange& range : ranges) {
        for_each_loot(scene, [&](Loot& loot) {
            if (loot.id > range.after && loot.id <= range.last)
                scene.loot[loot.stack.item.index].release(loot);
        });
    }
}

}  // namespace

void GuestView::begin_level() {
    starts_level_ = true;
    confirmed_events_.clear();
    filter_ = {};
    smoothing_ = {};
    flights_ = {};
}

void GuestView::add_confirmed_events(FrameNumber frame, const Events& events) {
    for (const Event& event : events) confirmed_events_.push_back({frame, event});
}

void GuestView::update(const ConfirmedGame& confirmed, const Predictor& predictor,
                       const Predictor::Pass& pass) {
    // After an outage, seconds of sounds and sparks would all come at once.
    constexpr std::int32_t kStaleTicks = 20;
    shown_.clear();
    std::vector<FrameEvent> news;
    if (pass.has_rolled_back) {
        news.swap(confirmed_events_);
        std::erase_if(news, [&](const FrameEvent& timed) {
            return timed.frame + kStaleTicks < confirmed.next_frame &&
                   (!needs_confirmation(timed.event) ||
                    std::holds_alternative<LootCollected>(timed.event));
        });
        filter_.add_confirmed(news, confirmed.next_frame, shown_);
    }
    filter_.add_predicted(pass.events, shown_);
    flights_.update(news, pass);

    const Simulation& predicted = predictor.simulation();
    is_moving_ = !confirmed.is_paused && pass.ticks_advanced != 0;
    const bool starts_level = std::exchange(starts_level_, false) ||
                              loop_.simulation().shared_context() != predicted.shared_context();
    if (starts_level) loop_.start_game(predicted);
    if (!starts_level && !is_moving_ && !pass.has_rolled_back) return;

    Game& game = loop_.simulation().game() = predicted.game();
    show_confirmed_facts(game, confirmed.simulation.game());
    hide_loot(game.scene, predictor.unconfirmed_contents());
    if (is_moving_) {
        smoothing_.apply(game.scene);
        flights_.add_to(game.scene);
    }
    if (pass.ticks_advanced > kTicksPerSecond && !starts_level) loop_.notify_jump();
    loop_.notify_step({.passes_time = is_moving_}, shown_);
}

}  // namespace gg::net
