#include <numbers>

#include "render/characters/tool_drawing.hpp"
#include "render/draw_list.hpp"
#include "render/effects/heap.hpp"
#include "render/palette.hpp"

namespace gg::render {
namespace {

// Each stack has its own time offset, so that a heap does not spin and bob in step.
float loot_time_ms(const Loot& loot, const RenderState& state) {
    constexpr float kOffsetMs = 173.0f;
    return state.time_ms() + kOffsetMs * static_cast<float>(loot.id % 97);
}

// Returns the height of resting loot, which follows a cosine between 0 and kBobHeight.
float bob_height(float ms) {
    constexpr float kBobHeight = 3.0f;
    constexpr float kBobMs = 1400.0f;
    return kBobHeight * (1.0f - std::cos(2 * std::numbers::pi_v<float> * ms / kBobMs)) / 2;
}

void add_shine(DrawList& list, const ItemKind& item, const SpriteInstance& instance, float ms) {
    constexpr float kSparkleEveryMs = 2600.0f;
    constexpr float kSparkleMs = 280.0f;
    constexpr float kGlowRadius = 12.0f;
    constexpr Vec2 kMiddle{0.0f, -5.0f};
    constexpr Vec2 kSparkleOffset{3.0f, -8.0f};

    if (item.shine == Shine::Glow) {
        list.glows.push_back(
            {instance.ground + instance.offset + kMiddle, kGlowRadius, item.color, 0.9f, true});
    }
    const float sparkle_ms = std::fmod(ms, kSparkleEveryMs);
    if (item.shine == Shine::Sparkle && sparkle_ms < kSparkleMs) {
        list.overlay.push_back(
            {{"sparkle", AtTime{sparkle_ms}}, instance.ground, instance.offset + kSparkleOffset});
    }
}

// Loot that deals damage leaves a streak, so that it looks like a projectile.
void add_streak(DrawList& list, const Loot& loot, const ItemKind& item,
                const SpriteInstance& instance) {
    constexpr float kGap = 0.9f;  // these three lengths are in ticks of flight
    constexpr float kBrightEnd = 2.2f;
    constexpr float kFaintEnd = 4.0f;
    const bool launched = loot.motion == LootMotion::Launched;
    if (!launched && loot.motion != LootMotion::Recalled && loot.motion != LootMotion::Swept)
        return;

    const Vec2 head = instance.ground + instance.offset - Vec2{0.0f, 4.0f};
    const float max_length = launched ? distance(loot.position, loot.trip.origin) : kFrameSize.x;
    const auto behind = [&](float ticks) {
        return head - clamp_length(loot.velocity * ticks, max_length);
    };
    const Color color = launched ? item.color : kSpectre;
    list.streaks.push_back({{behind(kGap), behind(kBrightEnd)}, mixed(color, kWhite, 0.5f)});
    list.streaks.push_back({{behind(kBrightEnd), behind(kFaintEnd)}, with_opacity(color, 0.5f)});
}

// Returns true for loot that has a sprite for flight, and is moving as a weapon or in a spill.
bool uses_flying_sprite(const Loot& loot, const Rules& rules) {
    const ItemKind& item = rules.items[loot.stack.item];
    if (item.good) return loot.motion == LootMotion::Launched;
    return item.treasure && loot.stack.data.worth == 1 &&
           (!loot.is_free() || loot.locked_ticks > 0);
}

Pose loot_pose(const Loot& loot, const Rules& rules, float ms) {
    const ItemKind& item = rules.items[loot.stack.item];
    if (item.sprite.empty()) return stack_pose(loot.stack, rules, ms);
    if (item.weapon) {
        // A dropped gun keeps the angle that it landed at.
        return with_gun_finish({.sprite = item.sprite + ".lying",
                                .frame = AtDirection{unit_vector(loot.gun_spin.degrees)},
                                .fallback = item.sprite},
                               loot.stack);
    }
    if (!uses_flying_sprite(loot, rules)) return stack_pose(loot.stack, rules, ms);
    return {.sprite = item.sprite + ".flying",
            .frame = AtTime{ms},
            .flipped = item.good && loot.velocity.x < 0.0f,
            .fallback = item.sprite};
}

// Spilled loot blinks until it can be taken again, or is just faint if flashes are off.
float locked_opacity(const Loot& loot, const RenderState& state) {
    constexpr int kBlinkTicks = 5;
    if (!state.vfx.comfort.allows_flashes()) return 0.6f;
    return (loot.locked_ticks / kBlinkTicks + loot.id % 2) % 2 == 0 ? 0.95f : 0.35f;
}

// A grave good has a white border. In flight it is drawn above everything but the players, and on
// the ground a beam of light rises from it.
void add_good(DrawList& list, const Loot& loot, SpriteInstance instance, Color color, float ms) {
    constexpr Vec2 kToTop{0.0f, -14.0f};
    if (loot.is_free() && loot.landed) {
        list.overlay.push_back(
            {{.sprite = "beam", .frame = AtTime{ms}, .tint = mixed(color, kWhite, 0.4f)},
             instance.ground,
             instance.offset + kToTop});
    }
    // A loose one is sorted as if it were nearer, so that the gold round it does not bury it.
    constexpr Vec2 kSortBias{0.0f, 10.0f};
    instance.ground += kSortBias;
    instance.offset -= kSortBias;
    std::vector<SpriteInstance>& layer = loot.is_free() ? list.y_sorted : list.foreground;
    add_border(layer, instance, kWhite);
    layer.push_back(std::move(instance));
}

// One chevron marks treasure that has gained worth, and two mark the most that it can gain.
void add_worth_mark(DrawList& list, const Loot& loot, const SpriteInstance& instance) {
    constexpr Vec2 kAbove{0.0f, -17.0f};
    if (loot.stack.data.worth == 1 || !loot.is_free()) return;
    list.overlay.push_back({{loot.stack.data.worth == 2 ? "worth.rich" : "worth.richest"},
                            instance.ground,
                            instance.offset + kAbove});
}

// Only one piece in this many has a streak, or a large volley would be hidden under its own
// streaks.
int streak_stride(const Scene& scene) {
    constexpr int kMaxStreaks = 24;
    int moving = 0;
    for_each_awake_loot(scene, [&](const Loot& loot) {
        if (!loot.is_free() && loot.motion != LootMotion::Gathered && loot.trip.leader == 0)
            ++moving;
    });
    return 1 + moving / kMaxStreaks;
}

void add_one_loot(DrawList& list, const Loot& loot, bool has_streak, const RenderState& state) {
    constexpr float kGunMiddle = 4.0f;
    constexpr Box kPieceBox{{-4.0f, -9.0f}, {4.0f, 0.0f}};
    constexpr float kMaxSpillHeight = 28.0f;  // a boss's geyser goes higher, and is drawn solid
    const ItemKind& item = state.rules().items[loot.stack.item];
    const float ms = loot_time_ms(loot, state);
    const bool bobs = loot.motion == LootMotion::Resting;
    const float z = bobs ? bob_height(ms) : std::lerp(loot.last_z, loot.z, state.interpolation);

    SpriteInstance instance{
        loot_pose(loot, state.rules(), ms), state.position_of(loot), {0.0f, -z}};
    // A gun's sprite rotates about its centre.
    if (item.weapon && !item.sprite.empty()) instance.offset.y -= kGunMiddle;
    list.shadows.push_back({instance.ground, shadow_width(item.shadow_width, z, state.tuning())});
    if (!bobs) list.loot_cover.add(translated(kPieceBox, instance.ground + instance.offset));
    if (loot.locked_ticks > 0 && z < kMaxSpillHeight) {
        instance.pose.tint = with_opacity(instance.pose.tint, locked_opacity(loot, state));
        list.y_sorted.push_back(std::move(instance));
        return;
    }
    add_shine(list, item, instance, ms);
    if (item.good) {
        add_good(list, loot, instance, item.color, ms);
        return;
    }
    if (has_streak && is_on_thread(loot)) {
        add_thread(list, loot, instance.ground + instance.offset - Vec2{0.0f, 4.0f}, state);
    } else if (has_streak) {
        add_streak(list, loot, item, instance);
    }
    add_worth_mark(list, loot, instance);
    list.y_sorted.push_back(std::move(instance));
}

}  // namespace

Pose with_gun_finish(Pose pose, const Stack& stack) {
    if (stack.data.look == GunFinish::Plain) return pose;
    pose.fallback = std::exchange(
        pose.sprite, fmt::format("{}.{}", pose.sprite, name_in(kGunFinishNames, stack.data.look)));
    return pose;
}

Pose stack_pose(const Stack& stack, const Rules& rules, float ms) {
    const ItemKind& item = rules.items[stack.item];
    if (item.sprite.empty()) return {.sprite = "gem", .frame = AtTime{ms}, .tint = item.color};

    if (item.weapon) return with_gun_finish({item.sprite, AtTime{ms}}, stack);

    constexpr std::array kWorthSuffixes{"", ".rich", ".richest"};
    const auto worth = std::clamp<std::size_t>(stack.data.worth, 1, kWorthSuffixes.size());
    return {.sprite = item.sprite + kWorthSuffixes[worth - 1],
            .frame = AtTime{ms},
            .fallback = item.sprite};
}

void add_loot(DrawList& list, const RenderState& state) {
    const Box area = state.visible_area();
    const int stride = streak_stride(state.scene);
    for_each_loot(state.scene, [&](const Loot& loot) {
        if (loot.wait_ticks > 0 || loot.trip.leader != 0 || !in_view(area, loot.position)) return;
        if (loot.trip.ball_pieces > 1) {
            add_rolling_ball(list, loot, state);
        } else if (!is_in_heap(loot, state.vfx, state.scene, state.tuning())) {
            add_one_loot(list, loot, loot.id % stride == 0, state);
        }
    });
}

}  // namespace gg::render
