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

// What must exist before a command can run.
enum class Needs { Nothing, Game, SelectedPlayer };

struct ScriptCommand {
    // Its name, then its words; those in brackets may be left out. Several commands may share a
    // name, and differ in a second word in lower case, or in taking a NAME in place of X Y.
    std::string_view usage;
    void (*run)(Script& script, const Arguments& arguments);
    Needs needs = Needs::SelectedPlayer;
};

// Each of these is in the file of that name.
std::span<const ScriptCommand> setup_commands();
std::span<const ScriptCommand> time_commands();
std::span<const ScriptCommand> play_commands();
std::span<const ScriptCommand> scene_commands();
std::span<const ScriptCommand> inspect_commands();

// Throws InputError unless the word is `keyword`.
void require_keyword(const Value& word, std::string_view keyword);

// Reports an error in a file at the line that names the file.
void with_error_location(const Arguments& in, const std::function<void()>& use_file);

}  // namespace gg::script
