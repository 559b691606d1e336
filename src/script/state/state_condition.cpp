#include "script/state/state_condition.hpp"

#include <fmt/format.h>

namespace gg::script {

StateCondition::StateCondition(const Value& path, const Value& operation, const Value& wanted,
                               const std::optional<Value>& tolerance)
    : path_(path),
      comparison_(operation, wanted, tolerance),
      text_(fmt::format("{} {} {}", path.text, operation.text, wanted.text)) {
    // A list is unequal to every word, so with != this could never fail.
    if (path_.ends_in_filter()) path.throw_expected("a key after the filter, such as .length");
}

std::optional<Mismatch> StateCondition::check(Script& script) {
    const Lookup found = path_.look_up(script);
    if (!found.problem.empty()) return Mismatch{found.problem, found.is_permanent};
    if (comparison_.holds_for(*found.value)) return std::nullopt;
    return Mismatch{"found " + one_line(*found.value)};
}

}  // namespace gg::script
