#include "editor/check/wiring/build_game.hpp"

#include "content/level/linked_levels.hpp"
#include "content/level/resolve_references.hpp"
#include "editor/check/reachability.hpp"
#include "editor/check/wiring/add_actions.hpp"
#include "editor/check/wiring/add_passages.hpp"
#include "editor/check/wiring/object_shapes.hpp"

namespace gg::check {
namespace {

void add_taken_item(WiredGame& game, ItemId item) {
    if (item != game.rules().tuning.supplies.coin && !game.items.contains(item.index))
        game.items[item.index] = game.add_resource(true);
}

void add_object_flags(WiredGame& game, WiredObject& wired) {
    const ObjectDef& def = wired.object.def;
    if (const auto* const door = std::get_if<DoorDef>(&def)) {
        wired.done = wired.enabled = game.add_watched_flag();
        if (door->key || wired.object.when.empty()) wired.unlocked = game.add_flag();
        if (door->key) add_taken_item(game, *door->key);
    } else {
        if (!wired.object.when.empty()) wired.enabled = game.add_watched_flag();
        const bool is_watched = is_goal(def) || can_be_read(wired.object);
        wired.done = is_watched ? game.add_watched_flag() : game.add_flag();
    }
    wired.phases.resize(phase_signals(wired.object, game.rules()).size());
    for (FlagId& phase : wired.phases) phase = game.add_watched_flag();
    if (const auto* const plate = std::get_if<PlateDef>(&def)) {
        wired.weighted = game.add_flag();
        if (!plate->latch) wired.stood_on = game.add_flag();
    }
    // A sensor that has yet to appear must not remember that it was walked over.
    if (is_one_of<PlateDef, TriggerDef>(def) && wired.enabled && !wired.stood_on)
        wired.stood_on = game.add_flag();

    const bool is_obstacle =
        !barrier_shapes(wired.object).empty() || !pit_shapes(wired.object, game.rules()).empty();
    if (wired.enabled && (is_obstacle || is_one_of<ExitDef>(def))) {
        wired.approached = game.add_watched_flag();
        wired.passed = is_obstacle ? game.add_watched_flag() : wired.done;
    }
}

// A line has a flag only if saying it can matter to the rest of the game.
void add_line_flags(WiredGame& game, WiredObject& wired, const Dialogue& dialogue) {
    const auto matters = [&](const std::optional<ItemCount>& amount) {
        return amount && game.items.contains(amount->item.index);
    };
    for (const DialogueLine& line : dialogue.lines) {
        const bool gives_gold = line.gives && gift_gold(*line.gives, game.rules()) > 0;
        wired.lines.emplace_back();
        if (!line.sets.empty() || matters(line.takes) || matters(line.gives) || gives_gold)
            wired.lines.back() = line.sets.empty() ? game.add_flag() : game.add_watched_flag();
    }
}

void add_dialogue_flags(WiredGame& game) {
    for (const WiredObject& wired : game.objects) {
        const Dialogue* const dialogue = find_dialogue(wired.object.def, game.rules());
        if (!dialogue) continue;
        for (const DialogueLine& line : dialogue->lines) {
            if (line.takes) add_taken_item(game, line.takes->item);
        }
    }
    for (WiredObject& wired : game.objects) {
        if (const Dialogue* const dialogue = find_dialogue(wired.object.def, game.rules()))
            add_line_flags(game, wired, *dialogue);
    }
}

void add_wired_map(WiredGame& game, const LevelReport& report) {
    const std::size_t map = game.maps.size();
    game.maps.push_back({.report = &report,
                         .zones = FloorZones(report),
                         .first_place = game.puzzle.places,
                         .first_object = game.objects.size(),
                         .visited = game.add_watched_flag(),
                         .paid = game.add_watched_flag()});
    game.puzzle.places += static_cast<std::int32_t>(game.maps.back().zones.zones().size());
    for (std::size_t index = 0; index < report.objects.size(); ++index) {
        game.objects.push_back({map, index, as_intended(report, index)});
        add_object_flags(game, game.objects.back());
    }
}

void add_object_rules(WiredGame& game, const WiredObject& wired) {
    const ObjectDef& def = wired.object.def;
    std::vector<PuzzleRule>& rules = game.puzzle.rules;
    const Formula visited = wired.map == 0 ? Formula{} : flag_on(game.maps[wired.map].visited);
    if (wired.enabled) {
        Formula when = wired.object.when.empty() ? never() : both(visited, wired.when);
        if (wired.unlocked) when = either(std::move(when), flag_on(*wired.unlocked));
        rules.push_back({*wired.enabled, when, appears_on_condition(def, game.rules())});
    }
    if (!wired.stood_on && !wired.weighted) return;
    Formula pressed = wired.stood_on ? flag_on(*wired.stood_on) : never();
    if (wired.weighted) pressed = either(std::move(pressed), flag_on(*wired.weighted));
    const auto* const plate = std::get_if<PlateDef>(&def);
    rules.push_back(
        {*wired.done, both(both(visited, wired.exists()), pressed), !plate || plate->latch});
}

}  // namespace

WiredGame build_wired_game(const LinkedMaps& linked) {
    WiredGame game{.linked = &linked};
    game.add_resource(false);
    game.has_fuel = game.add_flag();
    for (const LevelReport& report : linked.reports) add_wired_map(game, report);
    add_dialogue_flags(game);

    const SignalTable signals(game);
    for (WiredObject& wired : game.objects) {
        wired.when = signals.formula_of(wired.object.when, wired.map);
        add_object_rules(game, wired);
    }
    add_passages(game);
    add_actions(game, signals);
    return game;
}

}  // namespace gg::check
