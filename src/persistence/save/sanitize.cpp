#include "persistence/save/sanitize.hpp"

#include <ranges>

#include "content/limits.hpp"
#include "persistence/formats.hpp"
#include "sim/loot/flight.hpp"
#include "sim/players/inventory.hpp"
#include "sim/runs/seats.hpp"
#include "sim/world/ground.hpp"

namespace gg::persistence {
namespace {

constexpr float kMaxSavedFloat = 1e8f;  // beyond the farthest object of any map
constexpr std::int64_t kMaxSavedInt64 = std::int64_t{1} << 60;
constexpr std::int32_t kMaxSavedTick = 100'000'000;  // nineteen days
constexpr float kMaxSavedSpeed = 2 * kMaxTossSpeed;
constexpr float kMaxDistanceOutsideMap = 4096.0f;  // px beyond the edge of the map
constexpr float kMaxDirectionComponent = 2.0f;     // not 1, which rounding can exceed

template <class Number>
void clamp_in_place(Number& number, std::type_identity_t<Number> min,
                    std::type_identity_t<Number> max) {
    number = std::clamp(number, min, max);
}

void clamp_in_place(Vec2& vector, float max) {
    vector = clamped(vector, box_around({}, {max, max}));
}

// Visits every field. Each number is clamped according to its type and field name, so a new field
// is covered automatically. Then the struct's `fix_up` overload, if there is one, applies its
// specific limits.
class Sanitizer {
public:
    Sanitizer(const LevelContext& context, std::size_t players)
        : context_(&context), last_player_(static_cast<PlayerIndex>(players) - 1) {}

    template <class T>
    void walk(T& value, std::string_view name = {}) const {
        if constexpr (HasFields<T>) {
            value.for_each_field([this](std::string_view field_name, auto& field) {
                this->walk(field, field_name);
            });
            if constexpr (requires { this->fix_up(value); }) fix_up(value);
        } else if constexpr (std::ranges::range<T> && !std::is_same_v<T, std::string>) {
            for (auto& element : value) walk(element, name);
        }
    }

private:
    template <class T>
    void walk(std::optional<T>& value, std::string_view name) const {
        if (value) walk(*value, name);
    }
    template <class... Choices>
    void walk(std::variant<Choices...>& value, std::string_view /*name*/) const {
        std::visit([this](auto& choice) { this->walk(choice); }, value);
    }
    template <class T>
    void walk(Pool<T>& pool, std::string_view /*name*/) const {
        for (T& entity : pool) walk(entity);
    }

    static void walk(float& value, std::string_view /*name*/) {
        clamp_in_place(value, -kMaxSavedFloat, kMaxSavedFloat);
    }
    static void walk(std::int64_t& value, std::string_view /*name*/) {
        clamp_in_place(value, -kMaxSavedInt64, kMaxSavedInt64);
    }
    static void walk(Vec2& value, std::string_view name) {
        clamp_in_place(value,
                       name == "velocity" || name == "knock" ? kMaxSavedSpeed : kMaxSavedFloat);
    }
    void walk(std::int32_t& value, std::string_view name) const {
        clamp_in_place(value, -kMaxTotal, kMaxTotal);
        if (name == "count") clamp_in_place(value, 0, kMaxTotal);
        if (name == "rolls") clamp_in_place(value, 0, kMaxRolls);
        if (name == "player") clamp_in_place(value, 0, last_player_);
        if (name == "tick" || name.ends_with("ticks")) clamp_in_place(value, 0, kMaxSavedTick);
        if (name.ends_with("_at")) clamp_in_place(value, -kMaxSavedTick, kMaxSavedTick);
    }

    void clear_if_invalid_player(std::optional<PlayerIndex>& player) const {
        if (player && (*player < 0 || *player > last_player_)) player.reset();
    }
    void clamp_near_map(Vec2& position) const {
        position = clamped(position, inflated(context_->level.bounds, kMaxDistanceOutsideMap));
    }

    static void fix_up(Controls& controls) { clamp_in_place(controls.move, 1.0f); }

    static void fix_up(StackData& data) {
        clamp_in_place(data.worth, 1, kMaxWorth);
        clamp_in_place(data.rounds, 0, kMaxRounds);
        clamp_in_place(data.spare, 0, kMaxRounds);
        clamp_in_place(data.upgrades, 0, kMaxUpgrades);
    }

