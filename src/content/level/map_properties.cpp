#include "content/level/map_properties.hpp"

#include <set>
#include <span>

#include "content/find_by_name.hpp"
#include "content/level/level.hpp"
#include "content/limits.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

struct KnownProperty {
    std::string_view name;
    PropertyKind kind;
    double max = 0.0;  // for numbers; the minimum is 0
    std::string (*get_default)(const Rules& rules) =
        nullptr;  // for map properties; null means blank
};
using KnownProperties = std::span<const KnownProperty>;

std::string default_quota(const Rules& /*rules*/) {
    return std::to_string(Level{}.quota);
}
std::string default_crates(const Rules& /*rules*/) {
    return std::to_string(Level{}.crates);
}
std::string default_moonlight(const Rules& /*rules*/) {
    const Color light = Level{}.moonlight;
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", light.alpha, light.red, light.green,
                       light.blue);
}
std::string default_dawn_seconds(const Rules& rules) {
    return std::to_string(rules.tuning.night.dawn_seconds);
}
std::string default_false(const Rules& /*rules*/) {
    return "false";
}
std::string default_plot_weight(const Rules& /*rules*/) {
    return "1";
}

constexpr auto kMapProperties = std::to_array<KnownProperty>({
    {"title", PropertyKind::String},
    {"music", PropertyKind::Music},
    {"quota", PropertyKind::Int, kMaxTotal, default_quota},
    {"crates", PropertyKind::Int, kMaxCount, default_crates},
    {.name = "moonlight", .kind = PropertyKind::Color, .get_default = default_moonlight},
    {"dawn_seconds", PropertyKind::Int, kMaxCount, default_dawn_seconds},
    {"optional_wiring", PropertyKind::Bool, 0.0, default_false},
    {"plot_weight", PropertyKind::Float, 1.0, default_plot_weight},
});
constexpr auto kLayerProperties = std::to_array<KnownProperty>({
    {"solid", PropertyKind::Bool},
    {"ysort", PropertyKind::Bool},
    {"above", PropertyKind::Bool},
    {"flat", PropertyKind::Bool},
    {"pick_count", PropertyKind::Int, kMaxCount},
});
constexpr auto kShapeProperties = std::to_array<KnownProperty>({{"solid", PropertyKind::Bool}});
constexpr auto kTileProperties = std::to_array<KnownProperty>({
    {"solid", PropertyKind::Bool},
    {"surface", PropertyKind::Surface},
});
constexpr auto kImageProperties = std::to_array<KnownProperty>({
    {"flat", PropertyKind::Bool},
    {"shadow", PropertyKind::Float, 1.0},
    {"flicker", PropertyKind::Float, 1.0},
    {"light_radius", PropertyKind::Float, kMaxLightRadius},
    {"light_power", PropertyKind::Float, kMaxLightPower},
    {"light_height", PropertyKind::Float, kDistanceLimit},
    {"light_color", PropertyKind::Color},
});

// Throws if the value is invalid. Kinds that are not listed here accept any text.
void validate_value(const Value& value, const KnownProperty& known) {
    if (known.kind == PropertyKind::Int) value.as_int(0, static_cast<std::int32_t>(known.max));
    if (known.kind == PropertyKind::Float) value.as_float(0.0f, static_cast<float>(known.max));
    if (known.kind == PropertyKind::Bool) value.as_bool();
    if (known.kind == PropertyKind::Color) value.as_color();
}

std::string normalise_name(std::string_view name) {
    std::string letters = trim_lower(name);
    std::erase_if(letters,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return letters;
}

std::optional<std::string> value_error(const tiled::Property& property,
                                       const KnownProperty& known) {
    if (trimmed(property.text).empty()) return std::nullopt;
    try {
        validate_value({property.name, property.text, property.where}, known);
    } catch (const InputError& error) {
        return strip_location(error, property.where);
    }
    return std::nullopt;
}

// `siblings` holds all the properties of the same owner, including `property`.
std::optional<PropertyFault> validate_property(const tiled::Property& property,
                                               const tiled::Properties& siblings,
                                               KnownProperties known) {
    if (const KnownProperty* const match = find_by_name(known, property.name)) {
        const std::optional<std::string> message = value_error(property, *match);
        if (!message || tiled::find_property(siblings, property.name) != &property)
            return std::nullopt;
        return PropertyFault{.problem = *message, .is_fatal = true};
    }
    for (const KnownProperty& intended : known) {
        if (!is_typo_of(property.name, intended.name) || value_error(property, intended)) continue;
        if (tiled::find_property(siblings, intended.name)) continue;
        return PropertyFault{fmt::format(R"(unknown property "{}"; did you mean "{}"?)",
                                         property.name, intended.name)};
    }
    return std::nullopt;
}

// A tile's image properties are read only when an object is drawn with the tile, so their values
// are validated with that object.
std::optional<PropertyFault> validate_tile_property(const tiled::Property& property,
                                                    const tiled::Tile& tile) {
    if (trim_lower(property.name) == "surface") {
        if (const auto problem = surface_typo_error(property.text)) return PropertyFault{*problem};
    }
    if (auto fault = validate_property(property, tile.properties, kTileProperties)) return fault;
    if (is_image_property(property.name)) return std::nullopt;
    return validate_property(property, tile.properties, kImageProperties);
}

void add_property_fault(Faults& faults, const tiled::Property& property, std::string_view owner,
                        const PropertyFault& fault) {
    faults.push_back({.where = property.where,
                      .problem = fmt::format("{}: {}", owner, fault.problem),
                      .is_fatal = fault.is_fatal});
}

void add_layer_faults(Faults& faults, const tiled::Map& map) {
    std::set<std::string> reported;  // avoids repeats, as layers inherit their group's properties
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Property& property : layer.properties) {
            const auto fault = validate_property(property, layer.properties, kLayerProperties);
            if (!fault ||
                !reported.insert(format_diagnostic(property.where, fault->problem)).second)
                continue;
            add_property_fault(faults, property, fmt::format("layer \"{}\"", layer.name), *fault);
        }
    }
}

