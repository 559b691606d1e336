#include "content/map_properties.hpp"

#include <set>
#include <span>

#include "content/level.hpp"
#include "content/limits.hpp"
#include "content/named.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

struct KnownProperty {
    std::string_view name;
    PropertyKind kind;
    double most = 0.0;                                   // of a number; the least is 0
    std::string (*usual)(const Rules& rules) = nullptr;  // of a map's; with none it is blank
};
using KnownProperties = std::span<const KnownProperty>;

std::string usual_quota(const Rules& /*rules*/) {
    return std::to_string(Level{}.quota);
}
std::string usual_crates(const Rules& /*rules*/) {
    return std::to_string(Level{}.crates);
}
std::string usual_moonlight(const Rules& /*rules*/) {
    const Color light = Level{}.moonlight;
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", light.alpha, light.red, light.green,
                       light.blue);
}
std::string usual_dawn(const Rules& rules) {
    return std::to_string(rules.tuning.night.dawn_seconds);
}

constexpr auto kOfMap = std::to_array<KnownProperty>({
    {"title", PropertyKind::Text},
    {"music", PropertyKind::Music},
    {"quota", PropertyKind::Whole, kLargestTotal, usual_quota},
    {"crates", PropertyKind::Whole, kLargestCount, usual_crates},
    {.name = "moonlight", .kind = PropertyKind::Color, .usual = usual_moonlight},
    {"dawn_seconds", PropertyKind::Whole, kLargestCount, usual_dawn},
});
constexpr auto kOfLayer = std::to_array<KnownProperty>({
    {"solid", PropertyKind::Truth},
    {"ysort", PropertyKind::Truth},
    {"above", PropertyKind::Truth},
    {"flat", PropertyKind::Truth},
});
constexpr auto kOfShape = std::to_array<KnownProperty>({{"solid", PropertyKind::Truth}});
constexpr auto kOfTile = std::to_array<KnownProperty>({
    {"solid", PropertyKind::Truth},
    {"surface", PropertyKind::Surface},
});
constexpr auto kOfPicture = std::to_array<KnownProperty>({
    {"flat", PropertyKind::Truth},
    {"shadow", PropertyKind::Number, 1.0},
    {"flicker", PropertyKind::Number, 1.0},
    {"light_radius", PropertyKind::Number, kLargestLight},
    {"light_power", PropertyKind::Number, kBrightestLight},
    {"light_height", PropertyKind::Number, kLongestReach},
    {"light_color", PropertyKind::Color},
});

// Throws if the value will not do. Any words will, for a kind that is not listed here.
void require_suitable(const Value& value, const KnownProperty& known) {
    if (known.kind == PropertyKind::Whole) value.whole(0, static_cast<std::int32_t>(known.most));
    if (known.kind == PropertyKind::Number) value.number(0.0f, static_cast<float>(known.most));
    if (known.kind == PropertyKind::Truth) value.truth();
    if (known.kind == PropertyKind::Color) value.color();
}

std::string letters_of(std::string_view name) {
    std::string letters = folded(name);
    std::erase_if(letters, [](char mark) { return mark == '_' || mark == '-' || mark == ' '; });
    return letters;
}

std::optional<std::string> refusal_of(const tiled::Property& property, const KnownProperty& known) {
    if (trimmed(property.text).empty()) return std::nullopt;
    try {
        require_suitable({property.name, property.text, property.where}, known);
    } catch (const InputError& error) {
        return problem_in(error, property.where);
    }
    return std::nullopt;
}

// `all` holds `property` and the others of its owner.
std::optional<PropertyFault> fault_in(const tiled::Property& property, const tiled::Properties& all,
                                      KnownProperties known) {
    if (const KnownProperty* const ours = find_by_name(known, property.name)) {
        const std::optional<std::string> refusal = refusal_of(property, *ours);
        if (!refusal || tiled::find_property(all, property.name) != &property) return std::nullopt;
        return PropertyFault{.problem = *refusal, .stops_play = true};
    }
    for (const KnownProperty& meant : known) {
        if (!is_slip_for(property.name, meant.name) || refusal_of(property, meant)) continue;
        if (tiled::find_property(all, meant.name)) continue;
        return PropertyFault{
            fmt::format(R"(unknown property "{}"; did you mean "{}"?)", property.name, meant.name)};
    }
    return std::nullopt;
}

