#include "content/level/read_objects.hpp"

#include <map>
#include <set>

#include "content/find_by_name.hpp"
#include "content/level/map_properties.hpp"
#include "content/level/property_reader.hpp"
#include "content/level/resolve_references.hpp"
#include "tiled/placement.hpp"

namespace gg {
namespace {

struct LayerObject {
    const tiled::Layer* layer;
    const tiled::Object* object;
};

// Tiled numbers objects in creation order, which is the order that designers expect.
std::vector<LayerObject> objects_by_id(const tiled::Map& map) {
    std::vector<LayerObject> all;
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Object& object : layer.objects) all.push_back({&layer, &object});
    }
    std::stable_sort(all.begin(), all.end(), [](LayerObject a, LayerObject b) {
        return a.object->order() < b.object->order();
    });
    return all;
}

template <class Named>
const Named* find_closest(std::string_view name, const std::vector<Named>& known) {
    const std::optional<std::size_t> index = find_closest_name(name, collect_names(known));
    return index ? &known[*index] : nullptr;
}

// Returns the class property that `property` is probably a misspelling of. Returns null if there is
// none, or if the object also sets that property.
const PropertySpec* find_intended_spec(const tiled::Property& property, const tiled::Object& object,
                                       const LevelClass& level_class) {
    if (find_property_spec(level_class, property.name)) return nullptr;
    const PropertySpec* const spec = find_closest(property.name, level_class.properties);
    return spec && !find_value(object.properties, spec->name) ? spec : nullptr;
}

class ObjectReader {
public:
    ObjectReader(ParsedLevel& result, const Rules& rules)
        : result_(&result), rules_(&rules), classes_(level_classes(rules)) {}

    void read(const LayerObject& entry) {
        layer_ = entry.layer;
        object_ = entry.object;
        tile_ =
            object_->shape == tiled::Shape::Tile ? tiled::find_tile(map(), object_->cell) : nullptr;
        if (const LevelClass* const level_class = find_class(classes_, object_->class_name)) {
            read_class_object(*level_class);
        } else {
            read_scenery();
        }
    }

    // If a start has a misspelt class, that fault becomes fatal instead of adding a "no start"
    // fault.
    void require_start() const {
        if (!result_->level.named_starts.empty()) return;
        if (misspelt_start_) {
            result_->faults[*misspelt_start_].is_fatal = true;
            return;
        }
        result_->faults.push_back(
            {.where = map().where,
             .problem = "the level has no start: it needs an object of class player_start",
             .is_fatal = true});
    }

    void add_counts_of_unknown_classes() const {
        for (const auto& [name, unknown] : unknown_classes_) {
            if (unknown.objects > 1)
                result_->faults[unknown.fault].problem +=
                    fmt::format(" ({} objects have this class)", unknown.objects);
        }
    }

private:
    // An unknown class is reported once, at its first object.
    struct UnknownClass {
        std::size_t fault = 0;  // an index into the faults
        std::int32_t objects = 0;
    };

    const tiled::Map& map() const { return result_->level.map; }
    Vec2 centre() const { return tiled::centre_of(map(), *layer_, *object_); }

    bool is_from_tile(const tiled::Property& property) const {
        if (!tile_) return false;
        const tiled::Property* const tile_property =
            tiled::find_property(tile_->properties, property.name);
        return tile_property && tile_property->text == property.text;
    }

    void report(const std::string& problem, bool is_fatal) const {
        result_->faults.push_back({object_->where,
                                   fmt::format("{}: {}", object_label(*object_), problem), centre(),
                                   is_fatal});
    }

    // A fault inherited from a template or a tile is reported once, however many objects share it.
    void report(const tiled::Property& property, const std::string& problem, bool is_fatal) {
        if (property.where.file == object_->where.file && !is_from_tile(property)) {
            report(problem, is_fatal);
        } else if (inherited_faults_.insert(format_diagnostic(property.where, problem)).second) {
            report(
                fmt::format("{} (set at {}:{})", problem, property.where.file, property.where.line),
                is_fatal);
        }
    }

