#include "content/level/assembly/unique_names.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "content/condition.hpp"
#include "core/text.hpp"

namespace gg {
namespace {

// Maps an old name to its new one. Both are as signal_key returns them.
using NewNames = std::map<std::string, std::string>;

std::set<std::string> object_names_in(const tiled::Map& map) {
    std::set<std::string> names;
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            if (!trimmed(object.name).empty()) names.insert(signal_key(object.name));
        }
    }
    return names;
}

NewNames choose_new_names(const std::set<std::string>& own, std::set<std::string> taken) {
    NewNames new_names;
    for (const std::string& name : own) {
        if (!taken.contains(name)) continue;
        std::string& numbered = new_names[name] = name;
        for (int number = 2; own.contains(numbered) || !taken.insert(numbered).second; ++number)
            numbered = fmt::format("{} {}", name, number);
    }
    return new_names;
}

std::string renamed(const std::string& name, const NewNames& new_names) {
    const auto found = new_names.find(signal_key(name));
    if (found != new_names.end()) return found->second;
    // The signal of an enemy's phase follows the enemy's name.
    const std::size_t suffix = name.rfind(".phase");
    if (suffix == std::string::npos) return name;
    const auto enemy = new_names.find(signal_key(name.substr(0, suffix)));
    return enemy == new_names.end() ? name : enemy->second + name.substr(suffix);
}

// Part of a condition, as text.
struct ConditionText {
    std::string text{};
    ConditionOp op = ConditionOp::Signal;  // its outermost operator

    // Only the brackets that are needed are written, because their depth is limited.
    std::string as_operand_of(ConditionOp outer) const {
        const bool binds_tightly = op == ConditionOp::Signal ||
                                   (outer != ConditionOp::Not && op != ConditionOp::Or) ||
                                   outer == ConditionOp::Or;
        return binds_tightly ? text : fmt::format("({})", text);
    }
};

std::string write_condition(const SignalCondition& condition, const NewNames& new_names) {
    std::vector<ConditionText> stack;
    for (const ConditionTerm& term : condition.terms) {
        if (term.op == ConditionOp::Signal) {
            stack.push_back({term.map.empty()
                                 ? fmt::format("\"{}\"", renamed(term.signal, new_names))
                                 : fmt::format("\"{}:{}\"", term.map, term.signal)});
            continue;
        }
        std::string text = fmt::format("{} {}", name_in(kConditionOpNames, term.op),
                                       stack.back().as_operand_of(term.op));
        if (term.op != ConditionOp::Not) {
            stack.pop_back();
            text = fmt::format("{} {}", stack.back().as_operand_of(term.op), text);
        }
        stack.back() = {std::move(text), term.op};
    }
    return stack.back().text;
}

void rename_in_property(tiled::Property& property, const NewNames& new_names) {
    if (property.type == tiled::PropertyType::Object) return;
    const std::string name = trim_lower(property.name);
    if (name == "patrol") property.text = renamed(property.text, new_names);
    if (name != "when") return;
    try {
        property.text = write_condition(
            parse_condition({property.name, property.text, property.where}), new_names);
    } catch (const InputError&) {
        // resolve_references reports it, with the object's label.
    }
}

}  // namespace

void make_names_unique(tiled::Map& piece, const tiled::Map& map) {
    const std::set<std::string> own = object_names_in(piece);
    if (own.empty()) return;
    const NewNames new_names = choose_new_names(own, object_names_in(map));
    if (new_names.empty()) return;
    for (tiled::Layer& layer : piece.layers) {
        for (tiled::Object& object : layer.objects) {
            object.name = renamed(object.name, new_names);
            for (tiled::Property& property : object.properties)
                rename_in_property(property, new_names);
        }
    }
}

}  // namespace gg
