#include "ui/hud/label_layout.hpp"

#include "sim/object_info.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

bool is_aimed_at(const UiContext& ctx, const Loot& loot) {
    return std::any_of(
        ctx.scene().players.begin(), ctx.scene().players.end(), [&](const Player& player) {
            const std::optional<Interactable> target =
                player.alive() && ctx.is_local(player.index)
                    ? find_interactable(ctx.scene(), ctx.render_state.context, player)
                    : std::nullopt;
            const auto is_this_loot = [&](const auto* ref) {
                return ref && ctx.scene().loot[ref->item.index].find(ref->loot) == &loot;
            };
            return target && (is_this_loot(std::get_if<GunRef>(&*target)) ||
                              is_this_loot(std::get_if<GoodRef>(&*target)));
        });
}

std::vector<const Loot*> loot_to_label(const UiContext& ctx) {
    constexpr float kLabelRange = 64.0f;
    constexpr std::size_t kMaxLabels = 6;

    std::vector<std::pair<float, const Loot*>> nearby;
    for_each_loot(ctx.scene(), [&](const Loot& loot) {
        if (loot.motion != LootMotion::Resting || loot.magnet_speed > 0.0f) return;
        if (!contains(ctx.render_state.visible_area(), loot.position)) return;
        float nearest = kLabelRange;
        for (const Player& player : ctx.scene().players) {
            if (player.alive() && ctx.is_local(player.index))
                nearest = std::min(nearest, distance(player.position, loot.position));
        }
        const ItemKind& item = ctx.rules().items[loot.stack.item];
        const bool needs_label = item.goes_in_bag || item.powerup || item.weapon ||
                                 loot.persistent_pickup || (item.good && !loot.thrown_by);
        if (nearest < kLabelRange && needs_label) nearby.emplace_back(nearest, &loot);
    });
    std::stable_sort(nearby.begin(), nearby.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });

    // Identical stacks share one label. A gun or good that is aimed at shows its prompt instead.
    std::vector<const Loot*> chosen;
    for (const auto& entry : nearby) {
        const Loot* const loot = entry.second;
        const auto is_same_stack = [loot](const Loot* other) {
            return other->stack == loot->stack;
        };
        if (chosen.size() == kMaxLabels) break;
        if (std::none_of(chosen.begin(), chosen.end(), is_same_stack) && !is_aimed_at(ctx, *loot))
            chosen.push_back(loot);
    }
    return chosen;
}

}  // namespace

std::vector<Box> boxes_to_keep_clear(const UiContext& ctx) {
    constexpr Box kHero{{-11.0f, -34.0f}, {11.0f, 2.0f}};
    constexpr Box kBladeSweep{{-14.0f, -22.0f},
                              {14.0f, -8.0f}};  // how far a blade extends beyond its area
    // These two include the mark that hangs above.
    constexpr Box kCharacter{{-11.0f, -48.0f}, {11.0f, 2.0f}};
    constexpr Box kTargetSwitch{{-14.0f, -43.0f}, {14.0f, 2.0f}};
    constexpr Box kLever{{-9.0f, -20.0f}, {9.0f, 2.0f}};
    constexpr Box kCoffinBox{{-15.0f, -18.0f}, {15.0f, 10.0f}};
    constexpr Vec2 kHalfShot{10.0f, 10.0f};
    const Box area = ctx.render_state.visible_area();
    const Vec2 height_offset{0.0f, -ctx.rules().tuning.fighting.shot_height};

    std::vector<Box> boxes;
    const auto add = [&](const Box& box) {
        if (overlap(box, area)) boxes.push_back(translated(box, -area.min));
    };
    for (const Player& player : ctx.scene().players) {
        if (!player.absent()) add(translated(kHero, player.position));
    }
    for (const Enemy& enemy : ctx.scene().enemies)
        add(translated(ctx.rules().enemies[enemy.kind].body, enemy.position));
    if (const std::optional<ActiveJob>& job = ctx.scene().job; job && job->coffin)
        add(translated(kCoffinBox, job->coffin->position));
    for (const Npc& npc : ctx.scene().npcs) add(translated(kCharacter, npc.position));
    for (const Switch& each : ctx.scene().switches)
        add(translated(each.def.bank_shot ? kTargetSwitch : kLever, each.position));
    for (const Projectile& shot : ctx.scene().projectiles) {
        if (!shot.owner) add(box_around(shot.position + height_offset, kHalfShot));
    }
    for (const Hazard& hazard : ctx.scene().hazards) {
        const bool is_blade = ctx.rules().hazards[hazard.kind].style == HazardStyle::Blade;
        if (is_blade) add({hazard.area.min + kBladeSweep.min, hazard.area.max + kBladeSweep.max});
    }
    return boxes;
}

bool overlaps_any(const Box& box, std::span<const Box> others) {
    return std::any_of(others.begin(), others.end(),
                       [&](const Box& other) { return overlap(box, other); });
}

Box moved_clear_of(Box box, std::span<const Box> areas) {
    const bool moves_down = centre_of(box).y < kFrameCentre.y;
    // The box only moves one way, so it can meet each area at most once.
    for (std::size_t pass = 0; pass < areas.size(); ++pass) {
        const auto area = std::find_if(areas.begin(), areas.end(),
                                       [&](const Box& each) { return overlap(box, each); });
        if (area == areas.end()) break;
        box = translated(
            box, {0.0f, moves_down ? area->max.y + 1 - box.min.y : area->min.y - 1 - box.max.y});
    }
    return box;
}

std::optional<Box> find_free_space(Vec2 size, const Box& subject, std::span<const Box> occupied) {
    constexpr float kGap = 2.0f;
    const Vec2 spacing = (size + size_of(subject)) / 2 + Vec2{kGap, kGap};
    const float further = spacing.y + size.y + kGap;
    for (const Vec2 offset : {Vec2{0.0f, -spacing.y}, Vec2{0.0f, spacing.y}, Vec2{spacing.x, 0.0f},
                              Vec2{-spacing.x, 0.0f}, Vec2{0.0f, further}, Vec2{0.0f, -further}}) {
        const Box box = clamp_to_frame(box_around(centre_of(subject) + offset, size / 2));
        if (!overlaps_any(box, occupied)) return box;
    }
    return std::nullopt;
}

std::vector<Label> lay_out_loot_labels(const Canvas& canvas, const UiContext& ctx,
                                       std::vector<Box>& occupied) {
    constexpr Box kItemBox{{-12.0f, -29.0f}, {12.0f, 0.0f}};  // includes the timer bar
    constexpr Box kStack{{-7.0f, -17.0f}, {7.0f, 2.0f}};
    const std::vector<const Loot*> labelled = loot_to_label(ctx);
    const auto box_of = [&](const Loot* loot) {
        return translated(kStack, ctx.world_to_frame(loot->position));
    };
    for (const Loot* loot : labelled) occupied.push_back(box_of(loot));
    for (const Chest& chest : ctx.scene().chests) {
        if (chest.box)
            occupied.push_back(
                translated(kItemBox, chest.position - ctx.render_state.visible_area().min));
    }

    std::vector<Label> labels;
    for (const Loot* loot : labelled) {
        std::string text = stack_label(loot->stack, ctx.rules());
        const std::optional<Box> space = find_free_space(
            {canvas.text_width(text) + 2, line_height(FontFace::Small)}, box_of(loot), occupied);
        if (!space) continue;
        occupied.push_back(*space);
        labels.push_back({std::move(text), *space});
    }
    return labels;
}

}  // namespace gg::ui
