#include "content/level/level.hpp"

#include <map>

#include "content/level/linked_levels.hpp"
#include "content/level/map_properties.hpp"
#include "content/level/parse_level.hpp"
#include "content/level/read_objects.hpp"
#include "content/level/resolve_references.hpp"
#include "content/level/tile_walls.hpp"
#include "content/limits.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

void validate_map_size(const Level& level) {
    const Vec2 size = size_of(level.bounds);
    if (std::max(size.x, size.y) > kMaxMapSide) {
        throw InputError(level.map.where,
                         fmt::format("the map is {} x {} px; the limit for play is {} px a side",
                                     size.x, size.y, kMaxMapSide));
    }
    if (std::min(size.x, size.y) <= 0.0f) {
        throw InputError(level.map.where, "the map has no area to play in: it has no cells");
    }
}

// An invalid value reads as 0 here; validate_map_properties reports it.
std::int32_t read_int_setting(const Level& level, std::string_view name, std::int32_t fallback,
                              std::int32_t max = kMaxCount) {
    const std::optional<Value> value = find_value(level.map.properties, name);
    if (!value) return fallback;
    const std::int64_t parsed = parse_int(value->text).value_or(0);
    return parsed < 0 || parsed > max ? 0 : static_cast<std::int32_t>(parsed);
}

void read_settings(Level& level, const Rules& rules) {
    if (const auto title = find_value(level.map.properties, "title")) level.title = title->text;
    if (const auto music = find_value(level.map.properties, "music"))
        level.music = trim_lower(music->text);
    if (const auto light = find_value(level.map.properties, "moonlight"))
        level.moonlight = parse_color(light->text).value_or(level.moonlight);
    level.quota = read_int_setting(level, "quota", level.quota, kMaxTotal);
    level.crates = read_int_setting(level, "crates", level.crates);
    if (const auto optional = find_value(level.map.properties, "optional_wiring"))
        level.wiring_is_optional = parse_bool(optional->text).value_or(false);

    // A level with no exit has no time limit, because dawn could only be a loss.
    const bool has_exit = std::any_of(
        level.objects.begin(), level.objects.end(),
        [](const LevelObject& object) { return std::holds_alternative<ExitDef>(object.def); });
    level.sets_dawn = find_value(level.map.properties, "dawn_seconds").has_value();
    const std::int32_t seconds = read_int_setting(
        level, "dawn_seconds", has_linked_exit(level) ? 0 : rules.tuning.night.dawn_seconds);
    level.dawn_ticks = has_exit ? seconds * kTicksPerSecond : 0;
}

// In a linked map, named starts are for arrivals, so a game does not spread its players over them.
void choose_first_starts(Level& level) {
    if (level.named_starts.empty()) return;
    const auto is_unnamed = [](const NamedStart& start) { return start.name.empty(); };
    const bool has_unnamed =
        std::any_of(level.named_starts.begin(), level.named_starts.end(), is_unnamed);
    const std::string first_name = has_unnamed ? "" : level.named_starts.front().name;
    const bool is_linked = has_linked_exit(level);
    for (const NamedStart& start : level.named_starts) {
        if (!is_linked || start.name == first_name) level.starts.push_back(start.position);
    }
}

void check_duplicate_save_ids(ParsedLevel& result) {
    std::map<std::string_view, const SourceLocation*> first_uses;
    for (const InferredObject& object : result.objects) {
        if (save_id_of(object).empty()) continue;
        const SourceLocation& where = object.source->where;
        const auto [first, is_first] = first_uses.emplace(save_id_of(object), &where);
        if (is_first) continue;
        result.faults.push_back({.where = where,
                                 .problem = duplicate_save_id_error(object, *first->second),
                                 .position = object.position,
                                 .is_fatal = true});
    }
}

// An infinite map with no tiles is one cell in size, so its bounds come from its objects instead.
Box playable_bounds(const tiled::Map& map) {
    constexpr float kMargin = 128.0f;
    const Box cells = tiled::bounds_of(map);
    if (map.width > 1 || map.height > 1) return cells;

    std::vector<Vec2> points;
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) {
            const Outline outline = tiled::outline_of(map, layer, object);
            points.insert(points.end(), outline.points.begin(), outline.points.end());
        }
    }
    return inflated(bounds_of(points), kMargin);
}

}  // namespace

