#include "editor/check/wiring/explain.hpp"

#include <fmt/ranges.h>

#include "editor/check/quota.hpp"

namespace gg::check {
namespace {

// Returns how many of a key the actions in `reached` give.
std::int64_t keys_given(const WiredGame& game, ResourceId key, const FlagValues& reached) {
    std::int64_t total = 0;
    for (const PuzzleAction& action : game.puzzle.actions) {
        for (const PuzzleAmount& gain : action.gains) {
            if (gain.resource == key && reached[action.flag]) total += gain.count;
        }
    }
    return total;
}

std::int64_t keys_taken(const WiredGame& game, ResourceId key) {
    std::int64_t total = 0;
    for (const PuzzleAction& action : game.puzzle.actions) {
        if (action.spends && action.needs->resource == key) total += action.needs->count;
    }
    return total;
}

const std::string& key_name(const WiredGame& game, ResourceId key) {
    const auto found = std::find_if(game.items.begin(), game.items.end(),
                                    [&](const auto& item) { return item.second == key; });
    return game.rules().items.name(ItemId{found->first});
}

std::optional<ItemId> key_of_door(const WiredObject& wired) {
    const auto* const door = std::get_if<DoorDef>(&wired.object.def);
    return door ? door->key : std::nullopt;
}

class BlockerExplainer {
public:
    BlockerExplainer(const WiredGame& game, const Blocker& blocker, const PuzzleSolution& solution)
        : game_(&game),
          blocker_(&blocker),
          solution_(&solution),
          wired_(&game.objects[blocker.objects.front()]) {}

    Fault explain() const {
        if (blocker_->kind == BlockerKind::Quota) return quota_fault();
        std::string problem = passing_problem();
        if (blocker_->kind == BlockerKind::NeverEnabled)
            problem =
                key_of_door(*wired_) ? "can never be opened: " + key_problem() : when_problem();
        if (const std::size_t others = blocker_->objects.size() - 1; others > 0)
            problem += fmt::format(" ({} more with the same when)", others);
        if (!solution_->possible[Puzzle::kEnding] && blocker_->reached_without[Puzzle::kEnding])
            problem += "; no ending can be reached";
        return fault_of(*game_, *wired_, problem);
    }

private:
    std::string label_of(const WiredObject& other) const {
        std::string label = object_label(*game_->source_of(other).source);
        if (other.map == wired_->map) return label;
        return fmt::format("{} in {}", label, game_->linked->paths[other.map].filename().string());
    }

    // Says where something is that waiving the blocker would bring within reach.
    std::string behind() const {
        if (blocker_->cycle.empty()) {
            if (is_one_of<DoorDef>(wired_->object.def)) return "is behind this door";
            return is_one_of<ExitDef>(wired_->object.def) ? "is beyond this exit" : "waits for it";
        }
        std::vector<std::string> labels;
        for (const std::size_t other : blocker_->cycle)
            labels.push_back(label_of(game_->objects[other]));
        return fmt::format("is out of reach, because this and {} wait for one another",
                           fmt::join(labels, " and "));
    }

    std::string shortage_of(ResourceId key) const {
        return fmt::format(R"(too few keys: only {} "{}" can be found, for {} uses)",
                           keys_given(*game_, key, solution_->reached), key_name(*game_, key),
                           keys_taken(*game_, key));
    }

    std::string key_problem() const {
        const ItemId item = *key_of_door(*wired_);
        const std::string& name = game_->rules().items.name(item);
        const ResourceId key = game_->items.at(item.index);
        if (keys_given(*game_, key, FlagValues(solution_->reached.size(), 1)) == 0)
            return fmt::format("nothing gives its key \"{}\" for certain", name);
        const std::int64_t found = keys_given(*game_, key, solution_->reached);
        const bool hides_key = keys_given(*game_, key, blocker_->reached_without) > found;
        if (found > 0) return shortage_of(key) + (hides_key ? "; the next " + behind() : "");
        if (hides_key) return fmt::format("its key \"{}\" {}", name, behind());
        return fmt::format("its key \"{}\" can never be obtained", name);
    }