    static void fix_up(Trip& trip) { clamp_in_place(trip.hits, 0, kMaxVolleyHits); }

    void fix_up(Loot& loot) const {
        clamp_in_place(loot.stack.count, 1, kMaxTotal);
        clamp_in_place(loot.tumble.spin, -kMaxSavedSpeed, kMaxSavedSpeed);
        clear_if_invalid_player(loot.ignored_player);
        clear_if_invalid_player(loot.owner);
    }

    void fix_up(Player& player) const {
        clamp_near_map(player.position);
        clamp_near_map(player.firm_ground);
        clamp_in_place(player.aim, kMaxDirectionComponent);
        clamp_in_place(player.dodge_direction, kMaxDirectionComponent);
        clamp_in_place(player.gait, 0.0f, kGaitCycle);
        clamp_in_place(player.max_hp, 1, kMaxCount);
        for (std::int32_t* const number :
             {&player.hp, &player.hp_set_aside, &player.shield, &player.fuel})
            clamp_in_place(*number, 0, kMaxCount);
        clamp_in_place(player.coins, 0, kMaxTotal);
        player.bag.resize(std::min<std::size_t>(player.bag.size(), kMaxBagSlots));
        for (Stack& slot : player.bag) clamp_in_place(slot.count, 0, kMaxCount);
    }

    void fix_up(Enemy& enemy) const {
        clamp_near_map(enemy.position);
        clamp_in_place(enemy.facing, kMaxDirectionComponent);
        clamp_in_place(enemy.gait, 0.0f, kGaitCycle);
        clamp_in_place(enemy.crush, 0.0f, kDistanceLimit);
        clamp_in_place(enemy.max_hp, 1, kMaxTotal);
        clamp_in_place(enemy.attack, 0, kMaxCount);
        clamp_in_place(enemy.phase, 0, kMaxCount);
        clamp_in_place(enemy.plates, 0, kMaxRolls);
        clamp_in_place(enemy.plate_wear, 0, kMaxTotal);
        clamp_in_place(enemy.loose_plates, 0, kMaxRolls);
        for (Stack& stack : enemy.belly) clamp_in_place(stack.count, 1, kMaxTotal);
    }

    void fix_up(Projectile& projectile) const {
        clear_if_invalid_player(projectile.owner);
        clear_if_invalid_player(projectile.rival);
        clamp_in_place(projectile.damage, 0, kMaxCount);
        clamp_in_place(projectile.damage_factor, 0.0f, kMaxNumber);
        clamp_in_place(projectile.pierced, 0, kMaxTotal);
    }

    void fix_up(Barrel& barrel) const {
        clamp_near_map(barrel.position);
        clear_if_invalid_player(barrel.last_hit_by);
    }

    void fix_up(Slick& slick) const { clear_if_invalid_player(slick.owner); }

    static void fix_up(Relic& relic) {
        for (std::int32_t& count : relic.counts) clamp_in_place(count, 0, kMaxCount);
    }

    static void fix_up(TriggerEvent& occasion) { clamp_in_place(occasion.times, 0, kMaxTotal); }
    static void fix_up(Stall& stall) {
        clamp_in_place(stall.price, 0, kMaxTotal);
        if (stall.item) clamp_in_place(stall.count, 1, kMaxCount);
    }
    static void fix_up(SpawnerDef& def) { clamp_in_place(def.burst, 0, kMaxCount); }

    static void fix_up(LootDef& def) { clamp_in_place(def.upgrades, 0, kMaxUpgrades); }

    static void fix_up(LightDef& def) {
        clamp_in_place(def.radius, 0.0f, kMaxLightRadius);
        clamp_in_place(def.power, 0.0f, kMaxLightPower);
        clamp_in_place(def.flicker, 0.0f, 1.0f);
    }

    static void fix_up(Box& box) {
        box.max = {std::max(box.min.x, box.max.x), std::max(box.min.y, box.max.y)};
    }

    static void fix_up(Outline& outline) {
        if (outline.points.empty()) outline.points.emplace_back();
    }

