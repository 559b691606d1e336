#include "store/snapshot.hpp"

#include "sim/relics/relics.hpp"
#include "sim/runs/journey.hpp"
#include "store/decoder.hpp"
#include "store/encoder.hpp"
#include "store/vet.hpp"

namespace gg::store {

namespace {

bool could_be_at(const Game& game, const Level& level, const std::vector<Stop>& stops) {
    if (game.run.stop >= std::ssize(stops)) return false;
    const Stop& stop = stops[game.run.stop];
    return stop.night == game.night && std::filesystem::path(stop.level.text).filename() ==
                                           std::filesystem::path(level.map.where.file).filename();
}

// Older saves have neither a level's seed nor a list of stops. The list is taken to be the present
// one, or else the game's own if the save fits that better. Where it fits both, the longer is
// safer, since it ends no run early.
void add_what_old_saves_lack(Game& game, const Stage& stage) {
    if (game.scene.seed == 0) game.scene.seed = seed_of_stop(game.seed, game.run.stop);
    if (game.mode != Mode::Night || !game.run.stops.empty()) return;
    const std::vector<Stop>& present = stage.rules.modes.shift.stops;
    const std::vector<Stop>& own = stage.rules.modes.unmodded_stops;
    const bool is_own = could_be_at(game, stage.level, own) &&
                        (!could_be_at(game, stage.level, present) || own.size() > present.size());
    game.run.stops = run_stops_of(is_own ? own : present);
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
    const std::optional<JsonNode> shelf = document.root().find("shelf");
    Decoder decoder(&stage.rules, shelf ? decoded<Shelf>(*shelf) : Shelf{});

    Snapshot snapshot;
    decoder.try_reading(document.root(), snapshot);
    vet(snapshot, stage, where);  // since the rules are about to lay loot in it
    snapshot.shelf = decoder.finish(snapshot.game.scene, where);
    vet(snapshot, stage, where);
    Scene& scene = snapshot.game.scene;
    for (Player& player : scene.players) refit_health(scene, stage.rules, player);
    add_what_old_saves_lack(snapshot.game, stage);
    return snapshot;
}

std::vector<Input> read_inputs(std::string_view json, const Stage& stage, const Where& where) {
    std::vector<Input> inputs;
    Decoder(&stage.rules).try_reading(JsonDocument(json, where).root(), inputs);
    for (Input& input : inputs) vet(input, stage);
    return inputs;
}

}  // namespace gg::store
