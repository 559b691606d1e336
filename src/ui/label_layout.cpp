#include "ui/label_layout.hpp"

#include "sim/sights.hpp"
#include "ui/lettering.hpp"
#include "ui/widgets.hpp"

namespace gg::ui {
namespace {

bool is_aimed_at(const Shown& shown, const Loot& loot) {
    return std::any_of(
        shown.scene().players.begin(), shown.scene().players.end(), [&](const Player& player) {
            const std::optional<Interactable> thing =
                player.alive() ? aimed_thing(shown.scene(), shown.moment.stage, player)
                               : std::nullopt;
            const GunAt* const gun = thing ? std::get_if<GunAt>(&*thing) : nullptr;
            return gun && shown.scene().loot[gun->item.index].find(gun->loot) == &loot;
        });
}

std::vector<const Loot*> loot_worth_naming(const Shown& shown) {
    constexpr float kNamedWithin = 64.0f;
    constexpr std::size_t kMostLabels = 6;

    std::vector<std::pair<float, const Loot*>> near;
    for_each_loot(shown.scene(), [&](const Loot& loot) {
        if (loot.motion != LootMotion::Resting || loot.magnet_speed > 0.0f) return;
        if (!contains(shown.moment.area(), loot.position)) return;
        float nearest = kNamedWithin;
        for (const Player& player : shown.scene().players) {
            if (player.alive())
                nearest = std::min(nearest, distance(player.position, loot.position));
        }
        const ItemKind& item = shown.rules().items[loot.stack.item];
        const bool kept = item.goes_in_bag || item.powerup || item.weapon || loot.remainder;
        if (nearest < kNamedWithin && kept) near.emplace_back(nearest, &loot);
    });
    std::stable_sort(near.begin(), near.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });

    // One label does for all of a kind, and a gun that is aimed at has its prompt.
    std::vector<const Loot*> chosen;
    for (const auto& entry : near) {
        const Loot* const loot = entry.second;
        const auto alike = [loot](const Loot* other) { return other->stack == loot->stack; };
        if (chosen.size() == kMostLabels) break;
        if (std::none_of(chosen.begin(), chosen.end(), alike) && !is_aimed_at(shown, *loot))
            chosen.push_back(loot);
    }
    return chosen;
}

}  // namespace

std::vector<Box> boxes_to_keep_clear(const Shown& shown) {
    constexpr Box kHero{{-11.0f, -34.0f}, {11.0f, 2.0f}};
    constexpr Box kBladeSweep{{-14.0f, -22.0f}, {14.0f, -8.0f}};  // beyond its area
    constexpr Vec2 kHalfShot{10.0f, 10.0f};
    const Box area = shown.moment.area();
    const Vec2 raised{0.0f, -shown.rules().tuning.fighting.shot_height};

    std::vector<Box> boxes;
    const auto add = [&](const Box& box) {
        if (overlap(box, area)) boxes.push_back(moved(box, -area.min));
    };
    for (const Player& player : shown.scene().players) {
        if (!player.absent()) add(moved(kHero, player.position));
    }
    for (const Enemy& enemy : shown.scene().enemies)
        add(moved(shown.rules().enemies[enemy.kind].body, enemy.position));
    for (const Projectile& shot : shown.scene().projectiles) {
        if (!shot.owner) add(box_around(shot.position + raised, kHalfShot));
    }
    for (const Hazard& hazard : shown.scene().hazards) {
        const bool is_blade = shown.rules().hazards[hazard.kind].style == HazardStyle::Blade;
        if (is_blade) add({hazard.area.min + kBladeSweep.min, hazard.area.max + kBladeSweep.max});
    }
    return boxes;
}

bool overlaps_any(const Box& box, std::span<const Box> others) {
    return std::any_of(others.begin(), others.end(),
                       [&](const Box& other) { return overlap(box, other); });
}

std::optional<Box> find_room(Vec2 size, const Box& subject, std::span<const Box> taken) {
    constexpr float kGap = 2.0f;
    const Vec2 apart = (size + size_of(subject)) / 2 + Vec2{kGap, kGap};
    const float further = apart.y + size.y + kGap;
    for (const Vec2 offset : {Vec2{0.0f, -apart.y}, Vec2{0.0f, apart.y}, Vec2{apart.x, 0.0f},
                              Vec2{-apart.x, 0.0f}, Vec2{0.0f, further}, Vec2{0.0f, -further}}) {
        const Box box = kept_in_frame(box_around(centre_of(subject) + offset, size / 2));
        if (!overlaps_any(box, taken)) return box;
    }
    return std::nullopt;
}

std::vector<Label> lay_out_loot_labels(const Canvas& canvas, const Shown& shown,
                                       std::vector<Box>& taken) {
    constexpr Box kItemBox{{-12.0f, -29.0f}, {12.0f, 0.0f}};  // with its timer
    constexpr Box kStack{{-7.0f, -17.0f}, {7.0f, 2.0f}};
    const std::vector<const Loot*> named = loot_worth_naming(shown);
    const auto box_of = [&](const Loot* loot) {
        return moved(kStack, shown.in_frame(loot->position));
    };
    for (const Loot* loot : named) taken.push_back(box_of(loot));
    for (const Chest& chest : shown.scene().chests) {
        if (chest.box) taken.push_back(moved(kItemBox, chest.position - shown.moment.area().min));
    }

    std::vector<Label> labels;
    for (const Loot* loot : named) {
        std::string text = label_of(loot->stack, shown.rules());
        const std::optional<Box> room =
            find_room({canvas.width_of(text) + 2, line_height(Face::Small)}, box_of(loot), taken);
        if (!room) continue;
        taken.push_back(*room);
        labels.push_back({std::move(text), *room});
    }
    return labels;
}

}  // namespace gg::ui
