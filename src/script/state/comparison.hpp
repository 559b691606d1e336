#pragma once

#include <optional>

#include "core/value.hpp"
#include "script/json.hpp"

namespace gg::script {

// The OP and VALUE of an expectation or a filter.
class Comparison {
public:
    // Throws InputError if they do not make sense together.
    Comparison(const Value& operation, Value wanted, const std::optional<Value>& tolerance = {});

    // Throws InputError if the wanted value cannot be of the type that was found.
    bool holds_for(const Json& found) const;

private:
    enum class Operation { Equal, Unequal, Less, AtMost, More, AtLeast };

    bool holds_for_number(double found) const;

    Operation operation_;
    Value wanted_;
    std::optional<double> number_;
    float tolerance_ = 0.0f;
};

}  // namespace gg::script
