#include "content/level/linked_levels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/random.hpp"
#include "core/text.hpp"

namespace gg {
namespace {
namespace fs = std::filesystem;

fs::path relative_map_path(std::string_view from, std::string_view reference) {
    std::string path(trimmed(reference));
    std::replace(path.begin(), path.end(), '\\', '/');
    return (fs::path(from).parent_path() / path).lexically_normal();
}

const ExitDef* linked_exit_of(const LevelObject& object) {
    const auto* const exit = std::get_if<ExitDef>(&object.def);
    return exit && !exit->to.empty() ? exit : nullptr;
}

// Calls `visit` with each term that reads another map, and with the place that has it.
template <class Visit>
void for_each_foreign_term(const Level& level, const Rules& rules, const Visit& visit) {
    const auto visit_terms = [&](const SignalCondition& condition, const SourceLocation& where) {
        for (const ConditionTerm& term : condition.terms) {
            if (!term.map.empty()) visit(term, where);
        }
    };
    for (const LevelObject& object : level.objects) {
        visit_terms(object.when, object.where);
        if (const Dialogue* const dialogue = find_dialogue(object.def, rules)) {
            for (const DialogueLine& line : dialogue->lines) visit_terms(line.when, line.where);
        }
    }
}

// While it loads, each Level::file is an absolute path.
class LinkedLevelLoader {
public:
    LinkedLevelLoader(const FileSystem& files, const Rules& rules, std::uint64_t seed)
        : files_(&files), rules_(&rules), first_seed_(seed), random_{seed} {}

    LinkedLevels load(const fs::path& first, const SourceLocation& named_at) && {
        add(first, fs::absolute(first).lexically_normal(), named_at);
        for (std::size_t index = 0; index < levels_.size(); ++index) follow_exits(index);
        for (const LinkedLevel& each : levels_) validate_links(each.level);

        const fs::path root = common_folder();
        for (LinkedLevel& each : levels_)
            each.level.file = fs::path(each.level.file).lexically_relative(root).generic_string();
        const fs::path first_folder = fs::path(levels_.front().level.file).parent_path();
        return {std::move(levels_), first_folder};
    }

private:
    void add(const fs::path& path, const fs::path& absolute, const SourceLocation& named_at) {
        if (!indices_.try_emplace(map_key({}, absolute.generic_string()), levels_.size()).second)
            return;
        if (levels_.size() == kMaxLinkedLevels) {
            throw InputError(
                named_at,
                fmt::format("there are more than the limit of {} linked maps", kMaxLinkedLevels));
        }
        const std::uint64_t seed = levels_.empty() ? first_seed_ : roll_bits(random_);
        Level level = load_level(*files_, path, *rules_, named_at, {seed});
        level.file = absolute.generic_string();
        // Only the first map is played now, and the tiles are most of a map's memory.
        if (!levels_.empty()) level.map = {.where = level.map.where};
        signals_.push_back(signal_names(level, *rules_));
        levels_.push_back({std::move(level), path, seed});
    }

    void follow_exits(std::size_t index) {
        // Adding a level moves the others, so no reference into the list is kept.
        for (std::size_t number = 0; number < levels_[index].level.objects.size(); ++number) {
            const LinkedLevel& from = levels_[index];
            const ExitDef* const exit = linked_exit_of(from.level.objects[number]);
            if (!exit) continue;
            const SourceLocation where = from.level.objects[number].where;
            add(files_->resolve(from.path.parent_path(), exit->to),
                relative_map_path(from.level.file, exit->to), where);
        }
    }

    void validate_links(const Level& level) const {
        for (const LevelObject& object : level.objects) {
            if (const ExitDef* const exit = linked_exit_of(object))
                validate_start(level, *exit, object);
        }
        for_each_foreign_term(level, *rules_, [&](const auto& term, const SourceLocation& where) {
            // A designer may try a later map by itself, with no way back to the one that it reads.
            const auto found = indices_.find(map_key(level.file, term.map));
            if (found == indices_.end()) return;
            const std::vector<std::string>& names = signals_[found->second];
            if (std::binary_search(names.begin(), names.end(), term.signal)) return;
            throw InputError(
                where, fmt::format("when: nothing in {} that is on or off is named \"{}\"{}",
                                   term.map, term.signal, format_suggestion(term.signal, names)));
        });
    }

    void validate_start(const Level& level, const ExitDef& exit, const LevelObject& object) const {
        if (exit.at.empty()) return;
        std::vector<std::string> names;
        const Level& target = levels_[indices_.at(map_key(level.file, exit.to))].level;
        for (const NamedStart& start : target.named_starts) {
            if (start.name == signal_key(exit.at)) return;
            if (!start.name.empty()) names.push_back(start.name);
        }
        throw InputError(object.where,
                         fmt::format("at: {} has no player_start named \"{}\"{}", exit.to, exit.at,
                                     format_suggestion(exit.at, names)));
    }

    // Returns the deepest folder that holds every map, and that no path in a map climbs out of.
    fs::path common_folder() const {
        fs::path root = fs::path(levels_.front().level.file).parent_path();
        const auto widen = [&](const Level& level, std::string_view reference) {
            fs::path top = fs::path(level.file).parent_path();
            for (const fs::path& part : relative_map_path({}, reference)) {
                if (part == "..") top = top.parent_path();
            }
            if (top.native().size() < root.native().size()) root = top;
        };
        for (const LinkedLevel& each : levels_) {
            for (const LevelObject& object : each.level.objects) {
                if (const ExitDef* const exit = linked_exit_of(object)) widen(each.level, exit->to);
            }
            for_each_foreign_term(
                each.level, *rules_,
                [&](const auto& term, const auto& /*where*/) { widen(each.level, term.map); });
        }
        return root;
    }

    const FileSystem* files_;
    const Rules* rules_;
    std::uint64_t first_seed_;
    Random random_;
    std::vector<LinkedLevel> levels_;
    std::vector<std::vector<std::string>> signals_;  // for each level
    std::map<std::string, std::size_t> indices_;     // by map key
};

}  // namespace

std::string map_key(std::string_view from, std::string_view reference) {
    return trim_lower(relative_map_path(from, reference).generic_string());
}

bool has_linked_exit(const Level& level) {
    return std::any_of(level.objects.begin(), level.objects.end(), linked_exit_of);
}

std::vector<Vec2> starts_named(const Level& level, std::string_view name) {
    const std::string key = signal_key(name);
    std::vector<Vec2> starts;
    for (const NamedStart& start : level.named_starts) {
        if (!key.empty() && start.name == key) starts.push_back(start.position);
    }
    return starts.empty() ? level.starts : starts;
}

const Dialogue* find_dialogue(const ObjectDef& def, const Rules& rules) {
    const auto* const npc = std::get_if<NpcDef>(&def);
    const auto id = npc ? rules.dialogues.find(npc->dialogue) : std::nullopt;
    return id ? &rules.dialogues[*id] : nullptr;
}

std::vector<std::string> signal_names(const Level& level, const Rules& rules) {
    std::vector<std::string> names;
    for (const LevelObject& object : level.objects) {
        if (has_signal(object.def)) names.push_back(signal_key(object.name));
        if (const Dialogue* const dialogue = find_dialogue(object.def, rules)) {
            for (const DialogueLine& line : dialogue->lines) names.push_back(signal_key(line.sets));
        }
    }
    std::erase(names, "");
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

LinkedLevels load_linked_levels(const FileSystem& files, const fs::path& first, const Rules& rules,
                                std::uint64_t seed, const SourceLocation& named_at) {
    return LinkedLevelLoader(files, rules, seed).load(first, named_at);
}

}  // namespace gg
