#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tiled/reading.hpp"

namespace gg::tiled {
namespace {

// Of two shares of 255, to the nearest.
std::uint8_t product(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>((a * b + 127) / 255);
}

Color read_tint(const xml::Element& element, Color inherited) {
    if (element.text("tintcolor").empty()) return inherited;
    const Color own = element.require("tintcolor").color();
    return {product(own.red, inherited.red), product(own.green, inherited.green),
            product(own.blue, inherited.blue), product(own.alpha, inherited.alpha)};
}

Vec2 read_parallax(const xml::Element& element, Vec2 inherited) {
    // Clamped, so that no depth of groups multiplies its way to infinity.
    const Vec2 factor{inherited.x * element.number("parallaxx", 1.0f),
                      inherited.y * element.number("parallaxy", 1.0f)};
    return clamped(factor, box_around({}, {kLargestNumber, kLargestNumber}));
}

// Tiled does not pass a group's mode on to its layers, so that one has no effect.
Blend read_blend(const xml::Element& element) {
    const std::string mode = element.text("mode", "normal");
    if (mode == "normal" || element.name() == "group") return Blend::Normal;
    if (mode == "add") return Blend::Add;
    if (mode == "multiply") return Blend::Multiply;
    throw InputError(
        element.where(),
        fmt::format("the blend mode \"{}\" is not supported; use normal, add or multiply", mode));
}

// What all kinds of layer have in common, groups included.
Layer read_common(Reading& reading, const xml::Element& element, const Layer& group) {
    // Old image layers have "x" and "y" in place of an offset.
    const Vec2 old_offset =
        element.name() == "imagelayer" ? read_pixels(element, "x", "y") : Vec2{};
    Layer layer{.name = element.text("name"),
                .offset = group.offset + read_pixels(element, "offsetx", "offsety", old_offset),
                .parallax = read_parallax(element, group.parallax),
                .opacity = group.opacity * read_opacity(element, 1.0f),
                .tint = read_tint(element, group.tint),
                .blend = read_blend(element),
                .visible = element.truth("visible", true) && group.visible,
                .properties = merged(group.properties, read_properties(element)),
                .where = element.where()};
    count_memory(reading, sizeof(Layer) + bytes_held_by(layer.properties), element);
    return layer;
}

std::vector<Object> read_objects(Reading& reading, const xml::Element& layer,
                                 const GidTable& gids) {
    constexpr std::array<std::string_view, 2> kDrawOrders{"topdown", "index"};

    std::vector<Object> objects;
    for (const xml::Element& element : layer.children("object")) {
        objects.push_back(read_object(reading, element, gids));
        objects.back().place_in_file = reading.objects_placed++;
    }
    const std::optional<Value> order = layer.find("draworder");
    if (!order || kDrawOrders[order->choice(kDrawOrders)] == "topdown") {
        std::stable_sort(objects.begin(), objects.end(), [](const Object& a, const Object& b) {
            return a.position.y < b.position.y;
        });
    }
    return objects;
}

void read_group(Reading& reading, const xml::Element& group, const Layer& inherited,
                const GidTable& gids) {
    for (const xml::Element& element : group.children()) {
        const std::string_view kind = element.name();
        if (kind == "group") {
            read_group(reading, element, read_common(reading, element, inherited), gids);
        }
        if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer") continue;

        Layer layer = read_common(reading, element, inherited);
        if (kind == "layer") {
            layer.kind = LayerKind::Tiles;
            layer.cells = read_cells(reading, element, gids);
        } else if (kind == "objectgroup") {
            layer.kind = LayerKind::Objects;
            layer.objects = read_objects(reading, element, gids);
        } else {
            layer.kind = LayerKind::Image;
            layer.image = read_image(reading, element);
            layer.repeats_x = element.truth("repeatx", false);
            layer.repeats_y = element.truth("repeaty", false);
        }
        reading.map.layers.push_back(std::move(layer));
    }
}

}  // namespace

void read_layers(Reading& reading, const xml::Element& root, const GidTable& gids) {
    read_group(reading, root, Layer{}, gids);
}

}  // namespace gg::tiled
