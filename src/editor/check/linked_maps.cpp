#include "editor/check/linked_maps.hpp"

#include <deque>

#include "content/level/linked_levels.hpp"
#include "core/random.hpp"
#include "tiled/map_files.hpp"

namespace gg::check {
namespace {

std::string absolute_map_key(const std::filesystem::path& from, std::string_view reference) {
    return map_key(std::filesystem::absolute(from).generic_string(), reference);
}

// Loads the maps in the order that the game does, so that each gets the same seed for its plots.
class LinkedMapParser {
public:
    LinkedMapParser(const FileSystem& files, const Rules& rules, std::uint64_t seed)
        : files_(&files), rules_(&rules), seed_(seed), random_{seed} {}

    LinkedMaps load(const std::filesystem::path& first, bool is_campaign) && {
        is_new(first);
        add(first, seed_);
        for (std::size_t map = 0; map < parsed_.size(); ++map) {
            for (const InferredObject& object : parsed_[map].objects) follow(map, object);
        }
        const MapSetting setting{.is_linked = parsed_.size() > 1 || linked_.has_missing_map,
                                 .is_campaign = is_campaign};
        for (ParsedLevel& parsed : parsed_)
            linked_.reports.push_back(check_level(std::move(parsed), *rules_, setting));
        return std::move(linked_);
    }

private:
    bool is_new(const std::filesystem::path& path) {
        return seen_.insert(absolute_map_key(path, path.filename().string())).second;
    }

    void add(const std::filesystem::path& path, std::uint64_t seed) {
        parsed_.push_back(parse_level(*files_, path, *rules_, {}, {seed}));
        linked_.indices[absolute_map_key(path, path.filename().string())] = linked_.paths.size();
        linked_.paths.push_back(path);
    }

    void follow(std::size_t map, const InferredObject& object) {
        if (!object.level_object) return;
        const LevelObject& exit = parsed_[map].level.objects[*object.level_object];
        const auto path = linked_path(*files_, linked_.paths[map], exit);
        if (!path) return;
        if (!files_->is_file(*path)) {
            parsed_[map].faults.push_back(
                object_fault(object, missing_map_error(std::get<ExitDef>(exit.def).to, *path)));
            linked_.has_missing_map = true;
            return;
        }
        if (!is_new(*path)) return;
        if (parsed_.size() == kMaxLinkedLevels) {
            throw InputError(
                exit.where,
                fmt::format("there are more than the limit of {} linked maps", kMaxLinkedLevels));
        }
        try {
            add(*path, roll_bits(random_));
        } catch (const InputError& error) {
            linked_.errors.emplace_back(error.what());
            linked_.has_missing_map = true;
        }
    }

    std::string missing_map_error(const std::string& written,
                                  const std::filesystem::path& path) const {
        std::vector<std::string> names;
        for (const std::filesystem::path& other : tiled::list_maps(*files_, path.parent_path()))
            names.push_back(other.filename().string());
        return fmt::format("to: there is no map \"{}\"{}", written,
                           format_suggestion(path.filename().string(), names));
    }

    const FileSystem* files_;
    const Rules* rules_;
    std::uint64_t seed_;
    Random random_;
    std::deque<ParsedLevel> parsed_;  // adding a map must not move the others
    std::set<std::string> seen_;
    LinkedMaps linked_;
};

class LinkNameChecker {
public:
    LinkNameChecker(LinkedMaps& linked, const Rules& rules) : linked_(&linked), rules_(&rules) {
        for (const LevelReport& report : linked.reports) {
            std::vector<std::string>& names =
                signals_.emplace_back(signal_names(report.context->level, rules));
            // An object with a fault of its own still has its name.
            for (const InferredObject& object : report.objects) {
                if (!object.level_object && has_signal(object.def))
                    names.push_back(signal_key(object.source->name));
            }
        }
    }

