#include "store/snapshot.hpp"

#include "sim/relics/relics.hpp"
#include "sim/runs/journey.hpp"
#include "store/decoder.hpp"
#include "store/encoder.hpp"
#include "store/vet.hpp"

namespace gg::store {

namespace {

bool matches_stop_list(const Game& game, const Level& level, const std::vector<Stop>& stops) {
    if (game.run.stop >= std::ssize(stops)) return false;
    const Stop& stop = stops[game.run.stop];
    return stop.night == game.night && std::filesystem::path(stop.level.text).filename() ==
                                           std::filesystem::path(level.map.where.file).filename();
}

// Older saves have neither a level seed nor a list of stops. Use the current list, or the unmodded
// one if the save matches that better. If it matches both, use the longer, which cannot end a run
// early.
void migrate_old_save(Game& game, const Stage& stage) {
    if (game.scene.seed == 0) game.scene.seed = seed_of_stop(game.seed, game.run.stop);
    if (game.mode != Mode::Night || !game.run.stops.empty()) return;
    const std::vector<Stop>& current = stage.rules.modes.shift.stops;
    const std::vector<Stop>& unmodded = stage.rules.modes.unmodded_stops;
    const bool use_unmodded =
        matches_stop_list(game, stage.level, unmodded) &&
        (!matches_stop_list(game, stage.level, current) || unmodded.size() > current.size());
    game.run.stops = run_stops_of(use_unmodded ? unmodded : current);
}

}  // namespace

std::string json_of(const Snapshot& snapshot, const Rules& rules) {
    return Encoder::json_of(snapshot, &rules);
}

std::string json_of(const std::vector<Input>& inputs, const Rules& rules) {
    return Encoder::json_of(inputs, &rules);
}

Snapshot read_snapshot(std::string_view json, const Stage& stage, const Where& where) {
    const JsonDocument document(json, where);
    const std::optional<JsonNode> orphans = document.root().find("shelf");
    Decoder decoder(&stage.rules, orphans ? decoded<Shelf>(*orphans) : Shelf{});

    Snapshot snapshot;
    decoder.try_reading(document.root(), snapshot);
    vet(snapshot, stage, where);  // first, because finish() may add loot to the scene
    snapshot.shelf = decoder.finish(snapshot.game.scene, where);
    vet(snapshot, stage, where);
    Scene& scene = snapshot.game.scene;
    for (Player& player : scene.players) refit_health(scene, stage.rules, player);
    migrate_old_save(snapshot.game, stage);
    return snapshot;
}

std::vector<Input> read_inputs(std::string_view json, const Stage& stage, const Where& where) {
    std::vector<Input> inputs;
    Decoder(&stage.rules).try_reading(JsonDocument(json, where).root(), inputs);
    for (Input& input : inputs) vet(input, stage);
    return inputs;
}

}  // namespace gg::store
