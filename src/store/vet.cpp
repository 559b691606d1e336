#include "store/vet.hpp"

#include <ranges>

#include "content/limits.hpp"
#include "sim/loot/flight.hpp"
#include "sim/players/inventory.hpp"
#include "sim/runs/seats.hpp"
#include "sim/world/ground.hpp"
#include "store/formats.hpp"

namespace gg::store {
namespace {

constexpr float kLargestFloat = 1e8f;  // beyond the farthest object of any map
constexpr std::int64_t kLargestSum = std::int64_t{1} << 60;
constexpr std::int32_t kLatestTick = 100'000'000;  // nineteen days
constexpr float kFastestOfAll = 2 * kFastestToss;
constexpr float kFarOutside = 4096.0f;     // px beyond the edge of the map
constexpr float kLongestDirection = 2.0f;  // not 1, which rounding can overstep

template <class Number>
void bound(Number& number, std::type_identity_t<Number> least, std::type_identity_t<Number> most) {
    number = std::clamp(number, least, most);
}

void bound(Vec2& step, float most) {
    step = clamped(step, box_around({}, {most, most}));
}

// Walks everything. A number is bounded by its type and its name, so that a new field is safe from
// the start. Then its struct's `mend`, if it has one, sees to what is particular.
class Vetter {
public:
    Vetter(const Stage& stage, std::size_t players)
        : stage_(&stage), last_player_(static_cast<PlayerIndex>(players) - 1) {}

