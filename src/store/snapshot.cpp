#include "store/snapshot.hpp"

#include "store/decoder.hpp"
#include "store/encoder.hpp"
#include "store/vet.hpp"

namespace gg::store {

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
    return snapshot;
}

std::vector<Input> read_inputs(std::string_view json, const Stage& stage, const Where& where) {
    std::vector<Input> inputs;
    Decoder(&stage.rules).try_reading(JsonDocument(json, where).root(), inputs);
    for (Input& input : inputs) vet(input, stage);
    return inputs;
}

}  // namespace gg::store
