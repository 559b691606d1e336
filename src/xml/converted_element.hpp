#pragma once

#include <string>
#include <vector>

// A tree of elements that was converted from JSON. Its lines are those of the JSON file.
namespace gg::xml {

struct ConvertedAttribute {
    std::string name{};
    std::string text{};
    int line = 0;
};

struct ConvertedElement {
    std::string name{};
    int line = 0;
    std::vector<ConvertedAttribute> attributes{};
    std::vector<ConvertedElement> children{};
    std::string content{};
};

}  // namespace gg::xml
