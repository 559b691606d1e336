#include "cli/bench/fight.hpp"

#include "cli/bench/bench_map.hpp"

namespace gg::cli {
namespace {

// The ring round the player in which something is scattered.
struct Ring {
    float inner = 0.0f;
    float outer = 0.0f;

    // Returns the offset of point `index` of `count`, on a spiral that covers the ring evenly.
    Vec2 offset(std::int32_t index, std::int32_t count, float first_degrees) const {
        const float fraction = (static_cast<float>(index) + 0.5f) / static_cast<float>(count);
        return unit_vector(first_degrees + kGoldenAngle * static_cast<float>(index)) *
               std::sqrt(lerp(inner * inner, outer * outer, fraction));
    }
};

// Sets a scene up through commands, as a script would.
class FightSetup {
public:
    FightSetup(Simulation& simulation, std::int32_t size)
        : simulation_(&simulation), rules_(&simulation.context().rules), size_(size) {}

    void build(FightScene scene) {
        constexpr std::int32_t kClosingInTicks = 60;
        add_relics(scene);
        add_props(scene);
        if (scene == FightScene::Stacked) {
            add_enemies({});
        } else {
            add_enemies(crowd_ring());
            for (std::int32_t now = 0; now < kClosingInTicks; ++now) simulation_->step({});
        }
        for (std::int32_t index = 0; index < size_; ++index) {
            const Vec2 position = player_position() + coin_ring(scene).offset(index, size_, 90.0f);
            execute(TossLoot{rules_->tuning.supplies.coin, 1, position, {}, 0.0f});
        }
    }

private:
    // The crowd is as dense at any size: each enemy has a little more room than it needs.
    Ring crowd_ring() const {
        constexpr float kInner = 48.0f;
        constexpr float kSpacing = 9.0f;
        return {kInner, length({kInner, kSpacing * std::sqrt(static_cast<float>(size_))})};
    }

    Ring coin_ring(FightScene scene) const {
        const Tuning& tuning = rules_->tuning;
        if (scene == FightScene::Volley || scene == FightScene::Relics)
            return {0.0f, tuning.taking.reach};
        if (scene == FightScene::Lodestone) return {crowd_ring().inner, tuning.lodestone.reach};
        return crowd_ring();
    }

    void add_relics(FightScene scene) {
        if (scene == FightScene::Caltrops)
            execute(Give{0, require_for_bench(rules_->items, "widows_mite"), 1});
        if (scene != FightScene::Relics) return;
        for (const ItemId item : rules_->items.ids()) {
            if (rules_->items[item].relic) execute(Give{0, item, 1});
        }
    }

    std::optional<ObjectDef> prop_of(FightScene scene) const {
        const BreakableTuning& urn = rules_->tuning.breakable;
        switch (scene) {
            case FightScene::Barrels:
                return BarrelDef{};
            case FightScene::Urns:
                return BreakableDef{urn.table, urn.rolls, urn.hp};
            case FightScene::Currents:
                return HazardDef{require_for_bench(rules_->hazards, "current_east")};
            case FightScene::Pits:
                return HazardDef{require_for_bench(rules_->hazards, "pit")};
            default:
                return std::nullopt;
        }
    }

    void add_props(FightScene scene) {
        const std::optional<ObjectDef> prop = prop_of(scene);
        const std::int32_t count = prop ? size_ / 10 : 0;
        for (std::int32_t index = 0; index < count; ++index)
            execute(
                PlaceObject{{*prop, player_position() + crowd_ring().offset(index, count, 45.0f)}});
    }

    // With no ring, all the enemies start on one spot.
    void add_enemies(std::optional<Ring> ring) {
        const EnemyDef brawler{require_for_bench(rules_->enemies, "brawler")};
        for (std::int32_t index = 0; index < size_; ++index) {
            const Vec2 offset = ring ? ring->offset(index, size_, 0.0f) : Vec2{128.0f, 0.0f};
            execute(PlaceObject{{brawler, player_position() + offset}});
        }
    }

    Vec2 player_position() const { return simulation_->game().scene.players.front().position; }
    void execute(Command command) {
        simulation_->step({.commands = {std::move(command)}, .passes_time = false});
    }

    Simulation* simulation_;
    const Rules* rules_;
    std::int32_t size_;
};

// Returns what the player does on tick `now` of a round. Each round aims in another direction.
Input fight_input(FightScene scene, const Game& game, std::int32_t round, std::int32_t now) {
    Input input;
    Controls& controls = input.controls[0];
    controls.aim = game.scene.players.front().position +
                   unit_vector(kGoldenAngle * static_cast<float>(round)) * 100.0f;
    if (scene == FightScene::Volley || scene == FightScene::Relics)
        controls.set(bit(Button::Shovel), now == 0);
    if (scene == FightScene::Lodestone) controls.set(bit(Button::Recall), true);
    return input;
}

// Returns true once most of the coins have stopped flying, in the scenes where they are weapons.
bool are_coins_spent(FightScene scene, const Game& game, std::int32_t coins) {
    if (scene != FightScene::Volley && scene != FightScene::Relics &&
        scene != FightScene::Lodestone)
        return false;
    std::int32_t flying = 0;
    for_each_loot(game.scene, [&](const Loot& loot) { flying += loot.is_free() ? 0 : 1; });
    return flying * 2 < coins;
}

}  // namespace

FightResult run_fight(const AssetPaths& assets, std::int32_t size, FightScene scene) {
    constexpr std::int32_t kTimedTicks = 300;
    constexpr std::int32_t kMaxRoundTicks = 30;
    Simulation simulation =
        start_bench_game(with_bench_mod(assets, "fight"), BenchMap::for_horde(size));
    FightSetup(simulation, size).build(scene);
    const Game start = simulation.game();

    FightResult result;
    std::int32_t round = 0;
    std::int32_t now = 0;
    for (std::int32_t timed = 0; timed < kTimedTicks; ++timed) {
        const Input input = fight_input(scene, simulation.game(), round, now);
        const Events* events = nullptr;
        result.ticks.measure([&] { events = &simulation.step(input); });
        result.hits += std::count_if(events->begin(), events->end(), [](const Event& event) {
            return std::holds_alternative<EnemyHurt>(event);
        });
        // The scene starts again as soon as it calms down, so that only its busy ticks are timed.
        if (++now < kMaxRoundTicks && !are_coins_spent(scene, simulation.game(), size)) continue;
        simulation.game() = start;
        ++round;
        now = 0;
    }
    return result;
}

}  // namespace gg::cli
