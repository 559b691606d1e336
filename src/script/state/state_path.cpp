#include "script/state/state_path.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "script/state/entry_keys.hpp"

namespace gg::script {
namespace {

// `text` is what stands between the brackets, and `list` is the key before them.
ListFilter parse_filter(std::string_view text, const std::string& list,
                        const SourceLocation& where) {
    constexpr std::string_view kSigns = "=!<>";
    const std::size_t start = text.find_first_of(kSigns);
    const std::size_t end = text.find_first_not_of(kSigns, start);
    if (start == 0 || end == std::string_view::npos)
        Value{"a filter", fmt::format("[{}]", text), where}.throw_expected("[KEY=VALUE]");

    const std::string key(trimmed(text.substr(0, start)));
    const std::vector<std::string> known = entry_keys(list);
    if (known.empty())
        throw InputError(
            where,
            fmt::format("\"{}\" is not a list whose entries have keys, so it cannot be filtered",
                        list));
    if (std::find(known.begin(), known.end(), key) == known.end())
        throw InputError(where, fmt::format("the entries of {} have no \"{}\"{}", list, key,
                                            format_suggestion(key, known)));
    const std::string operation(text.substr(start, end - start));
    return {key, Comparison({"a filter's OP", operation == "=" ? "==" : operation, where},
                            {key, trim_lower(text.substr(end)), where})};
}

// A key that the entry lacks counts as null. Text is compared without regard to case, as a level's
// wiring compares names.
bool passes(const ListFilter& filter, const Json& entry) {
    const Json* found = &entry;
    for (const std::string_view part : split(filter.key, '.')) {
        const auto member = found->find(part);
        if (member == found->end()) return filter.comparison.holds_for(nullptr);
        found = &*member;
    }
    if (!found->is_string()) return filter.comparison.holds_for(*found);
    return filter.comparison.holds_for(trim_lower(found->get_ref<const std::string&>()));
}

// Filters the entries that the key has not seen yet.
void apply_filters(PathKey& key, const Json& list) {
    for (; key.filtered < list.size(); ++key.filtered) {
        const Json& entry = list[key.filtered];
        const auto keeps = [&](const ListFilter& filter) { return passes(filter, entry); };
        if (std::all_of(key.filters.begin(), key.filters.end(), keeps)) key.kept.push_back(entry);
    }
}

std::vector<std::string> keys_of(const Json& object) {
    std::vector<std::string> keys;
    for (const auto& entry : object.items()) keys.push_back(entry.key());
    return keys;
}

// Follows a path's keys through one value. It copies nothing but what a filter keeps.
class PathCursor {
public:
    // `length` receives a list's length, if the path asks for one.
    PathCursor(const Json& root, std::string root_name, Json& length)
        : at_(&root), length_(&length), path_(std::move(root_name)) {}

    Lookup follow(std::span<PathKey> keys) {
        while (!keys.empty() && problem_.empty()) {
            const std::size_t used = enter(keys);
            for (const PathKey& key : keys.first(used)) path_ += '.' + key.text;
            keys = keys.subspan(used);
        }
        return {problem_.empty() ? at_ : nullptr, problem_, is_permanent_};
    }

private:
    // These return how many of the keys they have used.

    std::size_t enter(std::span<PathKey> keys) {
        if (at_->is_array()) return enter_list(keys.front());
        if (at_->is_object() && keys.front().filters.empty()) return enter_object(keys);
        problem_ = fmt::format("{} is {}", path_, at_->is_object() ? "not a list" : one_line(*at_));
        return 0;
    }

    // A key of the state may itself have dots, as a signal's "boss.phase1" does. The longest wins.
    std::size_t enter_object(std::span<const PathKey> keys) {
        const Json& object = *at_;
        std::size_t used = 0;
        std::string joined;
        for (std::size_t count = 1; count <= keys.size() && keys[count - 1].filters.empty();
             ++count) {
            joined += (count == 1 ? "" : ".") + keys[count - 1].text;
            const auto member = object.find(joined);
            if (member == object.end()) continue;
            at_ = &*member;
            used = count;
        }
        if (used > 0) return used;
        const std::string& key = keys.front().text;
        problem_ =
            fmt::format("{} has no \"{}\"{}", path_, key, format_suggestion(key, keys_of(object)));
        is_permanent_ = path_ == "events";
        return 0;
    }

    std::size_t enter_list(PathKey& key) {
        const auto length = static_cast<std::int64_t>(at_->size());
        const std::optional<std::int64_t> index =
            key.text == "last" ? length - 1 : parse_int(key.text);
        if (!key.filters.empty()) {
            apply_filters(key, *at_);
            at_ = filtered_ = &key.kept;
        } else if (key.text == "length") {
            at_ = &(*length_ = length);
        } else if (index && *index >= 0 && *index < length) {
            at_ = &(*at_)[*index];
        } else if (!index && at_ == filtered_ && length == 1) {
            at_ = &at_->front();
            return 0;
        } else {
            problem_ = fmt::format("{} is a list of {}, with no \"{}\"", path_, length, key.text);
        }
        return 1;
    }

    const Json* at_;
    const Json* filtered_ = nullptr;  // the last list that a filter gave
    Json* length_;
    std::string path_;  // as far as it has been followed
    std::string problem_;
    bool is_permanent_ = false;
};

std::optional<Json> build_root(const Script& script, const std::string& key) {
    const Scene& scene = script.session.game().scene;
    if (key == "look") return look_json(scene, script.rules(), scene.players[script.player]);
    if (key == "net" && script.net_state) return script.net_state();
    return state_value(script.session.game(), script.session.context(), key);
}

}  // namespace

StatePath::StatePath(const Value& path) {
    std::string_view rest = path.text;
    std::string list;
    for (bool has_more = true; has_more;) {
        const bool is_filter = rest.starts_with('[');
        if (is_filter && rest.find(']') == std::string_view::npos)
            path.throw_expected("a ] to close its filter");
        const std::size_t length =
            is_filter ? rest.find(']') + 1 : std::min(rest.find_first_of(".["), rest.size());
        if (!is_filter) list = rest.substr(0, length);
        if (!is_filter || keys_.empty() || !ends_in_filter()) keys_.emplace_back();
        keys_.back().text += rest.substr(0, length);
        if (is_filter)
            keys_.back().filters.push_back(
                parse_filter(rest.substr(1, length - 2), list, path.where));

        rest.remove_prefix(length);
        has_more = !rest.empty();
        if (rest.starts_with('.')) rest.remove_prefix(1);
    }
}

Lookup StatePath::look_up(Script& script) {
    const std::string& first = keys_.front().text;
    const std::span<PathKey> rest = std::span(keys_).subspan(1);
    // Events are only ever added, so a wait need not filter the old ones on every tick.
    const bool has_restarted =
        std::exchange(history_restarts_, script.history.restarts()) != script.history.restarts();
    for (PathKey& key : rest) {
        if (key.filters.empty() || (first == "events" && !has_restarted)) continue;
        key.kept = Json::array();
        key.filtered = 0;
    }

    if (first == "events")
        return PathCursor(script.history.by_type(script.rules()), first, length_).follow(rest);
    if (std::optional<Json> root = build_root(script, first)) {
        root_ = std::move(*root);
        return PathCursor(root_, first, length_).follow(rest);
    }

    std::vector<std::string> known = state_keys();
    known.insert(known.end(), {"events", "look"});
    return {nullptr,
            fmt::format("the state has no \"{}\"{}", first, format_suggestion(first, known)), true};
}

}  // namespace gg::script
