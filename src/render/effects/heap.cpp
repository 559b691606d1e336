#include "render/effects/heap.hpp"

#include "render/palette.hpp"
#include "sim/loot/ball.hpp"
#include "sim/loot/pile.hpp"

namespace gg::render {
namespace {

constexpr std::int32_t kMinHeapPieces = 10;
constexpr std::int32_t kMinBallPieces = 3;

}  // namespace

Color tier_color(VolleyTier tier) {
    constexpr std::array kColors{kBone, kGold, kSpectre, kWhite};
    return kColors[static_cast<std::size_t>(tier)];
}

void update_heap(Heap& heap, const Player& player, const Scene& scene,
                 const LevelContext& context) {
    constexpr float kTeleportDistance = 120.0f;
    if (player.pile.pieces == 0) {
        heap = {};
        return;
    }
    const bool is_new = heap.position == Vec2{};
    const Tuning& tuning = context.rules.tuning;
    const Vec2 target = context.terrain.walls.slide(player.position, pile_offset(player, tuning),
                                                    tuning.flight.radius);
    if (is_new || !within(heap.position, target, kTeleportDistance)) heap.position = target;
    // The heap moves no faster than its pieces do, so that they stay inside it.
    heap.last_position = heap.position;
    heap.position += clamp_length(target - heap.position, tuning.shovel.gather_speed);

    heap.recent_draws = heap.recent_draws << 1U | (player.pile.drawn > heap.drawn ? 1U : 0U);
    heap.drawn = player.pile.drawn;
    heap.pieces = 0;
    for_each_awake_loot(scene, [&](const Loot& loot) {
        if (is_in_pile(loot, player.index) && context.rules.items[loot.stack.item].treasure)
            ++heap.pieces;
    });
}

int heap_half_width(const Player& player, const Tuning& tuning) {
    // These are the sizes that tools/art/effects/gold.py makes.
    constexpr int kSmallest = 10;
    constexpr int kLargest = 34;
    constexpr float kWidthPerRadius = 1.55f;
    const Pile& pile = player.pile;
    if (pile.pieces < kMinHeapPieces || player.character.tool.shape == PileShape::Ring) return 0;
    const float half_width = pile_radius(pile.pieces, tuning) * kWidthPerRadius;
    return std::clamp(2 * static_cast<int>(std::lround(half_width / 2)), kSmallest, kLargest);
}

bool is_mostly_gold(const Player& player, const Heap& heap) {
    return heap.pieces * 3 >= player.pile.pieces;
}

bool is_packed_in_ball(const Player& player, const Heap& heap) {
    const Tool& tool = player.character.tool;
    return tool.launch == LaunchStyle::Ball && tool.shape == PileShape::Heap &&
           heap.pieces >= kMinBallPieces && is_mostly_gold(player, heap);
}

int ball_sprite_radius(std::int32_t pieces, const Tuning& tuning) {
    // These are the sizes that tools/art/weapons/gold_ball.py makes.
    constexpr int kSmallest = 6;
    constexpr int kLargest = 20;
    const auto steps = static_cast<int>(std::ceil(ball_radius(pieces, tuning) / 2));
    return std::clamp(2 * steps, kSmallest, kLargest);
}

bool is_in_heap(const Loot& loot, const VfxState& vfx, const Scene& scene, const Tuning& tuning) {
    constexpr float kMargin = 6.0f;
    if (loot.motion != LootMotion::Gathered) return false;
    const Player& player = scene.players[loot.trip.player];
    const Heap& heap = vfx.players[player.index].heap;
    if (heap_half_width(player, tuning) == 0 && !is_packed_in_ball(player, heap)) return false;
    // Pieces from the wallet travel along this line, and are drawn as a stream instead.
    const Vec2 nearest = closest_point({player.position, heap.position}, loot.position);
    return within(loot.position, nearest, pile_radius(player.pile.pieces, tuning) + kMargin);
}

}  // namespace gg::render
