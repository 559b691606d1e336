#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/ids.hpp"
#include "core/fields.hpp"
#include "core/value.hpp"

// The `when` of a level object or of a line of dialogue: a Boolean expression over signals.
namespace gg {

enum class ConditionOp { Signal, Not, And, Or };
inline constexpr Names<4> kConditionOpNames{"signal", "not", "and", "or"};
constexpr const auto& names_of(ConditionOp /*any*/) {
    return kConditionOpNames;
}

struct ConditionTerm {
    ConditionOp op = ConditionOp::Signal;
    std::string signal{};  // the result of signal_key, or of reference_key
    std::string map{};     // another map, relative to the condition's own; empty for its own

    GG_FIELDS(op, signal, map)
};

struct SignalCondition {
    std::vector<ConditionTerm> terms{};  // in postfix order; empty if there is no condition

    GG_FIELDS(terms)

    bool empty() const { return terms.empty(); }
};

// Returns the form in which the names of objects are compared.
std::string signal_key(std::string_view name);
// Returns the signal that is on once the enemy with this name has reached the phase.
std::string phase_key(std::string_view name, std::size_t phase);
// Returns the signal of the object with this Tiled id. No name has the same key.
std::string reference_key(int object_id);
bool is_reference_key(std::string_view key);

// Parses names joined by `and`, `or`, `not` and brackets. Throws InputError if the text is not
// that.
SignalCondition parse_condition(const Value& value);

// `is_on` receives each ConditionTerm that names a signal. An empty condition holds.
template <class IsOn>
bool evaluate(const SignalCondition& condition, const IsOn& is_on) {
    // The stack is a word of bits, so a malformed condition from a save cannot overrun it.
    std::uint64_t stack = 1;
    for (const ConditionTerm& term : condition.terms) {
        const std::uint64_t top = stack & 1U;
        switch (term.op) {
            case ConditionOp::Signal:
                stack = (stack << 1U) | (is_on(term) ? 1U : 0U);
                break;
            case ConditionOp::Not:
                stack ^= 1U;
                break;
            case ConditionOp::And:
                stack = (stack >> 1U) & (top | ~std::uint64_t{1});
                break;
            case ConditionOp::Or:
                stack = (stack >> 1U) | top;
                break;
        }
    }
    return (stack & 1U) != 0;
}

}  // namespace gg
