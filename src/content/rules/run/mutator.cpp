#include "content/rules/run/mutator.hpp"

#include "content/level/level_classes.hpp"
#include "content/rules/read_attributes.hpp"
#include "content/rules/rules.hpp"

namespace gg {
namespace {

Modifiers read_modifiers(const xml::Element& element) {
    constexpr float kMaxModifier = 10.0f;
    constexpr float kMinDawn = 0.1f;  // 0 would mean no time limit
    const auto factor = [&](std::string_view name) {
        return element.as_float(name, 1.0f, 0.0f, kMaxModifier);
    };
    return {.danger = read_factor(element, "danger", 0.0f),
            .enemy_hp = factor("enemy_hp"),
            .enemy_damage = factor("enemy_damage"),
            .enemy_speed = factor("enemy_speed"),
            .boss_hp = factor("boss_hp"),
            .elites = factor("elites"),
            .crowd = factor("crowd"),
            .spawn_rate = factor("spawn_rate"),
            .bounty = factor("bounty"),
            .quota = factor("quota"),
            .dawn = element.as_float("dawn", 1.0f, kMinDawn, kMaxModifier),
            .chest_rolls = factor("chest_rolls"),
            .chest_noise = factor("chest_noise"),
            .prices = factor("prices"),
            .healing = factor("healing"),
            .light = element.as_float("light", 1.0f, 0.0f, 1.0f),
            .hunter_delay = factor("hunter_delay"),
            .bank = factor("bank")};
}

// Nothing that is scattered may block a way or end the level, because no check sees the result.
bool can_be_scattered(const ObjectDef& def, const Rules& rules) {
    if (const auto* const hazard = std::get_if<HazardDef>(&def))
        return rules.hazards[hazard->kind].style != HazardStyle::Pit;
    if (const auto* const breakable = std::get_if<BreakableDef>(&def)) return !breakable->solid;
    return is_one_of<LootDef, LootPointDef, ChestDef, BarrelDef, EnemyDef, SpawnerDef, GraveDef,
                     LightDef, FogDef>(def);
}

LevelObject read_scattered_object(const xml::Element& element, const Rules& rules) {
    constexpr float kTile = 16.0f;
    const Value name = element.require("class");
    const std::vector<LevelClass> classes = level_classes(rules);
    const LevelClass* const level_class = find_class(classes, name.text);
    if (!level_class) throw InputError(name.where, unknown_class_error(classes, name.text));

    // The properties that are skipped are reported as unknown attributes.
    std::vector<Value> properties;
    for (const PropertySpec& spec : level_class->properties) {
        const bool needs_a_map = spec.kind == PropertyKind::When ||
                                 spec.kind == PropertyKind::Object || spec.name == "save_id";
        if (needs_a_map) continue;
        if (const std::optional<Value> value = element.find(spec.name))
            properties.push_back(*value);
    }
    const ObjectDef def = parse_object_def(*level_class, properties, rules, element.where());
    if (!can_be_scattered(def, rules))
        name.throw_expected("a class that blocks no way, such as enemy, chest, barrel or loot");
    const Vec2 size{read_length(element, "width", kTile), read_length(element, "height", kTile)};
    return {.def = def, .outline = outline_of(box_around({}, size / 2)), .where = element.where()};
}

Scatter read_scatter(const xml::Element& element, const Rules& rules) {
    constexpr std::int32_t kMaxScattered = 200;
    constexpr float kMinDistance = 32.0f;
    constexpr float kMaxDistance = 80.0f;
    const float min_distance = read_length(element, "least_distance", kMinDistance);
    return {.object = read_scattered_object(element, rules),
            .amount = element.as_int("amount", 1, 1, kMaxScattered),
            .anchor = read_enum(element, "near", kScatterAnchorNames, ScatterAnchor::Anywhere),
            .min_distance = min_distance,
            .max_distance = element.as_float("most_distance", std::max(min_distance, kMaxDistance),
                                             min_distance, kDistanceLimit)};
}

}  // namespace

Mutator read_mutator(const xml::Element& element, const Rules& rules) {
    Mutator mutator;
    if (const auto modifiers = element.child("modifiers")) {
        mutator.modifiers = read_modifiers(*modifiers);
        mutator.chests_kept = modifiers->as_float("chests", 1.0f, 0.0f, 1.0f);
    }
    for (const xml::Element& scatter : element.children("scatter"))
        mutator.scatters.push_back(read_scatter(scatter, rules));
    for (const xml::Element& swap : element.children("swap")) {
        mutator.swaps.push_back(
            {find_id(swap, "from", rules.enemies), rules.enemies.require(swap.require("to"))});
    }
    if (const auto horde = element.child("horde")) mutator.horde = read_horde(*horde, rules);
    return mutator;
}

}  // namespace gg
