#include "persistence/snapshot.hpp"

#include "persistence/save/sanitize.hpp"
#include "persistence/serialize/decoder.hpp"
#include "persistence/serialize/encoder.hpp"
#include "sim/relics/relics.hpp"
#include "sim/runs/progression.hpp"
#include "sim/runs/route.hpp"

namespace gg::persistence {

namespace {

bool matches_stop_list(const Game& game, const Level& level, const std::vector<Stop>& stops) {
    if (game.run.stop >= std::ssize(stops)) return false;
    const Stop& stop = stops[game.run.stop];
    const std::vector<Value> maps = levels_of(stop);
    return stop.night == game.night && std::any_of(maps.begin(), maps.end(), [&](const Value& map) {
               return std::filesystem::path(map.text).filename() ==
                      std::filesystem::path(level.map.where.file).filename();
           });
}

// Older saves have neither a level seed nor a list of stops. Use the current list, or the unmodded
// one if the save matches that better. If it matches both, use the longer, which cannot end a run
// early.
void migrate_old_save(Game& game, const LevelContext& context) {
    if (game.scene.seed == 0) game.scene.seed = seed_of_stop(game.seed, game.run.stop);
    // Older saves have only the gate's state, which all their exits shared.
    for (Exit& exit : game.scene.exits) {
        if (exit.enabled && !exit.opened_at && game.scene.wires.empty() && exit.to.empty())
            exit.opened_at = game.scene.gate_opened_at;
    }
    if (game.mode != Mode::Night || !game.run.stops.empty()) return;
    const std::vector<Stop>& current = context.rules.modes.shift.stops;
    const std::vector<Stop>& unmodded = context.rules.modes.unmodded_stops;
    const bool use_unmodded =
        matches_stop_list(game, context.level, unmodded) &&
        (!matches_stop_list(game, context.level, current) || unmodded.size() > current.size());
    game.run.stops = plan_stops(use_unmodded ? unmodded : current, game.seed, game.scene.savings);
}

}  // namespace

std::string json_of(const Snapshot& snapshot, const Rules& rules) {
    return Encoder::json_of(snapshot, &rules);
}

std::string json_of(const std::vector<Input>& inputs, const Rules& rules) {
    return Encoder::json_of(inputs, &rules);
}

std::string json_of(const Command& command, const Rules& rules) {
    return Encoder::json_of(command, &rules);
}

std::string json_of(const Carryover& carryover) {
    return Encoder::json_of(carryover, nullptr);
}

Snapshot read_snapshot(std::string_view json, const LevelContext& context,
                       const SourceLocation& where) {
    const JsonDocument document(json, where);
    const std::optional<JsonNode> orphans = document.root().find("shelf");
    Decoder decoder(&context.rules,
                    orphans ? decode_json<OrphanedEntities>(*orphans) : OrphanedEntities{});

    Snapshot snapshot;
    decoder.try_read(document.root(), snapshot);
    sanitize(snapshot, context, where);  // first, because finish() may add loot to the scene
    snapshot.orphans = decoder.finish(snapshot.game.scene, where);
    sanitize(snapshot, context, where);
    Scene& scene = snapshot.game.scene;
    for (Player& player : scene.players) refresh_max_health(scene, context.rules, player);
    migrate_old_save(snapshot.game, context);
    return snapshot;
}

std::vector<Input> read_inputs(std::string_view json, const LevelContext& context,
                               const SourceLocation& where) {
    std::vector<Input> inputs;
    Decoder(&context.rules).try_read(JsonDocument(json, where).root(), inputs);
    for (Input& input : inputs) sanitize(input, context);
    return inputs;
}

Command read_command(std::string_view json, const LevelContext& context,
                     const SourceLocation& where) {
    Input input;
    if (Decoder(&context.rules)
            .try_read(JsonDocument(json, where).root(), input.commands.emplace_back())) {
        sanitize(input, context);
        if (!input.commands.empty()) return std::move(input.commands.front());
    }
    throw InputError(where,
                     "the command is unknown, or names something that the game's data lacks");
}

Carryover read_carryover(std::string_view json, const SourceLocation& where) {
    auto carryover = decode_json<Carryover>(JsonDocument(json, where).root());
    clamp_range(carryover.savings.bank, 0, kMaxSavedInt64);
    if (carryover.savings.last_run)
        clamp_range(carryover.savings.last_run->grave_gold, 0, kMaxCount);
    for (auto& [save_id, count] : carryover.loot_left) clamp_range(count, 0, kMaxCount);
    return carryover;
}

}  // namespace gg::persistence
