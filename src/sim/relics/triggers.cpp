#include "sim/relics/actions.hpp"
#include "sim/relics/relics.hpp"

namespace gg {
namespace {

// Every piece of a volley raises these, so they must leave room in the queue for the rarer events.
std::size_t queue_limit(Trigger trigger) {
    constexpr std::size_t kReserved = 32;
    if (trigger == Trigger::Recall) return kMaxTriggerEvents / 2;
    if (trigger == Trigger::Bank || trigger == Trigger::Bounce || trigger == Trigger::Catch)
        return kMaxTriggerEvents - 2 * kReserved;
    return trigger == Trigger::Hit ? kMaxTriggerEvents - kReserved : kMaxTriggerEvents;
}

bool meets_condition(Condition condition, const TriggerEvent& event, const Player& player) {
    switch (condition) {
        case Condition::Always:
            return true;
        case Condition::Hurt:
            return player.hp < player.max_hp;
        case Condition::FullHealth:
            return player.hp >= player.max_hp;
        case Condition::ByLoot:
            return event.by_loot;
        case Condition::Banked:
            return event.banked;
        case Condition::Dragged:
            return event.dragged;
        case Condition::Burning:
            return event.burning;
        case Condition::Recalling:
            return player.recalling;
    }
    return false;
}

bool is_triggered_by(const Effect& effect, const TriggerEvent& event, const Scene& scene) {
    if (effect.trigger != event.trigger) return false;
    const Player& player = scene.players[event.player];
    return player.alive() && meets_condition(effect.condition, event, player) &&
           (!effect.with || effect.with == event.item) && event.pieces >= effect.min_pieces;
}

// Adds the event to `count`, and returns how many times the effect is now due.
std::int32_t count_trigger(const Effect& effect, const TriggerEvent& event, std::int32_t tick,
                           std::int32_t& count) {
    // Limits how often one event can activate an effect, however many coins arrive at once.
    constexpr std::int32_t kMaxActivations = 4;
    // A shared count would give every activation to the same player.
    if (effect.trigger == Trigger::Tick) return tick % effect.every == 0 ? 1 : 0;
    const std::int32_t total = count + event.times;
    count = total % effect.every;
    return std::min(total / effect.every, kMaxActivations);
}

// Runs the effect for the first `queued` events. Returns the last one that made it act, if any did.
std::optional<TriggerEvent> run_effect(Scene& scene, const LevelContext& context,
                                       const Effect& effect, std::int32_t& count,
                                       std::size_t queued, Events& events) {
    std::optional<TriggerEvent> acted;
    std::int32_t allowed = effect.cooldown_ticks > 0 ? 1 : effect.max_per_tick.value_or(kMaxCount);
    for (std::size_t index = 0; index < queued && allowed > 0; ++index) {
        if (!is_triggered_by(effect, scene.trigger_events[index], scene)) continue;
        // This is a copy, because an action may add to the queue.
        const TriggerEvent event = scene.trigger_events[index];
        for (std::int32_t due = std::min(count_trigger(effect, event, scene.tick, count), allowed);
             due > 0; --due) {
            if (!run_relic_action(scene, context, effect, event, events)) continue;
            acted = event;
            --allowed;
        }
    }
    return acted;
}

// Returns the family's effects if the relic is the one that keeps their counts.
std::span<const Effect> family_effects_of(const Relic& relic, const Scene& scene,
                                          const Rules& rules) {
    const std::optional<Id<RelicFamily>> family = rules.items[relic.item].family;
    if (!family) return {};
    const bool is_first = std::none_of(scene.relics.data(), &relic, [&](const Relic& earlier) {
        return rules.items[earlier.item].family == family;
    });
    if (!is_first || !has_family_bonus(scene, rules, *family)) return {};
    return rules.families[*family].effects;
}

void update_relic(Scene& scene, const LevelContext& context, Relic& relic, std::size_t queued,
                  Events& events) {
    const std::vector<Effect>& own = context.rules.items[relic.item].effects;
    const std::span<const Effect> bonus = family_effects_of(relic, scene, context.rules);
    relic.counts.resize(own.size() + bonus.size());
    relic.cooldowns.resize(relic.counts.size());
    for (std::size_t index = 0; index < relic.counts.size(); ++index) {
        const bool is_own = index < own.size();
        const Effect& effect = is_own ? own[index] : bonus[index - own.size()];
        count_down(relic.cooldowns[index]);
        if (effect.trigger == Trigger::Held || effect.rank > relic.rank ||
            relic.cooldowns[index] > 0)
            continue;
        const std::optional<TriggerEvent> acted =
            run_effect(scene, context, effect, relic.counts[index], queued, events);
        if (!acted) continue;
        relic.cooldowns[index] = effect.cooldown_ticks;
        if (is_own) events.emplace_back(RelicActed{acted->player, relic.item, acted->position});
    }
}

}  // namespace

void queue_trigger(Scene& scene, const TriggerEvent& trigger_event) {
    if (!scene.relics.empty() && scene.trigger_events.size() < queue_limit(trigger_event.trigger))
        scene.trigger_events.push_back(trigger_event);
}

void update_relics(Scene& scene, const LevelContext& context, Events& events) {
    // With no enemy, as in a market, a relic that acts by itself would only be a nuisance.
    for (const Player& player : scene.players) {
        if (scene.enemies.size() > 0)
            queue_trigger(scene, {Trigger::Tick, player.index, player.position, player.aim});
    }
    const std::size_t queued = scene.trigger_events.size();
    if (scene.outcome == Outcome::Playing) {
        for (Relic& relic : scene.relics)
            update_relic(scene, context, relic, std::min(queued, kMaxTriggerEvents), events);
    }
    scene.trigger_events.erase(scene.trigger_events.begin(),
                               scene.trigger_events.begin() + static_cast<std::ptrdiff_t>(queued));
}

}  // namespace gg
