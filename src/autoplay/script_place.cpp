#include "autoplay/script_place.hpp"

#include "content/level_classes.hpp"
#include "content/limits.hpp"
#include "core/text.hpp"

namespace gg::autoplay {
namespace {

Value property_in(const Value& word) {
    const std::size_t equals = word.text.find('=');
    if (equals == std::string::npos)
        Value{"a property", word.text, word.where}.refuse("name=value");
    return {folded(word.text.substr(0, equals)), word.text.substr(equals + 1), word.where};
}

void refuse_repeated_save_id(const Plan& plan, const Scene& scene, const Where& where) {
    const LootPlan* const loot = std::get_if<LootPlan>(&plan);
    if (!loot) return;
    for (const Remainder& remainder : scene.remainders) {
        if (!remainder.in_level || remainder.save_id != loot->save_id) continue;
        throw InputError(
            where, fmt::format("save_id \"{}\" is already used in this level", loot->save_id));
    }
}

}  // namespace

Place read_place(const Arguments& in, const Scene& scene, const Rules& rules) {
    constexpr std::size_t kFirstProperty = 3;
    constexpr Vec2 kOneTile{16.0f, 16.0f};
    const std::vector<LevelClass> classes = level_classes(rules);
    const LevelClass* const level_class = find_class(classes, in[0].text);
    if (!level_class) throw InputError(in.where, unknown_class(classes, in[0].text));

    Vec2 size = kOneTile;
    std::vector<Value> properties;
    for (std::size_t word = kFirstProperty; in.has(word); ++word) {
        const Value property = property_in(in[word]);
        if (property.name == "width") {
            size.x = property.number(0.0f, kLargestMapSide);
        } else if (property.name == "height") {
            size.y = property.number(0.0f, kLargestMapSide);
        } else if (const auto problem = unknown_property(*level_class, property.name)) {
            throw InputError(in.where, *problem);
        } else {
            properties.push_back(property);
        }
    }
    const Plan plan = read_plan(*level_class, properties, rules, in.where);
    refuse_repeated_save_id(plan, scene, in.where);
    const Vec2 position = in.point(1);
    return {{plan, position, outline_of(box_around(position, size / 2)), in.where}};
}

}  // namespace gg::autoplay
