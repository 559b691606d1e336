#include "content/level_objects.hpp"

#include <set>

#include "content/map_properties.hpp"
#include "content/named.hpp"
#include "content/plan_reading.hpp"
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
                     [](Placed a, Placed b) { return a.object->order() < b.object->order(); });
    return all;
}

template <class Named>
const Named* meant_by(std::string_view name, const std::vector<Named>& known) {
    const std::optional<std::size_t> index = likeliest_meant(name, names_among(known));
    return index ? &known[*index] : nullptr;
}

// The property of its class that one of an object's own was meant to be, if that is not set too.
const PropertyRule* rule_meant_by(const tiled::Property& property, const tiled::Object& object,
                                  const LevelClass& level_class) {
    if (find_rule(level_class, property.name)) return nullptr;
    const PropertyRule* const rule = meant_by(property.name, level_class.properties);
    return rule && !find_value(object.properties, rule->name) ? rule : nullptr;
}

class ObjectReader {
public:
    ObjectReader(LevelReading& reading, const Rules& rules)
        : reading_(&reading), rules_(&rules), classes_(level_classes(rules)) {}

    void read(const Placed& placed) {
        layer_ = placed.layer;
        object_ = placed.object;
        tile_ =
            object_->shape == tiled::Shape::Tile ? tiled::find_tile(map(), object_->cell) : nullptr;
        if (const LevelClass* const level_class = find_class(classes_, object_->class_name)) {
            read_thing(*level_class);
        } else {
            read_scenery();
        }
    }

    // A start whose class is misspelt is the reason for having none, and is reported in its place.
    void require_start() const {
        if (!reading_->level.starts.empty()) return;
        if (misspelt_start_) {
            reading_->faults[*misspelt_start_].stops_play = true;
            return;
        }
        reading_->faults.push_back(
            {.where = map().where,
             .problem = "the level has no start: it needs an object of class player_start",
             .stops_play = true});
    }

private:
    const tiled::Map& map() const { return reading_->level.map; }
    Vec2 centre() const { return tiled::centre_of(map(), *layer_, *object_); }

    bool is_from_tile(const tiled::Property& property) const {
        if (!tile_) return false;
        const tiled::Property* const its = tiled::find_property(tile_->properties, property.name);
        return its && its->text == property.text;
    }

    void report(const std::string& problem, bool stops_play) const {
        reading_->faults.push_back({object_->where,
                                    fmt::format("{}: {}", label_of(*object_), problem), centre(),
                                    stops_play});
    }

    // What a template or a tile holds is one mistake however many objects have it.
    void report(const tiled::Property& property, const std::string& problem, bool stops_play) {
        if (property.where.file == object_->where.file && !is_from_tile(property)) {
            report(problem, stops_play);
        } else if (inherited_faults_.insert(located(property.where, problem)).second) {
            report(
                fmt::format("{} (set at {}:{})", problem, property.where.file, property.where.line),
                stops_play);
        }
    }

    void check_as_scenery(const tiled::Property& property) {
        // The rest of what a tile holds is judged with its tileset.
        if (is_from_tile(property) && !describes_picture(property.name)) return;
        if (const auto fault = scenery_fault(property, *object_))
            report(property, fault->problem, fault->stops_play);
    }

    void read_scenery() {
        const bool class_is_tiles = tile_ && tile_->class_name == object_->class_name;
        if (!class_is_tiles && !trimmed(object_->class_name).empty()) report_unknown_class();
        for (const tiled::Property& property : object_->properties) check_as_scenery(property);

        std::vector<Outline> shapes;
        if (tile_) shapes = tiled::collision_of(map(), *layer_, *object_);
        if (shapes.empty() && (is_solid(layer_->properties) || is_solid(object_->properties)))
            shapes.push_back(tiled::outline_of(map(), *layer_, *object_));
        for (Outline& shape : shapes) reading_->level.walls.push_back(std::move(shape));
    }

    void report_unknown_class() {
        report(unknown_class(classes_, object_->class_name), false);
        const LevelClass* const meant = meant_by(object_->class_name, classes_);
        if (!meant) return;

        MeantObject& object = add_meant(read_as_meant(*meant));
        object.class_is_guessed = true;
        if (std::holds_alternative<StartPlan>(object.plan))
            misspelt_start_ = reading_->faults.size() - 1;
    }

