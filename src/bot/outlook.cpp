#include "bot/outlook.hpp"

#include "sim/loot/bag.hpp"
#include "sim/world/night.hpp"

namespace gg::bot {
namespace {

// The camera is centred on the player but stops at the map's edges. An arena is entirely visible.
Box visible_area(const Player& me, const Scene& scene, const Box& bounds) {
    constexpr Vec2 kHalfScreen{240.0f, 135.0f};
    const Box centres{bounds.min + kHalfScreen, bounds.max - kHalfScreen};
    const Box screen = box_around(clamped(me.position, centres), kHalfScreen);
    return scene.terms.rivalry ? grown(screen, kHalfScreen.y) : screen;
}

void find_opponents(Outlook& seen) {
    constexpr std::ptrdiff_t kMostFoes = 20;
    const Vec2 shot_height{0.0f, seen.tuning.fighting.shot_height};
    for (const Enemy& enemy : seen.scene.enemies) {
        if (enemy.state == EnemyState::Asleep || !seen.shows(enemy.position)) continue;
        const EnemyKind& kind = seen.rules.enemies[enemy.kind];
        seen.foes.push_back({.id = enemy.id,
                             .position = enemy.position,
                             .velocity = enemy.position - enemy.last_position,
                             .body = moved(kind.body, enemy.position + shot_height),
                             .away = seen.away(enemy.position),
                             .enemy = &enemy,
                             .kind = &kind});
    }
    for (const Player& other : seen.scene.players) {
        if (!seen.scene.terms.rivalry || &other == &seen.me) continue;
        if (!other.alive() || !seen.shows(other.position)) continue;
        seen.foes.push_back({.id = -1 - other.index,
                             .position = other.position,
                             .velocity = other.position - other.last_position,
                             .body = moved(seen.tuning.player.body, other.position + shot_height),
                             .away = seen.away(other.position)});
    }

    const auto last = seen.foes.begin() + std::min(std::ssize(seen.foes), kMostFoes);
    std::partial_sort(seen.foes.begin(), last, seen.foes.end(), [](const Foe& a, const Foe& b) {
        return std::pair{a.away, a.id} < std::pair{b.away, b.id};
    });
    seen.foes.erase(last, seen.foes.end());
    for (Foe& foe : seen.foes) foe.in_line = seen.in_line(foe.position);
}

}  // namespace

Outlook look_about(const Game& game, const Stage& stage, const Player& me, const Knack& knack,
                   Habit habit) {
    const Scene& scene = game.scene;
    Outlook seen{game, scene, stage, stage.rules, stage.rules.tuning, me, knack, habit};
    seen.screen = visible_area(me, scene, stage.level.bounds);
    seen.boss = living_boss(scene, stage.rules);
    find_opponents(seen);
    for_each_loot(scene, [&](const Loot& loot) {
        if (seen.shows(loot.position) && !loot.on_shovel() && loot.wait_ticks == 0)
            seen.loot.push_back(&loot);
    });
    return seen;
}

std::int32_t foes_round(const Outlook& seen, Vec2 point, float reach) {
    std::int32_t count = 0;
    for (const Foe& foe : seen.foes)
        count += foe.can_be_hit() && within(foe.position, point, reach) ? 1 : 0;
    return count;
}

std::int32_t healing_of(const ItemKind& item) {
    for (const Effect& effect : item.effects) {
        if (effect.trigger == Trigger::Used && effect.action == Action::Heal) return effect.amount;
    }
    return 0;
}

float vigour_of(const Outlook& seen) {
    auto health = static_cast<float>(seen.me.hp) + static_cast<float>(seen.me.shield);
    for (const Stack& slot : seen.me.bag) {
        health += static_cast<float>(slot.count) *
                  static_cast<float>(healing_of(seen.rules.items[slot.item]));
    }
    return health / static_cast<float>(std::max(seen.me.max_hp, 1));
}

std::int32_t clips_of(const Outlook& seen) {
    return count_in_bag(seen.me.bag, seen.tuning.supplies.clip);
}

bool has_rounds_for(const Outlook& seen, const Stack& gun) {
    return gun.data.rounds > 0 || gun.data.spare > 0 || clips_of(seen) > 0;
}

bool has_any_rounds(const Outlook& seen) {
    return std::any_of(
        seen.me.weapons.begin(), seen.me.weapons.end(),
        [&](const std::optional<Stack>& gun) { return gun && has_rounds_for(seen, *gun); });
}

bool boss_is_hurt_by_litter(const Outlook& seen) {
    if (!seen.boss) return false;
    const EnemyKind& kind = seen.rules.enemies[seen.boss->kind];
    const Attack& next = attack_of(*seen.boss, kind);
    return !kind.armour && (next.vacuum || next.tide);
}

}  // namespace gg::bot
