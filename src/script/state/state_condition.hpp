#pragma once

#include <optional>
#include <string>

#include "script/state/state_path.hpp"

namespace gg::script {

struct Mismatch {
    std::string found{};        // a phrase, such as "found 3"
    bool is_permanent = false;  // waiting cannot help
};

// The PATH OP VALUE of `expect` and `step until`. It throws InputError if it is malformed.
class StateCondition {
public:
    StateCondition(const Value& path, const Value& operation, const Value& wanted,
                   const std::optional<Value>& tolerance = {});

    // Returns nothing if it holds.
    std::optional<Mismatch> check(Script& script);
    const std::string& text() const { return text_; }

private:
    StatePath path_;
    Comparison comparison_;
    std::string text_;
};

}  // namespace gg::script
