#pragma once

#include "content/fault.hpp"
#include "content/level.hpp"

// Reading a level to the end whatever is wrong with it. load_level and the checker both do this.
namespace gg {

// An object of one of the game's classes as its designer probably meant it: a misspelt class,
// property or name counts as the one it resembles. Judging these keeps one slip from causing more
// faults.
struct MeantObject {
    const tiled::Object* source = nullptr;  // in the level's map
    Plan plan{};
    Vec2 position{};
    Box area{};
    std::vector<std::string> stand_ins{};  // the properties whose values could not be used
    bool class_is_guessed = false;
};

struct LevelReading {
    Level level{};  // fit to play only if no fault stops play
    std::vector<MeantObject> objects{};
    Faults faults{};
};

// Throws only for a map that cannot be read at all.
LevelReading read_level(const std::filesystem::path& path, const Rules& rules,
                        const Where& named_at = {}, const Assembly& assembly = {});

// How messages name an object: `chest (id 12, "vault")`.
std::string label_of(const tiled::Object& object);

// The problem with an object whose save_id was first used at `first`.
std::string repeated_save_id(const MeantObject& object, const Where& first);
// Empty unless the object is loot that has one.
std::string_view save_id_of(const MeantObject& object);

}  // namespace gg
