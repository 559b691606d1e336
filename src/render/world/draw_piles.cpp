#include "render/characters/tool_drawing.hpp"
#include "render/draw_list.hpp"
#include "render/effects/heap.hpp"
#include "render/palette.hpp"
#include "sim/loot/pile.hpp"

namespace gg::render {
namespace {

// Where a heap is drawn in this frame.
struct HeapShape {
    Vec2 ground;
    float half_width;

    // Returns the height of the heap's outline at `x` px from its middle.
    float height_at(float x) const {
        return half_width * std::max(0.0f, 1.0f - std::pow(std::abs(x) / half_width, 1.6f));
    }
};

// Adds a few of each kind of piece other than coins to the heap's slope.
void add_heap_pieces(DrawList& list, const Player& player, const HeapShape& heap,
                     const RenderState& state) {
    constexpr float kWidthPerPiece = 9.0f;
    const Rules& rules = state.rules();
    std::optional<ItemId> kind;
    float width_used = 0.0f;
    for_each_awake_loot(state.scene, [&](const Loot& loot) {
        const ItemId item = loot.stack.item;
        if (!is_in_pile(loot, player.index) || rules.items[item].good ||
            item == rules.tuning.supplies.coin ||
            !is_in_heap(loot, state.vfx, state.scene, rules.tuning))
            return;
        // A small heap has room for no other treasure, which would hide it.
        if (std::exchange(kind, item) != item)
            width_used = rules.items[item].treasure ? kWidthPerPiece : 0.0f;
        width_used += kWidthPerPiece;
        if (width_used > heap.half_width) return;
        const float x = (even_fraction(loot, kAngleStride) - 0.5f) * 1.4f * heap.half_width;
        const float y = lerp(heap.half_width / 4, 8.0f - heap.height_at(x),
                             even_fraction(loot, kDistanceStride));
        list.y_sorted.push_back({stack_pose(loot.stack, rules, 0.0f), heap.ground, {x, y}});
    });
}

// Adds the grave goods in a row along the top of the heap.
void add_heap_goods(DrawList& list, const Player& player, const HeapShape& heap,
                    const RenderState& state) {
    constexpr float kPitch = 16.0f;
    constexpr float kBuriedDepth = 4.0f;
    std::vector<const Loot*> goods;
    for_each_awake_loot(state.scene, [&](const Loot& loot) {
        if (is_in_pile(loot, player.index) && state.rules().items[loot.stack.item].good &&
            is_in_heap(loot, state.vfx, state.scene, state.tuning()))
            goods.push_back(&loot);
    });
    // The top of a heap that is in front of the player is behind the player's sprite.
    const float raised = 1.0f - 0.9f * std::max(0.0f, player.aim.y);
    float x = -kPitch * (static_cast<float>(goods.size()) - 1.0f) / 2;
    for (const Loot* const good : goods) {
        const SpriteInstance instance{stack_pose(good->stack, state.rules(), 0.0f),
                                      heap.ground,
                                      {x, kBuriedDepth - raised * heap.height_at(x)}};
        add_border(list.overlay, instance, kWhite);
        list.overlay.push_back(instance);
        x += kPitch;
    }
}

// Adds a coin for each recent draw, on an arc from the player's belt to the top of the heap.
void add_wallet_stream(DrawList& list, const Player& player, const HeapShape& heap,
                       const RenderState& state) {
    constexpr int kFlightTicks = 16;
    constexpr float kBeltHeight = 8.0f;
    constexpr float kArcHeight = 20.0f;
    constexpr float kScatter = 4.0f;
    const std::uint32_t draws = state.vfx.players[player.index].heap.recent_draws;
    const Vec2 feet = state.position_of(player);
    // Seen end on, the arc would be hidden by the player, so it also bends to the side.
    const Vec2 bend{(player.aim.x < 0.0f ? -22.0f : 22.0f) * player.aim.y * player.aim.y, 0.0f};
    for (int age = 0; age < kFlightTicks; ++age) {
        // Coins from consecutive ticks would overlap.
        const int drawn_at = state.scene.tick - age;
        if (drawn_at % 2 != 0 || (draws >> age & 3U) == 0) continue;
        const float flown = (static_cast<float>(age) + state.interpolation) / kFlightTicks;
        const float arc = 4 * flown * (1.0f - flown);
        const Vec2 scatter = unit_vector(kGoldenAngle * static_cast<float>(drawn_at % 34));
        const float z = lerp(kBeltHeight, heap.half_width * 0.6f, flown) + kArcHeight * arc;
        list.overlay.push_back({{"coin.flying", AtIndex{drawn_at / 2 + age / 3}},
                                lerp(feet, heap.ground, flown) + (bend + scatter * kScatter) * arc,
                                {0.0f, -z}});
    }
}

void add_heap(DrawList& list, const Player& player, const HeapShape& heap, VolleyTier tier,
              const RenderState& state) {
    constexpr int kFlashTicks = 4;
    const PlayerAnimState& anim = state.vfx.players[player.index];
    const bool is_gold = is_mostly_gold(player, anim.heap);
    const SpriteInstance mound{
        {.sprite = fmt::format("{}{:.0f}", is_gold ? "heap" : "bone_heap", heap.half_width),
         .frame = AtTime{state.time_ms()},
         .flashing = anim.since_tier <= kFlashTicks},
        heap.ground};
    if (tier != VolleyTier::Plain) add_border(list.y_sorted, mound, tier_color(tier));
    list.y_sorted.push_back(mound);
    list.loot_cover.add({heap.ground - Vec2{heap.half_width, heap.half_width},
                         heap.ground + Vec2{heap.half_width, heap.half_width / 3}});
    list.shadows.push_back({heap.ground + Vec2{1.0f, 3.0f}, heap.half_width * 2.2f});
    if (is_gold)
        list.glows.push_back(
            {heap.ground, heap.half_width * 2.6f, kLampLight, heap.half_width / 30});
    add_heap_pieces(list, player, heap, state);
}

void add_pile(DrawList& list, const Player& player, const RenderState& state) {
    const Tuning& tuning = state.tuning();
    if (state.vfx.camera.local_seats[player.index]) add_aim_preview(list, player, state);
    if (player.character.tool.shape == PileShape::Ring) {
        add_ring_track(list, player, state);
        return;
    }
    const Heap& heap = state.vfx.players[player.index].heap;
    HeapShape shape{state.position_of(heap), static_cast<float>(heap_half_width(player, tuning))};
    if (is_packed_in_ball(player, heap)) {
        // A ball is smaller than its pile, so it lies nearer, where the tool can reach it.
        const auto radius = static_cast<float>(ball_sprite_radius(player.pile.pieces, tuning));
        const Vec2 feet = state.position_of(player);
        shape = {feet + clamp_length(shape.ground - feet, tuning.shovel.pile_distance + radius / 2),
                 1.7f * radius};
        add_resting_ball(list, player, shape.ground, state);
    } else if (shape.half_width > 0.0f) {
        add_heap(list, player, shape, tier_of(player.pile.pieces, tuning), state);
    }
    add_wallet_stream(list, player, shape, state);
    if (shape.half_width > 0.0f) add_heap_goods(list, player, shape, state);
}

}  // namespace

void add_piles(DrawList& list, const RenderState& state) {
    for (const Player& player : state.scene.players) {
        if (player.pile.pieces > 0) add_pile(list, player, state);
    }
}

}  // namespace gg::render
