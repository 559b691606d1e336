#include "editor/check/string_ids.hpp"

#include <map>

#include "platform/files.hpp"

namespace gg::check {
namespace {

using WordList = std::vector<std::string>;

bool contains_word(const WordList& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool has_only_id_letters(std::string_view text) {
    return !text.empty() && trim_lower(text).find_first_not_of(
                                "abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string::npos;
}

// Returns the placeholders in `text`, including their braces.
WordList placeholders_in(std::string_view text) {
    WordList found;
    const std::vector<std::string_view> parts = split(text, '{');
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const std::string_view word = part.substr(0, part.find('}'));
        if (word.size() < part.size() && has_only_id_letters(trimmed(word)))
            found.push_back(fmt::format("{{{}}}", word));
    }
    return found;
}

// Checks a mod's strings against the game's built-in strings.
class ModTextChecker {
public:
    ModTextChecker(const AssetPaths& assets, const Rules& rules,
                   const std::set<std::string>& sounds) {
        for (const Value& string : load_strings(*assets.files, assets.home / "assets")) {
            placeholders_[string.name] = placeholders_in(string.text);
            known_ids_.push_back(string.name);
        }
        add_ids("item", rules.items.names(), {".name", ".description", ".rank2"});
        add_ids("enemy", rules.enemies.names(), {".name", ".hint", ".description"});
        add_ids("hazard", rules.hazards.names(), {".name"});
        add_ids("difficulty", rules.difficulties.names(), {".name", ".description"});
        add_ids("family", rules.families.names(), {".name", ".description"});
        add_ids("character", rules.characters.names(), {".name", ".description"});
        add_ids("job", rules.jobs.names(), {".name", ".description", ".notice"});
        add_ids("curse", rules.curses.names(), {".name", ".description"});
        add_ids("writ", rules.writs.names(), {".name", ".description"});
        add_ids("achievement", rules.achievements.names(), {".name", ".description"});
        add_ids("caption", {sounds.begin(), sounds.end()}, {""});
        std::sort(known_ids_.begin(), known_ids_.end());
    }

    void check(const Value& string, Faults& faults) const {
        if (!std::binary_search(known_ids_.begin(), known_ids_.end(), string.name)) {
            if (looks_like_game_id(string.name)) {
                faults.push_back(
                    {string.where, fmt::format("unknown string id \"{}\"{}", string.name,
                                               format_suggestion(string.name, known_ids_))});
            }
            return;
        }
        const auto built_in = placeholders_.find(string.name);
        const WordList expected = built_in == placeholders_.end() ? WordList{} : built_in->second;
        for (const std::string& placeholder : placeholders_in(string.text)) {
            if (contains_word(expected, placeholder)) continue;
            const std::string hint = expected.empty() ? "; this string has none"
                                                      : format_suggestion(placeholder, expected);
            faults.push_back({string.where, fmt::format("string \"{}\": unknown placeholder {}{}",
                                                        string.name, placeholder, hint)});
        }
    }

private:
    void add_ids(std::string_view kind, const WordList& names,
                 std::initializer_list<std::string_view> suffixes) {
        kinds_.emplace_back(kind);
        for (const std::string& name : names) {
            for (const std::string_view suffix : suffixes)
                known_ids_.push_back(fmt::format("{}.{}{}", kind, name, suffix));
        }
    }

    // A mod's levels may define their own ids. Those are valid, however similar they are to the ids
    // of the game's levels.
    bool looks_like_game_id(std::string_view id) const {
        const std::vector<std::string_view> parts = split(id, '.');
        if (contains_word(
                {"graveyard", "catacombs", "chapel", "level", "sign", "fence", "last_grave"},
                parts.front()))
            return false;
        if (contains_word(kinds_, parts.front()) &&
            (parts.size() > 2 || parts.front() == "caption"))
            return true;
        // A built-in id with a number appended is a new id, not a typo.
        return find_closest_name(id, known_ids_) && (id.back() < '0' || id.back() > '9');
    }

    WordList known_ids_;  // sorted
    WordList kinds_;      // the id prefixes for definitions, such as "item"
    std::map<std::string, WordList> placeholders_;
};

}  // namespace

std::optional<std::string> StringIdChecker::check_typo(const Value& text) const {
    const std::string_view id = trimmed(text.text);
    if (strings_->has(text.text) || !has_only_id_letters(id)) return std::nullopt;

    const bool is_lower_case = trim_lower(id) == id && id.front() >= 'a';
    const std::vector<std::string_view> parts = split(id, '.');
    // Neither "v1.2" nor "r.i.p" is an id.
    const bool is_dotted = parts.size() > 1 && parts.front().size() > 2 && !parts.back().empty();
    const bool looks_like_id = (is_lower_case && is_dotted) ||
                               ((is_lower_case || is_dotted) && find_closest_name(id, ids_));
    if (!looks_like_id) return std::nullopt;
    return fmt::format("unknown string id \"{}\"{}", text.text, format_suggestion(id, ids_));
}

Faults check_mod_text(const AssetPaths& assets, const Rules& rules,
                      const std::set<std::string>& sounds) {
    Faults faults;
    if (assets.mods.empty()) return faults;
    const ModTextChecker checker(assets, rules, sounds);
    for (const std::filesystem::path& mod : assets.mods) {
        for (const Value& string : load_strings(*assets.files, mod)) checker.check(string, faults);
    }
    return faults;
}

}  // namespace gg::check
