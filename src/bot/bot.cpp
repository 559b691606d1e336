#include "bot/bot.hpp"

#include "bot/actions.hpp"
#include "bot/adventure/planner.hpp"
#include "bot/adventure/safeguards.hpp"
#include "bot/adventure/steps.hpp"
#include "bot/adventure/travel.hpp"
#include "bot/goals.hpp"
#include "bot/routes.hpp"
#include "bot/steering.hpp"

namespace gg::bot {
namespace {

// Each combination of seat, level and seed gets a different random sequence.
BotState make_bot_state(const Game& game, const Player& me) {
    constexpr float kInitialPointerDistance = 40.0f;
    Random seed_rng{game.seed};
    const auto seat = static_cast<std::uint64_t>(game.run.stop) * kMaxPlayers + me.index;
    return {.rng = {roll_bits(seed_rng) + seat},
            .stop = game.run.stop,
            .pointer = me.aim * kInitialPointerDistance,
            .pointer_goal = me.aim * kInitialPointerDistance};
}

// A state loaded from a file may hold any values, and wall queries must not be given positions far
// outside the map.
bool is_state_valid(const BotState& state, const Game& game, const Level& level) {
    constexpr float kMargin = 1000.0f;
    const Box near_map = inflated(level.bounds, kMargin);
    return state.stop == game.run.stop && state.last_tick <= game.scene.tick &&
           contains(near_map, state.goal.place) && contains(near_map, state.main_goal.place) &&
           contains(near_map, state.adventure.step.place) &&
           contains(near_map, state.adventure.step.spot) && within(state.pointer, {}, kMargin) &&
           within(state.pointer_goal, {}, kMargin) && within(state.move, {}, 2.0f);
}

// Each linked map has its own clock and places, so only the log of the journey is kept.
void refresh_state(Bot& bot, const Game& game, const Player& me, const Level& level) {
    BotState& state = bot.state;
    const bool has_travelled = state.adventure.map != map_number(game) ||
                               state.adventure.entered_at != game.scene.entered_at;
    if (!has_travelled && is_state_valid(state, game, level)) return;
    AdventureState adventure =
        arrive(state.stop == game.run.stop ? state.adventure : AdventureState{}, game);
    state = make_bot_state(game, me);
    state.adventure = std::move(adventure);
    bot.zones.reset();
}

Vec2 direction_of_travel(Bot& bot, const Perception& perception) {
    const std::optional<Vec2> direction = steer_for_step(bot.state, perception, bot.search);
    return direction ? *direction : direction_to_goal(bot.state, perception, bot.search);
}

Buttons think(Bot& bot, const Perception& perception, Input& input) {
    BotState& state = bot.state;
    if (perception.is_adventure) {
        update_plan(state, perception, bot.zones);
    } else {
        state.adventure.step = {};
    }
    update_goal(state, perception);
    const Opponent* const target = choose_target(state, perception);

    const bool fights = should_stop_to_fight(state, perception, target);
    const Vec2 desired = fights ? combat_direction(state, perception, *target)
                                : direction_of_travel(bot, perception);
    recover_if_stuck(state, perception, !fights && desired != Vec2{});
    const MoveChoice choice = choose_move(state, perception, desired);
    state.move = skirt_placed_barrels(state.adventure.step, perception, choice.direction);

    const Buttons pressed = update_actions(state, perception, target, bot.search, input.commands);
    return choice.dodges ? pressed | bit(Button::Dodge) : pressed;
}

}  // namespace

void play(Bot& bot, const Game& game, LevelContext& context, PlayerIndex player, Input& input) {
    const Scene& scene = game.scene;
    const Player& me = scene.players[player];
    Controls& controls = input.controls[player] = {};
    if (!me.alive() || scene.outcome != Outcome::Playing || scene.departure) return;
    // The bot waits at the start of an arena round, as a human needs time to find their character.
    if (scene.modifiers.pvp && scene.tick < kTicksPerSecond / 2) return;
    // Even a still bot must walk out of the lodge, or the night would never begin.
    if (bot.habit == Habit::Still && (scene.stalls.empty() || scene.exits.empty())) return;

    BotState& state = bot.state;
    refresh_state(bot, game, me, context.level);
    state.last_tick = scene.tick;

    const SkillParams skill = skill_params(bot.skill);
    if ((scene.tick + player) % skill.think_ticks == 0) {
        sync_terrain(context, scene);
        const Buttons held_before = state.held;
        controls.pressed =
            think(bot, perceive(game, context, me, skill, bot.habit, bot.buffers), input);
        controls.pressed |= state.held & ~held_before;
    }
    state.pointer += clamp_length(state.pointer_goal - state.pointer, skill.pointer_speed);
    controls.move = state.move;
    controls.aim = me.position + state.pointer;
    controls.held = state.held;
}

}  // namespace gg::bot
