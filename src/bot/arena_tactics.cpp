#include "bot/arena_tactics.hpp"

#include <algorithm>

#include "bot/goals.hpp"
#include "sim/loot/gold.hpp"
#include "sim/world/ground.hpp"

namespace gg::bot {
namespace {

// Nearer than this, most of a pile hits.
constexpr float kPointBlank = 64.0f;

// Where only one piece of a volley can land, a gun is better.
bool volleys_hurt_rivals(const Perception& perception) {
    return perception.rules.modes.arena.max_damage > 0;
}

// Returns the place, among those of a sample of the loose treasure, with the most gold round it for
// the walk that it takes. A little gold is not worth leaving a fight for.
std::optional<Vec2> best_spilt_gold(const Perception& perception) {
    constexpr std::size_t kSamples = 8;
    constexpr float kHeapRadius = 48.0f;
    constexpr float kMinGoldPerPixel = 0.12f;
    std::optional<Vec2> best;
    float best_rate = kMinGoldPerPixel;
    const std::size_t stride = perception.loot.size() / kSamples + 1;
    for (std::size_t index = 0; index < perception.loot.size(); index += stride) {
        const Loot& sample = *perception.loot[index];
        if (!sample.is_free() || count_opponents_near(perception, sample.position, kPointBlank) > 0)
            continue;
        std::int64_t gold = 0;
        for (const Loot* const loot : perception.loot) {
            if (loot->is_free() && within(loot->position, sample.position, kHeapRadius))
                gold += gold_value(loot->stack, perception.rules);
        }
        const float rate =
            static_cast<float>(gold) / (perception.distance_to(sample.position) + kHeapRadius);
        if (rate <= best_rate) continue;
        best = sample.position;
        best_rate = rate;
    }
    return best;
}

// Returns the nearest full chest that no rival is nearer to.
const Chest* contested_chest(const BotState& state, const Perception& perception) {
    const Chest* nearest = nullptr;
    for (const Chest& chest : perception.scene.chests) {
        const float dist = perception.distance_to(chest.position);
        if (chest.box || chest.state != ChestState::Closed ||
            is_ignored(state, perception, chest.position) ||
            (nearest && dist >= perception.distance_to(nearest->position)))
            continue;
        if (count_opponents_near(perception, chest.position, dist) == 0) nearest = &chest;
    }
    return nearest;
}

// Returns a place from which to throw at the rival, and which is clear of the others too. It lies
// to one side, so that the bot circles.
Vec2 throwing_place(const BotState& state, const Perception& perception, const Opponent& rival) {
    constexpr int kPlaces = 8;
    constexpr float kRangeShare = 0.7f;
    constexpr float kCirclingDegrees = 20.0f;
    constexpr float kWalkCost = 0.4f;
    const Player& me = perception.me;
    const float range = volley_range(perception) * kRangeShare;
    const Vec2 away = normalized(me.position - rival.position, -me.aim);
    Vec2 best = me.position;
    float best_score = -kMaxNumber;
    for (int index = 0; index < kPlaces; ++index) {
        const float degrees = kCirclingDegrees + 360.0f * static_cast<float>(index) / kPlaces;
        const Vec2 offset = rotated(away, state.clockwise ? degrees : -degrees) * range;
        const Vec2 place = nearest_standing_point(
            perception.context, perception.context.terrain.walls.slide(
                                    rival.position, offset, perception.tuning.player.radius));
        float room = range;
        for (const Opponent& other : perception.opponents)
            room = std::min(room, distance(other.position, place));
        const float score = room - kWalkCost * perception.distance_to(place);
        if (score <= best_score) continue;
        best = place;
        best_score = score;
    }
    return best;
}

// With gold for two good piles, the bot would rather use it than fetch more.
std::optional<Goal> choose_gold_goal(const BotState& state, const Perception& perception) {
    const Player& me = perception.me;
    if (me.coins + me.pile.gold >= 2 * perception.tuning.shock.pieces) return std::nullopt;
    const std::optional<Vec2> gold = best_spilt_gold(perception);
    if (!gold) return std::nullopt;
    const Vec2 place = nearest_standing_point(perception.context, *gold);
    if (is_ignored(state, perception, place)) return std::nullopt;
    return Goal{Task::Fetch, place};
}

}  // namespace

std::optional<Goal> choose_arena_goal(const BotState& state, const Perception& perception) {
    if (!perception.scene.modifiers.pvp || !volleys_hurt_rivals(perception)) return std::nullopt;
    if (const Chest* const chest = contested_chest(state, perception))
        return Goal{Task::Use, chest->position, true};

    const auto rival = std::ranges::find_if(
        perception.opponents, [](const Opponent& each) { return !each.enemy && each.visible; });
    const bool sees_rival = rival != perception.opponents.end();
    if (!sees_rival || rival->distance > kPointBlank) {
        if (const std::optional<Goal> gold = choose_gold_goal(state, perception)) return gold;
    }
    if (!sees_rival ||
        (perception.me.coins == 0 && !perception.me.gathering() && rival->distance > kPointBlank))
        return std::nullopt;
    return Goal{Task::Roam, throwing_place(state, perception, *rival), true};
}

bool stakes_against_rival(const Perception& perception, const Opponent& rival) {
    constexpr std::int32_t kMinGold = 8;
    return volleys_hurt_rivals(perception) && perception.me.coins >= kMinGold &&
           rival.distance > perception.tuning.shovel.reach;
}

std::int32_t pieces_against_rival(const Perception& perception, const Opponent& rival) {
    // However much gold lies about, the bot heaps for long enough that a person can react.
    constexpr std::int32_t kMinWindUpTicks = 50;
    const Tuning& tuning = perception.tuning;
    if (perception.me.wind_up_ticks < kMinWindUpTicks) return kMaxCount;
    // A near rival would spill a large pile before it was ready.
    return perception.skill.uses_advanced_moves && rival.distance > kPointBlank
               ? tuning.shock.pieces
               : tuning.fan.pieces;
}

}  // namespace gg::bot