void add_tile_faults(Faults& faults, const tiled::Tileset& tileset) {
    for (const auto& [id, tile] : tileset.tiles) {
        for (const tiled::Property& property : tile.properties) {
            const std::optional<PropertyFault> fault = validate_tile_property(property, tile);
            if (!fault) continue;
            add_property_fault(faults, property, fmt::format("tile {} of \"{}\"", id, tileset.name),
                               *fault);
        }
    }
}

}  // namespace

std::vector<PropertySpec> map_property_specs(const Rules& rules) {
    std::vector<PropertySpec> specs;
    specs.reserve(kMapProperties.size());
    for (const KnownProperty& known : kMapProperties)
        specs.push_back({std::string(known.name), known.kind,
                         known.get_default ? known.get_default(rules) : ""});
    return specs;
}

std::vector<PropertySpec> layer_property_specs() {
    std::vector<PropertySpec> specs;
    specs.reserve(kLayerProperties.size());
    for (const KnownProperty& known : kLayerProperties)
        specs.push_back({std::string(known.name), known.kind,
                         known.kind == PropertyKind::Bool ? "false" : "0"});
    return specs;
}

Faults validate_map_properties(const tiled::Map& map) {
    Faults faults;
    for (const tiled::Property& property : map.properties) {
        if (const auto fault = validate_property(property, map.properties, kMapProperties))
            add_property_fault(faults, property, "map", *fault);
    }
    add_layer_faults(faults, map);
    for (const tiled::Tileset& tileset : map.tilesets) add_tile_faults(faults, tileset);
    return faults;
}

bool is_image_property(std::string_view name) {
    return find_by_name(kImageProperties, name) != nullptr;
}

std::optional<PropertyFault> validate_scenery_property(const tiled::Property& property,
                                                       const tiled::Object& object) {
    if (auto fault = validate_property(property, object.properties, kShapeProperties)) return fault;
    if (object.shape != tiled::Shape::Tile) return std::nullopt;
    return validate_property(property, object.properties, kImageProperties);
}

std::optional<std::string> surface_typo_error(std::string_view surface) {
    constexpr Names<8> kSurfaces{"grass", "dirt",  "stone", "gravel",
                                 "wood",  "water", "bones", "tile"};
    for (const std::string_view known : kSurfaces) {
        if (trim_lower(surface) == known || !is_typo_of(surface, known)) continue;
        return fmt::format(R"(unknown surface "{}"; did you mean "{}"?)", surface, known);
    }
    return std::nullopt;
}

bool is_typo_of(std::string_view typed, std::string_view name) {
    // In a short word, changing one letter usually gives a different word: "flag" is not a typo of
    // "flat".
    constexpr std::size_t kMinLengthForSubstitution = 5;

    const std::string first = normalise_name(typed);
    const std::string second = normalise_name(name);
    const auto [from_first, from_second] =
        std::mismatch(first.begin(), first.end(), second.begin(), second.end());
    const std::string_view a(from_first, first.end());
    const std::string_view b(from_second, second.end());
    if (a.empty() || b.empty()) return a.size() + b.size() <= 1;

    const bool added_or_dropped = a.substr(1) == b || a == b.substr(1);
    const bool changed = a.substr(1) == b.substr(1) && second.size() >= kMinLengthForSubstitution;
    const bool swapped = a.size() == b.size() && a.size() > 1 && a[0] == b[1] && a[1] == b[0] &&
                         a.substr(2) == b.substr(2);
    return added_or_dropped || changed || swapped;
}

bool is_solid(const tiled::Properties& properties) {
    const tiled::Property* const solid = tiled::find_property(properties, "solid");
    return solid && parse_bool(solid->text).value_or(false);
}

}  // namespace gg
