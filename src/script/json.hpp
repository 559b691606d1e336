#pragma once

#include <nlohmann/json.hpp>

#include <string>

#include "sim/game.hpp"

// Converts the game to the JSON that testers' programs read. docs/state.md lists the keys.
namespace gg::script {

using Json = nlohmann::ordered_json;

Json state_json(const Game& game, const LevelContext& context);
// Builds only one key of the state. Returns nothing if there is no such key.
std::optional<Json> state_value(const Game& game, const LevelContext& context,
                                std::string_view key);
std::vector<std::string> state_keys();

Json look_json(const Scene& scene, const Rules& rules, const Player& player);
Json event_json(const Event& event, std::int32_t tick, const Rules& rules);
std::string_view type_of(const Event& event);

// Uses the shortest digits that identify the float: 0.1, not 0.10000000149.
Json number_json(float number);
Json point_json(Vec2 point);
// Adds the keys `x` and `y`.
void add_place(Json& json, Vec2 position);

std::string one_line(const Json& json);

}  // namespace gg::script
