#include "script/commands/place_command.hpp"

#include "content/level/level_classes.hpp"
#include "content/limits.hpp"
#include "core/text.hpp"

namespace gg::script {
namespace {

Value property_in(const Value& word) {
    const std::size_t equals = word.text.find('=');
    if (equals == std::string::npos)
        Value{"a property", word.text, word.where}.throw_expected("name=value");
    return {trim_lower(word.text.substr(0, equals)), word.text.substr(equals + 1), word.where};
}

void refuse_repeated_save_id(const ObjectDef& def, const Scene& scene,
                             const SourceLocation& where) {
    const LootDef* const loot = std::get_if<LootDef>(&def);
    if (!loot) return;
    for (const PersistentPickup& remainder : scene.persistent_pickups) {
        if (!remainder.in_level || remainder.save_id != loot->save_id) continue;
        throw InputError(
            where, fmt::format("save_id \"{}\" is already used in this level", loot->save_id));
    }
}

}  // namespace

PlaceObject read_place(const Arguments& in, const Scene& scene, const Rules& rules) {
    constexpr std::size_t kFirstProperty = 3;
    constexpr Vec2 kOneTile{16.0f, 16.0f};
    const std::vector<LevelClass> classes = level_classes(rules);
    const LevelClass* const level_class = find_class(classes, in[0].text);
    if (!level_class) throw InputError(in.where, unknown_class_error(classes, in[0].text));

    Vec2 size = kOneTile;
    LevelObject object{.position = in.point(1), .where = in.where};
    std::vector<Value> properties;
    for (std::size_t word = kFirstProperty; in.has(word); ++word) {
        const Value property = property_in(in[word]);
        if (property.name == "width") {
            size.x = property.as_float(0.0f, kMaxMapSide);
        } else if (property.name == "height") {
            size.y = property.as_float(0.0f, kMaxMapSide);
        } else if (property.name == "name") {
            object.name = trimmed(property.text);
        } else if (const auto problem = unknown_property_error(*level_class, property.name)) {
            throw InputError(in.where, *problem);
        } else if (property.name == "when") {
            object.when = parse_condition(property);
        } else if (property.name == "patrol") {
            property.throw_expected("no route here; only a map can draw one");
        } else {
            properties.push_back(property);
        }
    }
    object.def = parse_object_def(*level_class, properties, rules, in.where);
    refuse_repeated_save_id(object.def, scene, in.where);
    object.outline = outline_of(box_around(object.position, size / 2));
    return {std::move(object)};
}

}  // namespace gg::script