    void check_as_scenery(const tiled::Property& property) {
        // A tile's other properties are validated with its tileset.
        if (is_from_tile(property) && !is_image_property(property.name)) return;
        if (const auto fault = validate_scenery_property(property, *object_))
            report(property, fault->problem, fault->is_fatal);
    }

    void read_scenery() {
        const bool class_is_from_tile = tile_ && tile_->class_name == object_->class_name;
        if (!class_is_from_tile && !trimmed(object_->class_name).empty()) report_unknown_class();
        for (const tiled::Property& property : object_->properties) check_as_scenery(property);

        std::vector<Outline> shapes;
        if (tile_) shapes = tiled::collision_of(map(), *layer_, *object_);
        if (shapes.empty() && (is_solid(layer_->properties) || is_solid(object_->properties)))
            shapes.push_back(tiled::outline_of(map(), *layer_, *object_));
        if (has_when(object_->properties)) {
            add_level_object(add_inferred({SceneryDef{}}), SceneryDef{std::move(shapes)});
            return;
        }
        for (Outline& shape : shapes) result_->level.walls.push_back(std::move(shape));
    }

    void report_unknown_class() {
        const auto [entry, is_first] = unknown_classes_.try_emplace(
            trim_lower(object_->class_name), UnknownClass{result_->faults.size()});
        ++entry->second.objects;
        if (is_first) report(unknown_class_error(classes_, object_->class_name), false);
        const LevelClass* const intended = find_closest(object_->class_name, classes_);
        if (!intended) return;

        InferredObject& object = add_inferred(parse_with_corrections(*intended));
        object.class_is_guessed = true;
        if (std::holds_alternative<StartDef>(object.def)) misspelt_start_ = entry->second.fault;
    }

    void read_class_object(const LevelClass& level_class) {
        std::vector<Value> values;
        bool has_unknown_properties = false;
        for (const tiled::Property& property : object_->properties) {
            if (find_property_spec(level_class, property.name)) {
                values.push_back({property.name, property.text, property.where});
            } else {
                check_unknown_property(property, level_class);
                has_unknown_properties = true;
            }
        }
        ParsedObjectDef parsed = try_parse_object_def(level_class, values, *rules_, object_->where);
        for (const BadProperty& bad : parsed.bad) report_bad_property(bad, level_class);
        if (const auto* const def = std::get_if<SurfaceDef>(&parsed.def)) {
            if (const auto problem = surface_typo_error(def->surface)) report(*problem, false);
        }

        InferredObject& inferred =
            add_inferred(has_unknown_properties ? parse_with_corrections(level_class) : parsed);
        Outline outline = tiled::outline_of(map(), *layer_, *object_);
        inferred.area = bounds_of(outline.points);
        if (auto* const exit = std::get_if<ExitDef>(&parsed.def)) rebase_link(*exit);

        Level& level = result_->level;
        if (std::holds_alternative<StartDef>(parsed.def)) {
            level.named_starts.push_back({signal_key(object_->name), inferred.position});
        } else if (std::holds_alternative<WallDef>(parsed.def) && !has_when(object_->properties)) {
            level.walls.push_back(std::move(outline));
        } else if (parsed.bad.empty() || std::holds_alternative<ExitDef>(parsed.def)) {
            // A saved game's level may name things of a mod that is off. Those are left out.
            add_level_object(inferred, std::move(parsed.def));
        }
    }

    void add_level_object(InferredObject& inferred, ObjectDef def) const {
        inferred.level_object = result_->level.objects.size();
        result_->level.objects.push_back({.def = std::move(def),
                                          .position = inferred.position,
                                          .outline = tiled::outline_of(map(), *layer_, *object_),
                                          .where = object_->where,
                                          .name = std::string(trimmed(object_->name)),
                                          .id = object_->id});
    }

