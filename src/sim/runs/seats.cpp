#include "sim/runs/seats.hpp"

#include "sim/combat/damage.hpp"
#include "sim/players/company.hpp"
#include "sim/players/movement.hpp"
#include "sim/runs/journey.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/placing.hpp"

namespace gg {
namespace {

bool is_vacated(const Game& game, PlayerIndex seat) {
    return seat >= 0 && seat < people_in(game) && !is_person_playing(game, seat);
}

// If the last living player leaves, a fallen ally takes over that life. Leaving therefore neither
// loses the game for the others nor adds a life.
void transfer_last_life(Scene& scene, const Rules& rules, Player& leaver, Events& events) {
    if (leaver.hp <= 0 || nearest_player(scene, leaver.position)) return;
    Player& recipient = scene.players[first_in_level(scene).index];
    get_up(rules, recipient, events);
    recipient.hp = std::min(recipient.hp, std::exchange(leaver.hp, 0));
}

// Places the player one step from the first living ally, with no wall or pit between them.
void place_beside_ally(const Scene& scene, const Stage& stage, Player& player) {
    constexpr float kSpacingPx = 16.0f;
    const auto is_ally = [&](const Player& other) { return other.alive() && &other != &player; };
    const auto found = std::find_if(scene.players.begin(), scene.players.end(), is_ally);
    if (found == scene.players.end()) return;
    const Vec2 step = heading(kGoldenAngle * static_cast<float>(player.index)) * kSpacingPx;
    set_down(player, stage.terrain.footing().slide(standing_room(stage, found->firm_ground), step,
                                                   stage.rules.tuning.player.radius));
    player.aim_point = player.position + player.aim * stage.rules.tuning.interaction.reach;
}

void take_new_seat(Game& game, const Stage& stage) {
    Scene& scene = game.scene;
    Player& player = add_player(scene, stage);
    give_starting_kit(game, stage.rules, player);
    player.grace_ticks = stage.rules.tuning.player.grace_ticks;
    if (!scene.terms.rivalry) {
        place_beside_ally(scene, stage, player);
    } else if (scene.outcome != Outcome::Playing) {
        player.hp = 0;  // otherwise the score board would count the newcomer as a survivor
    }
}

// A player who left while fallen, or while falling into a pit, returns in the same state and place.
void rejoin_seat(Scene& scene, const Stage& stage, Player& player) {
    const bool was_absent = std::exchange(player.presence, Presence::Present) == Presence::Absent;
    if (was_absent && player.alive() && !player.falling) place_beside_ally(scene, stage, player);
}

}  // namespace

bool is_person_playing(const Game& game, PlayerIndex seat) {
    return seat >= 0 && seat < people_in(game) &&
           game.scene.players[seat].presence == Presence::Present;
}

bool is_bot_playing(const Game& game, PlayerIndex seat) {
    if (seat < 0 || seat >= std::ssize(game.scene.players)) return false;
    return seat >= people_in(game) || game.scene.players[seat].presence == Presence::Replaced;
}

std::int32_t people_playing(const Game& game) {
    std::int32_t count = 0;
    for (const Player& player : game.scene.players)
        count += is_person_playing(game, player.index) ? 1 : 0;
    return count;
}

bool can_drop_out(const Game& game, PlayerIndex player) {
    return outcome_of(game) == Outcome::Playing && is_person_playing(game, player) &&
           people_playing(game) > 1;
}

std::optional<PlayerIndex> seat_for_drop_in(const Game& game, std::optional<PlayerIndex> wanted) {
    if (outcome_of(game) != Outcome::Playing) return std::nullopt;
    if (wanted && is_vacated(game, *wanted)) return wanted;
    for (PlayerIndex seat = 0; seat < kMostPlayers; ++seat) {
        if (!is_person_playing(game, seat)) return seat;
    }
    return std::nullopt;
}

void drop_out(Game& game, const Stage& stage, PlayerIndex seat, Events& events) {
    if (!can_drop_out(game, seat)) return;
    Scene& scene = game.scene;
    Player& player = scene.players[seat];
    events.emplace_back(PlayerLeft{seat, player.position});
    if (scene.terms.rivalry) {
        player.presence = Presence::Replaced;
        return;
    }
    const std::int32_t before = players_in_level(scene);
    player.presence = Presence::Absent;
    interrupt(player);
    player.controls = {};
    player.velocity = player.knock = {};
    player.revive_ticks = 0;
    transfer_last_life(scene, stage.rules, player, events);
    rescale_for_party(game, stage, before);
    scene.trails = {};
}

void drop_in(Game& game, const Stage& stage, std::optional<PlayerIndex> wanted, Events& events) {
    const std::optional<PlayerIndex> seat = seat_for_drop_in(game, wanted);
    if (!seat) return;
    Scene& scene = game.scene;
    const std::int32_t before = players_in_level(scene);
    if (*seat == std::ssize(scene.players)) {
        take_new_seat(game, stage);
    } else {
        if (*seat == people_in(game)) --game.run.rivals;
        rejoin_seat(scene, stage, scene.players[*seat]);
    }
    rescale_for_party(game, stage, before);
    scene.trails = {};
    events.emplace_back(PlayerJoined{*seat, scene.players[*seat].position});
}

}  // namespace gg