    static void fix_up(LevelModifiers& modifiers) {
        for (float* const factor :
             {&modifiers.danger, &modifiers.enemy_hp, &modifiers.enemy_damage,
              &modifiers.elites_per_danger, &modifiers.rolls_per_chest, &modifiers.prices})
            clamp_in_place(*factor, 0.0f, kMaxNumber);
    }

    void fix_up(PathTargets& path_targets) const {
        const auto is_invalid_node = [this](std::int32_t node) {
            return node < 0 || std::cmp_greater_equal(node, context_->terrain.nav_grid.size());
        };
        std::erase_if(path_targets.nearby, is_invalid_node);
        std::erase_if(path_targets.distant, is_invalid_node);
    }

    static void fix_up(RunStop& stop) {
        clamp_in_place(stop.night, 1, kMaxCount);
        for (float* const factor : {&stop.danger, &stop.enemy_hp, &stop.enemy_damage, &stop.prices})
            clamp_in_place(*factor, 0.0f, kMaxFactor);
    }

    void fix_up(Run& run) const {
        clamp_in_place(run.stop, 0, kMaxCount);
        clamp_in_place(run.rivals, 0, last_player_);
    }

    static void fix_up(Savings& savings) { clamp_in_place(savings.bank, 0, kMaxSavedInt64); }

    static void fix_up(SetStat& set) { clamp_in_place(set.value, 0, kMaxTotal); }
    static void fix_up(Give& gift) { clamp_in_place(gift.count, 1, kMaxTotal); }
    static void fix_up(TossLoot& toss) { clamp_in_place(toss.count, 1, kMaxCount); }

    const LevelContext* context_;
    PlayerIndex last_player_;
};

// A mod may have redefined the player's gun or power-up as another kind of item. If so, it is
// dropped at the player's feet.
void drop_misplaced(Scene& scene, const Rules& rules, Player& player) {
    const auto drop = [&](const Stack& stack) {
        if (stack.count > 0) lay_at_feet(scene, rules, player, stack);
    };
    for (std::optional<Stack>& held : player.weapons) {
        if (held && (!rules.items[held->item].weapon || held->count != 1))
            drop(*std::exchange(held, std::nullopt));
    }
    if (player.powerup.count > 0 && !rules.items[player.powerup.item].powerup)
        drop(std::exchange(player.powerup, {}));
}

void sanitize_scene(Scene& scene, const Rules& rules) {
    scene.loot.resize(rules.items.ids().size());
    scene.tallies.resize(scene.loot.size());
    for (const ItemId item : rules.items.ids()) {
        for (Loot& loot : scene.loot[item.index]) {
            loot.stack.item = item;
            if (loot.persistent_pickup &&
                (*loot.persistent_pickup < 0 ||
                 *loot.persistent_pickup >= std::ssize(scene.persistent_pickups)))
                loot.persistent_pickup.reset();
        }
    }
    for (Player& player : scene.players) drop_misplaced(scene, rules, player);
    for (std::size_t knob = 0; knob < scene.knobs.size(); ++knob) {
        const KnobRange range = knob_range(static_cast<Knob>(knob));
        if (scene.knobs[knob]) clamp_in_place(*scene.knobs[knob], range.min, range.max);
    }
}

// The simulation assumes that at least one player is present, and that no arena player is Absent.
void sanitize_seats(Game& game) {
    PlayerIndex next = 0;
    for (Player& player : game.scene.players) {
        player.index = next++;
        if (player.presence == Presence::Present) continue;
        player.presence = game.scene.modifiers.rivalry ? Presence::Replaced : Presence::Absent;
    }
    if (humans_playing(game) == 0) game.scene.players.front().presence = Presence::Present;
}

}  // namespace

void sanitize(Snapshot& snapshot, const LevelContext& context, const SourceLocation& where) {
    Scene& scene = snapshot.game.scene;
    if (scene.players.empty() || std::ssize(scene.players) > kMaxPlayers)
        throw_damaged(where, fmt::format("it has {} players", scene.players.size()));

    Sanitizer(context, scene.players.size()).walk(snapshot);
    sanitize_seats(snapshot.game);
    sanitize_scene(scene, context.rules);
}

void sanitize(Input& input, const LevelContext& context) {
    // More players may have joined by the time the input is used. The simulation ignores empty
    // seats.
    Sanitizer(context, kMaxPlayers).walk(input);
}

}  // namespace gg::persistence
