#pragma once

#include "content/fault.hpp"
#include "content/level/level.hpp"

// Parses a whole level and collects its faults instead of throwing. Both load_level and the level
// checker use this.
namespace gg {

// A level object as the designer probably intended it: a misspelt class, property or id is replaced
// by its closest match. Checking these objects stops one typo from causing follow-on faults.
struct InferredObject {
    const tiled::Object* source = nullptr;  // points into the level's map
    ObjectDef def{};
    Vec2 position{};
    Box area{};
    std::vector<std::string> invalid_properties{};  // replaced by default-constructed values
    bool class_is_guessed = false;
    // An index into Level::objects, unless it is a start, a fixed wall or cannot be played.
    std::optional<std::size_t> level_object{};
};

struct ParsedLevel {
    Level level{};  // playable only if no fault is fatal
    std::vector<InferredObject> objects{};
    Faults faults{};
};

// Throws only if the map cannot be read at all.
ParsedLevel parse_level(const FileSystem& files, const std::filesystem::path& path,
                        const Rules& rules, const SourceLocation& named_at = {},
                        const PlotSelection& selection = {});

// Returns the object's label for messages, such as `chest (id 12, "vault")`.
std::string object_label(const tiled::Object& object);

// Returns the error message for an object whose save_id was already used at `first`.
std::string duplicate_save_id_error(const InferredObject& object, const SourceLocation& first);
// Returns the object's save_id, or an empty string unless it is loot that has one.
std::string_view save_id_of(const InferredObject& object);

}  // namespace gg
