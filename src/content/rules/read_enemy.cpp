#include "content/rules/read_attributes.hpp"
#include "content/rules/read_kinds.hpp"
#include "core/text.hpp"

namespace gg {
namespace {

Attack read_attack(const xml::Element& element, const Rules& rules,
                   BehaviourReader read_behaviours) {
    const std::optional<Value> until_phase = element.find("until_phase");
    const std::int32_t from_phase = element.as_int("from_phase", 0);
    return {
        .range = element.require("range").as_float(0.0f, kDistanceLimit),
        .warn_ticks = element.require("warn_ticks").as_int(kMinWarnTicks),
        .ticks = element.as_int("ticks", 1, 1),
        .recover_ticks = element.as_int("recover_ticks", 0),
        .cooldown_ticks = element.as_int("cooldown_ticks", 0),
        .from_phase = from_phase,
        .until_phase = until_phase ? std::optional(until_phase->as_int(from_phase)) : std::nullopt,
        .only_bare = element.as_bool("only_bare", false),
        .dash_speed = read_speed(element, "dash_speed"),
        .stun_ticks = element.as_int("stun_ticks", 0),
        .behaviours = read_behaviours(element, rules),
        .where = element.where()};
}

LootEating read_loot_eating(const xml::Element& element) {
    return {
        .sight = element.require("sight").as_float(0.0f, kDistanceLimit),
        .eat_ticks = element.as_int("eat_ticks", 0),
        .max_stacks = element.require("most_stacks").as_int(1, kMaxAmount),
        .hp_per_stack = element.as_int("hp_per_stack", 0),
        .interest_per_thousand = scale_count(kPerThousand, read_factor(element, "interest", 0.0f))};
}

Gorging read_gorging(const xml::Element& element) {
    const std::int32_t min_ticks = element.as_int("least_ticks", 0);
    return {.reach = element.require("reach").as_float(0.0f, kDistanceLimit),
            .min_pieces = element.as_int("least_pieces", 1, 1),
            .bite_ticks = element.require("bite_ticks").as_int(1),
            .min_ticks = min_ticks,
            .max_ticks = element.require("most_ticks").as_int(min_ticks),
            .max_stacks = element.require("most_stacks").as_int(1, kMaxAmount)};
}

Reflection read_reflection(const xml::Element& element, const Rules& rules) {
    return {.projectile = rules.projectiles.require(element.require("projectile")),
            .warn_ticks = element.require("warn_ticks").as_int(kMinWarnTicks),
            .hits_per_shot = element.as_int("hits_per_shot", 1, 1),
            .max_shots = element.require("most_shots").as_int(1, kMaxAtOnce),
            .spread_degrees = read_degrees(element, "spread_degrees")};
}

DeathGeyser read_geyser(const xml::Element& element, const Rules& rules) {
    constexpr std::int32_t kMaxTicks = 10 * kTicksPerSecond;
    return {.gold = element.as_int("gold", 0),
            .item = find_id(element, "item", rules.items),
            .burst_ticks = element.as_int("burst_ticks", 53, 0, kMaxTicks),
            .pour_ticks = element.as_int("pour_ticks", 2 * kTicksPerSecond, 1, kMaxTicks)};
}

void read_boss_parts(EnemyKind& enemy, const xml::Element& element, const Rules& rules) {
    if (const auto gorge = element.child("gorge")) enemy.gorging = read_gorging(*gorge);
    if (const auto reflect = element.child("reflect"))
        enemy.reflection = read_reflection(*reflect, rules);
    if (const auto scales = element.child("scales"))
        enemy.scales = Scales{scales->require("stun_ticks").as_int(1)};
    // A prize is not inherited, or a weak copy of a boss would be a source of it.
    if (trim_lower(element.text("like")) != trim_lower(element.text("id"))) enemy.geyser.reset();
    if (const auto geyser = element.child("geyser")) enemy.geyser = read_geyser(*geyser, rules);
}

// Omitted attributes are inherited from `base`.
Box read_body(const xml::Element& element, const EnemyKind& base, float hover) {
    const float half_width = read_length(element, "body_width", size_of(base.body).x) / 2;
    const float height = read_length(element, "body_height", -base.body.min.y - base.hover);
    const float below = read_length(element, "body_below", base.body.max.y + base.hover);
    return {{-half_width, -hover - height}, {half_width, -hover + below}};
}

void read_movement(EnemyKind& enemy, const xml::Element& move) {
    enemy.movement = read_enum(move, "style", kMovementStyleNames, enemy.movement);
    enemy.speed = move.as_float("speed", enemy.speed, 0.0f, kSpeedLimit);
    enemy.keep_distance = read_length(move, "distance", enemy.keep_distance);
    enemy.stride = read_length(move, "stride", enemy.stride);
    enemy.passes_walls = move.as_bool("through_walls", enemy.passes_walls);
    enemy.burrows = move.as_bool("burrows", enemy.burrows);
}

void read_phases(EnemyKind& enemy, const xml::Element& element) {
    if (!element.children("phase").empty()) enemy.phases.clear();
    for (const xml::Element& phase : element.children("phase")) {
        constexpr float kMaxHaste = 4.0f;
        const float last = enemy.phases.empty() ? 1.0f : enemy.phases.back().below;
        enemy.phases.push_back({phase.require("below").as_float(0.0f, last),
                                phase.as_float("haste", 1.0f, 1.0f, kMaxHaste)});
    }
}

void read_attacks(EnemyKind& enemy, const xml::Element& element, const Rules& rules,
                  BehaviourReader read_behaviours) {
    if (!element.children("attack").empty()) enemy.attacks.clear();
    for (const xml::Element& child : element.children("attack")) {
        const Attack attack = read_attack(child, rules, read_behaviours);
        if (attack.from_phase > std::ssize(enemy.phases))
            child.require("from_phase").throw_expected("no more than the number of its <phase>s");
        if (enemy.attacks.empty() &&
            (attack.from_phase > 0 || attack.until_phase || attack.only_bare))
            throw InputError(child.where(),
                             "the first <attack> must always be available, so it cannot set "
                             "from_phase, until_phase or only_bare");
        enemy.attacks.push_back(attack);
    }
}

void read_enemy_parts(EnemyKind& enemy, const xml::Element& element, const Rules& rules,
                      BehaviourReader read_behaviours) {
    if (const auto move = element.child("move")) read_movement(enemy, *move);
    read_phases(enemy, element);
    read_attacks(enemy, element, rules, read_behaviours);
    if (const auto guard = element.child("guard")) {
        enemy.guard = {read_factor(*guard, "weapons"), read_factor(*guard, "volley"),
                       read_factor(*guard, "banked"), read_factor(*guard, "dragged"),
                       read_factor(*guard, "behind", 0.0f)};
    }
    if (const auto armour = element.child("armour")) {
        enemy.armour = {rules.items.require(armour->require("item")),
                        armour->require("plates").as_int(1, kMaxAmount),
                        armour->require("plate_hp").as_int(1), read_factor(*armour, "own_factor")};
    }
    if (const auto greed = element.child("greed")) enemy.greed = read_loot_eating(*greed);
    if (const auto remains = find_id(element, "remains", rules.projectiles))
        enemy.remains = remains;
}

// Returns the enemy named by the `like` attribute, or else the defaults.
EnemyKind base_enemy(const xml::Element& element, const Rules& rules) {
    constexpr float kRadius = 7.0f;
    constexpr Box kBody{{-13.0f, -28.0f}, {13.0f, 3.0f}};
    const std::optional<Value> like = element.find("like");
    if (!like) {
        const std::string look = trim_lower(element.text("look", element.require("id").text));
        return {.look = look,
                .voice = look,
                .hp = element.require("hp").as_int(1),
                .radius = kRadius,
                .body = kBody,
                .glow = kNoGlow,
                .attacks = {Attack{}}};
    }
    EnemyKind enemy = rules.enemies[rules.enemies.require(*like)];
    if (enemy.attacks.empty()) like->throw_expected("an enemy that is defined before this one");
    enemy.elite.reset();
    return enemy;
}

// The minimum leaves room for the extra gold of a bank shot.
std::int32_t default_bounty(std::int32_t hp) {
    constexpr std::int32_t kHpPerGold = 15;
    constexpr std::int32_t kMinBounty = 2;
    return std::max((hp + kHpPerGold - 1) / kHpPerGold, kMinBounty);
}

}  // namespace

EnemyKind read_enemy(const xml::Element& element, const Rules& rules,
                     BehaviourReader read_behaviours) {
    constexpr float kMinMass = 0.1f;
    const EnemyKind base = base_enemy(element, rules);

    EnemyKind enemy = base;
    enemy.look = trim_lower(element.text("look", base.look));
    enemy.voice = trim_lower(element.text("voice", base.voice));
    enemy.hp = element.as_int("hp", base.hp, 1);
    enemy.radius = element.as_float("radius", base.radius, kMinRadius, kMaxRadius);
    enemy.mass = element.as_float("mass", base.mass, kMinMass, kMaxFactor);
    enemy.hover = read_length(element, "hover", base.hover);
    enemy.body = read_body(element, base, enemy.hover);
    if (const auto table = find_id(element, "table", rules.tables)) enemy.table = table;
    enemy.rolls = element.as_int("rolls", base.rolls, 0, kMaxAmount);
    const bool inherits_bounty = element.find("like") && enemy.hp == base.hp;
    enemy.bounty =
        element.as_int("bounty", inherits_bounty ? base.bounty : default_bounty(enemy.hp));
    enemy.glow = element.as_color("glow", base.glow);
    enemy.elite = find_id(element, "elite", rules.enemies);
    enemy.boss = element.as_bool("boss", base.boss);
    enemy.disguised = element.as_bool("disguised", base.disguised);
    enemy.undying_ticks = element.as_int("undying_ticks", base.undying_ticks);
    enemy.undying_gain = element.as_float("undying_gain", base.undying_gain, 0.0f, 1.0f);
    enemy.entrance_ticks = element.as_int("entrance_ticks", base.entrance_ticks);
    read_enemy_parts(enemy, element, rules, read_behaviours);
    read_boss_parts(enemy, element, rules);
    return enemy;
}

}  // namespace gg
