#include "content/rules/strings.hpp"

#include <algorithm>

#include "content/asset_files.hpp"
#include "core/text.hpp"
#include "xml/document.hpp"

namespace gg {

void Strings::set(std::string_view id, std::string_view text) {
    texts_[std::string(id)] = text;
}

std::string Strings::get(std::string_view id,
                         std::initializer_list<Placeholder> placeholders) const {
    const auto found = texts_.find(id);
    std::string_view rest = found == texts_.end() ? id : found->second;

    std::string text;
    while (!rest.empty()) {
        const auto* const placeholder =
            std::find_if(placeholders.begin(), placeholders.end(), [&](const Placeholder& each) {
                return rest.starts_with('{') &&
                       rest.substr(1).starts_with(std::string(each.name) + '}');
            });
        if (placeholder == placeholders.end()) {
            text += rest.front();
            rest.remove_prefix(1);
        } else {
            text += placeholder->value;
            rest.remove_prefix(placeholder->name.size() + 2);
        }
    }
    return text;
}

std::string Strings::get_or(std::string_view id, std::string_view fallback) const {
    return has(id) ? get(id) : std::string(fallback);
}

std::vector<Value> load_strings(const FileSystem& files, const std::filesystem::path& root) {
    std::vector<Value> strings;
    for (const std::filesystem::path& path : text_files(files, root)) {
        const xml::Document document(files, path, "text", xml::Format::Native);
        for (const xml::Element& string : document.root().children("string")) {
            strings.push_back({trim_lower(string.require("id").text),
                               std::string(trimmed(string.content())), string.where()});
        }
        document.reject_unknown_names();
    }
    return strings;
}

void read_strings(Strings& strings, const FileSystem& files, const std::filesystem::path& root) {
    for (const Value& string : load_strings(files, root)) strings.set(string.name, string.text);
}

std::vector<std::string> Strings::ids() const {
    std::vector<std::string> all;
    all.reserve(texts_.size());
    for (const auto& [id, text] : texts_) all.push_back(id);
    return all;
}

}  // namespace gg
