#include "editor/check/wiring/wired_game.hpp"

namespace gg::check {

FlagId WiredGame::add_flag() {
    puzzle.initial.push_back(0);
    return static_cast<FlagId>(puzzle.initial.size()) - 1;
}

FlagId WiredGame::add_watched_flag() {
    return puzzle.watched.emplace_back(add_flag());
}

ResourceId WiredGame::add_resource(bool is_key) {
    puzzle.is_key.push_back(is_key);
    return static_cast<ResourceId>(puzzle.is_key.size()) - 1;
}

void WiredGame::add_action(const WiredObject& owner, PuzzleAction action) {
    puzzle.actions.push_back(std::move(action));
    action_owners.push_back(maps[owner.map].first_object + owner.index);
}

Formula WiredGame::blocks(const WiredObject& wired) {
    if (is_one_of<DoorDef>(wired.object.def)) return negated(wired.exists());
    if (is_one_of<BreakableDef>(wired.object.def))
        return both(wired.exists(), flag_off(*wired.done));
    return wired.exists();
}

std::vector<PuzzleSpot> WiredGame::spots_of(const WiredMap& map, const Vantages& vantages) const {
    std::vector<PuzzleSpot> spots;
    for (const Vantage& vantage : vantages) {
        Formula when;
        for (const std::int32_t barrier : vantage.through)
            when = both(std::move(when), negated(blocks(owner_of(map, barrier))));
        for (const std::int32_t barrier : vantage.off)
            when = both(std::move(when), blocks(owner_of(map, barrier)));
        spots.push_back({map.first_place + vantage.zone, std::move(when)});
    }
    return spots;
}

}  // namespace gg::check