ParsedLevel parse_level(const FileSystem& files, const std::filesystem::path& path,
                        const Rules& rules, const SourceLocation& named_at,
                        const PlotSelection& selection) {
    ParsedLevel result{.level = {.map = tiled::read_map(files, path, named_at)}};
    Level& level = result.level;
    level.plots = fill_plots(files, level.map, path.parent_path(), selection, rules.roots);
    level.file = path.filename().string();
    level.bounds = playable_bounds(level.map);
    validate_map_size(level);

    result.faults = validate_map_properties(level.map);
    level.walls = build_tile_walls(level.map);
    read_objects(result, rules);
    resolve_references(result, rules);
    choose_first_starts(level);
    check_duplicate_save_ids(result);
    read_settings(level, rules);
    sort_faults(result.faults, level.map.where.file);
    return result;
}

Level load_level(const FileSystem& files, const std::filesystem::path& path, const Rules& rules,
                 const SourceLocation& named_at, const PlotSelection& selection) {
    ParsedLevel result = parse_level(files, path, rules, named_at, selection);
    Faults& faults = result.faults;

    // Fatal faults come first, because the error dialog may show only the first few lines.
    std::stable_partition(faults.begin(), faults.end(),
                          [](const Fault& fault) { return fault.is_fatal; });
    if (!faults.empty() && faults.front().is_fatal) {
        std::string problems = faults.front().problem;
        for (const Fault& fault : std::span(faults).subspan(1))
            problems += "\n" + format_diagnostic(fault.where, fault.problem);
        throw InputError(faults.front().where, problems);
    }
    for (const Fault& fault : faults)
        result.level.warnings.push_back(format_diagnostic(fault.where, fault.problem));
    return std::move(result.level);
}

std::string object_label(const tiled::Object& object) {
    const std::string_view class_name = trimmed(object.class_name);
    const std::string name = object.name.empty() ? "" : fmt::format(", \"{}\"", object.name);
    return fmt::format("{} (id {}{})", class_name.empty() ? "object" : class_name, object.id, name);
}

std::string_view save_id_of(const InferredObject& object) {
    const LootDef* const loot = std::get_if<LootDef>(&object.def);
    if (!loot || object.class_is_guessed) return {};
    return loot->save_id;
}

std::string duplicate_save_id_error(const InferredObject& object, const SourceLocation& first) {
    return fmt::format("{}: save_id \"{}\" is already used at {}:{}", object_label(*object.source),
                       save_id_of(object), first.file, first.line);
}

std::string tile_surface_at(const Level& level, Vec2 point) {
    const tiled::Map& map = level.map;
    for (auto layer = map.layers.rbegin(); layer != map.layers.rend(); ++layer) {
        if (layer->cells.empty()) continue;
        const Vec2 local = point - tiled::cell_box(map, *layer, 0, 0).min;
        const int column =
            static_cast<int>(std::floor(local.x / static_cast<float>(map.tile_width)));
        const int row = static_cast<int>(std::floor(local.y / static_cast<float>(map.tile_height)));

        const tiled::Cell cell = tiled::cell_at(map, *layer, column, row);
        const tiled::Tile* const tile = tiled::find_tile(map, cell);
        if (!tile) continue;
        // This avoids find_value, which copies the text and so would allocate on every footstep.
        const tiled::Property* const surface = tiled::find_property(tile->properties, "surface");
        if (surface && !trimmed(surface->text).empty()) return trim_lower(surface->text);
    }
    return {};
}

std::vector<std::pair<std::string, Vec2>> named_markers(const Level& level) {
    std::vector<std::pair<std::string, Vec2>> markers;
    for (const tiled::Layer& layer : level.map.layers) {
        for (const tiled::Object& object : layer.objects) {
            if (!object.name.empty() && object.class_name.empty())
                markers.emplace_back(object.name, tiled::centre_of(level.map, layer, object));
        }
    }
    return markers;
}

std::optional<Value> find_value(const tiled::Properties& properties, std::string_view name) {
    const tiled::Property* const property = tiled::find_property(properties, name);
    if (!property || trimmed(property->text).empty()) return std::nullopt;
    return Value{property->name, property->text, property->where};
}

bool is_flag_set(const tiled::Properties& properties, std::string_view name) {
    const std::optional<Value> value = find_value(properties, name);
    return value && value->as_bool();
}

}  // namespace gg
