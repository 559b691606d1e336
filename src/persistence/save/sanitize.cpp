#include "persistence/save/sanitize.hpp"

#include <ranges>

#include "content/bounds.hpp"
#include "persistence/formats.hpp"
#include "sim/loot/flight.hpp"
#include "sim/players/inventory.hpp"
#include "sim/runs/seats.hpp"

namespace gg::persistence {
namespace {

// Visits every field. Each number is clamped according to its type, so a new field cannot overflow.
// Then the struct's own clamp_to, if it has one, applies its narrower limits.
class Sanitizer {
public:
    Sanitizer(const LevelContext& context, std::size_t players)
        : bounds_{.area = inflated(context.level.bounds, kMaxDistanceOutsideMap),
                  .last_player = static_cast<PlayerIndex>(players) - 1,
                  .nav_nodes = context.terrain.nav_grid.size()} {}

    template <class T>
    void walk(T& value) const {
        if constexpr (HasFields<T>) {
            walk_fields(value);
            if constexpr (requires { value.clamp_to(bounds_); }) value.clamp_to(bounds_);
        } else if constexpr (std::ranges::range<T> && !std::is_same_v<T, std::string>) {
            for (auto& element : value) walk(element);
        }
    }

private:
    static constexpr float kMaxDistanceOutsideMap = 4096.0f;

    template <class T>
    void walk_fields(T& value) const {
        value.for_each_field([this](std::string_view /*key*/, auto& field) { this->walk(field); });
    }

    template <class T>
    void walk(std::optional<T>& value) const {
        if (value) walk(*value);
    }
    template <class... Choices>
    void walk(std::variant<Choices...>& value) const {
        std::visit([this](auto& choice) { this->walk(choice); }, value);
    }
    template <class T>
    void walk(Pool<T>& pool) const {
        for (T& entity : pool) walk(entity);
    }

    static void walk(float& value) { clamp_range(value, -kMaxSavedFloat, kMaxSavedFloat); }
    static void walk(std::int32_t& value) { clamp_range(value, -kMaxTotal, kMaxTotal); }
    static void walk(std::int64_t& value) { clamp_range(value, -kMaxSavedInt64, kMaxSavedInt64); }

    void walk(Box& box) const {
        walk_fields(box);
        box.max = {std::max(box.min.x, box.max.x), std::max(box.min.y, box.max.y)};
    }
    // The scene of another map has other bounds. Those are applied when the players return to it.
    void walk(std::optional<Scene>& scene) const {
        if (!scene) return;
        Sanitizer anywhere = *this;
        anywhere.bounds_.area = box_around({}, kMaxSavedFloat);
        anywhere.bounds_.nav_nodes = 0;
        scene->players.clear();
        anywhere.walk(*scene);
    }

    void walk(Outline& outline) const {
        walk_fields(outline);
        if (outline.points.empty()) outline.points.emplace_back();
    }

    Bounds bounds_;
};

// A mod may have redefined the player's gun, power-up or grave good as another kind of item. If so,
// it is dropped at the player's feet.
void drop_misplaced(Scene& scene, const Rules& rules, Player& player) {
    const auto drop = [&](const Stack& stack) {
        if (stack.count > 0) drop_at_player(scene, rules, player, stack);
    };
    for (std::optional<Stack>& held : player.weapons) {
        if (held && (!rules.items[held->item].weapon || held->count != 1))
            drop(*std::exchange(held, std::nullopt));
    }
    if (player.powerup.count > 0 && !rules.items[player.powerup.item].powerup)
        drop(std::exchange(player.powerup, {}));
    for (Stack& slot : player.goods) {
        if (slot.count > 0 && !rules.items[slot.item].good) drop(std::exchange(slot, {}));
    }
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
        if (scene.knobs[knob]) clamp_range(*scene.knobs[knob], range.min, range.max);
    }
}

// The simulation assumes that at least one player is present, and that no arena player is Absent.
void sanitize_seats(Game& game) {
    PlayerIndex next = 0;
    for (Player& player : game.scene.players) {
        player.index = next++;
        if (player.presence == Presence::Present) continue;
        player.presence = game.scene.modifiers.pvp ? Presence::Replaced : Presence::Absent;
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
    for (VisitedMap& visited : snapshot.game.visited_maps) {
        if (visited.scene) sanitize_scene(*visited.scene, context.rules);
    }
}

void sanitize(Input& input, const LevelContext& context) {
    // More players may have joined by the time the input is used. The simulation ignores empty
    // seats.
    Sanitizer(context, kMaxPlayers).walk(input);
}

}  // namespace gg::persistence