// A tile's picture properties are read only when an object shows it, so their values are judged
// with that object.
std::optional<PropertyFault> tile_fault(const tiled::Property& property, const tiled::Tile& tile) {
    if (folded(property.name) == "surface") {
        if (const auto problem = misspelt_surface(property.text)) return PropertyFault{*problem};
    }
    if (auto fault = fault_in(property, tile.properties, kOfTile)) return fault;
    if (describes_picture(property.name)) return std::nullopt;
    return fault_in(property, tile.properties, kOfPicture);
}

void add_property_fault(Faults& faults, const tiled::Property& property, std::string_view owner,
                        const PropertyFault& fault) {
    faults.push_back({.where = property.where,
                      .problem = fmt::format("{}: {}", owner, fault.problem),
                      .stops_play = fault.stops_play});
}

void add_layer_faults(Faults& faults, const tiled::Map& map) {
    std::set<std::string> reported;  // every layer of a group has the group's properties
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Property& property : layer.properties) {
            const auto fault = fault_in(property, layer.properties, kOfLayer);
            if (!fault || !reported.insert(located(property.where, fault->problem)).second)
                continue;
            add_property_fault(faults, property, fmt::format("layer \"{}\"", layer.name), *fault);
        }
    }
}

void add_tile_faults(Faults& faults, const tiled::Tileset& tileset) {
    for (const auto& [id, tile] : tileset.tiles) {
        for (const tiled::Property& property : tile.properties) {
            const std::optional<PropertyFault> fault = tile_fault(property, tile);
            if (!fault) continue;
            add_property_fault(faults, property, fmt::format("tile {} of \"{}\"", id, tileset.name),
                               *fault);
        }
    }
}

}  // namespace

std::vector<PropertyRule> properties_of_maps(const Rules& rules) {
    std::vector<PropertyRule> all;
    all.reserve(kOfMap.size());
    for (const KnownProperty& known : kOfMap)
        all.push_back({std::string(known.name), known.kind, known.usual ? known.usual(rules) : ""});
    return all;
}

std::vector<PropertyRule> properties_of_layers() {
    std::vector<PropertyRule> all;
    all.reserve(kOfLayer.size());
    for (const KnownProperty& mark : kOfLayer)
        all.push_back({std::string(mark.name), mark.kind, "false"});
    return all;
}

Faults map_property_faults(const tiled::Map& map) {
    Faults faults;
    for (const tiled::Property& property : map.properties) {
        if (const auto fault = fault_in(property, map.properties, kOfMap))
            add_property_fault(faults, property, "map", *fault);
    }
    add_layer_faults(faults, map);
    for (const tiled::Tileset& tileset : map.tilesets) add_tile_faults(faults, tileset);
    return faults;
}

bool describes_picture(std::string_view name) {
    return find_by_name(kOfPicture, name) != nullptr;
}

std::optional<PropertyFault> scenery_fault(const tiled::Property& property,
                                           const tiled::Object& object) {
    if (auto fault = fault_in(property, object.properties, kOfShape)) return fault;
    if (object.shape != tiled::Shape::Tile) return std::nullopt;
    return fault_in(property, object.properties, kOfPicture);
}

std::optional<std::string> misspelt_surface(std::string_view surface) {
    constexpr Names<8> kSurfaces{"grass", "dirt",  "stone", "gravel",
                                 "wood",  "water", "bones", "tile"};
    for (const std::string_view known : kSurfaces) {
        if (folded(surface) == known || !is_slip_for(surface, known)) continue;
        return fmt::format(R"(unknown surface "{}"; did you mean "{}"?)", surface, known);
    }
    return std::nullopt;
}

bool is_slip_for(std::string_view typed, std::string_view name) {
    // In a shorter word, another letter mostly makes another word: "flag" is not "flat".
    constexpr std::size_t kShortestToChange = 5;

    const std::string first = letters_of(typed);
    const std::string second = letters_of(name);
    const auto [from_first, from_second] =
        std::mismatch(first.begin(), first.end(), second.begin(), second.end());
    const std::string_view a(from_first, first.end());
    const std::string_view b(from_second, second.end());
    if (a.empty() || b.empty()) return a.size() + b.size() <= 1;

    const bool added_or_dropped = a.substr(1) == b || a == b.substr(1);
    const bool changed = a.substr(1) == b.substr(1) && second.size() >= kShortestToChange;
    const bool swapped = a.size() == b.size() && a.size() > 1 && a[0] == b[1] && a[1] == b[0] &&
                         a.substr(2) == b.substr(2);
    return added_or_dropped || changed || swapped;
}

bool is_solid(const tiled::Properties& properties) {
    const tiled::Property* const solid = tiled::find_property(properties, "solid");
    return solid && parse_truth(solid->text).value_or(false);
}

}  // namespace gg
