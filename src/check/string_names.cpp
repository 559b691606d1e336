#include "check/string_names.hpp"

#include <map>

#include "core/files.hpp"

namespace gg::check {
namespace {

using Words = std::vector<std::string>;

bool is_among(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool has_only_id_letters(std::string_view text) {
    return !text.empty() && folded(text).find_first_not_of(
                                "abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string::npos;
}

// Each with its braces.
Words placeholders_in(std::string_view text) {
    Words found;
    const std::vector<std::string_view> parts = split(text, '{');
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const std::string_view word = part.substr(0, part.find('}'));
        if (word.size() < part.size() && has_only_id_letters(trimmed(word)))
            found.push_back(fmt::format("{{{}}}", word));
    }
    return found;
}

// Judges a mod's strings against the game's own.
class ModTextChecker {
public:
    ModTextChecker(const Library& library, const Rules& rules,
                   const std::set<std::string>& sounds) {
        for (const Value& string : strings_in(resolve_path(library.home / "assets", "text"))) {
            placeholders_[string.name] = placeholders_in(string.text);
            looked_up_.push_back(string.name);
        }
        add_ids("item", rules.items.names(), {".name", ".description"});
        add_ids("enemy", rules.enemies.names(), {".name", ".hint"});
        add_ids("hazard", rules.hazards.names(), {".name"});
        add_ids("difficulty", rules.difficulties.names(), {".name", ".description"});
        add_ids("caption", {sounds.begin(), sounds.end()}, {""});
        std::sort(looked_up_.begin(), looked_up_.end());
    }

    void check(const Value& string, Faults& faults) const {
        if (!std::binary_search(looked_up_.begin(), looked_up_.end(), string.name)) {
            if (is_meant_for_the_game(string.name)) {
                faults.push_back(
                    {string.where, fmt::format("unknown string id \"{}\"{}", string.name,
                                               suggestion(string.name, looked_up_))});
            }
            return;
        }
        const auto ours = placeholders_.find(string.name);
        const Words filled = ours == placeholders_.end() ? Words{} : ours->second;
        for (const std::string& placeholder : placeholders_in(string.text)) {
            if (is_among(filled, placeholder)) continue;
            const std::string advice =
                filled.empty() ? "; this string has none" : suggestion(placeholder, filled);
            faults.push_back({string.where, fmt::format("string \"{}\": unknown placeholder {}{}",
                                                        string.name, placeholder, advice)});
        }
    }

private:
    void add_ids(std::string_view kind, const Words& names,
                 std::initializer_list<std::string_view> endings) {
        kinds_.emplace_back(kind);
        for (const std::string& name : names) {
            for (const std::string_view ending : endings)
                looked_up_.push_back(fmt::format("{}.{}{}", kind, name, ending));
        }
    }

    // A mod's levels may use ids of their own, and those are no mistake, however near to the ids of
    // the game's levels they are.
    bool is_meant_for_the_game(std::string_view id) const {
        const std::vector<std::string_view> parts = split(id, '.');
        if (is_among({"graveyard", "catacombs", "chapel", "level", "sign"}, parts.front()))
            return false;
        if (is_among(kinds_, parts.front()) && (parts.size() > 2 || parts.front() == "caption"))
            return true;
        // One of the game's ids with a number added is a new id.
        return likeliest_meant(id, looked_up_) && (id.back() < '0' || id.back() > '9');
    }

    Words looked_up_;  // sorted
    Words kinds_;      // the first words of the ids that belong to definitions
    std::map<std::string, Words> placeholders_;
};

}  // namespace

std::optional<std::string> StringIdChecker::misspelt(const Value& text) const {
    const std::string_view id = trimmed(text.text);
    if (strings_->has(text.text) || !has_only_id_letters(id)) return std::nullopt;

    const bool is_lower_case = folded(id) == id && id.front() >= 'a';
    const std::vector<std::string_view> parts = split(id, '.');
    // Neither "v1.2" nor "r.i.p" is an id.
    const bool is_dotted = parts.size() > 1 && parts.front().size() > 2 && !parts.back().empty();
    const bool looks_like_id =
        (is_lower_case && is_dotted) || ((is_lower_case || is_dotted) && likeliest_meant(id, ids_));
    if (!looks_like_id) return std::nullopt;
    return fmt::format("unknown string id \"{}\"{}", text.text, suggestion(id, ids_));
}

Faults text_faults(const Library& library, const Rules& rules,
                   const std::set<std::string>& sounds) {
    Faults faults;
    if (library.mods.empty()) return faults;
    const ModTextChecker checker(library, rules, sounds);
    for (const std::filesystem::path& mod : library.mods) {
        for (const Value& string : strings_in(resolve_path(mod, "text")))
            checker.check(string, faults);
    }
    return faults;
}

}  // namespace gg::check