    template <class T>
    void walk(T& value, std::string_view name = {}) const {
        if constexpr (HasFields<T>) {
            value.for_each_field(
                [this](std::string_view inner, auto& field) { this->walk(field, inner); });
            if constexpr (requires { this->mend(value); }) mend(value);
        } else if constexpr (std::ranges::range<T> && !std::is_same_v<T, std::string>) {
            for (auto& each : value) walk(each, name);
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
        for (T& thing : pool) walk(thing);
    }

    static void walk(float& value, std::string_view /*name*/) {
        bound(value, -kLargestFloat, kLargestFloat);
    }
    static void walk(std::int64_t& value, std::string_view /*name*/) {
        bound(value, -kLargestSum, kLargestSum);
    }
    static void walk(Vec2& value, std::string_view name) {
        bound(value, name == "velocity" || name == "knock" ? kFastestOfAll : kLargestFloat);
    }
    void walk(std::int32_t& value, std::string_view name) const {
        bound(value, -kLargestTotal, kLargestTotal);
        if (name == "count") bound(value, 0, kLargestTotal);
        if (name == "rolls") bound(value, 0, kMostRolls);
        if (name == "player") bound(value, 0, last_player_);
        if (name == "tick" || name.ends_with("ticks")) bound(value, 0, kLatestTick);
        if (name.ends_with("_at")) bound(value, -kLatestTick, kLatestTick);
    }

    void name_a_player(std::optional<PlayerIndex>& player) const {
        if (player && (*player < 0 || *player > last_player_)) player.reset();
    }
    void keep_near(Vec2& position) const {
        position = clamped(position, grown(stage_->level.bounds, kFarOutside));
    }

    static void mend(Controls& controls) { bound(controls.move, 1.0f); }

    static void mend(StackData& data) {
        bound(data.worth, 1, kMostWorth);
        bound(data.rounds, 0, kMostRounds);
        bound(data.spare, 0, kMostRounds);
        bound(data.upgrades, 0, kMostUpgrades);
    }

    static void mend(Trip& trip) { bound(trip.hits, 0, kMostVolleyHits); }

    void mend(Loot& loot) const {
        bound(loot.stack.count, 1, kLargestTotal);
        bound(loot.tumble.spin, -kFastestOfAll, kFastestOfAll);
        name_a_player(loot.shuns);
        name_a_player(loot.owner);
    }

    void mend(Player& player) const {
        keep_near(player.position);
        keep_near(player.firm_ground);
        bound(player.aim, kLongestDirection);
        bound(player.dodge_direction, kLongestDirection);
        bound(player.gait, 0.0f, kGaitCycle);
        bound(player.max_hp, 1, kLargestCount);
        for (std::int32_t* const number :
             {&player.hp, &player.hp_set_aside, &player.shield, &player.fuel})
            bound(*number, 0, kLargestCount);
        bound(player.coins, 0, kLargestTotal);
        player.bag.resize(std::min<std::size_t>(player.bag.size(), kMostBagSlots));
        for (Stack& slot : player.bag) bound(slot.count, 0, kLargestCount);
    }

    void mend(Enemy& enemy) const {
        keep_near(enemy.position);
        bound(enemy.facing, kLongestDirection);
        bound(enemy.gait, 0.0f, kGaitCycle);
        bound(enemy.crush, 0.0f, kLongestReach);
        bound(enemy.max_hp, 1, kLargestTotal);
        bound(enemy.attack, 0, kLargestCount);
        bound(enemy.phase, 0, kLargestCount);
        bound(enemy.plates, 0, kMostRolls);
        bound(enemy.plate_wear, 0, kLargestTotal);
        bound(enemy.loose_plates, 0, kMostRolls);
        for (Stack& stack : enemy.belly) bound(stack.count, 1, kLargestTotal);
    }

    void mend(Projectile& projectile) const {
        name_a_player(projectile.owner);
        name_a_player(projectile.rival);
        bound(projectile.damage, 0, kLargestCount);
        bound(projectile.damage_factor, 0.0f, kLargestNumber);
        bound(projectile.pierced, 0, kLargestTotal);
    }

    void mend(Barrel& barrel) const {
        keep_near(barrel.position);
        name_a_player(barrel.blamed);
    }

    void mend(Slick& slick) const { name_a_player(slick.owner); }

    static void mend(Relic& relic) {
        for (std::int32_t& count : relic.counts) bound(count, 0, kLargestCount);
    }

    static void mend(Occasion& occasion) { bound(occasion.times, 0, kLargestTotal); }
    static void mend(Stall& stall) {
        bound(stall.price, 0, kLargestTotal);
        if (stall.item) bound(stall.count, 1, kLargestCount);
    }
    static void mend(SpawnerPlan& plan) { bound(plan.burst, 0, kLargestCount); }

    static void mend(LootPlan& plan) { bound(plan.upgrades, 0, kMostUpgrades); }

    static void mend(LightPlan& plan) {
        bound(plan.radius, 0.0f, kLargestLight);
        bound(plan.power, 0.0f, kBrightestLight);
        bound(plan.flicker, 0.0f, 1.0f);
    }

    static void mend(Box& box) {
        box.max = {std::max(box.min.x, box.max.x), std::max(box.min.y, box.max.y)};
    }

    static void mend(Outline& outline) {
        if (outline.points.empty()) outline.points.emplace_back();
    }

    static void mend(Terms& terms) {
        for (float* const factor :
             {&terms.danger, &terms.enemy_hp, &terms.enemy_damage, &terms.elites_per_danger,
              &terms.rolls_per_chest, &terms.prices})
            bound(*factor, 0.0f, kLargestNumber);
    }

    void mend(Trails& trails) const {
        const auto is_off_the_map = [this](std::int32_t node) {
            return node < 0 || std::cmp_greater_equal(node, stage_->terrain.walkways.size());
        };
        std::erase_if(trails.fresh, is_off_the_map);
        std::erase_if(trails.old, is_off_the_map);
    }

    static void mend(RunStop& stop) {
        bound(stop.night, 1, kLargestCount);
        for (float* const factor : {&stop.danger, &stop.enemy_hp, &stop.enemy_damage, &stop.prices})
            bound(*factor, 0.0f, kLargestFactor);
    }

    void mend(Run& run) const {
        bound(run.stop, 0, kLargestCount);
        bound(run.rivals, 0, last_player_);
    }

    static void mend(Savings& savings) { bound(savings.bank, 0, kLargestSum); }

    static void mend(SetStat& set) { bound(set.value, 0, kLargestTotal); }
    static void mend(Give& gift) { bound(gift.count, 1, kLargestTotal); }
    static void mend(Toss& toss) { bound(toss.count, 1, kLargestCount); }

    const Stage* stage_;
    PlayerIndex last_player_;
};

// A mod may have made her gun or her power-up into something else. Then it lies at her feet.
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

void mend_scene(Scene& scene, const Rules& rules) {
    scene.loot.resize(rules.items.ids().size());
    scene.tallies.resize(scene.loot.size());
    for (const ItemId item : rules.items.ids()) {
        for (Loot& loot : scene.loot[item.index]) {
            loot.stack.item = item;
            if (loot.remainder &&
                (*loot.remainder < 0 || *loot.remainder >= std::ssize(scene.remainders)))
                loot.remainder.reset();
        }
    }
    for (Player& player : scene.players) drop_misplaced(scene, rules, player);
    for (std::size_t knob = 0; knob < scene.knobs.size(); ++knob) {
        const KnobRange range = range_of(static_cast<Knob>(knob));
        if (scene.knobs[knob]) bound(*scene.knobs[knob], range.least, range.most);
    }
}

// The rules count on somebody being there, and on nobody being absent from the arena.
void mend_seats(Game& game) {
    PlayerIndex next = 0;
    for (Player& player : game.scene.players) {
        player.index = next++;
        if (player.presence == Presence::Present) continue;
        player.presence = game.scene.terms.rivalry ? Presence::Replaced : Presence::Absent;
    }
    if (people_playing(game) == 0) game.scene.players.front().presence = Presence::Present;
}

}  // namespace

void vet(Snapshot& snapshot, const Stage& stage, const Where& where) {
    Scene& scene = snapshot.game.scene;
    if (scene.players.empty() || std::ssize(scene.players) > kMostPlayers)
        refuse_damaged(where, fmt::format("it has {} players", scene.players.size()));

    Vetter(stage, scene.players.size()).walk(snapshot);
    mend_seats(snapshot.game);
    mend_scene(scene, stage.rules);
}

void vet(Input& input, const Stage& stage) {
    // Players may have dropped in by the time that it is used. The rules ignore an empty seat.
    Vetter(stage, kMostPlayers).walk(input);
}

}  // namespace gg::store
