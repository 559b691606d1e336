#include "tiled/reading.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "tiled/limits.hpp"

namespace gg::tiled {
namespace fs = std::filesystem;

void count_memory(Reading& reading, std::size_t bytes, const xml::Element& cause) {
    reading.bytes_held += bytes;
    if (reading.bytes_held > kLargestMapBytes) {
        throw InputError(cause.where(),
                         fmt::format("the map's layers and objects exceed the limit of {} MiB of "
                                     "memory",
                                     kLargestMapBytes >> 20));
    }
}

const fs::path& path_in(Reading& reading, const xml::Element& element, const std::string& written) {
    const fs::path folder = element.folder();
    const auto [entry, is_new] = reading.paths.try_emplace({folder.string(), written});
    if (is_new) entry->second = resolve_path(folder, written);
    return entry->second;
}

Vec2 read_pixels(const xml::Element& element, std::string_view x, std::string_view y,
                 Vec2 fallback) {
    constexpr auto kFarthest = static_cast<float>(kFarthestPx);
    return {element.number(x, fallback.x, -kFarthest, kFarthest),
            element.number(y, fallback.y, -kFarthest, kFarthest)};
}

int read_side(const Value& value) {
    if (parse_number(value.text).value_or(0.0) > kLargestSideTiles) {
        value.refuse(fmt::format("a size within the limit of {0} x {0} tiles", kLargestSideTiles));
    }
    return value.whole(1, kLargestSideTiles);
}

float read_opacity(const xml::Element& element, float fallback) {
    return std::clamp(element.number("opacity", fallback), 0.0f, 1.0f);
}

// Tiled 1.9 writes "class"; those before and after it write "type".
std::string read_class(const xml::Element& element, const std::string& fallback) {
    for (const std::string_view attribute : {"class", "type"}) {
        std::string name = element.text(attribute);
        if (!name.empty()) return name;
    }
    return fallback;
}

LinkedFile::LinkedFile(Reading& reading, const fs::path& path, std::string_view root_name,
                       const Where& named_at)
    : reading_(&reading), document_(path, root_name, xml::Format::Foreign, named_at) {
    std::vector<fs::path>& open_files = reading.open_files;
    const fs::path identity = true_path(path);
    if (std::find(open_files.begin(), open_files.end(), identity) != open_files.end()) {
        throw InputError(named_at, fmt::format("the {} {} leads back to itself, in a cycle",
                                               root_name, path.string()));
    }
    if (std::ssize(open_files) >= kDeepestNesting) {
        throw InputError(named_at,
                         fmt::format("templates are nested deeper than the limit of {} levels",
                                     kDeepestNesting));
    }
    open_files.push_back(identity);
}

}  // namespace gg::tiled
