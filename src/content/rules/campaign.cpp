#include "content/rules/campaign.hpp"

#include "xml/document.hpp"

namespace gg {

Campaign read_campaign(const xml::Element& element, std::size_t root) {
    return {.name = element.text("name", element.require("id").text),
            .description = element.text("description"),
            .start = element.require("start"),
            .root = root};
}

}  // namespace gg
