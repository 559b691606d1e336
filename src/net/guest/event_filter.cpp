#include "net/guest/event_filter.hpp"

#include <cstdlib>

namespace gg::net {
namespace {

constexpr std::int32_t kMatchTicks = 6;

template <class... Kinds>
bool is_one_of(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

template <class Kind>
std::int32_t actor_of(const Kind& event) {
    // Something new may get another serial each time that it is predicted.
    constexpr bool kIsNew = std::is_same_v<Kind, EnemyRose> ||
                            std::is_same_v<Kind, CrateAppeared> ||
                            std::is_same_v<Kind, TombAppeared>;
    if constexpr (requires { event.id; } && !kIsNew) {
        return event.id;
    } else if constexpr (requires { PlayerIndex{event.player}; }) {
        return event.player;
    } else {
        return 0;
    }
}

template <class Kind>
std::int32_t item_of(const Kind& event) {
    if constexpr (requires { event.item.index; }) {
        return event.item.index;
    } else if constexpr (requires { event.kind.index; }) {
        return event.kind.index;
    } else {
        return 0;
    }
}

}  // namespace

bool needs_confirmation(const Event& event) {
    return is_one_of<LootCollected, LootDropped, ItemUsed, RelicTaken, Purchased, PurchaseRefused,
                     GoodSold, TraderGreeted, CrateTaken, NpcGave, NpcTook, DoorUnlocked, JobChosen,
                     JobEnded, TombOpened, StallsRerolled, FamilyCompleted, DebtPaid, PlayerDied,
                     PlayerLeft, PlayerJoined, GateOpened, MapLeft, NightEnded, RunEnded,
                     HunterArrived>(event);
}

EventFilter::EventKey EventFilter::key_of(const Event& event) {
    return std::visit(
        [&](const auto& kind) {
            return EventKey{event.index(), actor_of(kind), item_of(kind)};
        },
        event);
}

// The oldest is taken, so that a burst of events that has slipped by a tick still pairs off in
// order.
EventFilter::Sightings::iterator EventFilter::find_unmatched(const FrameEvent& timed) {
    auto best = sightings_.end();
    const auto [first, last] = sightings_.equal_range(key_of(timed.event));
    for (auto each = first; each != last; ++each) {
        const Sighting& sighting = each->second;
        if (sighting.is_matched || std::abs(sighting.frame - timed.frame) > kMatchTicks) continue;
        if (best == sightings_.end() || sighting.frame < best->second.frame) best = each;
    }
    return best;
}

void EventFilter::add_confirmed(std::span<const FrameEvent> events, FrameNumber next_frame,
                                Events& shown) {
    for (auto& [key, sighting] : sightings_) sighting.is_matched = false;
    for (const FrameEvent& timed : events) {
        if (const auto seen = find_unmatched(timed); seen != sightings_.end()) {
            sightings_.erase(seen);
        } else {
            shown.push_back(timed.event);
        }
    }
    std::erase_if(sightings_,
                  [&](const auto& entry) { return entry.second.frame + kMatchTicks < next_frame; });
}

void EventFilter::add_predicted(std::span<const FrameEvent> events, Events& shown) {
    for (const FrameEvent& timed : events) {
        if (needs_confirmation(timed.event)) continue;
        if (const auto seen = find_unmatched(timed); seen != sightings_.end()) {
            seen->second = {timed.frame, true};
        } else {
            sightings_.emplace(key_of(timed.event), Sighting{timed.frame, true});
            shown.push_back(timed.event);
        }
    }
}

}  // namespace gg::net
