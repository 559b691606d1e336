#include "net/guest/pickup_flights.hpp"

namespace gg::net {

// The second hop is high and slow, so that both players see where it goes.
void PickupFlights::redirect(Flight& flight, PlayerIndex winner) {
    if (std::exchange(flight.to, winner) == winner) return;
    flight.from = flight.position;
    flight.age_ticks = 0;
    flight.ticks = 20;
    flight.height_px = 30.0f;
}

void PickupFlights::update(std::span<const FrameEvent> confirmed, const Predictor::Pass& pass) {
    for (const FrameEvent& timed : confirmed) {
        const auto* const taken = std::get_if<LootCollected>(&timed.event);
        const auto flight = taken ? flights_.find(taken->id) : flights_.end();
        if (flight == flights_.end()) continue;
        flight->second.is_confirmed = true;
        redirect(flight->second, taken->player);
    }
    if (pass.has_rolled_back) {
        for (auto& [id, flight] : flights_) flight.is_predicted = false;
    }
    for (const FrameEvent& timed : pass.events) {
        const auto* const taken = std::get_if<LootCollected>(&timed.event);
        if (!taken) continue;
        const Flight hop{.stack = {taken->item, taken->count, {.worth = taken->worth}},
                         .to = taken->player,
                         .from = taken->position,
                         .position = taken->position,
                         .ticks = 10,
                         .height_px = 12.0f};
        Flight& flight = flights_.try_emplace(taken->id, hop).first->second;
        flight.is_predicted = true;
        if (!flight.is_confirmed) redirect(flight, taken->player);
    }
    std::erase_if(flights_, [](const auto& entry) {
        const Flight& flight = entry.second;
        return flight.is_confirmed ? flight.age_ticks >= flight.ticks : !flight.is_predicted;
    });
}

void PickupFlights::add_to(Scene& scene) {
    constexpr float kHandHeightPx = 8.0f;
    for (auto& [id, flight] : flights_) {
        if (flight.age_ticks >= flight.ticks || flight.to >= std::ssize(scene.players)) continue;
        const float done =
            static_cast<float>(++flight.age_ticks) / static_cast<float>(flight.ticks);
        Loot loot{.id = id, .motion = LootMotion::Loose, .last_position = flight.position};
        loot.stack = flight.stack;
        loot.last_z = flight.z;
        loot.position = flight.position =
            lerp(flight.from, scene.players[flight.to].position, done);
        loot.z = flight.z = flight.height_px * 4.0f * done * (1.0f - done) + kHandHeightPx * done;
        wake_loot(scene, scene.loot[flight.stack.item.index].add(loot));
    }
}

}  // namespace gg::net
