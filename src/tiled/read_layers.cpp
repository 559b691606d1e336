#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tiled/read_context.hpp"

namespace gg::tiled {
namespace {

// Multiplies two colour channels (0 to 255), rounding to the nearest value.
std::uint8_t multiply_channels(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>((a * b + 127) / 255);
}

Color read_tint(const xml::Element& element, Color inherited) {
    if (element.text("tintcolor").empty()) return inherited;
    const Color own = element.require("tintcolor").as_color();
    return {
        multiply_channels(own.red, inherited.red), multiply_channels(own.green, inherited.green),
        multiply_channels(own.blue, inherited.blue), multiply_channels(own.alpha, inherited.alpha)};
}

Vec2 read_parallax(const xml::Element& element, Vec2 inherited) {
    // Clamp the factor, so that deeply nested groups cannot multiply it to infinity.
    const Vec2 factor{inherited.x * element.as_float("parallaxx", 1.0f),
                      inherited.y * element.as_float("parallaxy", 1.0f)};
    return clamped(factor, box_around({}, {kMaxNumber, kMaxNumber}));
}

// Tiled does not pass a group's blend mode on to its layers, so a group's mode is ignored.
Blend read_blend(const xml::Element& element) {
    const std::string mode = element.text("mode", "normal");
    if (mode == "normal" || element.name() == "group") return Blend::Normal;
    if (mode == "add") return Blend::Add;
    if (mode == "multiply") return Blend::Multiply;
    throw InputError(
        element.where(),
        fmt::format("the blend mode \"{}\" is not supported; use normal, add or multiply", mode));
}

// Reads the attributes that all kinds of layer share, including groups.
Layer read_common(ReadContext& ctx, const xml::Element& element, const Layer& group) {
    // Older versions of Tiled give image layers "x" and "y" instead of an offset.
    const Vec2 legacy_offset =
        element.name() == "imagelayer" ? read_pixels(element, "x", "y") : Vec2{};
    Layer layer{.name = element.text("name"),
                .offset = group.offset + read_pixels(element, "offsetx", "offsety", legacy_offset),
                .parallax = read_parallax(element, group.parallax),
                .opacity = group.opacity * read_opacity(element, 1.0f),
                .tint = read_tint(element, group.tint),
                .blend = read_blend(element),
                .visible = element.as_bool("visible", true) && group.visible,
                .properties = merge_properties(group.properties, read_properties(element)),
                .where = element.where()};
    charge_memory(ctx, sizeof(Layer) + memory_size(layer.properties), element);
    return layer;
}

std::vector<Object> read_objects(ReadContext& ctx, const xml::Element& layer,
                                 const GidTable& gids) {
    constexpr std::array<std::string_view, 2> kDrawOrders{"topdown", "index"};

    std::vector<Object> objects;
    for (const xml::Element& element : layer.children("object")) {
        objects.push_back(read_object(ctx, element, gids));
        objects.back().file_index = ctx.objects_read++;
    }
    const std::optional<Value> order = layer.find("draworder");
    if (!order || kDrawOrders[order->as_choice(kDrawOrders)] == "topdown") {
        std::stable_sort(objects.begin(), objects.end(), [](const Object& a, const Object& b) {
            return a.position.y < b.position.y;
        });
    }
    return objects;
}

void read_group(ReadContext& ctx, const xml::Element& group, const Layer& inherited,
                const GidTable& gids) {
    for (const xml::Element& element : group.children()) {
        const std::string_view kind = element.name();
        if (kind == "group") {
            read_group(ctx, element, read_common(ctx, element, inherited), gids);
        }
        if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer") continue;

        Layer layer = read_common(ctx, element, inherited);
        if (kind == "layer") {
            layer.kind = LayerKind::Tiles;
            layer.cells = read_cells(ctx, element, gids);
        } else if (kind == "objectgroup") {
            layer.kind = LayerKind::Objects;
            layer.objects = read_objects(ctx, element, gids);
        } else {
            layer.kind = LayerKind::Image;
            layer.image = read_image(ctx, element);
            layer.repeats_x = element.as_bool("repeatx", false);
            layer.repeats_y = element.as_bool("repeaty", false);
        }
        ctx.map.layers.push_back(std::move(layer));
    }
}

}  // namespace

void read_layers(ReadContext& ctx, const xml::Element& root, const GidTable& gids) {
    read_group(ctx, root, Layer{}, gids);
}

}  // namespace gg::tiled
