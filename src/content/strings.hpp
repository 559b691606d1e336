#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/value.hpp"

namespace gg {

// A value for one {name} in a string.
struct Blank {
    std::string_view name;
    std::string value;
};

// The one table of all that a player reads.
class Strings {
public:
    void set(std::string_view id, std::string_view text);
    bool has(std::string_view id) const { return texts_.contains(id); }
    std::vector<std::string> ids() const;

    // An id that the table lacks stands for itself, which lets a level write its own words.
    // Only the given blanks are filled, once: no text is ever used as a format string.
    std::string get(std::string_view id, std::initializer_list<Blank> blanks = {}) const;
    // For words that need not be there.
    std::string get_or(std::string_view id, std::string_view otherwise) const;

private:
    std::map<std::string, std::string, std::less<>> texts_;
};

// The strings of every XML file in `folder`, each named by its id.
std::vector<Value> strings_in(const std::filesystem::path& folder);
// Adds those to the table. The same id replaces.
void read_strings(Strings& strings, const std::filesystem::path& folder);

}  // namespace gg