    void check(std::size_t map, std::size_t index) const {
        LevelReport& report = linked_->reports[map];
        const InferredObject& object = report.objects[index];
        if (!object.level_object) return;
        const LevelObject& placed = report.context->level.objects[*object.level_object];
        if (const auto problem = start_error(map, index))
            report.faults.push_back(object_fault(object, *problem));
        for (const std::string& problem : name_errors(placed.when, map, false))
            report.faults.push_back(object_fault(object, problem));

        const Dialogue* const dialogue = find_dialogue(placed.def, *rules_);
        if (!dialogue) return;
        for (const DialogueLine& line : dialogue->lines) {
            for (const std::string& problem : name_errors(line.when, map, true)) {
                report.faults.push_back(
                    {line.where, fmt::format("dialogue \"{}\": {}",
                                             std::get<NpcDef>(placed.def).dialogue, problem)});
            }
        }
    }

private:
    std::optional<std::string> start_error(std::size_t map, std::size_t index) const {
        const std::optional<std::size_t> target = linked_->target_of(map, index);
        if (!target) return std::nullopt;
        const auto& exit = std::get<ExitDef>(linked_->reports[map].objects[index].def);
        const LevelReport& report = linked_->reports[*target];
        if (exit.at.empty() || !report.access) return std::nullopt;
        std::vector<std::string> names;
        for (const InferredObject& object : report.objects) {
            if (!is_one_of<StartDef>(object.def) || object.source->name.empty()) continue;
            if (names.emplace_back(signal_key(object.source->name)) == signal_key(exit.at))
                return std::nullopt;
        }
        return fmt::format("at: {} has no player_start named \"{}\"{}", exit.to, exit.at,
                           format_suggestion(exit.at, names));
    }

    // The loader has checked an object's names in its own map, but not a line's.
    std::set<std::string> name_errors(const SignalCondition& when, std::size_t map,
                                      bool with_own_map) const {
        std::set<std::string> errors;
        for (const ConditionTerm& term : when.terms) {
            if (term.op != ConditionOp::Signal || (term.map.empty() && !with_own_map)) continue;
            const std::optional<std::size_t> owner =
                term.map.empty() ? map : linked_->find(map, term.map);
            if (!owner) {
                if (!linked_->has_missing_map) errors.insert(unlinked_map_error(map, term.map));
                continue;
            }
            const std::vector<std::string>& names = signals_[*owner];
            if (std::find(names.begin(), names.end(), term.signal) != names.end()) continue;
            errors.insert(fmt::format("when: nothing in {} that is on or off is named \"{}\"{}",
                                      linked_->paths[*owner].filename().string(), term.signal,
                                      format_suggestion(term.signal, names)));
        }
        return errors;
    }

    std::string unlinked_map_error(std::size_t from, const std::string& map) const {
        const std::filesystem::path folder = linked_->paths[from].parent_path().lexically_normal();
        std::vector<std::string> names;
        for (const std::filesystem::path& path : linked_->paths)
            names.push_back(path.lexically_normal().lexically_proximate(folder).generic_string());
        return fmt::format("when: no exit leads to a map \"{}\" in a game that starts at {}{}", map,
                           linked_->paths.front().filename().string(),
                           format_suggestion(map, names));
    }

    LinkedMaps* linked_;
    const Rules* rules_;
    std::vector<std::vector<std::string>> signals_;  // by map
};

}  // namespace

std::optional<std::size_t> LinkedMaps::find(std::size_t from, std::string_view reference) const {
    const auto found = indices.find(absolute_map_key(paths[from], reference));
    return found == indices.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> LinkedMaps::target_of(std::size_t map, std::size_t object) const {
    const std::optional<std::size_t> placed = reports[map].objects[object].level_object;
    const auto* const exit =
        placed ? std::get_if<ExitDef>(&reports[map].context->level.objects[*placed].def) : nullptr;
    return exit && !exit->to.empty() ? find(map, exit->to) : std::nullopt;
}

std::optional<std::filesystem::path> linked_path(const FileSystem& files,
                                                 const std::filesystem::path& map,
                                                 const LevelObject& object) {
    const auto* const exit = std::get_if<ExitDef>(&object.def);
    if (!exit || exit->to.empty()) return std::nullopt;
    return files.resolve(map.parent_path(), exit->to).lexically_normal();
}

LinkedMaps check_linked_maps(const FileSystem& files, const std::filesystem::path& first,
                             const Rules& rules, std::uint64_t seed, bool is_campaign) {
    LinkedMaps linked = LinkedMapParser(files, rules, seed).load(first, is_campaign);
    const LinkNameChecker checker(linked, rules);
    for (std::size_t map = 0; map < linked.reports.size(); ++map) {
        for (std::size_t index = 0; index < linked.reports[map].objects.size(); ++index)
            checker.check(map, index);
    }
    return linked;
}

}  // namespace gg::check
