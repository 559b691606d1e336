#include "tiled/read_context.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "tiled/json/convert_json.hpp"
#include "tiled/json/parse_json.hpp"
#include "tiled/limits.hpp"

namespace gg::tiled {
namespace fs = std::filesystem;

xml::Document read_document(const FileSystem& files, const fs::path& path,
                            std::string_view root_name, const SourceLocation& named_at) {
    std::string text = files.read_text(path, named_at);
    const bool is_json = trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
    if (!is_json) return {path, text, root_name, xml::Format::External};
    const std::string file = path.string();
    return {path, convert_json(parse_json(std::move(text), file), root_name, file)};
}

void charge_memory(ReadContext& ctx, std::size_t bytes, const xml::Element& cause) {
    ctx.bytes_used += bytes;
    if (ctx.bytes_used > kMaxMapBytes) {
        throw InputError(cause.where(),
                         fmt::format("the map's layers and objects exceed the limit of {} MiB of "
                                     "memory",
                                     kMaxMapBytes >> 20));
    }
}

const fs::path& resolve_reference(ReadContext& ctx, const xml::Element& element,
                                  const std::string& reference) {
    const fs::path folder = element.folder();
    const auto [entry, is_new] = ctx.paths.try_emplace({folder.string(), reference});
    if (is_new) entry->second = ctx.files.resolve(folder, reference);
    return entry->second;
}

Vec2 read_pixels(const xml::Element& element, std::string_view x, std::string_view y,
                 Vec2 fallback) {
    constexpr auto kLimit = static_cast<float>(kMaxCoordinatePx);
    return {element.as_float(x, fallback.x, -kLimit, kLimit),
            element.as_float(y, fallback.y, -kLimit, kLimit)};
}

int read_side_tiles(const Value& value) {
    if (parse_number(value.text).value_or(0.0) > kMaxSideTiles) {
        value.throw_expected(
            fmt::format("a size within the limit of {0} x {0} tiles", kMaxSideTiles));
    }
    return value.as_int(1, kMaxSideTiles);
}

float read_opacity(const xml::Element& element, float fallback) {
    return std::clamp(element.as_float("opacity", fallback), 0.0f, 1.0f);
}

// Tiled 1.9 writes "class"; earlier and later versions write "type".
std::string read_class(const xml::Element& element, const std::string& fallback) {
    for (const std::string_view attribute : {"class", "type"}) {
        std::string name = element.text(attribute);
        if (!name.empty()) return name;
    }
    return fallback;
}

LinkedFile::LinkedFile(ReadContext& ctx, const fs::path& path, std::string_view root_name,
                       const SourceLocation& named_at)
    : ctx_(&ctx), document_(read_document(ctx.files, path, root_name, named_at)) {
    std::vector<fs::path>& open_files = ctx.open_files;
    const fs::path canonical = ctx.files.canonical(path);
    if (std::find(open_files.begin(), open_files.end(), canonical) != open_files.end()) {
        throw InputError(named_at, fmt::format("the {} {} leads back to itself, in a cycle",
                                               root_name, path.string()));
    }
    if (std::ssize(open_files) >= kMaxNestingDepth) {
        throw InputError(named_at,
                         fmt::format("templates are nested deeper than the limit of {} levels",
                                     kMaxNestingDepth));
    }
    open_files.push_back(canonical);
}

}  // namespace gg::tiled
