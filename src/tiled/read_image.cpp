#include "core/base64.hpp"
#include "tiled/image_size.hpp"
#include "tiled/read_context.hpp"

namespace gg::tiled {
namespace {

std::size_t add_image(ReadContext& ctx, const xml::Element& element, Image image) {
    image.where = element.where();
    if (!element.text("trans").empty()) image.transparent = element.require("trans").as_color();

    // The "width" and "height" attributes may be out of date, so read the size from the image.
    const ImageSize size = image.path.empty()
                               ? measure_image(image.embedded, "the embedded data", image.where)
                               : measure_image(ctx.files.read_bytes(image.path, image.where),
                                               image.path.string(), image.where);
    image.width = size.width;
    image.height = size.height;

    ctx.map.images.push_back(std::move(image));
    return ctx.map.images.size() - 1;
}

}  // namespace

std::optional<std::size_t> read_image(ReadContext& ctx, const xml::Element& owner) {
    const std::optional<xml::Element> element = owner.child("image");
    if (!element) return std::nullopt;

    const std::string source = element->text("source");
    if (source.empty()) {
        const std::optional<xml::Element> data = element->child("data");
        if (!data) return std::nullopt;
        return add_image(ctx, *element,
                         {.embedded = decode_base64(data->content(), data->where())});
    }

    const std::filesystem::path& path = resolve_reference(ctx, *element, source);
    const auto [entry, is_new] = ctx.images.try_emplace({path.string(), element->text("trans")});
    if (is_new) entry->second = add_image(ctx, *element, {.path = path});
    return entry->second;
}

}  // namespace gg::tiled
