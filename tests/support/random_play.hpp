#pragma once

#include <array>
#include <memory>

#include "sim/game.hpp"
#include "support/playtest.hpp"

namespace gg::testing {

// The insides of cramped.tmx's two pens, its block and its two pits.
inline constexpr std::array kPlacesOutOfReach{
    Box{{131, 51}, {169, 85}}, Box{{0, 206}, {43, 240}}, Box{{211, 111}, {233, 129}},
    Box{{241, 41}, {275, 67}}, Box{{81, 217}, {111, 240}}};

// With pools, bags and wallets so small that they are soon full.
inline std::unique_ptr<LevelContext> cramped_level() {
    Rules rules = shipped_rules();
    for (const ItemId item : rules.items.ids()) rules.items[item].pool = 1;
    rules.tuning.taking.bag_slots = 3;
    rules.tuning.taking.max_coins = 150;
    Level level = load_level(disk(), project_path("tests/support/cramped.tmx"), rules);
    return std::make_unique<LevelContext>(std::move(rules), std::move(level));
}

// Generates random button presses and bag commands, and tosses loot of every kind into the level.
class RandomInput {
public:
    explicit RandomInput(std::uint64_t seed) : rng_{~seed} {}

    const Input& next(const Scene& scene, const LevelContext& context) {
        input_.commands.clear();
        for (const Player& player : scene.players) {
            press_buttons(input_.controls[player.index], player);
            if (once_in(15)) use_bag(player);
            keep_alive(player);
        }
        // The first player stays, for the same reason that keep_alive gives.
        if (once_in(250)) input_.commands.emplace_back(DropOut{1 + up_to(kMaxPlayers - 1)});
        if (once_in(250)) input_.commands.emplace_back(DropIn{up_to(kMaxPlayers)});
        if (once_in(12)) toss_something(context);
        if (once_in(400)) input_.commands.emplace_back(OpenChest{0, any_of(scene.chests).id});
        if (once_in(200)) input_.commands.emplace_back(ClearLoot{up_to(scene.last_serial)});
        return input_;
    }

private:
    std::int32_t up_to(std::int32_t most) { return roll_int(rng_, 0, most); }
    bool once_in(std::int32_t ticks) { return up_to(ticks - 1) == 0; }
    Vec2 any_step(float longest) {
        const Vec2 way = unit_vector(roll_between(rng_, 0.0f, 360.0f));
        return way * roll_between(rng_, 0.0f, longest);
    }
    template <class T>
    const T& any_of(const std::vector<T>& choices) {
        return choices[up_to(static_cast<std::int32_t>(choices.size()) - 1)];
    }

    void press_buttons(Controls& controls, const Player& player) {
        controls.pressed = 0;
        if (once_in(25)) controls.move = clamp_length(any_step(3.0f), 1.0f);
        if (once_in(20)) controls.aim = player.position + any_step(120.0f);
        if (once_in(200)) controls.aim.reset();
        for (std::size_t index = 0; index < kButtonNames.size(); ++index) {
            const auto button = static_cast<Button>(index);
            const bool held = controls.holds(button);
            if (once_in(held ? 20 : 70)) controls.set(bit(button), !held);
        }
    }

    // Slots and counts run past what is there, as a script's can.
    void use_bag(const Player& player) {
        const std::int32_t slot = up_to(3);
        const std::int32_t other_slot = up_to(3);
        const std::int32_t count = up_to(6);
        const std::vector<Command> choices{
            UseSlot{player.index, slot}, DropFromSlot{player.index, slot, count},
            MoveSlot{player.index, slot, other_slot}, SplitSlot{player.index, slot, count},
            SetStat{player.index, Stat::Slots, count}};
        input_.commands.push_back(any_of(choices));
    }

    // The first player never dies, so the night goes on. The others die and come back.
    void keep_alive(const Player& player) {
        const bool revives = player.index == 0 ? player.hp < 70 : !player.alive() && once_in(60);
        if (revives) input_.commands.emplace_back(SetStat{player.index, Stat::Hp, 80});
        if (player.index > 0 && player.alive() && once_in(600))
            input_.commands.emplace_back(SetStat{player.index, Stat::Hp, 1});
    }

    // Anywhere at all: into walls, pens and pits, and off the map.
    void toss_something(const LevelContext& context) {
        const ItemId item = any_of(context.rules.items.ids());
        const std::int32_t count = context.rules.items[item].weapon ? 1 : 1 + up_to(12);
        const Vec2 place = centre_of(context.level.bounds) + any_step(200.0f);
        const Vec2 velocity = any_step(5.0f);
        input_.commands.emplace_back(
            TossLoot{item, count, place, velocity, roll_between(rng_, 0.0f, 4.0f)});
    }

    Random rng_;
    Input input_;
};

// A game in the cramped room under that input.
struct RandomPlay {
    RandomPlay(std::uint64_t seed, std::int32_t players)
        : game(new_game(*context, {.seed = seed, .players = players})), input(seed) {}

    Events step() {
        Events events;
        tick(game, *context, input.next(game.scene, *context), events);
        return events;
    }
    void run(int ticks) {
        for (int done = 0; done < ticks; ++done) step();
    }

    std::unique_ptr<LevelContext> context = cramped_level();
    Game game;
    RandomInput input;
};

}  // namespace gg::testing
