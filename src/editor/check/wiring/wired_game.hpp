#pragma once

#include "editor/check/linked_maps.hpp"
#include "editor/check/solver/puzzle.hpp"
#include "editor/check/wiring/vantages.hpp"

// The puzzle of a set of linked maps, and the objects that its flags and actions stand for.
namespace gg::check {

// The flags of one object. Each is unset if the object has no use for it.
struct WiredObject {
    std::size_t map = 0;
    std::size_t index = 0;  // into LevelReport::objects
    LevelObject object{};
    Formula when{};

    std::optional<FlagId> enabled{};     // it has appeared or it works; a door is open
    std::optional<FlagId> done{};        // its signal is on; loot is taken; an exit has been used
    std::optional<FlagId> stood_on{};    // a player is in its area now
    std::optional<FlagId> weighted{};    // something other than a player lies on a plate
    std::optional<FlagId> unlocked{};    // a door has been opened by hand
    std::optional<FlagId> approached{};  // a player has come up to a barrier, pit or exit
    std::optional<FlagId> passed{};      // a player has gone through it
    std::vector<std::optional<FlagId>> lines{};  // each line of its dialogue has been said
    std::vector<FlagId> phases{};                // an enemy has reached each of its phases

    Formula exists() const { return enabled ? flag_on(*enabled) : Formula{}; }
};

struct WiredMap {
    const LevelReport* report = nullptr;
    FloorZones zones;
    PlaceId first_place = 0;       // that of zone 0
    std::size_t first_object = 0;  // an index into WiredGame::objects
    FlagId visited = 0;
    FlagId paid = 0;                          // the quota has been paid
    std::optional<std::size_t> pay_action{};  // set if an exit waits for a quota
};

struct WiredGame {
    static constexpr ResourceId kGold = 0;

    const LinkedMaps* linked = nullptr;
    Puzzle puzzle{};
    std::vector<WiredMap> maps{};
    std::vector<WiredObject> objects{};
    std::vector<std::size_t> action_owners{};    // by action, an index into `objects`
    std::map<std::int32_t, ResourceId> items{};  // by ItemId, those that doors and characters take
    FlagId has_fuel = 0;
    std::vector<std::size_t> unhittable{};  // the bank-shot switches that no volley can hit

    const Rules& rules() const { return maps.front().report->context->rules; }
    const InferredObject& source_of(const WiredObject& wired) const {
        return maps[wired.map].report->objects[wired.index];
    }
    const WiredObject& owner_of(const WiredMap& map, std::int32_t feature) const {
        return objects[map.first_object + map.zones.features()[feature].object];
    }

    FlagId add_flag();
    // Adds a flag of which the solver must decide whether it can be on.
    FlagId add_watched_flag();
    ResourceId add_resource(bool is_key);
    void add_action(const WiredObject& owner, PuzzleAction action);

    // Returns the condition under which a barrier or a pit is in the way.
    static Formula blocks(const WiredObject& wired);
    std::vector<PuzzleSpot> spots_of(const WiredMap& map, const Vantages& vantages) const;
};

}  // namespace gg::check
