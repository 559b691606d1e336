#include "script/state/comparison.hpp"

#include "core/text.hpp"

namespace gg::script {
namespace {

constexpr Names<6> kOperationNames{"==", "!=", "<", "<=", ">", ">="};

// Every number and boolean is unequal to a word, so with != a mistyped value would pass.
void require_same_type(const Value& wanted, const Json& found) {
    constexpr float kAnySize = 1e30f;
    if (found.is_number() && wanted.text != "null") wanted.as_float(-kAnySize, kAnySize);
    if (!found.is_boolean()) return;
    const std::string word = trim_lower(wanted.text);
    if (word != "true" && word != "false") wanted.throw_expected("true or false");
}

}  // namespace

Comparison::Comparison(const Value& operation, Value wanted, const std::optional<Value>& tolerance)
    : operation_(static_cast<Operation>(operation.as_choice(kOperationNames))),
      wanted_(std::move(wanted)),
      number_(parse_number(wanted_.text)) {
    const bool orders = operation_ != Operation::Equal && operation_ != Operation::Unequal;
    if ((orders || tolerance) && !number_) wanted_.throw_expected("a number");
    if (orders && tolerance) tolerance->throw_expected("none, except with == or !=");
    if (tolerance) tolerance_ = tolerance->as_float(0.0f);
}

bool Comparison::holds_for(const Json& found) const {
    require_same_type(wanted_, found);
    if (found.is_number() && number_) return holds_for_number(found.get<double>());
    const bool same =
        found.is_string() ? found == wanted_.text : one_line(found) == trim_lower(wanted_.text);
    return operation_ == (same ? Operation::Equal : Operation::Unequal);
}

bool Comparison::holds_for_number(double found) const {
    const double wanted = number_.value();
    switch (operation_) {
        case Operation::Equal:
            return std::abs(found - wanted) <= tolerance_;
        case Operation::Unequal:
            return std::abs(found - wanted) > tolerance_;
        case Operation::Less:
            return found < wanted;
        case Operation::AtMost:
            return found <= wanted;
        case Operation::More:
            return found > wanted;
        case Operation::AtLeast:
            return found >= wanted;
    }
    return false;
}

}  // namespace gg::script
