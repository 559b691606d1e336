#include "script/state/state_path.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "script/state/entry_keys.hpp"

namespace gg::script {
namespace {

// `text` is what stands between the brackets.
ListFilter parse_filter(std::string_view text, const SourceLocation& where) {
    constexpr std::string_view kSigns = "=!<>";
    const std::size_t start = text.find_first_of(kSigns);
    const std::size_t end = text.find_first_not_of(kSigns, start);
    if (start == 0 || end == std::string_view::npos)
        Value{"a filter", fmt::format("[{}]", text), where}.throw_expected("[KEY=VALUE]");

    const std::string key(trimmed(text.substr(0, start)));
    for (const std::string_view part : split(key, '.')) {
        if (!std::binary_search(entry_keys().begin(), entry_keys().end(), part))
            throw InputError(where, fmt::format("no entry of a list has a key \"{}\"{}", part,
                                                format_suggestion(part, entry_keys())));
    }
    const std::string operation(text.substr(start, end - start));
    return {key, Comparison({"a filter's OP", operation == "=" ? "==" : operation, where},
                            {key, trim_lower(text.substr(end)), where})};
}

// Returns null if the entry lacks the key. `missing` then names the part that a complete object
// lacked, and stays empty if the way led through a null.
const Json* find_member(const Json& entry, std::string_view key, std::string& missing) {
    const Json* found = &entry;
    for (const std::string_view part : split(key, '.')) {
        if (found->is_null()) return nullptr;
        const auto member = found->find(part);
        if (member == found->end()) {
            missing = part;
            return nullptr;
        }
        found = &*member;
    }
    return found;
}

std::vector<std::string> keys_of(const Json& object) {
    std::vector<std::string> keys;
    if (!object.is_object()) return keys;
    for (const auto& entry : object.items()) keys.push_back(entry.key());
    return keys;
}

// Follows a path's keys through one value. It copies nothing but what a filter keeps.
class PathCursor {
public:
    PathCursor(const Json& root, std::string root_name) : at_(&root), path_(std::move(root_name)) {}

    Lookup follow(std::span<const PathKey> keys) {
        while (!keys.empty() && problem_.empty()) {
            const std::size_t used = enter(keys);
            for (const PathKey& key : keys.first(used)) path_ += '.' + key.text;
            keys = keys.subspan(used);
        }
        if (!problem_.empty()) return {{}, problem_, is_permanent_};
        return {*at_};
    }

private:
    // These return how many of the keys they have used.

    std::size_t enter(std::span<const PathKey> keys) {
        if (at_->is_array()) return enter_list(keys.front());
        if (at_->is_object() && !keys.front().filter) return enter_object(keys);
        problem_ = fmt::format("{} is {}", path_, at_->is_object() ? "not a list" : one_line(*at_));
        return 0;
    }

    // A key of the state may itself have dots, as a signal's "boss.phase1" does. The longest wins.
    std::size_t enter_object(std::span<const PathKey> keys) {
        const Json& object = *at_;
        std::size_t used = 0;
        std::string joined;
        for (std::size_t count = 1; count <= keys.size() && !keys[count - 1].filter; ++count) {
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

    std::size_t enter_list(const PathKey& key) {
        const bool is_filtered = at_ == &built_;
        const auto length = static_cast<std::int64_t>(at_->size());
        const std::optional<std::int64_t> index =
            key.text == "last" ? length - 1 : parse_int(key.text);
        if (key.filter) {
            build(filtered(*key.filter));
        } else if (key.text == "length") {
            build(length);
        } else if (index && *index >= 0 && *index < length) {
            at_ = &(*at_)[*index];
        } else if (!index && is_filtered && length == 1) {
            at_ = &at_->front();
            return 0;
        } else {
            problem_ = fmt::format("{} is a list of {}, with no \"{}\"", path_, length, key.text);
        }
        return 1;
    }

    // A key of another list must not pass for a filter that nothing matches.
    Json filtered(const ListFilter& filter) {
        Json kept = Json::array();
        for (const Json& entry : *at_) {
            std::string missing;
            const Json* const member = find_member(entry, filter.key, missing);
            if (!missing.empty() && !is_optional_key(missing)) {
                problem_ = fmt::format("the entries of {} have no \"{}\"", path_, filter.key);
                break;
            }
            // Names are compared without regard to case, as a level's wiring compares them.
            Json value = member ? *member : Json{};
            if (value.is_string()) value = trim_lower(value.get_ref<const std::string&>());
            if (filter.comparison.holds_for(value)) kept.push_back(entry);
        }
        return kept;
    }

    void build(Json value) {
        built_ = std::move(value);
        at_ = &built_;
    }

    const Json* at_;
    Json built_;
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
    for (bool has_more = true; has_more;) {
        const bool is_filter = rest.starts_with('[');
        if (is_filter && rest.find(']') == std::string_view::npos)
            path.throw_expected("a ] to close its filter");
        const std::size_t length =
            is_filter ? rest.find(']') + 1 : std::min(rest.find_first_of(".["), rest.size());
        keys_.push_back({std::string(rest.substr(0, length))});
        if (is_filter) keys_.back().filter = parse_filter(rest.substr(1, length - 2), path.where);

        rest.remove_prefix(length);
        has_more = !rest.empty();
        if (rest.starts_with('.')) rest.remove_prefix(1);
    }
}

Lookup StatePath::look_up(Script& script) const {
    const std::string& first = keys_.front().text;
    const std::span<const PathKey> rest = std::span(keys_).subspan(1);
    if (first == "events")
        return PathCursor(script.history.by_type(script.rules()), first).follow(rest);
    if (const std::optional<Json> root = build_root(script, first))
        return PathCursor(*root, first).follow(rest);

    std::vector<std::string> known = state_keys();
    known.insert(known.end(), {"events", "look"});
    return {
        {}, fmt::format("the state has no \"{}\"{}", first, format_suggestion(first, known)), true};
}

}  // namespace gg::script
