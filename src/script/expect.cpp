#include "script/expect.hpp"

#include "script/json.hpp"

namespace gg::script {
namespace {

enum class Comparison { Equal, Unequal, Less, AtMost, More, AtLeast };
constexpr Names<6> kComparisonNames{"==", "!=", "<", "<=", ">", ">="};

template <std::size_t... Index>
Json empty_event_lists(std::index_sequence<Index...> /*types*/) {
    Json lists;
    ((lists[std::string(std::variant_alternative_t<Index, Event>::kType)] = Json::array()), ...);
    return lists;
}

// Returns every event of the game, grouped by type. Every type has a list, so that a misspelt type
// fails instead of counting as empty.
Json events_by_type(const Script& script) {
    Json lists = empty_event_lists(std::make_index_sequence<std::variant_size_v<Event>>{});
    for (const auto& [tick, event] : script.history.all()) {
        lists[std::string(type_of(event))].push_back(
            event_json(event, tick, script.session.context().rules));
    }
    return lists;
}

struct Lookup {
    Json value{};
    std::string problem{};  // empty if the path was found
};

Lookup look_up_key(const Json& json, const std::string& key, const std::string& parent_path) {
    if (json.is_object()) {
        if (json.contains(key)) return {json[key]};
        std::vector<std::string> keys;
        for (const auto& entry : json.items()) keys.push_back(entry.key());
        return {{},
                fmt::format("{} has no \"{}\"{}", parent_path, key, format_suggestion(key, keys))};
    }
    if (!json.is_array()) return {{}, fmt::format("{} is {}", parent_path, one_line(json))};

    const auto length = static_cast<std::int64_t>(json.size());
    if (key == "length") return {Json(length)};
    const std::optional<std::int64_t> index = key == "last" ? length - 1 : parse_int(key);
    if (index && *index >= 0 && *index < length) return {json[*index]};
    return {{}, fmt::format("{} is a list of {}, with no \"{}\"", parent_path, length, key)};
}

// Returns the JSON in which a path starts: the events, the player's view, or the state.
Json root_for(const Script& script, std::string_view first_key) {
    const Scene& scene = script.session.game().scene;
    if (first_key == "events") return {{"events", events_by_type(script)}};
    if (first_key == "look")
        return {{"look",
                 look_json(scene, script.session.context().rules, scene.players[script.player])}};
    return state_json(script);
}

Lookup look_up(const Script& script, const std::string& path) {
    const std::vector<std::string_view> keys = split(path, '.');
    Lookup found{root_for(script, keys.front())};
    std::string parent_path;
    for (const std::string_view key : keys) {
        found = look_up_key(found.value, std::string(key),
                            parent_path.empty() ? "the state" : parent_path);
        if (!found.problem.empty()) break;
        parent_path += fmt::format("{}{}", parent_path.empty() ? "" : ".", key);
    }
    return found;
}

bool compare_numbers(double found, Comparison comparison, double wanted, double tolerance) {
    switch (comparison) {
        case Comparison::Equal:
            return std::abs(found - wanted) <= tolerance;
        case Comparison::Unequal:
            return std::abs(found - wanted) > tolerance;
        case Comparison::Less:
            return found < wanted;
        case Comparison::AtMost:
            return found <= wanted;
        case Comparison::More:
            return found > wanted;
        case Comparison::AtLeast:
            return found >= wanted;
    }
    return false;
}

bool satisfies(const Json& found, Comparison comparison, const Expectation& expectation) {
    const std::string& text = expectation.value.text;
    const std::optional<double> number = parse_number(text);
    if (found.is_number() && number) {
        const float tolerance =
            expectation.tolerance ? expectation.tolerance->as_float(0.0f) : 0.0f;
        return compare_numbers(found.get<double>(), comparison, *number, tolerance);
    }
    const bool same = found.is_string() ? found == text : one_line(found) == trim_lower(text);
    return (comparison == Comparison::Equal && same) ||
           (comparison == Comparison::Unequal && !same);
}

// Every number and boolean is unequal to a word, so with != a mistyped value would pass.
void require_same_type(const Value& wanted, const Json& found) {
    constexpr float kAnySize = 1e30f;
    if (found.is_number() && wanted.text != "null") wanted.as_float(-kAnySize, kAnySize);
    const std::string word = trim_lower(wanted.text);
    if (found.is_boolean() && word != "true" && word != "false")
        wanted.throw_expected("true or false");
}

}  // namespace

std::optional<std::string> check_expectation(const Script& script, const Expectation& expectation) {
    const auto comparison =
        static_cast<Comparison>(expectation.comparison.as_choice(kComparisonNames));
    const bool orders = comparison != Comparison::Equal && comparison != Comparison::Unequal;
    if ((orders || expectation.tolerance) && !parse_number(expectation.value.text)) {
        expectation.value.throw_expected("a number");
    }
    if (orders && expectation.tolerance)
        expectation.tolerance->throw_expected("none, except with == or !=");

    const Lookup found = look_up(script, expectation.path.text);
    if (!found.problem.empty()) return found.problem;
    require_same_type(expectation.value, found.value);
    if (satisfies(found.value, comparison, expectation)) return std::nullopt;
    return "found " + one_line(found.value);
}

}  // namespace gg::script