    void read_thing(const LevelClass& level_class) {
        std::vector<Value> given;
        bool has_strangers = false;
        for (const tiled::Property& property : object_->properties) {
            if (find_rule(level_class, property.name)) {
                given.push_back({property.name, property.text, property.where});
            } else {
                check_stranger(property, level_class);
                has_strangers = true;
            }
        }
        PlanReading written = try_plan(level_class, given, *rules_, object_->where);
        for (const BadProperty& bad : written.bad) report_bad(bad, level_class);
        if (const auto* const plan = std::get_if<SurfacePlan>(&written.plan)) {
            if (const auto problem = misspelt_surface(plan->surface)) report(*problem, false);
        }

        MeantObject& meant = add_meant(has_strangers ? read_as_meant(level_class) : written);
        Outline outline = tiled::outline_of(map(), *layer_, *object_);
        meant.area = bounds_of(outline.points);

        Level& level = reading_->level;
        if (std::holds_alternative<StartPlan>(written.plan)) {
            level.starts.push_back(meant.position);
        } else if (std::holds_alternative<WallPlan>(written.plan)) {
            level.walls.push_back(std::move(outline));
        } else {
            level.things.push_back(
                {std::move(written.plan), meant.position, std::move(outline), object_->where});
        }
    }

    // A property that the object's class lacks.
    void check_stranger(const tiled::Property& property, const LevelClass& level_class) {
        const bool shows_picture =
            level_class.keeps_picture && object_->shape == tiled::Shape::Tile;
        if (shows_picture && describes_picture(property.name)) {
            check_as_scenery(property);
            return;
        }
        const PropertyRule* const meant = rule_meant_by(property, *object_, level_class);
        const bool is_needed = meant && !meant->fallback;
        const bool tile_has_it = tile_ && tiled::find_property(tile_->properties, property.name);
        if (tile_has_it && !is_needed && !(meant && is_slip_for(property.name, meant->name)))
            return;

        report(property,
               fmt::format("unknown property \"{}\"{}", property.name,
                           suggestion(property.name, names_among(level_class.properties))),
               is_needed);
    }

    void report_bad(const BadProperty& bad, const LevelClass& level_class) {
        const tiled::Properties& all = object_->properties;
        if (!bad.missing) {
            // The fault may be in a default, such as a kind that the data files no longer have.
            if (const tiled::Property* const written = tiled::find_property(all, bad.name)) {
                report(*written, bad.problem, true);
            } else {
                report(bad.problem, true);
            }
            return;
        }
        const bool is_misspelt = std::any_of(all.begin(), all.end(), [&](const auto& property) {
            const PropertyRule* const meant = rule_meant_by(property, *object_, level_class);
            return meant && meant->name == bad.name;
        });
        if (!is_misspelt) report(bad.problem, true);
    }

    PlanReading read_as_meant(const LevelClass& level_class) const {
        std::vector<Value> given;
        for (const tiled::Property& property : object_->properties) {
            const PropertyRule* const meant = rule_meant_by(property, *object_, level_class);
            given.push_back({meant ? meant->name : property.name, property.text, property.where});
        }
        return try_plan(level_class, given, *rules_, object_->where);
    }

    MeantObject& add_meant(const PlanReading& meant) const {
        MeantObject object{.source = object_, .plan = meant.plan, .position = centre()};
        for (const BadProperty& bad : meant.bad) {
            if (!bad.guessed) object.stand_ins.push_back(bad.name);
        }
        return reading_->objects.emplace_back(std::move(object));
    }

    LevelReading* reading_;
    const Rules* rules_;
    std::vector<LevelClass> classes_;
    std::set<std::string> inherited_faults_;
    std::optional<std::size_t> misspelt_start_;  // its place among the faults

    // The object being read.
    const tiled::Layer* layer_ = nullptr;
    const tiled::Object* object_ = nullptr;
    const tiled::Tile* tile_ = nullptr;  // null unless its tileset says something about its tile
};

}  // namespace

void read_objects(LevelReading& reading, const Rules& rules) {
    const std::vector<Placed> all = objects_by_id(reading.level.map);
    reading.objects.reserve(all.size());
    reading.level.things.reserve(all.size());

    ObjectReader reader(reading, rules);
    for (const Placed& placed : all) reader.read(placed);
    reader.require_start();
}

}  // namespace gg
