#include "content/read_attributes.hpp"
#include "content/read_kinds.hpp"
#include "core/text.hpp"

namespace gg {
namespace {

void read_attack_parts(Attack& attack, const xml::Element& in, const Rules& rules) {
    if (const auto slam = in.child("slam")) attack.slam = read_burst(*slam, BurstStyle::Earth);
    if (const auto summon = in.child("summon")) {
        attack.summons = {rules.enemies.require(summon->require("kind")),
                          summon->whole("count", 1, 1, kMostAtOnce),
                          summon->require("most").whole(1, kLargestAmount)};
    }
    if (const auto vacuum = in.child("vacuum")) {
        attack.vacuum = {read_length(*vacuum, "reach"), read_speed(*vacuum, "speed"),
                         read_speed(*vacuum, "drag"), vacuum->whole("levy_ticks", 0)};
    }
    if (const auto tide = in.child("tide")) {
        attack.tide = {tide->require("speed").number(-kFastest, kFastest),
                       read_speed(*tide, "drag")};
    }
}

Attack read_attack(const xml::Element& in, const Rules& rules) {
    Attack attack{.range = in.require("range").number(0.0f, kLongestReach),
                  .warn_ticks = in.require("warn_ticks").whole(kShortestWarning),
                  .ticks = in.whole("ticks", 1, 1),
                  .recover_ticks = in.whole("recover_ticks", 0),
                  .cooldown_ticks = in.whole("cooldown_ticks", 0),
                  .from_phase = in.whole("from_phase", 0),
                  .only_bare = in.truth("only_bare", false),
                  .dash_speed = read_speed(in, "dash_speed"),
                  .stun_ticks = in.whole("stun_ticks", 0),
                  .reach = read_length(in, "reach"),
                  .damage = in.whole("damage", 0),
                  .knock = read_speed(in, "knock"),
                  .projectile = find_id(in, "projectile", rules.projectiles),
                  .shots = in.whole("shots", 1, 1, kMostAtOnce),
                  .spread_degrees = read_degrees(in, "spread_degrees"),
                  .repeat_ticks = in.whole("repeat_ticks", 0),
                  .turn_degrees = in.number("turn_degrees", 0.0f, -360.0f, 360.0f)};
    read_attack_parts(attack, in, rules);
    attack.where = in.where();
    return attack;
}

Greed read_greed(const xml::Element& in) {
    return {.sight = in.require("sight").number(0.0f, kLongestReach),
            .eat_ticks = in.whole("eat_ticks", 0),
            .most_stacks = in.require("most_stacks").whole(1, kLargestAmount),
            .hp_per_stack = in.whole("hp_per_stack", 0),
            .interest_per_thousand = scaled(kPerThousand, read_factor(in, "interest", 0.0f))};
}

// What is left out is as in `like`.
Box read_body(const xml::Element& in, const EnemyKind& like, float hover) {
    const float half_width = read_length(in, "body_width", size_of(like.body).x) / 2;
    const float height = read_length(in, "body_height", -like.body.min.y - like.hover);
    const float below = read_length(in, "body_below", like.body.max.y + like.hover);
    return {{-half_width, -hover - height}, {half_width, -hover + below}};
}

void read_gait(EnemyKind& enemy, const xml::Element& move) {
    enemy.approach = choose(move, "style", kApproachNames, enemy.approach);
    enemy.speed = move.number("speed", enemy.speed, 0.0f, kFastest);
    enemy.keep_distance = read_length(move, "distance", enemy.keep_distance);
    enemy.stride = read_length(move, "stride", enemy.stride);
    enemy.passes_walls = move.truth("through_walls", enemy.passes_walls);
    enemy.burrows = move.truth("burrows", enemy.burrows);
}

void read_phases(EnemyKind& enemy, const xml::Element& in) {
    if (!in.children("phase").empty()) enemy.phases.clear();
    for (const xml::Element& phase : in.children("phase")) {
        constexpr float kMostHaste = 4.0f;
        const float last = enemy.phases.empty() ? 1.0f : enemy.phases.back().below;
        enemy.phases.push_back({phase.require("below").number(0.0f, last),
                                phase.number("haste", 1.0f, 1.0f, kMostHaste)});
    }
}

void read_attacks(EnemyKind& enemy, const xml::Element& in, const Rules& rules) {
    if (!in.children("attack").empty()) enemy.attacks.clear();
    for (const xml::Element& element : in.children("attack")) {
        const Attack attack = read_attack(element, rules);
        if (attack.from_phase > std::ssize(enemy.phases))
            element.require("from_phase").refuse("no more than the number of its <phase>s");
        if (enemy.attacks.empty() && (attack.from_phase > 0 || attack.only_bare))
            throw InputError(element.where(),
                             "the first <attack> must be one that it can always make");
        enemy.attacks.push_back(attack);
    }
}

void read_enemy_parts(EnemyKind& enemy, const xml::Element& in, const Rules& rules) {
    if (const auto move = in.child("move")) read_gait(enemy, *move);
    read_phases(enemy, in);
    read_attacks(enemy, in, rules);
    if (const auto guard = in.child("guard")) {
        enemy.guard = {read_factor(*guard, "weapons"), read_factor(*guard, "volley"),
                       read_factor(*guard, "banked"), read_factor(*guard, "dragged")};
    }
    if (const auto armour = in.child("armour")) {
        enemy.armour = {rules.items.require(armour->require("item")),
                        armour->require("plates").whole(1, kLargestAmount),
                        armour->require("plate_hp").whole(1), read_factor(*armour, "own_factor")};
    }
    if (const auto greed = in.child("greed")) enemy.greed = read_greed(*greed);
    if (const auto remains = find_id(in, "remains", rules.projectiles)) enemy.remains = remains;
}

// The enemy that this one is `like`, or else a plain one.
EnemyKind starting_point(const xml::Element& in, const Rules& rules) {
    constexpr float kRadius = 7.0f;
    constexpr Box kBody{{-13.0f, -28.0f}, {13.0f, 3.0f}};
    const std::optional<Value> like = in.find("like");
    if (!like) {
        const std::string look = folded(in.text("look", in.require("id").text));
        return {.look = look,
                .voice = look,
                .hp = in.require("hp").whole(1),
                .radius = kRadius,
                .body = kBody,
                .glow = kNoGlow,
                .attacks = {Attack{}}};
    }
    EnemyKind enemy = rules.enemies[rules.enemies.require(*like)];
    if (enemy.attacks.empty()) like->refuse("an enemy that is defined before this one");
    enemy.elite.reset();
    return enemy;
}

}  // namespace

EnemyKind read_enemy(const xml::Element& in, const Rules& rules) {
    constexpr float kLightest = 0.1f;
    const EnemyKind like = starting_point(in, rules);

    EnemyKind enemy = like;
    enemy.look = folded(in.text("look", like.look));
    enemy.voice = folded(in.text("voice", like.voice));
    enemy.hp = in.whole("hp", like.hp, 1);
    enemy.radius = in.number("radius", like.radius, kLeastRadius, kMostRadius);
    enemy.mass = in.number("mass", like.mass, kLightest, kLargestFactor);
    enemy.hover = read_length(in, "hover", like.hover);
    enemy.body = read_body(in, like, enemy.hover);
    if (const auto table = find_id(in, "table", rules.tables)) enemy.table = table;
    enemy.rolls = in.whole("rolls", like.rolls, 0, kLargestAmount);
    enemy.glow = in.color("glow", like.glow);
    enemy.elite = find_id(in, "elite", rules.enemies);
    enemy.boss = in.truth("boss", like.boss);
    enemy.disguised = in.truth("disguised", like.disguised);
    read_enemy_parts(enemy, in, rules);
    return enemy;
}

}  // namespace gg
