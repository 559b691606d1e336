#include "sim/runs/seats.hpp"

#include "sim/combat/damage.hpp"
#include "sim/modes/game_mode.hpp"
#include "sim/players/coop.hpp"
#include "sim/players/movement.hpp"
#include "sim/runs/progression.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/placement.hpp"

namespace gg {
namespace {

bool is_vacated(const Game& game, PlayerIndex seat) {
    return seat >= 0 && seat < human_seat_count(game) && !is_human_playing(game, seat);
}

// If the last living player leaves, a fallen ally takes over that life. Leaving therefore neither
// loses the game for the others nor adds a life.
void transfer_last_life(Scene& scene, const Rules& rules, Player& leaver, Events& events) {
    if (leaver.hp <= 0 || nearest_player(scene, leaver.position)) return;
    Player& recipient = scene.players[first_present_player(scene).index];
    revive_player(rules, recipient, events);
    recipient.hp = std::min(recipient.hp, std::exchange(leaver.hp, 0));
}

// Places the player one step from the first living ally, with no wall or pit between them.
void place_beside_ally(const Scene& scene, const LevelContext& context, Player& player) {
    constexpr float kSpacingPx = 16.0f;
    const auto is_ally = [&](const Player& other) { return other.alive() && &other != &player; };
    const auto found = std::find_if(scene.players.begin(), scene.players.end(), is_ally);
    if (found == scene.players.end()) return;
    const Vec2 step = unit_vector(kGoldenAngle * static_cast<float>(player.index)) * kSpacingPx;
    set_player_position(player, context.terrain.walk_blockers().slide(
                                    nearest_standing_point(context, found->firm_ground), step,
                                    context.rules.tuning.player.radius));
    player.aim_point = player.position + player.aim * context.rules.tuning.interaction.reach;
}

void take_new_seat(Game& game, const LevelContext& context, std::string_view character) {
    Scene& scene = game.scene;
    const bool is_known = context.rules.characters.find(character).has_value();
    Player& player =
        add_player(scene, context, require_character(context.rules, is_known ? character : ""));
    game_mode(game.mode).give_starting_kit(scene, context.rules, player);
    scene.gold_at_start += player.coins;  // starting gold does not count toward the quota
    player.grace_ticks = context.rules.tuning.player.grace_ticks;
    if (!scene.modifiers.pvp) {
        place_beside_ally(scene, context, player);
    } else if (scene.outcome != Outcome::Playing) {
        player.hp = 0;  // otherwise the score board would count the newcomer as a survivor
    }
}

// A player who left while fallen, or while falling into a pit, returns in the same state and place.
void rejoin_seat(Scene& scene, const LevelContext& context, Player& player) {
    const bool was_absent = std::exchange(player.presence, Presence::Present) == Presence::Absent;
    if (was_absent && player.alive() && !player.falling) place_beside_ally(scene, context, player);
}

}  // namespace

bool is_human_playing(const Game& game, PlayerIndex seat) {
    return seat >= 0 && seat < human_seat_count(game) &&
           game.scene.players[seat].presence == Presence::Present;
}

bool is_bot_playing(const Game& game, PlayerIndex seat) {
    if (seat < 0 || seat >= std::ssize(game.scene.players)) return false;
    return seat >= human_seat_count(game) ||
           game.scene.players[seat].presence == Presence::Replaced;
}

std::int32_t humans_playing(const Game& game) {
    std::int32_t count = 0;
    for (const Player& player : game.scene.players)
        count += is_human_playing(game, player.index) ? 1 : 0;
    return count;
}

bool can_drop_out(const Game& game, PlayerIndex player) {
    return outcome_of(game) == Outcome::Playing && is_human_playing(game, player) &&
           humans_playing(game) > 1;
}

std::optional<PlayerIndex> seat_for_drop_in(const Game& game, std::optional<PlayerIndex> wanted) {
    if (outcome_of(game) != Outcome::Playing) return std::nullopt;
    if (wanted && is_vacated(game, *wanted)) return wanted;
    for (PlayerIndex seat = 0; seat < kMaxPlayers; ++seat) {
        if (!is_human_playing(game, seat)) return seat;
    }
    return std::nullopt;
}

void drop_out(Game& game, const LevelContext& context, PlayerIndex seat, Events& events) {
    if (!can_drop_out(game, seat)) return;
    Scene& scene = game.scene;
    Player& player = scene.players[seat];
    events.emplace_back(PlayerLeft{seat, player.position});
    if (scene.modifiers.pvp) {
        player.presence = Presence::Replaced;
        return;
    }
    const std::int32_t before = players_in_level(scene);
    player.presence = Presence::Absent;
    cancel_actions(player);
    player.controls = {};
    player.velocity = player.knock = {};
    player.revive_ticks = 0;
    transfer_last_life(scene, context.rules, player, events);
    rescale_for_party(game, context, before);
    scene.path_targets = {};
}

void drop_in(Game& game, const LevelContext& context, const DropIn& request, Events& events) {
    const std::optional<PlayerIndex> seat = seat_for_drop_in(game, request.seat);
    if (!seat) return;
    Scene& scene = game.scene;
    const std::int32_t before = players_in_level(scene);
    if (*seat == std::ssize(scene.players)) {
        take_new_seat(game, context, request.character);
    } else {
        if (*seat == human_seat_count(game)) --game.run.rivals;
        rejoin_seat(scene, context, scene.players[*seat]);
    }
    rescale_for_party(game, context, before);
    scene.path_targets = {};
    events.emplace_back(PlayerJoined{*seat, scene.players[*seat].position});
}

}  // namespace gg
