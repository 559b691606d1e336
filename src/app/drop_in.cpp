#include "app/drop_in.hpp"

#include "sim/runs/seats.hpp"
#include "ui/screens/drop_in_menu.hpp"

namespace gg::app {

std::optional<PlayerIndex> join_game(Act& act, input::Seating& seating, ui::DeviceId device) {
    const std::optional<PlayerIndex> player =
        seat_for_drop_in(act.session.game, seating.former_player_with(device));
    if (!player) return std::nullopt;
    arrange(act.session, DropIn{player});
    seating.add(*player, device);
    return player;
}

bool leave_game(Act& act, input::Seating& seating, PlayerIndex player) {
    if (!can_drop_out(act.session.game, player)) return false;
    arrange(act.session, DropOut{player});
    seating.remove(player);
    return true;
}

void follow_roster(Act& act, input::Seating& seating) {
    if (act.kind != Act::Kind::Game) return;
    const Game& game = act.session.game;
    seating.match_players(ui::human_players(game));
    act.order.players = humans_playing(game);
    act.order.rivals = players_in_level(game.scene) - act.order.players;
}

}  // namespace gg::app