    // Tiled writes a path relative to the file that has it, which may be a template or a plot.
    void rebase_link(ExitDef& exit) const {
        namespace fs = std::filesystem;
        if (exit.to.empty()) return;
        const auto folder_of = [](const SourceLocation& where) {
            return fs::absolute(where.file).parent_path().lexically_normal();
        };
        const fs::path folder = folder_of(tiled::find_property(object_->properties, "to")->where);
        if (folder == folder_of(map().where)) return;
        exit.to = (folder.lexically_relative(folder_of(map().where)) / exit.to)
                      .lexically_normal()
                      .generic_string();
    }

    // Checks a property that the object's class does not have.
    void check_unknown_property(const tiled::Property& property, const LevelClass& level_class) {
        const bool has_image = level_class.draws_tile && object_->shape == tiled::Shape::Tile;
        if (has_image && is_image_property(property.name)) {
            check_as_scenery(property);
            return;
        }
        const PropertySpec* const intended = find_intended_spec(property, *object_, level_class);
        const bool is_required = intended && !intended->default_value;
        const bool tile_has_it = tile_ && tiled::find_property(tile_->properties, property.name);
        if (tile_has_it && !is_required && !(intended && is_typo_of(property.name, intended->name)))
            return;

        report(property,
               fmt::format("unknown property \"{}\"{}", property.name,
                           format_suggestion(property.name, collect_names(level_class.properties))),
               is_required);
    }

    void report_bad_property(const BadProperty& bad, const LevelClass& level_class) {
        const tiled::Properties& all = object_->properties;
        if (!bad.missing) {
            // The fault may be in a default value, such as a kind that the data files do not
            // define.
            if (const tiled::Property* const property = tiled::find_property(all, bad.name)) {
                report(*property, bad.problem, true);
            } else {
                report(bad.problem, true);
            }
            return;
        }
        const bool is_misspelt = std::any_of(all.begin(), all.end(), [&](const auto& property) {
            const PropertySpec* const intended =
                find_intended_spec(property, *object_, level_class);
            return intended && intended->name == bad.name;
        });
        if (!is_misspelt) report(bad.problem, true);
    }

    ParsedObjectDef parse_with_corrections(const LevelClass& level_class) const {
        std::vector<Value> values;
        for (const tiled::Property& property : object_->properties) {
            const PropertySpec* const intended =
                find_intended_spec(property, *object_, level_class);
            values.push_back(
                {intended ? intended->name : property.name, property.text, property.where});
        }
        return try_parse_object_def(level_class, values, *rules_, object_->where);
    }

    InferredObject& add_inferred(const ParsedObjectDef& parsed) const {
        InferredObject object{.source = object_, .def = parsed.def, .position = centre()};
        for (const BadProperty& bad : parsed.bad) {
            if (!bad.guessed) object.invalid_properties.push_back(bad.name);
        }
        return result_->objects.emplace_back(std::move(object));
    }

    ParsedLevel* result_;
    const Rules* rules_;
    std::vector<LevelClass> classes_;
    std::set<std::string> inherited_faults_;
    std::map<std::string, UnknownClass> unknown_classes_;
    std::optional<std::size_t> misspelt_start_;  // the index of its fault

    // The object being read.
    const tiled::Layer* layer_ = nullptr;
    const tiled::Object* object_ = nullptr;
    const tiled::Tile* tile_ = nullptr;  // null unless the tileset has data for the object's tile
};

}  // namespace

void read_objects(ParsedLevel& result, const Rules& rules) {
    const std::vector<LayerObject> all = objects_by_id(result.level.map);
    result.objects.reserve(all.size());
    result.level.objects.reserve(all.size());

    ObjectReader reader(result, rules);
    for (const LayerObject& entry : all) reader.read(entry);
    reader.add_counts_of_unknown_classes();
    reader.require_start();
}

}  // namespace gg
