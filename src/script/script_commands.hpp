#pragma once

#include <span>

#include "script/script.hpp"

namespace gg::script {

// The words after a command's name. There are as many as its usage allows.
struct Arguments {
    std::vector<Value> values{};
    SourceLocation where{};

    const Value& operator[](std::size_t index) const { return values.at(index); }
    bool has(std::size_t index) const { return index < values.size(); }
    Vec2 point(std::size_t first) const {
        return {values.at(first).as_float(), values.at(first + 1).as_float()};
    }
};

struct ScriptCommand {
    std::string_view usage;  // its name, then its words; those in brackets may be left out
    void (*run)(Script& script, const Arguments& arguments);
    bool needs_level = true;
};

std::span<const ScriptCommand> script_commands();

}  // namespace gg::script
