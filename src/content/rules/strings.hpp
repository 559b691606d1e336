#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/value.hpp"
#include "platform/file_system.hpp"

namespace gg {

// The value for one {name} placeholder in a string.
struct Placeholder {
    std::string_view name;
    std::string value;
};

// The string table, which holds all the text that players see.
class Strings {
public:
    void set(std::string_view id, std::string_view text);
    bool has(std::string_view id) const { return texts_.contains(id); }
    std::vector<std::string> ids() const;

    // Returns the string with its placeholders filled in. An unknown id is used as the text itself,
    // which lets a level use literal text. Substitution is a single pass, and the text is never
    // used as a format string.
    std::string get(std::string_view id,
                    std::initializer_list<Placeholder> placeholders = {}) const;
    // Returns the string, or `fallback` if the id is unknown.
    std::string get_or(std::string_view id, std::string_view fallback) const;

private:
    std::map<std::string, std::string, std::less<>> texts_;
};

// Returns the strings of every XML file in `folder`. Each Value's name is the string's id.
std::vector<Value> load_strings(const FileSystem& files, const std::filesystem::path& root);
// Adds the strings in `folder` to the table, replacing any that have the same id.
void read_strings(Strings& strings, const FileSystem& files, const std::filesystem::path& root);

}  // namespace gg
