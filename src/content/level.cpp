#include "content/level.hpp"

#include <map>

#include "content/level_classes.hpp"
#include "content/limits.hpp"
#include "content/tile_walls.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

struct Placed {
    const tiled::Layer* layer;
    const tiled::Object* object;
};

// Tiled numbers objects as they are made, which is the order a designer thinks of as theirs.
std::vector<Placed> objects_by_id(const tiled::Map& map) {
    std::vector<Placed> all;
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) all.push_back({&layer, &object});
    }
    std::stable_sort(all.begin(), all.end(),
                     [](Placed a, Placed b) { return a.object->id < b.object->id; });
    return all;
}

void add_scenery_walls(Level& level, const tiled::Layer& layer, const tiled::Object& object) {
    std::vector<Outline> shapes;
    if (object.shape == tiled::Shape::Tile) shapes = tiled::collision_of(level.map, layer, object);

    const bool solid =
        is_marked(layer.properties, "solid") || is_marked(object.properties, "solid");
    if (shapes.empty() && solid) shapes.push_back(tiled::outline_of(level.map, layer, object));
    level.walls.insert(level.walls.end(), shapes.begin(), shapes.end());
}

Thing read_thing(Level& level, const Placed& placed, const LevelClass& level_class,
                 const Rules& rules) {
    const tiled::Object& object = *placed.object;
    const tiled::Tile* const tile =
        object.shape == tiled::Shape::Tile ? tiled::find_tile(level.map, object.cell) : nullptr;

    std::vector<Value> given;
    for (const tiled::Property& property : object.properties) {
        // A fault in the map is reported at its object; one that a template holds, there.
        const bool in_map = property.where.file == object.where.file;
        given.push_back({property.name, property.text, in_map ? object.where : property.where});

        const bool describes_picture =
            tile && tiled::find_property(tile->properties, property.name);
        const std::optional<std::string> problem = unknown_property(level_class, property.name);
        if (problem && !describes_picture)
            level.warnings.push_back(located(object.where, *problem));
    }
    return {.plan = read_plan(level_class, given, rules, object.where),
            .position = tiled::centre_of(level.map, *placed.layer, object),
            .outline = tiled::outline_of(level.map, *placed.layer, object),
            .where = object.where};
}

void read_objects(Level& level, const Rules& rules) {
    const std::vector<LevelClass> classes = level_classes(rules);
    for (const Placed& placed : objects_by_id(level.map)) {
        const tiled::Object& object = *placed.object;
        const LevelClass* const level_class = find_class(classes, object.class_name);
        if (!level_class) {
            if (!trimmed(object.class_name).empty()) {
                level.warnings.push_back(
                    located(object.where, unknown_class(classes, object.class_name)));
            }
            add_scenery_walls(level, *placed.layer, object);
            continue;
        }

        Thing thing = read_thing(level, placed, *level_class, rules);
        if (std::holds_alternative<StartPlan>(thing.plan)) {
            level.starts.push_back(thing.position);
        } else if (std::holds_alternative<WallPlan>(thing.plan)) {
            level.walls.push_back(std::move(thing.outline));
        } else {
            level.things.push_back(std::move(thing));
        }
    }
}

void read_settings(Level& level, const Rules& rules) {
    const auto setting = [&](std::string_view name) {
        return find_value(level.map.properties, name);
    };
    if (const auto title = setting("title")) level.title = title->text;
    if (const auto music = setting("music")) level.music = folded(music->text);
    if (const auto quota = setting("quota")) level.quota = quota->whole(0, kMostCoins);

    if (const auto crates = setting("crates")) level.crates = crates->whole();

    // With no gate to leave by, dawn would only be a way to lose.
    const bool has_exit =
        std::any_of(level.things.begin(), level.things.end(),
                    [](const Thing& each) { return std::holds_alternative<ExitPlan>(each.plan); });
    const std::optional<Value> dawn = setting("dawn_seconds");
    const std::int32_t seconds = dawn ? dawn->whole() : rules.tuning.night.dawn_seconds;
    level.dawn_ticks = has_exit ? seconds * kTicksPerSecond : 0;
}

void refuse_repeated_save_ids(const Level& level) {
    std::map<std::string_view, int> lines;
    for (const Thing& thing : level.things) {
        const LootPlan* const loot = std::get_if<LootPlan>(&thing.plan);
        if (!loot || loot->save_id.empty()) continue;
        const auto [earlier, is_first] = lines.emplace(loot->save_id, thing.where.line);
        if (is_first) continue;
        throw InputError(thing.where, fmt::format("save_id \"{}\" is already used on line {}",
                                                  loot->save_id, earlier->second));
    }
}

}  // namespace

Level load_level(const std::filesystem::path& path, const Rules& rules, const Where& named_at) {
    Level level{.map = tiled::read_map(path, named_at)};
    level.bounds = tiled::bounds_of(level.map);
    const Vec2 size = size_of(level.bounds);
    if (std::max(size.x, size.y) > kLargestMapSide) {
        throw InputError(level.map.where,
                         fmt::format("the map is {} x {} px; the limit for play is {} px a side",
                                     size.x, size.y, kLargestMapSide));
    }
    if (std::min(size.x, size.y) <= 0.0f) {
        throw InputError(level.map.where, "the map has no area to play in: it has no cells");
    }

    level.walls = tile_walls(level.map);
    read_objects(level, rules);
    if (level.starts.empty()) {
        std::string problem = "the level has no object of class player_start";
        for (const std::string& warning : level.warnings) problem += "\n" + warning;
        throw InputError(level.map.where, problem);
    }
    refuse_repeated_save_ids(level);
    read_settings(level, rules);
    return level;
}

std::string tile_surface_at(const Level& level, Vec2 point) {
    const tiled::Map& map = level.map;
    for (auto layer = map.layers.rbegin(); layer != map.layers.rend(); ++layer) {
        if (layer->cells.empty()) continue;
        const Vec2 inside = point - tiled::cell_box(map, *layer, 0, 0).min;
        const int column =
            static_cast<int>(std::floor(inside.x / static_cast<float>(map.tile_width)));
        const int row =
            static_cast<int>(std::floor(inside.y / static_cast<float>(map.tile_height)));

        const tiled::Cell cell = tiled::cell_at(map, *layer, column, row);
        const tiled::Tile* const tile = cell.empty() ? nullptr : tiled::find_tile(map, cell);
        if (!tile) continue;
        if (const auto surface = find_value(tile->properties, "surface"))
            return folded(surface->text);
    }
    return {};
}

std::optional<Value> find_value(const tiled::Properties& properties, std::string_view name) {
    const tiled::Property* const property = tiled::find_property(properties, name);
    if (!property || trimmed(property->text).empty()) return std::nullopt;
    return Value{property->name, property->text, property->where};
}

bool is_marked(const tiled::Properties& properties, std::string_view name) {
    const std::optional<Value> value = find_value(properties, name);
    return value && value->truth();
}

}  // namespace gg
