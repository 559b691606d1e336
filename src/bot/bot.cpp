#include "bot/bot.hpp"

#include "bot/errands.hpp"
#include "bot/footwork.hpp"
#include "bot/hands.hpp"
#include "bot/routes.hpp"

namespace gg::bot {
namespace {

// Each combination of seat, level and seed gets a different random sequence.
Mind make_bot_state(const Game& game, const Player& me) {
    constexpr float kInitialPointerDistance = 40.0f;
    Random seed_rng{game.seed};
    const auto seat = static_cast<std::uint64_t>(game.run.stop) * kMostPlayers + me.index;
    return {.dice = {roll_bits(seed_rng) + seat},
            .stop = game.run.stop,
            .pointer = me.aim * kInitialPointerDistance,
            .pointer_goal = me.aim * kInitialPointerDistance};
}

// A state loaded from a file may hold any values, and wall queries must not be given positions far
// outside the map.
bool is_state_valid(const Mind& mind, const Game& game, const Level& level) {
    constexpr float kMargin = 1000.0f;
    const Box near_map = grown(level.bounds, kMargin);
    return mind.stop == game.run.stop && mind.last_tick <= game.scene.tick &&
           contains(near_map, mind.errand.place) && contains(near_map, mind.quest.place) &&
           within(mind.pointer, {}, kMargin) && within(mind.pointer_goal, {}, kMargin) &&
           within(mind.move, {}, 2.0f);
}

Buttons think(Bot& bot, const Outlook& seen, Input& input) {
    Mind& mind = bot.mind;
    review_errand(mind, seen);
    const Foe* const target = choose_target(mind, seen);

    const bool fights = stands_to_fight(mind, seen, target);
    const Vec2 wish =
        fights ? fighting_step(mind, seen, *target) : step_toward_errand(mind, seen, bot.search);
    notice_if_stuck(mind, seen, !fights && wish != Vec2{});
    const Step choice = choose_step(mind, seen, wish);
    mind.move = choice.way;

    const Buttons pressed = work_hands(mind, seen, target, input.commands);
    return choice.dodges ? pressed | bit(Button::Dodge) : pressed;
}

}  // namespace

void play(Bot& bot, const Game& game, Stage& stage, PlayerIndex player, Input& input) {
    const Scene& scene = game.scene;
    const Player& me = scene.players[player];
    Controls& controls = input.controls[player] = {};
    if (!me.alive() || scene.outcome != Outcome::Playing) return;
    // The bot waits at the start of an arena round, as a human needs time to find their character.
    if (scene.terms.rivalry && scene.tick < kTicksPerSecond / 2) return;
    // Even a still bot must walk out of the lodge, or the night would never begin.
    if (bot.habit == Habit::Still && (scene.stalls.empty() || scene.exits.empty())) return;

    Mind& mind = bot.mind;
    if (!is_state_valid(mind, game, stage.level)) mind = make_bot_state(game, me);
    mind.last_tick = scene.tick;

    const Knack knack = knack_of(bot.skill);
    if ((scene.tick + player) % knack.think_ticks == 0) {
        match_terrain(stage, scene);
        const Buttons held_before = mind.held;
        controls.pressed = think(bot, look_about(game, stage, me, knack, bot.habit), input);
        controls.pressed |= mind.held & ~held_before;
    }
    mind.pointer += limited(mind.pointer_goal - mind.pointer, knack.pointer_speed);
    controls.move = mind.move;
    controls.aim = me.position + mind.pointer;
    controls.held = mind.held;
}

}  // namespace gg::bot