    // Returns the first object whose flag the `when` reads and which satisfies `predicate`.
    template <class Predicate>
    std::pair<const WiredObject*, FlagId> find_input(const Predicate& predicate) const {
        for (const FormulaTerm& term : wired_->when) {
            for (const WiredObject& other : game_->objects) {
                const bool is_line = std::count(other.lines.begin(), other.lines.end(), term.flag);
                if (term.reads_flag() && (other.done == term.flag || is_line) &&
                    predicate(other, term))
                    return {&other, term.flag};
            }
        }
        return {};
    }

    std::string when_problem() const {
        const auto [input, flag] = find_input([&](const WiredObject&, const FormulaTerm& term) {
            return term.op == FormulaOp::On && !solution_->possible[term.flag];
        });
        const std::string problem = "its when can never hold";
        if (!input) return problem + shortage_hint();
        if (input == wired_) return problem + ": it waits for itself";
        std::string reason = input->done == flag ? "can never be turned on"
                                                 : "never says the line that sets the signal";
        if (blocker_->reached_without[flag]) {
            reason = behind();
        } else if (const auto* const plate = std::get_if<PlateDef>(&input->object.def)) {
            reason = plate->gold > 0 ? "can never be reached or paid" : "can never be reached";
        }
        return fmt::format("{}: {} {}", problem, label_of(*input), reason);
    }

    // Each input can be on, but perhaps they are behind doors that share too few keys.
    std::string shortage_hint() const {
        for (const auto& [item, key] : game_->items) {
            const std::int64_t given = keys_given(*game_, key, solution_->reached);
            if (given > 0 && given < keys_taken(*game_, key))
                return "; the cause may be " + shortage_of(key);
        }
        return "";
    }

    std::string passing_problem() const {
        const WiredObject* const plate =
            find_input([](const WiredObject& other, const FormulaTerm&) {
                const auto* const def = std::get_if<PlateDef>(&other.object.def);
                return def && !def->latch;
            }).first;
        if (plate) {
            return fmt::format(
                "cannot be passed by one player: {} cannot be kept pressed, for want of {}",
                label_of(*plate),
                std::get<PlateDef>(plate->object.def).gold > 0 ? "a barrel or enough gold"
                                                               : "a barrel");
        }
        return is_one_of<DoorDef, ExitDef>(wired_->object.def)
                   ? "cannot be passed: it is never open while the player is at it"
                   : "cannot be passed: it is always in the way when the player is at it";
    }

    Fault quota_fault() const {
        const WiredMap& map = game_->maps[wired_->map];
        const std::int64_t most = solution_->most_held[*map.pay_action];
        const Level& level = map.report->context->level;
        return {find_value(level.map.properties, "quota")->where,
                fmt::format("map: {}: a player can bring at most {} gold to it",
                            describe_unpaid_quota(level, game_->rules(), static_cast<double>(most)),
                            most)};
    }

    const WiredGame* game_;
    const Blocker* blocker_;
    const PuzzleSolution* solution_;
    const WiredObject* wired_;
};

}  // namespace

Fault explain_blocker(const WiredGame& game, const Blocker& blocker,
                      const PuzzleSolution& solution) {
    return BlockerExplainer(game, blocker, solution).explain();
}

Fault explain_dead_end(const WiredGame& game, std::int32_t action) {
    return fault_of(game, game.objects[game.action_owners[action]],
                    fmt::format("too few keys: a player who spends \"{}\" here can be left with no "
                                "way to an ending",
                                key_name(game, game.puzzle.actions[action].needs->resource)));
}

Fault fault_of(const WiredGame& game, const WiredObject& wired, std::string_view problem) {
    return {wired.object.where,
            fmt::format("{}: {}", object_label(*game.source_of(wired).source), problem),
            wired.object.position};
}

std::optional<ResourceId> find_key_shortage(const WiredGame& game, const Blocker& blocker,
                                            const PuzzleSolution& solution) {
    const std::optional<ItemId> item = key_of_door(game.objects[blocker.objects.front()]);
    const auto key = item ? game.items.find(item->index) : game.items.end();
    if (blocker.kind != BlockerKind::NeverEnabled || key == game.items.end() ||
        keys_given(game, key->second, solution.reached) == 0)
        return std::nullopt;
    return key->second;
}

}  // namespace gg::check
